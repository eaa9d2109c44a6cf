package search

import (
	"iter"
	"strings"
	"sync/atomic"

	"kaiseki/engine/mahjong/internal/exact"
)

// kinds are the tiles that a side can hold. The digits are their own indexes.
const kinds = "0123456789Tn.+-*/^%rL!"

const (
	ten = iota + 10
	anyN
	point
	plus
	minus
	times
	divide
	power
	remainder
	root
	log
	factorial
)

type counts [len(kinds)]uint8

func countsOf(tiles string) (c counts) {
	for k := range c {
		c[k] = uint8(strings.Count(tiles, kinds[k:k+1]))
	}
	return c
}

func (c *counts) sum(from, to int) (n int) {
	for _, count := range c[from : to+1] {
		n += int(count)
	}
	return n
}

// A bag is a multiset of tiles, all to be used in one expression. What is computed about it is
// shared by the threads.
type bag struct {
	counts
	id       int32
	viable   bool    // it has numerals enough for its operators
	number   bool    // it has no operator
	integral bool    // all its values are whole
	orders   float64 // of its numerals

	summary      atomic.Pointer[summary]
	splits       atomic.Pointer[[]split]
	sortedSplits atomic.Pointer[[]split]
	table        atomic.Pointer[table]
	values, logs atomic.Pointer[index]
	valueSet     atomic.Pointer[rangeSet]
	searchSteps  atomic.Int64 // on searching it without a table
}

// A bagSpace holds every bag of a pool of tiles. A bag's id is its counts in mixed
// radix, so that ids add and subtract as bags do.
type bagSpace struct {
	Rules
	stride      [len(kinds)]int32
	bags        []bag
	maxBrackets int // the most brackets that any hand has tiles for
}

func newBagSpace(pool counts, rules Rules, brackets int) *bagSpace {
	s := &bagSpace{Rules: rules, maxBrackets: brackets}
	size := int32(1)
	for k, count := range pool {
		s.stride[k] = size
		size *= int32(count) + 1
	}
	s.bags = make([]bag, size)
	var c counts
	for id := range s.bags {
		b := &s.bags[id]
		b.counts, b.id = c, int32(id)
		s.classify(b)
		if b.id < s.stride[point] {
			b.orders = s.countOrders(b)
		} else {
			b.orders = s.bags[b.id%s.stride[point]].orders
		}
		for k := range c {
			c[k]++
			if c[k] <= pool[k] {
				break
			}
			c[k] = 0
		}
	}
	return s
}

func (s *bagSpace) classify(b *bag) {
	points, most := int(b.counts[point]), b.sum(plus, remainder)+1
	least := most
	if s.LeadingMinus {
		least -= int(b.counts[minus])
	}
	b.viable = points <= most && b.sum(0, anyN) >= max(least, points)+points
	b.number = b.sum(plus, factorial) == 0
	b.integral = points == 0 && b.counts[divide]+b.counts[root]+b.counts[log] == 0 &&
		(b.counts[power] == 0 || b.counts[minus] == 0)
}

// countOrders is about how many strings of digits the numerals of a bag can write.
func (s *bagSpace) countOrders(b *bag) float64 {
	orders, placed := 1.0, 0.0
	for k, count := range b.counts[:anyN+1] {
		for i := range count {
			placed++
			orders *= placed / float64(i+1)
			if k == anyN {
				orders *= max(float64(s.MostN-s.LeastN+1)*0.8, 1)
			}
		}
	}
	return orders
}

// pool is the bag of all the tiles.
func (s *bagSpace) pool() *bag { return &s.bags[len(s.bags)-1] }

func (s *bagSpace) bagOf(c counts) *bag {
	var id int32
	for k, count := range c {
		id += s.stride[k] * int32(count)
	}
	return &s.bags[id]
}

// subBags yields every bag within b, by rising id.
func (s *bagSpace) subBags(b *bag) iter.Seq[*bag] {
	return func(yield func(*bag) bool) {
		var held [len(kinds)]struct{ stride, count, most int32 }
		n := 0
		for k, count := range b.counts {
			if count > 0 {
				held[n].stride, held[n].most = s.stride[k], int32(count)
				n++
			}
		}
		for id := int32(0); yield(&s.bags[id]) && id < b.id; {
			i := 0
			for ; held[i].count == held[i].most; i++ {
				id -= held[i].stride * held[i].count
				held[i].count = 0
			}
			held[i].count++
			id += held[i].stride
		}
	}
}

// eachLastOperation visits each last operation of an expression of b, with its operands. The
// right one is nil if it has only one. A sum or a product comes in one order only.
func (s *bagSpace) eachLastOperation(b *bag, visit func(op exact.Op, left, right *bag)) {
	for k := plus; k <= factorial; k++ {
		if b.counts[k] == 0 {
			continue
		}
		op, rest := exact.Op(kinds[k]), &s.bags[b.id-s.stride[k]]
		if k >= root {
			if s.fits(op, rest, true) {
				visit(op, rest, nil)
			}
			continue
		}
		if k == minus && s.LeadingMinus && rest.viable && s.fits(exact.Negate, rest, true) {
			visit(exact.Negate, rest, nil)
		}
		for left := range s.subBags(rest) {
			right := &s.bags[rest.id-left.id]
			if commutes(op) && left.id > right.id {
				break
			}
			if left.viable && right.viable && (s.bothFit(op, left, right) || commutes(op) && s.bothFit(op, right, left)) {
				visit(op, left, right)
			}
		}
	}
}

func commutes(op exact.Op) bool { return op == exact.Add || op == exact.Multiply }
