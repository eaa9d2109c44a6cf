package search

import (
	"kaiseki/engine/mahjong/internal/exact"
)

// A node is an expression with its exact value.
type node struct {
	op          exact.Op // 0 for a number
	left, right *node
	tiles       string // of a number
	value       *exact.Number
	pairs       int // of brackets that it needs, when those are paid for
}

func (s *space) newNode(op exact.Op, left, right *node, value *exact.Number) *node {
	n := &node{op: op, left: left, right: right, value: value}
	if s.Paid {
		n.pairs = n.countPairs()
		if swapped := (node{op: op, left: right, right: left, value: value}); commutes(op) && swapped.countPairs() < n.pairs {
			swapped.pairs = swapped.countPairs()
			return &swapped
		}
	}
	return n
}

func (n *node) countPairs() (pairs int) {
	for i, child := range []*node{n.left, n.right} {
		if child == nil {
			break
		}
		if pairs += child.pairs; bracketed(n.op, child.op, i == 0) {
			pairs++
		}
	}
	return pairs
}

// noBetter reports whether m serves wherever n does.
func (n *node) noBetter(m *node) bool {
	return n.value.Same(m.value) && (m.pairs < n.pairs || m.pairs == n.pairs && tightness[m.op] == tightness[n.op])
}

var tightness = [256]int8{
	exact.Add: 1, exact.Subtract: 1, exact.Negate: 2, exact.Multiply: 3, exact.Divide: 3, exact.Remainder: 3,
	exact.Power: 4, exact.Factorial: 5, exact.Root: 6, exact.Log: 6, 0: 7,
}

// bracketed reports whether an operand needs brackets in the usual precedence.
func bracketed(outer, inner exact.Op, first bool) bool {
	if inner == exact.Negate && (!first || outer == exact.Negate) {
		return true
	}
	if tightness[inner] == tightness[outer] && tightness[outer] <= tightness[exact.Power] {
		return first == (outer == exact.Power)
	}
	return tightness[inner] < tightness[outer]
}

// surelyBracketed allows for the operands of a sum or a product changing places.
func surelyBracketed(outer, inner exact.Op, first bool) bool {
	return bracketed(outer, inner, first || commutes(outer))
}

// write lays out the tiles, with brackets only if those are paid for.
func (n *node) write(paid bool) string {
	operand := func(child *node, first bool) string {
		if paid && bracketed(n.op, child.op, first) {
			return "(" + child.write(paid) + ")"
		}
		return child.write(paid)
	}
	switch n.op {
	case 0:
		return n.tiles
	case exact.Factorial:
		return operand(n.left, true) + "!"
	case exact.Negate:
		return "-" + operand(n.left, true)
	case exact.Root, exact.Log:
		return string(n.op) + operand(n.left, true)
	}
	return operand(n.left, true) + string(n.op) + operand(n.right, false)
}

// fits is false if b as an operand of op needs brackets, and there are none to be had.
func (s *space) fits(op exact.Op, b *bag, first bool) bool {
	if !s.Paid || s.mostPairs > 0 {
		return true
	}
	var loosest exact.Op
	for k := plus; k <= factorial; k++ {
		if inner := exact.Op(kinds[k]); b.counts[k] > 0 && tightness[inner] < tightness[loosest] && (k != minus || !s.LeadingMinus) {
			loosest = inner
		}
	}
	return !bracketed(op, loosest, first)
}

func (s *space) fit(op exact.Op, left, right *bag) bool {
	return s.fits(op, left, true) && s.fits(op, right, false)
}
