package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// hand is what the player is in the middle of. It is not saved.
type hand struct {
	selected, held Spot
	pointer        fyne.Position
	typed          string // the start of a move's name
	refusal        string // why the last click or key did nothing
	tool           Named
	shown          string // the puzzle in which the user asked for a move
	stray          string // typed text that starts no legal move
	movedTo        sheet  // where the last choice led, as opposed to stepping
}

func (h *hand) rest() { h.selected, h.held, h.typed, h.stray, h.refusal = NoSpot, NoSpot, "", "", "" }

func (t *Tab) newBoard() *parts.Board {
	b := parts.NewBoard(fyne.NewSize(240, 170/look.Scale()), func(pen *parts.Pen) { t.draw(pen, t.hand) })
	b.OnTap, b.OnDrag, b.OnDrop, b.OnRune, b.OnKey = t.tap, t.drag, t.drop, t.typed, t.key
	b.OnSecondTap = func(point fyne.Position) {
		if t.state.Mode == editMode {
			t.editSpot(t.spotAt(point), t.info.Tools[len(t.info.Tools)-1])
		}
	}
	return b
}

func (t *Tab) spotAt(point fyne.Position) Spot {
	return Spot(slices.IndexFunc(t.game.Spots(t.board.Size(), t.drawn()), func(p Place) bool {
		return p.Area.Holds(point) || p.Badge.Holds(point)
	}))
}

// playable is the moves that the player can make on the board. While a move waits to
// stand, they are those after it: making one accepts it.
func (t *Tab) playable() []Move {
	v := &t.view
	if t.state.Mode == editMode || t.enginesTurn() || v.decider() < 0 || v.ending != nil {
		return nil
	}
	return t.game.Moves(v.rules, v.position)
}

// propose and settle are the two halves of a move, for use inside an edit.
func (t *Tab) propose(m Move) {
	switch {
	case len(m.Replies) == 1:
		t.settle(m.Replies[0])
	case m.byChance() && t.deals():
		t.settle(t.deal(m))
	default:
		t.state.sheet().Offer = m.Name
	}
}

func (t *Tab) settle(r Reply) {
	t.add(r.Action)
	t.hand.movedTo = *t.state.sheet()
}

func (t *Tab) makeReply(i int) bool {
	offer := t.view.offer
	if offer == nil || t.enginesTurn() {
		return false
	}
	a, _ := t.analysis(t.view.at)
	allowed := t.allows(t.s.T(offer.Replies[i].Key), choices(a, offer), i)
	if allowed {
		t.s.Edit(func() { t.settle(offer.Replies[i]) })
	}
	return allowed
}

func (t *Tab) makeMove(m Move) {
	if t.view.offer != nil && !t.makeReply(0) {
		return
	}
	a, _ := t.analysis(t.view.at)
	if t.allows(m.Name, choices(a, nil), slices.IndexFunc(a.Options, func(o Option) bool { return o.Name == m.Name })) {
		t.s.Edit(func() { t.propose(m) })
	}
}

func (t *Tab) refuse(why string) {
	t.hand.rest()
	t.hand.refusal = why
	t.showFault()
	t.left.Refresh()
}

// try makes the move between two spots, and reports whether there is one.
func (t *Tab) try(from, to Spot) bool {
	moves := t.playable()
	i := slices.IndexFunc(moves, func(m Move) bool { return m.From == from && m.To == to })
	if i >= 0 {
		t.makeMove(moves[i])
	}
	return i >= 0
}

func (t *Tab) movable(spot Spot) bool {
	return spot != NoSpot && slices.ContainsFunc(t.playable(), func(m Move) bool { return m.From == spot })
}

// explain has the game say which rule forbids a move. If none does, the game takes the
// spots for another way to make a legal one.
func (t *Tab) explain(from, to Spot) {
	moves, action := t.playable(), t.game.Action(t.view.position, from, to)
	if len(moves) == 0 || action == "" {
		t.refuse("")
		return
	}
	action, _, err := t.game.Apply(t.view.rules, t.view.position, action)
	if i := slices.IndexFunc(moves, func(m Move) bool { return m.Name == action }); i >= 0 && err == nil {
		t.makeMove(moves[i])
	} else {
		t.refuse(t.s.Describe(err))
	}
}

// chanceMove is the move of chance that waits for its result, or that a second click
// on the selected spot would make.
func (t *Tab) chanceMove() (Move, bool) {
	if t.view.decider() < 0 {
		return *t.view.offer, true
	}
	if spot := t.hand.selected; spot != NoSpot && t.info.Chance {
		for _, m := range t.playable() {
			if m.byChance() && m.From == spot {
				return m, true
			}
		}
	}
	return Move{}, false
}

// tell takes the user's word for what chance did, or says why it cannot have.
func (t *Tab) tell(action string) {
	if written, _, err := t.game.Apply(t.view.rules, t.view.at.position, action); err != nil {
		t.refuse(t.s.Describe(err))
	} else {
		t.s.Edit(func() { t.settle(Reply{Action: written}) })
	}
}

// tapResult takes a click on one of the results of a move of chance, and reports
// whether it was one. In a game that the app deals, they cannot be chosen.
func (t *Tab) tapResult(spot Spot) bool {
	m, chosen := t.chanceMove()
	if !chosen || spot == NoSpot || t.view.offer == nil && t.state.Mode != analyseMode && t.deals() {
		return false
	}
	action := t.game.Action(t.view.position, m.From, spot)
	if action == m.Name || !strings.HasPrefix(action, m.Name) {
		return false
	}
	t.tell(action)
	return true
}

func (t *Tab) tap(point fyne.Position) {
	switch spot, from := t.spotAt(point), t.hand.selected; {
	case t.state.Mode == editMode:
		t.editSpot(spot, t.hand.tool)
	case t.tapResult(spot):
	case spot != NoSpot && t.try(from, spot):
	case spot == NoSpot || spot == from:
		t.refuse("")
	case t.movable(spot):
		t.pick(spot, "")
	default:
		t.explain(from, spot)
	}
}

func (t *Tab) pick(spot Spot, typed string) {
	t.hand.rest()
	t.hand.selected, t.hand.typed = spot, typed
	t.showFault()
	t.left.Refresh()
}

func (t *Tab) drag(from, to fyne.Position) {
	if spot := t.spotAt(from); t.movable(spot) {
		t.hand.selected, t.hand.held, t.hand.pointer = spot, spot, to
		t.board.Refresh()
	}
}

// drop takes a drag from outside the spots, such as from a heap of stones, as a click
// on its end.
func (t *Tab) drop(start, end fyne.Position) {
	from, to := t.spotAt(start), t.spotAt(end)
	t.hand.held = NoSpot
	switch {
	case t.state.Mode == editMode:
	case from == NoSpot:
		t.tap(end)
	case to == NoSpot || to == from:
		t.board.Refresh()
	case !t.try(from, to):
		t.explain(from, to)
	}
}
