package mahjong

import (
	"cmp"
	"context"
)

// A Class is a kind of hand. A later one beats an earlier.
type Class int

// The classes.
const (
	None Class = iota // no legal reading
	Plain
	Equation
	Beautiful
)

// String returns "none", "plain", "equation" or "beautiful".
func (c Class) String() string { return [...]string{"none", "plain", "equation", "beautiful"}[c] }

// A Score is what a hand is worth as laid.
type Score struct {
	Class     Class
	Value     Value
	Formula   *Formula // the best reading; nil for None
	Numerical bool     // the sides of the equation were found equal only to 60 digits
	Fault     *Error   // why the class is None; otherwise nil
	Reasons   []Reason
}

// Compare is −1, 0 or 1 as s loses to, ties with or beats t.
func (s Score) Compare(t Score) int {
	if s.Class != t.Class {
		return cmp.Compare(s.Class, t.Class)
	}
	return s.Value.Compare(t.Value)
}

// ScoreHand referees a hand as laid. One with no brackets gets its best bracketing,
// and one with brackets is read as written. Either gets its best n.
//
// A hand of any size up to MaxTiles is scored: see Rules.CheckSize. The error is
// ctx's, or an *Error for bad rules or more of a tile than the set holds. A hand
// with no legal reading is no error, but of class None.
func ScoreHand(ctx context.Context, hand Hand, rules Rules) (Score, error) {
	if err := rules.checkInput(hand); err != nil {
		return Score{}, err
	}
	r := newReferee(ctx, hand, rules)
	var best [Beautiful + 1]reading
	var read [Beautiful + 1][][]token
	for _, stretch := range stretches(len(hand), rules.Spare) {
		sides, fault := tokenize(hand, stretch[0], stretch[1], rules)
		if fault != nil {
			continue
		}
		found := r.beautiful(sides)
		if found.value != nil && (best[Beautiful].value == nil || found.value.Compare(best[Beautiful].value) > 0) {
			best[Beautiful], read[Beautiful] = found, sides
		}
		class := min(Class(len(sides)), Equation)
		before := best[class].value
		r.search(&best[class], sides)
		if best[class].value != before {
			read[class] = sides
		}
	}
	score := r.bestScore(best, read)
	if r.stopped {
		return Score{}, ctx.Err()
	}
	return score, nil
}

// stretches lists the stretches of a hand that may be its formula, longest first.
func stretches(size int, spare bool) [][2]int {
	all := [][2]int{{0, size}}
	for length := size - 1; spare && length > 0; length-- {
		for from := 0; from+length <= size; from++ {
			all = append(all, [2]int{from, from + length})
		}
	}
	return all
}

func (r *referee) bestScore(best [Beautiful + 1]reading, read [Beautiful + 1][][]token) Score {
	for class := Beautiful; class > None; class-- {
		if best[class].value != nil {
			return r.score(class, best[class], read[class])
		}
	}
	sides, fault := tokenize(r.hand, 0, len(r.hand), r.rules)
	if fault == nil {
		fault = r.firstFault(sides)
	}
	return noScore(fault)
}

func noScore(fault *Error) Score {
	reason := Reason{Kind: NoReading, Fault: fault}
	if fault.Index >= 0 {
		reason.Indexes = []int{fault.Index}
	}
	return Score{Fault: fault, Reasons: []Reason{reason}}
}

func (r *referee) score(class Class, best reading, sides [][]token) Score {
	s := Score{Class: class, Value: Value{best.value}, Formula: r.formula(best.sides[0], best.n)}
	if class == Equation {
		s.Formula = &Formula{Op: Equals, Value: s.Value}
		for i, side := range best.sides {
			child := r.formula(side, best.n)
			s.Formula.Children = append(s.Formula.Children, child)
			s.Numerical = s.Numerical || !child.Value.number.Exact()
			if i > 0 {
				s.Formula.Indexes = append(s.Formula.Indexes, sides[i][0].from-1)
			}
		}
	}
	s.Reasons = r.reasons(s, sides)
	return s
}
