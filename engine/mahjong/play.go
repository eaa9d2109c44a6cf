package mahjong

import "slices"

// A Phase is the kind of Action that a Table waits for.
type Phase int

// The phases.
const (
	Discarding Phase = iota // the actor has drawn, and may Discard or Declare
	Calling                 // the actor may Call the last discard, or Pass
	Exchanging              // the actor has called, and must Discard
	Showing                 // the actor must Show a final order
	Over
)

// An ActionKind is a kind of Action.
type ActionKind string

// The kinds, and the fields of Action that each takes.
const (
	Discard ActionKind = "discard" // Tile, and Hand if the order is to change
	Declare ActionKind = "declare" // as Discard, and then the player draws no more
	Call    ActionKind = "call"    // Tile, for a sign that is ShownWhenCalled: the number shown with it
	Pass    ActionKind = "pass"
	Show    ActionKind = "show" // Hand if the order is to change
)

// An Action is one decision of a player.
type Action struct {
	Kind ActionKind `json:"kind"`
	Tile Tile       `json:"tile,omitempty"`
	Hand Hand       `json:"hand,omitempty"` // the tiles that are kept, in order
}

// A Player is what everyone at the table knows of a seat.
type Player struct {
	River    Hand // discards that nobody called
	Shown    Hand // each called sign and its number, which are still in the hand
	Calls    int
	Declared bool
	// TurnsLeft is how many more times the player draws, or −1 while nobody has declared.
	TurnsLeft int
}

// A View is all that one player knows of a round.
type View struct {
	Rules        Rules
	Seat, Dealer int
	Hand         Hand // as last ordered; a tile just drawn or called is at its end
	Players      []Player
	Wall         int // tiles left to draw

	Phase     Phase
	Actor     int // the seat that is to act
	Discarder int // of the last discard, or −1
}

// Offer is the tile that may be called, or 0.
func (v View) Offer() Tile {
	if v.Phase != Calling {
		return 0
	}
	river := v.Players[v.Discarder].River
	return river[len(river)-1]
}

// Discardable lists one of each tile of the hand that is not shown.
func (v View) Discardable() Hand { return unshown(v.Hand, v.Players[v.Seat].Shown) }

// Partners lists the numbers that can be shown with a called sign. Some other tile must be
// left to discard.
func (v View) Partners() Hand {
	if len(v.Hand)-len(v.Players[v.Seat].Shown) < 2 {
		return nil
	}
	return slices.DeleteFunc(v.Discardable(), func(t Tile) bool { return !t.numeral() || t == Point })
}

// Declaration tests the conditions for declaring with the next discard, given the tiles that
// would be kept and their score. That discard counts if it is the dealer's.
func (v View) Declaration(kept Hand, score Score) Declaration {
	discards := len(v.Players[v.Dealer].River)
	if v.Seat == v.Dealer {
		discards++
	}
	return MayDeclare(kept, score, discards, v.Rules)
}
