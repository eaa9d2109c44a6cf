package mahjong

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kaiseki/engine/mahjong/internal/exact"
)

// A lister computes every exact value of every part of a hand. It reaches larger
// hands than trying each order does, where the search's tables come into play.
type lister struct {
	rules Rules
	known map[string][]*exact.Number
}

// eachPart visits the distinct ways to cut sorted tiles in two.
func eachPart(tiles Hand, visit func(part, rest Hand)) {
	var cut func(at int, part, rest Hand, skipped Tile)
	cut = func(at int, part, rest Hand, skipped Tile) {
		if at == len(tiles) {
			visit(part, rest)
			return
		}
		if tiles[at] != skipped {
			cut(at+1, append(part, tiles[at]), rest, 0)
		}
		cut(at+1, part, append(rest, tiles[at]), tiles[at])
	}
	cut(0, nil, nil, 0)
}

func (l *lister) values(tiles Hand) []*exact.Number {
	all, known := l.known[tiles.String()]
	if known {
		return all
	}
	seen := map[uint64][]*exact.Number{}
	add := func(x *exact.Number) {
		if x != nil && !slices.ContainsFunc(seen[x.Key()], x.Same) {
			all, seen[x.Key()] = append(all, x), append(seen[x.Key()], x)
		}
	}
	apply := func(op exact.Op, xs, ys []*exact.Number) {
		for _, x := range xs {
			for _, y := range ys {
				z, _, _ := l.rules.arithmetic().Apply(op, x, y)
				add(z)
			}
		}
	}
	if order := slices.Clone(tiles); !slices.ContainsFunc(tiles, func(t Tile) bool { return !t.numeral() }) {
		eachOrder(order, 0, func() {
			for _, text := range withEachN(order.String(), l.rules) {
				add(naiveNumber(text, l.rules))
			}
		})
	}
	unary := map[Tile]exact.Op{Root: exact.Root, Log: exact.Log, Factorial: exact.Factorial}
	if l.rules.LeadingMinus {
		unary[Minus] = exact.Negate
	}
	for i, t := range tiles {
		others := slices.Concat(tiles[:i], tiles[i+1:])
		if i > 0 && tiles[i-1] == t {
			continue
		}
		if unary[t] != 0 {
			apply(unary[t], l.values(others), []*exact.Number{nil})
		}
		if strings.ContainsRune("+-*/^%", rune(t)) {
			eachPart(others, func(left, right Hand) { apply(exact.Op(t), l.values(left), l.values(right)) })
		}
	}
	l.known[tiles.String()] = all
	return all
}

// best is for hands with at most one =.
func (l *lister) best(tiles Hand) (best Score) {
	offer := func(class Class, x *exact.Number) {
		if s := (Score{Class: class, Value: Value{x}}); x.UnderCap() && s.Compare(best) > 0 {
			best = s
		}
	}
	i := slices.Index(tiles, Equals)
	if i < 0 {
		for _, x := range l.values(tiles) {
			offer(Plain, x)
		}
		return best
	}
	eachPart(slices.Concat(tiles[:i], tiles[i+1:]), func(left, right Hand) {
		if len(left) > len(right) {
			return
		}
		for _, x := range l.values(left) {
			f := x.Float()
			for _, y := range l.values(right) {
				if (best.Class == None || f >= best.Value.Float()) && x.Compare(y) == 0 {
					offer(Equation, x)
				}
			}
		}
	})
	return best
}

func TestBestEqualsEveryValueListed(t *testing.T) {
	random := rand.New(rand.NewPCG(3, uint64(*effort)))
	for _, rules := range switches {
		for i := 0; i < 2**effort && !rules.Spare && !rules.NAlike && rules.Brackets == 0; {
			tiles := randomHand(random, 8+i%2*min(*effort-1, 1), rules).Sorted()
			if tiles.count(Equals) > 1 || tiles.count(N) > min(*effort-1, 1-i%2) {
				continue
			}
			i++
			want := (&lister{rules, map[string][]*exact.Number{}}).best(tiles)
			if got := mustBest(t, tiles, rules, oneThread(0)); got.Score.Compare(want) != 0 || !got.Proven {
				t.Errorf("under %+v: got %s = %s (proven %v), want %s", rules, got.Hand, got.Score.Value, got.Proven, want.Value)
			}
		}
	}
}
