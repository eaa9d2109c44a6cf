package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// inputState is a move that the player is in the middle of. It is not saved.
type inputState struct {
	selected, dragged boardgame.Spot
	pointer           fyne.Position
	typed             string // the start of a move's name
	mistyped          string // typed text that starts no legal move
	refusal           string // why the last click or key did nothing
	tool              Tool
	movedTo           cursor // where the last choice led, as opposed to stepping
}

func (in *inputState) reset() {
	*in = inputState{selected: boardgame.NoSpot, dragged: boardgame.NoSpot, tool: in.tool, movedTo: in.movedTo}
}

func (t *Tab) newBoard() *parts.Board {
	b := parts.NewBoard(fyne.NewSize(240, 170/look.Scale()), func(pen *parts.Pen) { t.draw(pen, t.input) })
	b.OnTap, b.OnDrag, b.OnDrop, b.OnRune, b.OnKey = t.onTap, t.onDrag, t.onDrop, t.onRune, t.onKey
	b.OnSecondTap = func(point fyne.Position) {
		if spot := t.spotAt(point); t.state.mode() == editMode && spot != boardgame.NoSpot {
			t.editSetup(spot, t.config.Tools[len(t.config.Tools)-1])
		}
	}
	return b
}

func (t *Tab) spotAt(point fyne.Position) boardgame.Spot {
	return boardgame.Spot(slices.IndexFunc(t.config.Drawing.Places(t.board.Size(), t.prefs.Turned), func(p Place) bool {
		return p.Area.Holds(point) || p.Badge.Holds(point)
	}))
}

// playable is the moves that the player can make on the board. While a move waits to
// stand, they are those after it: making one accepts it.
func (t *Tab) playable() []boardgame.Move {
	v := &t.view
	blocked := t.enginesTurn() || t.exerciseOver() || v.awaitsChance() || v.offer != nil && t.singleChoice()
	if t.state.mode() == editMode || v.ending != nil || blocked {
		return nil
	}
	return v.position.Moves()
}

// selectSpot chooses a piece, or with NoSpot none, and notes the keys that led to it.
func (t *Tab) selectSpot(spot boardgame.Spot, typed string) {
	t.input.reset()
	t.input.selected, t.input.typed = spot, typed
	t.showMessage()
	t.left.Refresh()
}

// refuse drops the move that was begun, and says why, unless that is "".
func (t *Tab) refuse(why string) {
	t.input.reset()
	t.input.refusal = why
	t.showMessage()
	t.left.Refresh()
}

func (t *Tab) movable(spot boardgame.Spot) bool {
	startsThere := func(m boardgame.Move) bool { return m.From == spot }
	return spot != boardgame.NoSpot && slices.ContainsFunc(t.playable(), startsThere)
}

func (t *Tab) moveBetween(from, to boardgame.Spot) (boardgame.Move, bool) {
	for _, m := range t.playable() {
		if m.From == from && m.To == to {
			return m, true
		}
	}
	return boardgame.Move{}, false
}

// trySpots makes the move between two spots, or has the game say which rule forbids it. The game may
// also take the spots for another way to make a legal move.
func (t *Tab) trySpots(from, to boardgame.Spot) {
	if m, legal := t.moveBetween(from, to); legal {
		t.makeMove(m)
		return
	}
	action := t.config.Drawing.Action(t.view.position, from, to)
	if len(t.playable()) == 0 || action == "" {
		t.refuse("")
		return
	}
	written, _, err := t.view.position.Play(action)
	if m, legal := boardgame.FindMove(t.view.position, written); legal && err == nil {
		t.makeMove(m)
	} else {
		t.refuse(t.s.Describe(err))
	}
}

// chanceMove is the move of chance that waits for its result, or that a second click
// on the selected spot would make.
func (t *Tab) chanceMove() (boardgame.Move, bool) {
	if t.view.awaitsChance() {
		return *t.view.offer, true
	}
	if spot := t.input.selected; spot != boardgame.NoSpot && t.info.Chance {
		m, legal := t.moveBetween(spot, spot)
		return m, legal && m.ByChance()
	}
	return boardgame.Move{}, false
}

// chanceResultAt is the action, possible or not, that a click on a spot would make of the chosen
// move of chance, or "". In a game that the app deals, results cannot be chosen.
func (t *Tab) chanceResultAt(spot boardgame.Spot) string {
	m, chosen := t.chanceMove()
	if !chosen || t.view.offer == nil && !t.showsValues() && t.deals() {
		return ""
	}
	action := t.config.Drawing.Action(t.view.position, m.From, spot)
	if action == m.Name || !strings.HasPrefix(action, m.Name) {
		return ""
	}
	return action
}

func (t *Tab) onTap(point fyne.Position) {
	if t.previews.pinned != nil {
		t.pin(nil)
		return
	}
	spot, from := t.spotAt(point), t.input.selected
	if spot == boardgame.NoSpot {
		t.refuse("")
		return
	}
	if t.state.mode() == editMode {
		t.editSetup(spot, t.input.tool)
		return
	}
	_, legal := t.moveBetween(from, spot)
	switch result := t.chanceResultAt(spot); {
	case result != "":
		t.enterChanceResult(result)
	case !legal && spot == from:
		t.refuse("")
	case !legal && t.movable(spot):
		t.selectSpot(spot, "")
	default:
		t.trySpots(from, spot)
	}
}

func (t *Tab) onDrag(from, to fyne.Position) {
	if spot := t.spotAt(from); t.movable(spot) && t.previews.pinned == nil {
		t.input.selected, t.input.dragged, t.input.pointer = spot, spot, to
		t.board.Refresh()
	}
}

// onDrop takes a drag from outside the spots, such as from a heap of stones, as a click on its end.
func (t *Tab) onDrop(start, end fyne.Position) {
	from, to := t.spotAt(start), t.spotAt(end)
	t.input.dragged = boardgame.NoSpot
	switch {
	case t.state.mode() == editMode:
	case from == boardgame.NoSpot || t.previews.pinned != nil:
		t.onTap(end)
	case to == boardgame.NoSpot || to == from:
		t.board.Refresh()
	default:
		t.trySpots(from, to)
	}
}
