package mahjong

import (
	"slices"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

// A tree is one bracketing of some tiles, with each n still undecided.
type tree struct {
	token
	left, right *tree // right is nil with one operand
	nMask       uint8 // which of the hand's n it holds, a bit each

	boundsFor nRanges // for which n the bounds were last computed
	bounded   bool
	bounds    bound.Range
	constant  *evaluation // the value of a tree with no n, once needed
}

func (s *tree) op() exact.Op {
	switch {
	case s.tile == Root:
		return exact.Root
	case s.tile == Minus && s.right == nil:
		return exact.Negate
	}
	return exact.Op(s.tile)
}

func (r *referee) newTree(t token, left, right *tree) *tree {
	s := &tree{token: t, left: left, right: right}
	for i := t.from; i < t.to; i++ {
		if r.hand[i] == N {
			s.nMask |= 1 << r.nIndex[i]
		}
	}
	for _, child := range []*tree{left, right} {
		if child != nil {
			s.nMask |= child.nMask
		}
	}
	return s
}

// trees lists the bracketings of a side that the rules allow, the usual one first.
func (r *referee) trees(side []token) []*tree {
	if r.asWritten {
		return r.closeBrackets(side, 0, nil)
	}
	return append([]*tree{r.parse(side)}, r.allTrees(side)...)
}

// allTrees lists every bracketing that may have a value.
func (r *referee) allTrees(tokens []token) (all []*tree) {
	if len(tokens) == 0 {
		return nil
	}
	first, last := tokens[0], tokens[len(tokens)-1]
	place := [2]int{first.from, last.to}
	if known, ok := r.treesBySpan[place]; ok {
		return known
	}
	add := func(t token, left, right *tree) {
		if s := r.newTree(t, left, right); !r.bounds(s, r.anyN()).Empty() {
			all = append(all, s)
		}
	}
	if len(tokens) == 1 && first.tile == 0 {
		add(first, nil, nil)
	}
	if first.prefix() || first.tile == Minus && r.rules.LeadingMinus {
		for _, inner := range r.allTrees(tokens[1:]) {
			add(first, inner, nil)
		}
	}
	if last.tile == Factorial {
		for _, inner := range r.allTrees(tokens[:len(tokens)-1]) {
			add(last, inner, nil)
		}
	}
	for i, t := range slices.Backward(tokens) {
		if t.tile == 0 || t.tile == Factorial || t.prefix() {
			continue
		}
		for _, left := range r.allTrees(tokens[:i]) {
			for _, right := range r.allTrees(tokens[i+1:]) {
				add(t, left, right)
			}
		}
	}
	r.treesBySpan[place] = all
	return all
}

// closeBrackets reads a side with its missing ) put in every way, from token at on.
func (r *referee) closeBrackets(side []token, at int, all []*tree) []*tree {
	missing, depth := 0, 0
	for i, t := range side {
		missing += t.nesting()
		if i >= at && missing < 0 {
			return all
		}
	}
	if missing == 0 {
		return append(all, r.parse(side))
	}
	for i, t := range side {
		depth += t.nesting()
		if i >= at && depth > 0 && (t.tile == 0 || t.tile == Close || t.tile == Factorial) {
			all = r.closeBrackets(slices.Insert(slices.Clone(side), i+1, token{tile: Close}), i+1, all)
		}
	}
	return all
}

// parse reads well-formed tokens in the usual precedence.
func (r *referee) parse(tokens []token) *tree {
	var read func(least int) *tree
	next := func() token {
		t := tokens[0]
		tokens = tokens[1:]
		return t
	}
	read = func(least int) (s *tree) {
		switch t := next(); t.tile {
		case 0:
			s = r.newTree(t, nil, nil)
		case Open:
			s = read(bindsSum)
			next()
		default:
			s = r.newTree(t, read(max(least, binding(t.tile, 1))), nil)
		}
		for len(tokens) > 0 && tokens[0].tile != Close && binding(tokens[0].tile, 2) >= least {
			switch t := next(); t.tile {
			case Factorial:
				s = r.newTree(t, s, nil)
			case Power:
				s = r.newTree(t, s, read(bindsPower))
			default:
				s = r.newTree(t, s, read(binding(t.tile, 2)+1))
			}
		}
		return s
	}
	return read(bindsSum)
}
