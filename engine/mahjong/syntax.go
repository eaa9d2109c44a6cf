package mahjong

import "slices"

const maxDigits = 18

// A token is a number, or one other tile: hand[from:to].
type token struct {
	tile     Tile // 0 for a number
	from, to int
}

func (t token) prefix() bool { return t.tile == Root || t.tile == Log }

func (t token) nesting() int {
	switch t.tile {
	case Open:
		return 1
	case Close:
		return -1
	}
	return 0
}

// tokenize cuts hand[from:to] into its sides, or finds its first fault of syntax.
func tokenize(hand Hand, from, to int, rules Rules) (sides [][]token, fault *Error) {
	var side []token
	var open []int
	complete := false // an operand has just ended
	for i := from; i < to; {
		t := token{hand[i], i, i + 1}
		if t.tile.numeral() {
			t.tile = 0
			for t.to < to && hand[t.to].numeral() {
				t.to++
			}
		}
		starts := t.tile == 0 || t.tile == Open || t.prefix()
		leads := len(side) == 0 || side[len(side)-1].tile == Open
		sign := t.tile == Minus && rules.LeadingMinus && (leads || rules.Brackets == 0)
		switch {
		case starts && complete:
			return nil, faultAt(hand, i, MissingOperator)
		case t.tile == Close && len(open) == 0:
			return nil, faultAt(hand, i, StrayBracket)
		case starts || complete || sign:
		case i > from && (t.tile == Equals || t.tile == Close):
			return nil, faultAt(hand, i-1, NothingAfter)
		case t.tile == Plus || t.tile == Minus:
			return nil, faultAt(hand, i, LeadingSign)
		default:
			return nil, faultAt(hand, i, NothingBefore)
		}
		switch t.tile {
		case 0:
			fault = numberFault(hand, t, rules)
		case Open:
			open = append(open, i)
		case Close:
			open = open[:len(open)-1]
		case Equals:
			if len(open) > 0 && rules.Brackets == 0 {
				fault = faultAt(hand, i, EqualsInBracket)
			}
			sides = append(sides, side)
			side, open = nil, nil
		}
		if fault != nil {
			return nil, fault
		}
		if t.tile != Equals {
			side = append(side, t)
		}
		i = t.to
		complete = t.tile == 0 || t.tile == Close || t.tile == Factorial
	}
	switch {
	case from == to:
		return nil, &Error{Cause: EmptyHand, Index: -1}
	case !complete:
		return nil, faultAt(hand, to-1, NothingAfter)
	case len(open) > 0 && rules.Brackets == 0:
		return nil, faultAt(hand, open[len(open)-1], UnclosedBracket)
	}
	return append(sides, side), nil
}

func numberFault(hand Hand, number token, rules Rules) *Error {
	digits := 0
	for i := number.from; i < number.to; i++ {
		switch hand[i] {
		case Point:
			if i == number.from || i == number.to-1 {
				return faultAt(hand, i, BarePoint)
			} else if slices.Contains(hand[number.from:i], Point) {
				return faultAt(hand, i, SecondPoint)
			}
		case Ten:
			digits += 2
			if rules.TenAlone && number.to-number.from > 1 {
				return faultAt(hand, i, TenNotAlone)
			}
		default:
			digits++
		}
		if digits > maxDigits {
			return faultAt(hand, i, TooManyDigits)
		}
	}
	return nil
}
