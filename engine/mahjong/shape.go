package mahjong

import (
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A shape is one bracketing of some tiles, with each n still open.
type shape struct {
	token
	left, right *shape // right is nil with one operand
	ns          uint8  // which of the hand's n it holds, a bit each

	last    choice // for which n the bounds were last computed
	bounded bool
	bounds  bound.Range
	fixed   *outcome // the value of a shape with no n, once needed
}

func (s *shape) op() exact.Op {
	switch {
	case s.tile == Root:
		return exact.Root
	case s.tile == Minus && s.right == nil:
		return exact.Negate
	}
	return exact.Op(s.tile)
}

func (r *reader) join(t token, left, right *shape) *shape {
	s := &shape{token: t, left: left, right: right}
	for i := t.from; i < t.to; i++ {
		if r.hand[i] == N {
			s.ns |= 1 << r.slot[i]
		}
	}
	for _, child := range []*shape{left, right} {
		if child != nil {
			s.ns |= child.ns
		}
	}
	return s
}

// shapes lists the bracketings of a side that the rules allow, the usual one first.
func (r *reader) shapes(side []token) []*shape {
	if r.written {
		return r.closings(side, 0, nil)
	}
	return append([]*shape{r.usual(side)}, r.free(side)...)
}

// free lists every bracketing that may have a value.
func (r *reader) free(tokens []token) (all []*shape) {
	if len(tokens) == 0 {
		return nil
	}
	first, last := tokens[0], tokens[len(tokens)-1]
	place := [2]int{first.from, last.to}
	if known, ok := r.spans[place]; ok {
		return known
	}
	add := func(t token, left, right *shape) {
		if s := r.join(t, left, right); !r.bounds(s, r.anyN()).Empty() {
			all = append(all, s)
		}
	}
	if len(tokens) == 1 && first.tile == 0 {
		add(first, nil, nil)
	}
	if first.prefix() || first.tile == Minus && r.rules.LeadingMinus {
		for _, inner := range r.free(tokens[1:]) {
			add(first, inner, nil)
		}
	}
	if last.tile == Factorial {
		for _, inner := range r.free(tokens[:len(tokens)-1]) {
			add(last, inner, nil)
		}
	}
	for i, t := range slices.Backward(tokens) {
		if t.tile == 0 || t.tile == Factorial || t.prefix() {
			continue
		}
		for _, left := range r.free(tokens[:i]) {
			for _, right := range r.free(tokens[i+1:]) {
				add(t, left, right)
			}
		}
	}
	r.spans[place] = all
	return all
}

// closings reads a side with its missing ) put in every way, from token at on.
func (r *reader) closings(side []token, at int, all []*shape) []*shape {
	missing, depth := 0, 0
	for i, t := range side {
		if missing += t.nesting(); i >= at && missing < 0 {
			return all
		}
	}
	if missing == 0 {
		return append(all, r.usual(side))
	}
	for i, t := range side {
		depth += t.nesting()
		if i >= at && depth > 0 && (t.tile == 0 || t.tile == Close || t.tile == Factorial) {
			all = r.closings(slices.Insert(slices.Clone(side), i+1, token{tile: Close}), i+1, all)
		}
	}
	return all
}

// usual reads sound tokens in the usual precedence.
func (r *reader) usual(tokens []token) *shape {
	var read func(least int) *shape
	next := func() token {
		t := tokens[0]
		tokens = tokens[1:]
		return t
	}
	read = func(least int) (s *shape) {
		switch t := next(); t.tile {
		case 0:
			s = r.join(t, nil, nil)
		case Open:
			s = read(bindsSum)
			next()
		default:
			s = r.join(t, read(max(least, binding(t.tile, 1))), nil)
		}
		for len(tokens) > 0 && tokens[0].tile != Close && binding(tokens[0].tile, 2) >= least {
			switch t := next(); t.tile {
			case Factorial:
				s = r.join(t, s, nil)
			case Power:
				s = r.join(t, s, read(bindsPower))
			default:
				s = r.join(t, s, read(binding(t.tile, 2)+1))
			}
		}
		return s
	}
	return read(bindsSum)
}
