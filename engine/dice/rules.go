package dice

import (
	"slices"
	"strings"
	"time"
)

// The most pieces that a house rule may give a player.
const (
	MaxDigits    = 16
	MaxOperators = 5
	MaxChips     = 5
)

// The length of a round, and the rounds that win a game.
const (
	RoundTime   = 2 * time.Minute
	RoundsToWin = 3
)

// Rules are the numbers of pieces and the switches on unclear points.
type Rules struct {
	Digits, Operators, Chips int

	WholeDivision bool // every division must come out whole
	TurnSix       bool // a 6 may be turned into a 9, and a 9 into a 6
}

// StandardRules are the published rules with the default rulings.
func StandardRules() Rules { return Rules{Digits: 12, Operators: 3, Chips: 3} }

// Validate returns an *Error unless there are 2 to 16 digits, 0 to 5 operators
// and 1 to 5 chips.
func (r Rules) Validate() error {
	switch {
	case r.Digits < 2 || r.Digits > MaxDigits:
		return &Error{Cause: DigitsInRules, Got: r.Digits, Want: MaxDigits}
	case r.Operators < 0 || r.Operators > MaxOperators:
		return &Error{Cause: OperatorsInRules, Got: r.Operators, Want: MaxOperators}
	case r.Chips < 1 || r.Chips > MaxChips:
		return &Error{Cause: ChipsInRules, Got: r.Chips, Want: MaxChips}
	}
	return nil
}

// Size is the number of dice and chips that a player has.
func (r Rules) Size() int { return r.Digits + r.Operators + r.Chips }

// A Roll is one player's dice under some rules. The zero Roll has no pieces.
type Roll struct {
	rules             Rules
	digits, operators string // each sorted
}

// newRoll sorts dice, which holds digits and operators in any order.
func newRoll(dice []byte, rules Rules) Roll {
	slices.Sort(dice) // the operators come before the digits
	return Roll{rules, string(dice[rules.Operators:]), string(dice[:rules.Operators])}
}

// Rules returns the rules that the roll was made under.
func (r Roll) Rules() Rules { return r.rules }

// Pieces lists all that the player has: digits, operators and chips.
func (r Roll) Pieces() string {
	return r.digits + r.operators + strings.Repeat("=", r.rules.Chips)
}

// A Table is a roll and the lines laid from it, true or not.
type Table struct {
	Roll      Roll
	Equations []string
}

// Tray lists the pieces that have not been laid, in the order of Roll.Pieces.
func (t Table) Tray() string {
	tray := t.Roll.Pieces()
	for _, piece := range []byte(strings.Join(t.Equations, "")) {
		tray, _ = t.Roll.rules.take(tray, piece)
	}
	return tray
}

// take removes from the tray a die or chip that can show the piece.
func (r Rules) take(tray string, piece byte) (rest string, ok bool) {
	at := strings.IndexByte(tray, piece)
	if at < 0 && r.TurnSix && (piece == '6' || piece == '9') {
		at = strings.IndexAny(tray, "69")
	}
	if at < 0 {
		return tray, false
	}
	return tray[:at] + tray[at+1:], true
}

// Winners returns the indexes of the tables with the fewest pieces left over.
//
// Deprecated: Use Round.Winners, under which nobody wins if nothing was laid.
func Winners(tables []Table) []int {
	var round Round
	for _, table := range tables {
		round.Entries = append(round.Entries, Entry{Count: Check(table).Unused, Counted: true})
	}
	winners, _ := round.Winners()
	return winners
}

const operators = "+-*/"

func isDigit(piece byte) bool    { return '0' <= piece && piece <= '9' }
func isOperator(piece byte) bool { return strings.IndexByte(operators, piece) >= 0 }
