package mahjong

import (
	"math/rand/v2"
	"slices"
)

// A Tile is the character that writes it. The digits are '0' to '9'.
type Tile rune

// The tiles other than digits.
const (
	Ten    Tile = 'T'
	N      Tile = 'n'
	Point  Tile = '.'
	Plus   Tile = '+'
	Minus  Tile = '-'
	Times  Tile = '*'
	Divide Tile = '/'
	Power  Tile = '^'
	Root   Tile = '√'
	Equals Tile = '='

	Factorial Tile = '!'
	Log       Tile = 'L'
	Remainder Tile = '%'
	Open      Tile = '(' // a tile if Rules.Brackets is set, and otherwise only a mark
	Close     Tile = ')' // always only a mark
)

var allTiles = Hand("0123456789Tn.+-*/^√=(!L%")

func (t Tile) String() string { return string(rune(t)) }

// Face is the tile as it is printed, such as "10", "×" or "log".
func (t Tile) Face() string {
	switch t {
	case Ten:
		return "10"
	case Minus:
		return "−"
	case Times:
		return "×"
	case Divide:
		return "÷"
	case Log:
		return "log"
	}
	return t.String()
}

func (t Tile) digit() bool { return t >= '0' && t <= '9' }

// numeral reports whether t is part of a number.
func (t Tile) numeral() bool { return t.digit() || t == Ten || t == N || t == Point }

// A Hand is tiles in order, with any brackets that were written among them.
// Every index of a tile in this package is an index of this slice.
type Hand []Tile

func (h Hand) String() string { return string(h) }

// MarshalText makes a hand a string in JSON.
func (h Hand) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText is ParseHand.
func (h *Hand) UnmarshalText(text []byte) (err error) {
	*h, err = ParseHand(string(text))
	return err
}

// Tiles is the hand without the brackets that are only marks.
func (h Hand) Tiles(rules Rules) Hand {
	return slices.DeleteFunc(slices.Clone(h), func(t Tile) bool { return !rules.isTile(t) })
}

// Sorted is a copy of the hand in the order of Rules.Kinds.
func (h Hand) Sorted() Hand {
	byKind := func(a, b Tile) int { return slices.Index(allTiles, a) - slices.Index(allTiles, b) }
	return slices.SortedFunc(slices.Values(h), byKind)
}

func sameTiles(a, b Hand) bool { return slices.Equal(a.Sorted(), b.Sorted()) }

// without is a copy of the hand less its first t, if it has one.
func (h Hand) without(t Tile) Hand {
	if i := slices.Index(h, t); i >= 0 {
		return slices.Concat(h[:i], h[i+1:])
	}
	return slices.Clone(h)
}

func (h Hand) count(t Tile) (n int) {
	for _, held := range h {
		if held == t {
			n++
		}
	}
	return n
}

// Deal draws a hand from the whole set. A seed always gives the same hand.
func Deal(rules Rules, seed uint64) Hand {
	wall := shuffledSet(rules, rand.NewPCG(seed, 0x6d61686a6f6e67))
	return slices.Clone(wall[:min(max(rules.HandSize(), 0), len(wall))])
}

// shuffledSet does its own shuffling, since that of package rand may change between releases of Go.
func shuffledSet(rules Rules, rng *rand.PCG) (wall Hand) {
	for _, t := range rules.Kinds() {
		wall = append(wall, slices.Repeat(Hand{t}, rules.Count(t))...)
	}
	for i := range wall {
		j := i + int(rng.Uint64()%uint64(len(wall)-i))
		wall[i], wall[j] = wall[j], wall[i]
	}
	return wall
}
