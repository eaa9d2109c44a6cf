package mahjongtab

import (
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/engine/mahjong"
)

func (t *Tab) moveCursor(to int) {
	t.rackInput.cursor = min(max(to, 0), len(t.view.Hand))
	t.rack.Refresh()
}

// setHand replaces the hand in view, unless its text has a fault that would be lost.
func (t *Tab) setHand(hand mahjong.Hand, cursor int) {
	if !t.view.Unreadable() && len(hand) <= maxRackSlots {
		t.rackInput = rackInput{cursor: cursor, dragged: -1, hand: hand.String()}
		t.s.Edit(func() { *t.state.hand() = mahjong.WithTiles(*t.state.hand(), hand) })
	}
}

func (t *Tab) move(from, to int) { t.setHand(moved(t.view.Hand, from, to), to+1) }

// add puts a tile at the cursor. In practice it fetches one from further on, so that
// typing a formula lays the hand out.
func (t *Tab) add(tile mahjong.Tile) {
	hand, at := t.view.Hand, t.rackInput.cursor
	if t.state.Mode != practiceMode {
		t.setHand(slices.Insert(slices.Clone(hand), at, tile), at+1)
		return
	}
	if at == len(hand) {
		at = 0
	}
	if later := slices.Index(hand[at:], tile); later >= 0 {
		t.move(at+later, at)
	}
}

func (t *Tab) remove(at int) {
	if t.state.Mode == practiceMode {
		t.moveCursor(at)
	} else if within(at, 0, len(t.view.Hand)-1) {
		t.setHand(slices.Delete(slices.Clone(t.view.Hand), at, at+1), at)
	}
}

func (t *Tab) typed(r rune) {
	if tile, ok := mahjong.TileOf(r); ok {
		t.add(tile)
	}
}

func (t *Tab) key(name fyne.KeyName) {
	switch at := t.rackInput.cursor; name {
	case fyne.KeyLeft:
		t.moveCursor(at - 1)
	case fyne.KeyRight:
		t.moveCursor(at + 1)
	case fyne.KeyHome:
		t.moveCursor(0)
	case fyne.KeyEnd:
		t.moveCursor(len(t.view.Hand))
	case fyne.KeyBackspace:
		t.remove(at - 1)
	case fyne.KeyDelete:
		t.remove(at)
	case fyne.KeyDown, fyne.KeyReturn, fyne.KeyEnter:
		t.stepSeat(1)
	case fyne.KeyUp:
		t.stepSeat(-1)
	}
}
