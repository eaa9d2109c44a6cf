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
	brackets    int // the pairs that it needs, under BracketTiles
}

func (s *bagSpace) newNode(op exact.Op, left, right *node, value *exact.Number) *node {
	n := &node{op: op, left: left, right: right, value: value}
	if s.BracketTiles {
		n.brackets = n.countBrackets()
		swapped := node{op: op, left: right, right: left, value: value}
		if commutes(op) && swapped.countBrackets() < n.brackets {
			swapped.brackets = swapped.countBrackets()
			return &swapped
		}
	}
	return n
}

func (n *node) countBrackets() (brackets int) {
	for i, child := range []*node{n.left, n.right} {
		if child == nil {
			break
		}
		brackets += child.brackets
		if bracketed(n.op, child.op, i == 0) {
			brackets++
		}
	}
	return brackets
}

// dominatedBy reports whether m serves wherever n does.
func (n *node) dominatedBy(m *node) bool {
	return n.value.Same(m.value) &&
		(m.brackets < n.brackets || m.brackets == n.brackets && precedence[m.op] == precedence[n.op])
}

var precedence = [256]int8{
	exact.Add: 1, exact.Subtract: 1, exact.Negate: 2, exact.Multiply: 3, exact.Divide: 3, exact.Remainder: 3,
	exact.Power: 4, exact.Factorial: 5, exact.Root: 6, exact.Log: 6, 0: 7,
}

// bracketed reports whether an operand needs brackets in the usual precedence.
func bracketed(outer, inner exact.Op, first bool) bool {
	if inner == exact.Negate && (!first || outer == exact.Negate) {
		return true
	}
	if precedence[inner] == precedence[outer] && precedence[outer] <= precedence[exact.Power] {
		return first == (outer == exact.Power)
	}
	return precedence[inner] < precedence[outer]
}

// surelyBracketed allows for the operands of a sum or a product changing places.
func surelyBracketed(outer, inner exact.Op, first bool) bool {
	return bracketed(outer, inner, first || commutes(outer))
}

// write lays out the tiles, with or without the brackets that they need.
func (n *node) write(withBrackets bool) string {
	operand := func(child *node, first bool) string {
		if withBrackets && bracketed(n.op, child.op, first) {
			return "(" + child.write(withBrackets) + ")"
		}
		return child.write(withBrackets)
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
func (s *bagSpace) fits(op exact.Op, b *bag, first bool) bool {
	if !s.BracketTiles || s.maxBrackets > 0 {
		return true
	}
	var loosest exact.Op
	for k := plus; k <= factorial; k++ {
		inner := exact.Op(kinds[k])
		if b.counts[k] > 0 && precedence[inner] < precedence[loosest] && (k != minus || !s.LeadingMinus) {
			loosest = inner
		}
	}
	return !bracketed(op, loosest, first)
}

func (s *bagSpace) bothFit(op exact.Op, left, right *bag) bool {
	return s.fits(op, left, true) && s.fits(op, right, false)
}
