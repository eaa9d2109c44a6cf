package boardgame

import (
	"context"
	"math"
	"slices"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

// notableLuck is the least that chance must add or take away to be marked.
const notableLuck = 0.15

// A Lookup returns what is known of a node's position, if anything.
type Lookup func(*Node) (Analysis, bool)

// A Review is the mistakes and the luck in a line of play.
type Review struct {
	Line     []*Node
	Mistakes []Mistake         // in order; an action can hold two, the move's and the reply's
	Luck     map[*Node]float64 // for the mover, where it was notable
	SumLuck  [2]float64        // by side
	Reviewed int               // how many actions were judged
}

// NewReview judges each action of a line whose position before it has been analysed.
func NewReview(g Game, line []*Node, lookup Lookup) Review {
	r := Review{Line: line, Luck: map[*Node]float64{}}
	for _, n := range line[1:] {
		a, known := AnalysisBefore(n, lookup)
		if !known {
			continue
		}
		r.Reviewed++
		for _, m := range Mistakes(g, a, n.Parent.Turn(), n.Action) {
			m.Node = n
			r.Mistakes = append(r.Mistakes, m)
		}
		luck := Luck(a, n.Action)
		r.SumLuck[n.Parent.Turn()] += luck
		if math.Abs(luck) >= notableLuck {
			r.Luck[n] = luck
		}
	}
	return r
}

// Complete reports whether every action was judged.
func (r Review) Complete() bool { return r.Reviewed == len(r.Line)-1 }

// Summary counts each side's mistakes.
func (r Review) Summary(l i18n.Lang, info Info) string {
	return l.T("board.mistakes", info.SideName(l, 0), len(r.By(0)), info.SideName(l, 1), len(r.By(1)))
}

// At returns the mistakes in a node's action.
func (r Review) At(n *Node) (found []Mistake) {
	for _, m := range r.Mistakes {
		if m.Node == n {
			found = append(found, m)
		}
	}
	return found
}

// By returns a side's mistakes.
func (r Review) By(side int) []Mistake {
	return slices.DeleteFunc(slices.Clone(r.Mistakes), func(m Mistake) bool { return m.Side != side })
}

// AnalysisBefore is the analysis of the position before a node's action. It takes the action's value
// from the node itself where more is known there: a deeper proof, or a draw by repetition.
func AnalysisBefore(n *Node, lookup Lookup) (Analysis, bool) {
	a, known := lookup(n.Parent)
	i := slices.IndexFunc(a.Options, func(o Option) bool { return o.Replies[0].Action == n.Action })
	if i < 0 || a.Options[i].ByChance() {
		return a, known
	}
	o := a.Options[i]
	after, _ := lookup(n)
	switch {
	case n.drawnByHistory:
		o.Rating = Rating{Value: game.Value{Result: game.Draw}}
		o.Line = func(int) []string { return []string{n.Action} }
	case !o.Rating.Proven() && after.decided():
		o.Rating = Rating{Value: after.Rating.Before()}
		o.Line = func(most int) []string { return append([]string{n.Action}, after.Options[0].Line(most-1)...) }
	default:
		return a, known
	}
	o.Ratings = append([]Rating{o.Rating}, o.Ratings[1:]...)
	a.Options = slices.Clone(a.Options)
	a.Options[i] = o
	return a, known
}

// Luck is how much better an action turned out for the mover than could be expected of the move.
func Luck(a Analysis, action string) float64 {
	o, found := a.Option(action)
	if !found || !o.ByChance() {
		return 0
	}
	return o.Ratings[o.ReplyIndex(action)].Expected() - o.Rating.Expected()
}

// AnalyseLine analyses the positions of a line in order, until ctx ends.
func AnalyseLine(ctx context.Context, engine Engine, line []*Node, limits game.Limits, progress func(done int)) Lookup {
	found := map[*Node]Analysis{}
	var history []Position
	for i, n := range line {
		history = append(history, n.Position)
		a := Analyse(ctx, engine, limits, history...)
		if ctx.Err() != nil {
			break
		}
		found[n] = a
		progress(i)
	}
	return func(n *Node) (Analysis, bool) {
		a, known := found[n]
		return a, known
	}
}
