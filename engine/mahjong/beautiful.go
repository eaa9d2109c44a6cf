package mahjong

import (
	"strconv"
	"strings"
)

// beautifulNumbers holds the beautiful numbers, largest first.
var beautifulNumbers = []struct{ digits, name string }{
	{"3.141592653590", "π"}, {"3.141592653589", "π"}, {"2.718281828459", "e"},
	{"1.618033988750", "φ"}, {"1.618033988749", "φ"},
}

// misprints are π as the game's inventor printed it.
var misprints = []string{"3.141592953589", "3.141592953590"}

// matchDigits reports whether hand[from:to] can write digits, and with which n.
func (r *referee) matchDigits(from, to int, digits string, c nRanges) (nRanges, bool) {
	if from == to {
		return c, digits == ""
	}
	if r.hand[from] != N {
		if rest, ok := strings.CutPrefix(digits, r.hand[from].Face()); ok {
			return r.matchDigits(from+1, to, rest, c)
		}
		return c, false
	}
	allowed := c[r.nIndex[from]]
	for n := allowed[0]; n <= allowed[1]; n++ {
		if rest, ok := strings.CutPrefix(digits, strconv.Itoa(int(n))); ok {
			c[r.nIndex[from]] = [2]uint8{n, n}
			if chosen, ok := r.matchDigits(from+1, to, rest, c); ok {
				return chosen, true
			}
		}
	}
	return c, false
}

// beautiful reads sides as a beautiful number, if they are one.
func (r *referee) beautiful(sides [][]token) (found reading) {
	s := r.loneNumber(sides)
	if s == nil {
		return found
	}
	for _, known := range beautifulNumbers {
		if c, ok := r.matchDigits(s.from, s.to, known.digits, r.anyN()); ok {
			return reading{sides: []*tree{s}, n: c, value: r.value(s, c).value}
		}
	}
	return found
}

// loneNumber is the one number that sides hold, if they hold no operation.
func (r *referee) loneNumber(sides [][]token) (number *tree) {
	for _, t := range sides[0] {
		if len(sides) > 1 || t.tile != 0 && t.tile != Open && t.tile != Close {
			return nil
		} else if t.tile == 0 {
			number = r.newTree(t, nil, nil)
		}
	}
	return number
}
