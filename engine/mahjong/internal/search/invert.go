package search

import (
	"math"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// windows are the ranges in which an unknown operand must lie.
type windows struct {
	n      int
	ranges [5]bound.Range
}

func (ws *windows) add(r bound.Range) {
	if !r.Empty() {
		ws.ranges[ws.n] = r
		ws.n++
	}
}

// factors adds every x for which x×c may lie in w.
func (ws *windows) factors(w, c bound.Range) {
	switch {
	case !c.Has(0):
		ws.add(w.Div(c))
	case w.Has(0):
		ws.add(bound.All)
	default:
		ws.add(w.Div(bound.Range{Hi: c.Hi}))
		ws.add(w.Div(bound.Range{Lo: c.Lo}))
	}
}

// A target is a window for the result of an operation, ready to be inverted.
type target struct {
	given    bound.Range // the window as it was given
	window   bound.Range
	logs     [2]bound.Range // of the sizes of its positive and its negative part
	logged   bool
	moderate bool // it has one sign, and is far from underflow and overflow
}

// newTarget widens a window by the last place, since a result may have been rounded into
// it at the 60th digit, and by all that would be clamped into it.
func (s *bagSpace) newTarget(w bound.Range) target {
	t := target{given: w}
	if w.Lo != 0 {
		w.Lo = bound.Down(w.Lo)
	}
	if w.Hi != 0 {
		w.Hi = bound.Up(w.Hi)
	}
	if s.Clamp && w.Hi >= bound.Down(bound.Cap) {
		w.Hi = math.Inf(1)
	}
	if s.Clamp && w.Lo <= bound.Up(-bound.Cap) {
		w.Lo = math.Inf(-1)
	}
	t.window, t.moderate = w, moderate(w) || moderate(w.Neg())
	return t
}

func (t *target) log(sign int) bound.Range {
	if !t.logged {
		for i, part := range [2]bound.Range{t.window, t.window.Neg()} {
			t.logs[i] = bound.None
			if part.Hi > 0 {
				t.logs[i] = part.Positive().Ln()
			}
		}
		t.logged = true
	}
	return t.logs[sign]
}

// invert finds where x must lie for op to reach the target, with c as its other
// operand. first says that x is the left one.
func (s *bagSpace) invert(ws *windows, t *target, op exact.Op, c bound.Range, first bool) {
	ws.n = 0
	if moderate(t.window) && moderate(c) && s.invertPositive(ws, t, op, c, first) {
		return
	}
	switch w := t.window; {
	case op == exact.Add:
		ws.add(w.Add(c.Neg()))
	case op == exact.Subtract && first:
		ws.add(w.Add(c))
	case op == exact.Subtract:
		ws.add(c.Add(w.Neg()))
	case op == exact.Multiply:
		ws.factors(w, c)
	case op == exact.Divide && first:
		if c != (bound.Range{}) {
			ws.add(w.Mul(c))
		}
	case op == exact.Divide:
		ws.factors(c, w)
	case op == exact.Power && first:
		s.bases(ws, t, c)
	case op == exact.Power:
		s.exponents(ws, t, c)
	case op == exact.Remainder:
		w = w.Positive().Whole()
		if !w.Empty() && !c.Whole().Empty() {
			ws.add(bound.All)
		}
	default:
		ws.add(invertUnary(op, w))
	}
}

// widened widens a positive range by more than one rounding.
func widened(lo, hi float64) bound.Range {
	return bound.Range{Lo: lo * (1 - 0x1p-51), Hi: hi * (1 + 0x1p-51)}
}

// invertPositive is a short cut for the usual case, in which the target and c are
// positive and nothing can overflow. It reports whether it applied.
func (s *bagSpace) invertPositive(ws *windows, t *target, op exact.Op, c bound.Range, first bool) bool {
	switch w := t.window; {
	case op == exact.Multiply:
		ws.add(widened(w.Lo/c.Hi, w.Hi/c.Lo))
	case op == exact.Divide && first:
		ws.add(widened(w.Lo*c.Lo, w.Hi*c.Hi))
	case op == exact.Divide:
		ws.add(widened(c.Lo/w.Hi, c.Hi/w.Lo))
	case op != exact.Power || w.Lo < 2 || s.WholePowers || !first && c.Lo < 2:
		return false
	case first:
		size := widened(t.log(0).Lo/c.Hi, t.log(0).Hi/c.Lo).Exp()
		ws.add(size)
		if 2*math.Floor(c.Hi/2) >= c.Lo {
			ws.add(size.Neg())
		}
	default:
		base := c.Ln()
		ws.add(widened(t.log(0).Lo/base.Hi, t.log(0).Hi/base.Lo))
	}
	return true
}

// bases finds x for x^c.
func (s *bagSpace) bases(ws *windows, t *target, c bound.Range) {
	whole := c.Whole()
	if s.WholePowers && whole.Empty() {
		return
	}
	if c.Has(0) {
		if t.window.Has(1) || c != (bound.Range{}) {
			ws.add(bound.All)
		}
		return
	}
	if t.window.Hi > 0 {
		size := t.log(0).Div(c).Exp()
		ws.add(size)
		if !whole.Empty() && (!isPoint(whole) || bound.Even(whole.Lo)) {
			ws.add(size.Neg())
		}
	}
	if t.window.Lo < 0 && !whole.Empty() && (!isPoint(whole) || !bound.Even(whole.Lo)) {
		ws.add(t.log(1).Div(c).Exp().Neg())
	}
	if t.window.Hi == 0 && c.Lo > 0 {
		ws.add(bound.Range{})
	}
}

// exponents finds x for c^x.
func (s *bagSpace) exponents(ws *windows, t *target, c bound.Range) {
	if c.Has(0) && t.window.Has(0) {
		ws.add(bound.All)
		return
	}
	if c.Hi > 0 && t.window.Hi > 0 {
		ws.factors(t.log(0), c.Positive().Ln())
	}
	if c.Lo < 0 {
		if sizes := t.log(0).Join(t.log(1)); !sizes.Empty() {
			ws.factors(sizes, c.Neg().Positive().Ln())
		}
	}
	if s.WholePowers || c.Hi < 0 {
		for i := range ws.n {
			ws.ranges[i] = ws.ranges[i].Whole()
		}
	}
}

func invertUnary(op exact.Op, w bound.Range) bound.Range {
	switch op {
	case exact.Root:
		w = w.Positive()
		if w.Empty() {
			return w
		}
		return w.Mul(w)
	case exact.Log:
		x := w.Mul(bound.Ln10).Exp()
		return bound.Range{Lo: max(bound.Down(x.Lo), 0), Hi: bound.Up(x.Hi)}
	case exact.Factorial:
		x, product := bound.None, bound.Point(1)
		for k := 0.0; product.Lo <= w.Hi; k++ {
			if k > 170 {
				return x.Join(bound.Range{Lo: k, Hi: math.Inf(1)})
			}
			if product.Meets(w) {
				x = x.Join(bound.Point(k))
			}
			product = product.Mul(bound.Point(k + 1))
		}
		return x
	}
	return w.Neg()
}

// isDecreasing guesses whether the result of op falls as x, somewhere in w, rises.
func isDecreasing(op exact.Op, c bound.Range, first bool, w bound.Range) bool {
	switch op {
	case exact.Subtract:
		return !first
	case exact.Multiply:
		return c.Hi < 0
	case exact.Divide:
		return c.Hi < 0 == first
	case exact.Power:
		if first {
			return c.Hi < 0 != (w.Hi <= 0 && bound.Even(c.Lo))
		}
		return math.Abs(c.Hi) < 1
	}
	return op == exact.Negate
}
