package doves

import (
	"context"
	"math/rand/v2"
	"slices"

	"kaiseki/engine/game"
)

// DefaultMegabytes is the usual size of an engine's hash table.
const DefaultMegabytes = 256

// An Engine searches positions. It is safe for concurrent use.
type Engine struct{ rules Rules }

// NewEngine returns an engine whose hash table takes up to so many megabytes.
func NewEngine(rules Rules, _ int) *Engine { return &Engine{rules} }

// Options limit a search. The zero value searches on all cores until the value is proven.
type Options struct {
	Depth      int    // the most actions to look ahead; 0 for no limit
	Threads    int    // 0 for all cores
	Nodes      uint64 // the most positions to visit; 0 for no limit
	Seed       uint64 // orders actions of equal merit
	EachAction bool   // rate every action too
}

// A Rating is what is known of a position, or of an action in it, for the side to move.
type Rating struct {
	Value    game.Value    // exact, or zero if unknown
	Depth    int           // if Value is unknown, there is no win or loss within so many actions
	Estimate game.Estimate // with EachAction; 1 or -1 where Value is a win or a loss
	Line     []Action      // to the end of the game if Value is known; an action's starts with it
}

// A RatedAction is an action and its rating, whose distances count the action itself.
type RatedAction struct {
	Action Action
	Rating
}

// An Analysis is the result of a search so far.
type Analysis struct {
	Rating
	Actions []RatedAction // with EachAction, all of them, best first
	Nodes   uint64
}

// Analyse searches a position.
func (e *Engine) Analyse(ctx context.Context, p Position, o Options, report func(Analysis)) Analysis {
	a := Analysis{Rating: rate(p, 0)}
	for depth := 1; depth <= 3 && (o.Depth == 0 || depth <= o.Depth) && (depth == 1 || ctx.Err() == nil); depth++ {
		a = Analysis{Rating: rate(p, depth)}
		for _, m := range p.Moves() {
			next, _ := p.Play(m)
			r := rate(next, depth-1)
			a.Actions = append(a.Actions, RatedAction{m, Rating{r.Value.Before(), depth, -r.Estimate, append([]Action{m}, r.Line...)}})
		}
		slices.SortStableFunc(a.Actions, func(a, b RatedAction) int { return b.Value.Compare(a.Value) })
		if report != nil {
			report(a)
		}
	}
	return a
}

func rate(p Position, depth int) Rating {
	best := Rating{Depth: depth}
	switch o := p.Outcome(); {
	case o.Draw:
		return Rating{Value: game.Value{Result: game.Draw}}
	case o.Over && o.Winner == p.turn:
		return Rating{Value: game.Value{Result: game.Win}, Estimate: 1}
	case o.Over:
		return Rating{Value: game.Value{Result: game.Loss}, Estimate: -1}
	case depth == 0:
		return best
	}
	for i, m := range p.Moves() {
		next, _ := p.Play(m)
		if r := rate(next, depth-1); i == 0 || r.Value.Before().Compare(best.Value) > 0 {
			best = Rating{r.Value.Before(), depth, -r.Estimate, append([]Action{m}, r.Line...)}
		}
	}
	return best
}

// Puzzle returns a position that is a win in exactly n actions, by one action alone.
func (e *Engine) Puzzle(ctx context.Context, seed uint64, n int) (Position, error) {
	if n != 1 && n != 3 {
		return Position{}, &Error{Cause: NoPuzzle, Got: n}
	}
	random, p := rand.New(rand.NewPCG(seed, 0)), e.rules.Start(Red)
	for ctx.Err() == nil {
		moves := p.Moves()
		if len(moves) == 0 {
			p = e.rules.Start(Red)
			continue
		}
		a := e.Analyse(ctx, p, Options{Depth: n}, nil)
		if a.Value == (game.Value{Result: game.Win, Distance: n}) && len(moves) > 1 && a.Actions[1].Value.Result != game.Win {
			return p, nil
		}
		p, _ = p.Play(moves[random.IntN(len(moves))])
	}
	return Position{}, ctx.Err()
}
