package boardgame

import (
	"cmp"
	"context"
	"slices"

	"kaiseki/engine/game"
)

// EngineOptions are the resources of an engine. Each game heeds those that it has a use for.
type EngineOptions struct {
	Megabytes   int    // of the hash table
	CacheFolder string // of solved tables, or "" for none
	Threads     int    // for solving; 0 for all cores
	Progress    func(share float64)
}

// An Engine analyses positions under one set of rules. Any goroutine may call it.
type Engine interface {
	// Analyse improves until it can do no better, a limit is reached or ctx ends. It reports as it goes.
	Analyse(ctx context.Context, q Query, report func(Analysis)) Analysis
	// Puzzle returns a position that is a win in exactly n, with one move that wins in time.
	Puzzle(ctx context.Context, seed uint64, n int) (Position, error)
}

// A Query is what an engine is asked.
type Query struct {
	History []Position // the game so far, or any end of it; the last is analysed
	Limits  game.Limits
	ToPlay  bool // for the engine's own move, so that no value will be shown
}

// Position is the one to analyse.
func (q Query) Position() Position { return q.History[len(q.History)-1] }

// Analyse asks an engine for its last answer alone.
func Analyse(ctx context.Context, engine Engine, limits game.Limits, history ...Position) Analysis {
	return engine.Analyse(ctx, Query{History: history, Limits: limits}, func(Analysis) {})
}

// AnalyseUntil stops an engine as soon as it knows enough.
func AnalyseUntil(ctx context.Context, engine Engine, q Query, enough func(Analysis) bool) Analysis {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	return engine.Analyse(ctx, q, func(a Analysis) {
		if enough(a) {
			stop()
		}
	})
}

// An Analysis rates a position and its moves, all for the side to move.
type Analysis struct {
	Rating  Rating
	Options []Option // best first
	Depth   int      // how many actions ahead a search has looked
}

// An Option is a move with its ratings.
type Option struct {
	Move
	Rating  Rating   // if it stands or, under chance, before the reply is known
	Ratings []Rating // of each reply
	// Line returns up to n actions of best play, from this move on. It ends at a move of chance,
	// which it gives by name.
	Line func(n int) []string
}

// LongestLine is more actions than any line has.
const LongestLine = 1000

// LineOf is the Line of an engine's own list of moves.
func LineOf[M interface{ String() string }](moves []M) func(n int) []string {
	return func(n int) (line []string) {
		for _, m := range moves[:min(n, len(moves))] {
			line = append(line, m.String())
		}
		return line
	}
}

// Worth is what offering the move is worth, given the opponent's best reply.
func (o Option) Worth() Rating {
	if o.ByChance() {
		return o.Rating
	}
	return slices.MinFunc(o.Ratings, Rating.Compare)
}

// Option finds a move by its name or by one of its actions.
func (a Analysis) Option(text string) (Option, bool) {
	i := slices.IndexFunc(a.Options, func(o Option) bool { return o.Is(text) })
	if i < 0 {
		return Option{}, false
	}
	return a.Options[i], true
}

// decided reports whether the game goes on, to a proven win or loss.
func (a Analysis) decided() bool { return a.Rating.Decisive() && len(a.Options) > 0 }

// Outdoes reports whether an analysis knows more than another of the same position.
func (a Analysis) Outdoes(other Analysis) bool {
	if a.Rating.Proven() != other.Rating.Proven() {
		return a.Rating.Proven()
	}
	return cmp.Or(a.Depth-other.Depth, a.provenOptions()-other.provenOptions()) > 0
}

func (a Analysis) provenOptions() (n int) {
	for _, o := range a.Options {
		if o.Rating.Proven() {
			n++
		}
	}
	return n
}

// A Choice is one thing that a player can decide: to offer a move, or to reply to the opponent's.
type Choice struct {
	Move   Move
	Reply  *Reply // nil for offering the move
	Rating Rating // for the player who decides
}

// Text is the move's name, or the action that the reply makes of it.
func (c Choice) Text() string {
	if c.Reply != nil {
		return c.Reply.Action
	}
	return c.Move.Name
}

// Choices rates the opponent's replies to an offer or, with nil, the moves.
func (a Analysis) Choices(offer *Move) (choices []Choice) {
	if offer == nil {
		for _, o := range a.Options {
			choices = append(choices, Choice{Move: o.Move, Rating: o.Worth()})
		}
		return choices
	}
	o, _ := a.Option(offer.Name)
	for i, r := range o.Ratings {
		choices = append(choices, Choice{o.Move, &o.Replies[i], r.Reversed()})
	}
	return choices
}

// Best is the first of the Choices that are worth most. There must be one.
func (a Analysis) Best(offer *Move) Choice {
	choices := a.Choices(offer)
	best := slices.MaxFunc(choices, func(a, b Choice) int { return a.Rating.Compare(b.Rating) })
	if offer == nil && a.Rating.Proven() && !best.Rating.Proven() {
		return Choice{Move: choices[0].Move, Rating: a.Rating} // the position is proven, but not yet each move
	}
	return best
}
