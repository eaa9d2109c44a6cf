package search

import (
	"slices"
	"strings"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// An incumbent is the best so far.
type incumbent struct {
	Found
	bounds bound.Range
}

var underCap = bound.Range{Lo: -bound.Cap, Hi: bound.Cap}

func newIncumbent(f Found) *incumbent {
	if f.Value == nil {
		return &incumbent{Found: f}
	}
	return &incumbent{f, bound.Of(f.Value)}
}

// winningRange encloses the values with which a hand of a class beats r.
func (r *incumbent) winningRange(equation bool) bound.Range {
	switch {
	case r.Value == nil || equation && !r.Equation:
		return underCap
	case !equation && r.Equation || r.Value == exact.Largest:
		return bound.None
	}
	return bound.Range{Lo: r.bounds.Lo, Hi: bound.Cap}
}

// mayLoseTo reports whether a hand of a class, with a value in v, may beat r.
func (r *incumbent) mayLoseTo(equation bool, v bound.Range) bool {
	return v.Hi > r.winningRange(equation).Lo && v.Lo < bound.Cap
}

func (r *incumbent) losesTo(f Found) bool {
	if r.Value == nil || r.Equation != f.Equation {
		return r.Value == nil || f.Equation
	}
	return f.Value.Compare(r.Value) > 0
}

// offer keeps the sides of a hand if they are the best so far.
func (w *worker) offer(g *goal, sides ...*node) {
	f := Found{Hand: g.hand, Equation: len(sides) > 1, Value: sides[0].value}
	var texts []string
	unused := g.brackets
	for i, side := range sides {
		if !side.value.UnderCap() {
			return
		}
		// Agreement to 60 digits is not transitive. Other matches might agree.
		if slices.ContainsFunc(sides[:i], func(other *node) bool { return other.value.Compare(side.value) != 0 }) {
			w.incomplete.Store(true)
			return
		}
		texts = append(texts, side.write(w.BracketTiles))
		unused -= side.brackets
		if side.value.Exact() {
			f.Value = side.value
		}
	}
	texts[0] = strings.Repeat("(", unused) + texts[0] + strings.Repeat(")", unused)
	slices.Reverse(texts) // the simplest side goes last, as people write it
	f.Tiles = strings.Join(texts, "=")
	if w.Clamp && f.Value.Compare(exact.Largest) == 0 {
		f.Value = exact.Largest
	}
	for best := w.best.Load(); best.losesTo(f) && !w.best.CompareAndSwap(best, newIncumbent(f)); {
		best = w.best.Load()
	}
}
