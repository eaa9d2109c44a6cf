package mahjong

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kaiseki/engine/mahjong/internal/exact"
)

// naive scores a hand with no brackets by listing every value of every reading. It
// uses no bounds, and nothing of the referee but the arithmetic.
func naive(hand Hand, rules Rules) (best Score) {
	for from := range hand {
		for to := from + 1; to <= len(hand); to++ {
			if !rules.Spare && to-from < len(hand) {
				continue
			}
			for _, text := range withEachN(hand[from:to].String(), rules) {
				if s := naiveSides(strings.Split(text, "="), rules); s.Compare(best) > 0 {
					best = s
				}
			}
		}
	}
	return best
}

func withEachN(text string, rules Rules) (all []string) {
	if !strings.Contains(text, "n") {
		return []string{text}
	}
	count := 1
	if rules.NAlike {
		count = -1
	}
	for n := rules.smallestN(); n <= rules.largestN(); n++ {
		all = append(all, withEachN(strings.Replace(text, "n", strconv.Itoa(n), count), rules)...)
	}
	return all
}

func naiveSides(sides []string, rules Rules) (best Score) {
	for _, value := range naiveValues([]rune(sides[0]), rules) {
		holds := value.UnderCap()
		for _, side := range sides[1:] {
			equal := func(v *exact.Number) bool { return v.Compare(value) == 0 }
			holds = holds && slices.ContainsFunc(naiveValues([]rune(side), rules), equal)
		}
		if s := (Score{Class: min(Class(len(sides)), Equation), Value: Value{value}}); holds && s.Compare(best) > 0 {
			best = s
		}
	}
	return best
}

func naiveNumber(text string, rules Rules) *exact.Number {
	whole, places, pointed := strings.Cut(strings.ReplaceAll(text, "T", "10"), ".")
	digits, err := strconv.ParseUint(whole+places, 10, 63)
	if err != nil || whole == "" || pointed && places == "" || len(whole+places) > 18 ||
		rules.TenAlone && text != "T" && strings.Contains(text, "T") {
		return nil
	}
	scale, _ := strconv.ParseInt("1"+strings.Repeat("0", len(places)), 10, 64)
	return exact.Fraction(int64(digits), scale)
}

func naiveValues(text []rune, rules Rules) (all []*exact.Number) {
	if number := naiveNumber(string(text), rules); number != nil {
		return []*exact.Number{number}
	}
	apply := func(op exact.Op, xs, ys []*exact.Number) {
		for _, x := range xs {
			for _, y := range ys {
				if z, _, fault := rules.arithmetic().Apply(op, x, y); fault == "" {
					all = append(all, z)
				}
			}
		}
	}
	prefixes, unused := map[rune]exact.Op{'√': exact.Root, 'L': exact.Log}, []*exact.Number{nil}
	if rules.LeadingMinus {
		prefixes['-'] = exact.Negate
	}
	for i, c := range text {
		switch {
		case i == 0 && prefixes[c] != 0:
			apply(prefixes[c], naiveValues(text[1:], rules), unused)
		case i == len(text)-1 && c == '!':
			apply(exact.Factorial, naiveValues(text[:i], rules), unused)
		case strings.ContainsRune("+-*/^%", c):
			apply(exact.Op(c), naiveValues(text[:i], rules), naiveValues(text[i+1:], rules))
		}
	}
	return all
}

var optional = Rules{Factorials: 4, Logs: 4, Remainders: 4}

// switches has each house rule that bears on a score, and some together.
var switches = []Rules{
	{}, {NZero: true}, {NAlike: true}, {NLimit: 12}, {NLimit: 3}, {TenAlone: true}, {Spare: true}, {LeadingMinus: true},
	{WholePowers: true}, {Cap: CapFinalValue}, {Cap: CapClamp}, optional, {Brackets: 4},
	{Brackets: 4, LeadingMinus: true, Factorials: 4, Logs: 4, Remainders: 4},
	{NZero: true, NAlike: true, NLimit: 11, Spare: true, LeadingMinus: true, Cap: CapClamp, Factorials: 4},
	{LeadingMinus: true, Cap: CapFinalValue, Factorials: 4, Logs: 4, Remainders: 4},
}

// randomHand lays out about size tiles in a sound order, rich in symbols.
func randomHand(random *rand.Rand, size int, rules Rules) Hand {
	pick := func(from string) Tile { return Hand(from)[random.IntN(len(Hand(from)))] }
	for {
		var hand Hand
		for len(hand) < size {
			if len(hand) > 0 {
				hand = append(hand, pick("++--**//^^^==%"))
			}
			for random.IntN(4) == 0 {
				hand = append(hand, pick("√√√L-(("))
			}
			for more := true; more; more = random.IntN(4) == 0 {
				hand = append(hand, pick("0011223456789Tn"))
				if random.IntN(6) == 0 {
					hand = append(hand, Point, pick("0125589Tn"))
				}
			}
			if rules.Factorials > 0 && random.IntN(6) == 0 {
				hand = append(hand, Factorial)
			}
		}
		hand = hand.Tiles(rules)
		if len(hand) == size && rules.CheckSupply(hand) == nil {
			return hand
		}
	}
}

func mustScore(t testing.TB, hand Hand, rules Rules) Score {
	t.Helper()
	score, err := ScoreHand(t.Context(), hand, rules)
	if err != nil {
		t.Fatalf("%s: %v", hand, err)
	}
	return score
}
