package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/text/width"

	"kaiseki/engine/game"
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
	movedTo        sheet // where the last choice led, as opposed to stepping
}

func (h *hand) rest() { h.selected, h.held, h.typed, h.refusal = NoSpot, NoSpot, "", "" }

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
	if len(m.Replies) == 1 {
		t.settle(m.Replies[0])
	} else {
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
	a, _ := t.analysis(t.view.at.position)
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
	a, _ := t.analysis(t.view.at.position)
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

// explain has the game say which rule forbids a move.
func (t *Tab) explain(from, to Spot) {
	if len(t.playable()) > 0 {
		_, _, err := t.game.Apply(t.view.rules, t.view.position, t.game.Action(t.view.position, from, to))
		t.refuse(t.s.Describe(err))
	}
}

func (t *Tab) tap(point fyne.Position) {
	switch spot, from := t.spotAt(point), t.hand.selected; {
	case t.state.Mode == editMode:
		t.editSpot(spot, t.hand.tool)
	case spot != NoSpot && t.try(from, spot):
	case spot == NoSpot || spot == from:
		t.refuse("")
	case t.movable(spot):
		t.refuse("")
		t.hand.selected = spot
		t.board.Refresh()
	default:
		t.explain(from, spot)
	}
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

// bare is a move's name as it can be typed, without the signs between its parts.
func bare(name string) string { return strings.ReplaceAll(name, "-", "") }

// typed makes a move as soon as the keys name it, or a reply by the sign that it adds.
func (t *Tab) typed(r rune) {
	key := bare(width.Fold.String(string(r)))
	if offer := t.view.offer; offer != nil && key != "" {
		if i := slices.IndexFunc(offer.Replies, func(r Reply) bool { return r.Action == offer.Name+key }); i >= 0 {
			t.makeReply(i)
			return
		}
	}
	moves := t.playable()
	if strings.TrimSpace(key) == "" || len(moves) == 0 {
		return
	}
	text := t.hand.typed + key
	switch moves = slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return !strings.HasPrefix(bare(m.Name), text) }); {
	case len(moves) == 0:
		t.refuse(t.s.T("board.no-such-move", text))
	case len(moves) == 1 && bare(moves[0].Name) == text:
		t.makeMove(moves[0])
	default:
		t.refuse("")
		t.hand.typed, t.hand.selected = text, moves[0].From
		t.board.Refresh()
	}
}

func (t *Tab) key(name fyne.KeyName) {
	v := &t.view
	switch {
	case t.state.Mode == editMode:
	case name == fyne.KeyBackspace && t.hand.selected != NoSpot:
		t.refuse("")
	case name == fyne.KeyBackspace && v.offer != nil && !t.engineHas(v.at.side):
		t.s.Edit(func() { t.state.sheet().Offer = "" })
	case name == fyne.KeySpace && t.showsValues() && v.ending == nil:
		t.choose(perfect, t.s.Edit)
	case v.offer != nil && (name == fyne.KeyReturn || name == fyne.KeyEnter || name == fyne.KeyRight):
		if !v.offer.byChance() {
			t.makeReply(0)
		}
	case name == fyne.KeyLeft && v.offer != nil && !t.engineHas(v.at.side):
		t.goTo(v.at)
	case name == fyne.KeyLeft, name == fyne.KeyBackspace:
		t.goTo(v.at.parent)
	case name == fyne.KeyRight && len(v.at.next) > 0:
		t.goTo(v.at.next[0])
	case name == fyne.KeyHome:
		t.goTo(v.nodes[0])
	case name == fyne.KeyEnd:
		line := v.at.line()
		t.goTo(line[len(line)-1])
	case name == fyne.KeyDown:
		t.goTo(v.at.sibling(1))
	case name == fyne.KeyUp:
		t.goTo(v.at.sibling(-1))
	}
}

// sibling is another action at the nearest fork at or before n, or nil.
func (n *node) sibling(by int) *node {
	for ; n.parent != nil; n = n.parent {
		if all := n.parent.next; len(all) > 1 {
			return all[(slices.Index(all, n)+by+len(all))%len(all)]
		}
	}
	return nil
}

// goTo shows a node, unless it is nil. In analysis a move that waits is kept, as one
// that stands; in a game it is taken back.
func (t *Tab) goTo(n *node) {
	if n == nil {
		return
	}
	t.s.Cancel()
	t.hand.movedTo = sheet{}
	t.s.Amend(func() {
		s := t.state.sheet()
		s.At, s.Offer = n.index, ""
		if accept, waits := t.view.accepting(); waits && t.state.Mode == analyseMode {
			t.rewrite(func(*node) *game.Node {
				follow(t.view.at.Node, accept.Action)
				return n.Node
			})
		}
	})
}
