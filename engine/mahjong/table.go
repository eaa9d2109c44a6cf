package mahjong

import (
	"context"
	"math/rand/v2"
	"slices"
)

// A Table is one round in play.
//
// On their turn a player draws and discards, and may declare with that discard. A discard
// is offered to the others from the next seat on. One who calls it discards another tile,
// which is offered likewise; a call is no turn, and nobody loses theirs. The round ends
// when the laps after the last declaration have been played, or the wall is empty. The
// players then fix their final orders, from the last seat to the first.
type Table struct {
	rules   Rules
	wall    Hand
	hands   []Hand
	players []Player

	phase                          Phase
	dealer, turn, actor, discarder int
}

// NewTable deals a round, counted from 0, of the game that a seed names. Seat 0 deals the first.
func NewTable(rules Rules, players, round int, seed uint64) (*Table, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if err := checkPlayers(players); err != nil {
		return nil, err
	}
	t := &Table{rules: rules, dealer: round % players, discarder: -1}
	t.wall = shuffledSet(rules, rand.NewPCG(seed, uint64(round)))
	for range players {
		t.hands = append(t.hands, t.wall[:rules.HandSize()].Sorted())
		t.wall = t.wall[rules.HandSize():]
		t.players = append(t.players, Player{TurnsLeft: -1})
	}
	t.draw(t.dealer)
	return t, nil
}

// Turn says who is to act, and how.
func (t *Table) Turn() (actor int, phase Phase) { return t.actor, t.phase }

// View returns what a seat knows. It shares no memory with the table.
func (t *Table) View(seat int) View {
	v := View{
		Rules: t.rules, Seat: seat, Dealer: t.dealer, Hand: slices.Clone(t.hands[seat]), Wall: len(t.wall),
		Phase: t.phase, Actor: t.actor, Discarder: t.discarder,
	}
	for _, p := range t.players {
		p.River, p.Shown = slices.Clone(p.River), slices.Clone(p.Shown)
		v.Players = append(v.Players, p)
	}
	return v
}

// Round is the entry for the score sheet. It holds every hand, so it is for a round that is Over.
func (t *Table) Round() Round {
	round := Round{Discards: min(len(t.players[t.dealer].River), MaxDiscards)}
	for seat, p := range t.players {
		round.Seats[seat] = Seat{t.hands[seat].String(), p.Calls, p.Shown.String(), p.Declared}
	}
	return round
}

// Apply carries out the actor's action. If it returns an error, which is ctx's or an *Error,
// nothing has changed.
func (t *Table) Apply(ctx context.Context, a Action) error {
	switch {
	case a.Kind == Discard && (t.phase == Discarding || t.phase == Exchanging),
		a.Kind == Declare && t.phase == Discarding:
		return t.discard(ctx, a)
	case a.Kind == Call && t.phase == Calling:
		return t.call(a.Tile)
	case a.Kind == Pass && t.phase == Calling:
		t.offerAfter(t.actor)
		return nil
	case a.Kind == Show && t.phase == Showing:
		return t.show(a.Hand)
	}
	return refusal(OutOfTurn, 0)
}

func refusal(cause Cause, tile Tile) error { return &Error{Cause: cause, Index: -1, Tile: tile} }

// ordered is some tiles in the order that an action gives, if it gives one.
func (t *Table) ordered(tiles, order Hand) (Hand, error) {
	switch {
	case len(order) == 0:
		return tiles, nil
	case !sameTiles(order.Tiles(t.rules), tiles):
		return nil, refusal(OtherTiles, 0)
	}
	return order.Tiles(t.rules), nil
}

func (t *Table) discard(ctx context.Context, a Action) error {
	view := t.View(t.actor)
	if !slices.Contains(view.Discardable(), a.Tile) {
		return refusal(CannotDiscard, a.Tile)
	}
	kept, err := t.ordered(view.Hand.without(a.Tile), a.Hand)
	if err != nil {
		return err
	}
	if a.Kind == Declare {
		score, err := ScoreHand(ctx, kept, t.rules)
		if err != nil {
			return err
		}
		if !view.Declaration(kept, score).Allowed() {
			return refusal(CannotDeclare, 0)
		}
		t.declare()
	}
	t.hands[t.actor] = kept
	t.players[t.actor].River = append(t.players[t.actor].River, a.Tile)
	t.discarder = t.actor
	t.offerAfter(t.actor)
	return nil
}

func (t *Table) declare() {
	t.players[t.actor].Declared = true
	for seat, p := range t.players {
		t.players[seat].TurnsLeft = LapsAfterDeclare
		if p.Declared {
			t.players[seat].TurnsLeft = 0
		}
	}
}

func (t *Table) call(partner Tile) error {
	view, caller := t.View(t.actor), &t.players[t.actor]
	tile := view.Offer()
	if tile.ShownWhenCalled() {
		if !slices.Contains(view.Partners(), partner) {
			return refusal(NoPartner, tile)
		}
		caller.Shown = append(caller.Shown, tile, partner)
	}
	caller.Calls++
	river := &t.players[t.discarder].River
	*river = (*river)[:len(*river)-1]
	t.hands[t.actor] = append(t.hands[t.actor], tile)
	t.phase = Exchanging
	return nil
}

func (t *Table) show(order Hand) error {
	hand, err := t.ordered(t.hands[t.actor], order)
	if err != nil {
		return err
	}
	t.hands[t.actor] = hand
	if t.actor == 0 {
		t.phase = Over
	} else {
		t.actor--
	}
	return nil
}

func (t *Table) next(seat int) int { return (seat + 1) % len(t.players) }

// offerAfter offers the last discard to the next seat that may call, or else starts a turn.
func (t *Table) offerAfter(seat int) {
	for seat = t.next(seat); seat != t.discarder; seat = t.next(seat) {
		if p := t.players[seat]; !p.Declared && p.Calls < MaxCalls {
			t.phase, t.actor = Calling, seat
			return
		}
	}
	seat = t.turn
	for range t.players {
		seat = t.next(seat)
		if t.players[seat].TurnsLeft != 0 && len(t.wall) > 0 {
			t.draw(seat)
			return
		}
	}
	t.phase, t.actor = Showing, len(t.players)-1
}

func (t *Table) draw(seat int) {
	t.hands[seat] = append(t.hands[seat], t.wall[0])
	t.wall = t.wall[1:]
	if t.players[seat].TurnsLeft > 0 {
		t.players[seat].TurnsLeft--
	}
	t.phase, t.turn, t.actor = Discarding, seat, seat
}
