package doves

import "fmt"

// A Cause says why something was refused.
type Cause string

// Text of the wrong form, and the fields of Error that each cause fills.
const (
	BadAction   Cause = "bad-action"   // Text
	BadPosition Cause = "bad-position" // Text
	BadRow      Cause = "bad-row"      // Text, and its number in Got
	BadSide     Cause = "bad-side"     // Text
	BadRule     Cause = "bad-rule"     // Text
	RulesClash  Cause = "rules-clash"
	OtherGame   Cause = "other-game" // Text
	TooLong     Cause = "too-long"   // Got: the limit in bytes
)

// Setups that are no position. Each fills Colour and Dove.
const (
	DoveTwice Cause = "dove-twice"
	NoBoss    Cause = "no-boss"
	DoveAlone Cause = "dove-alone"
)

// The rules that an action can break. Each fills Text with the action, and Colour and
// Dove with the dove that acts.
const (
	GameOver    Cause = "game-over"
	WrongTurn   Cause = "wrong-turn"
	NotInHand   Cause = "not-in-hand"
	NotOnField  Cause = "not-on-field"
	CellTaken   Cause = "cell-taken"
	WrongStep   Cause = "wrong-step"
	PathBlocked Cause = "path-blocked"
	PutApart    Cause = "put-apart"
	PutByBoss   Cause = "put-by-boss"
	TooWide     Cause = "too-wide"
	LeftAlone   Cause = "left-alone" // Colour and Dove are those of the dove left alone
	BossStays   Cause = "boss-stays"
	RemovingOff Cause = "removing-off"
)

// NoPuzzle refuses a distance, in Got, for which no puzzles are made.
const NoPuzzle Cause = "no-puzzle"

// An Error is refused text, an impossible setup or an illegal action.
type Error struct {
	Cause  Cause
	Text   string
	Colour Colour
	Dove   Dove
	Got    int
}

func (e *Error) Error() string {
	if e.Text == "" {
		return "doves: " + string(e.Cause)
	}
	return fmt.Sprintf("doves: %s: %q", e.Cause, e.Text)
}
