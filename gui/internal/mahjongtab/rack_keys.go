package mahjongtab

import (
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/engine/mahjong"
)

func (t *Tab) moveCursor(to int) {
	t.rackInput.cursor = min(max(to, 0), len(t.view.rack))
	t.rack.Refresh()
}

// setHand replaces the hand in view, unless its text has a fault that would be lost.
func (t *Tab) setHand(hand mahjong.Hand, cursor int) {
	if !t.view.Unreadable() && !t.view.roundOver() && len(hand) <= maxRackSlots {
		t.rackInput = rackInput{cursor: cursor, dragged: -1, hand: hand.String()}
		t.s.Edit(func() { *t.state.hand() = mahjong.WithTiles(*t.state.hand(), hand) })
	}
}

func (t *Tab) move(from, to int) { t.setHand(moved(t.view.rack, from, to), to+1) }

// add puts a tile at the cursor. Where the tiles are given it fetches one from further on,
// so that typing a formula lays the hand out.
func (t *Tab) add(tile mahjong.Tile) {
	if t.onResult() {
		t.nextRound()
	}
	hand, at := t.view.rack, t.rackInput.cursor
	if !t.state.Mode.fixedTiles() {
		t.setHand(slices.Insert(slices.Clone(hand), at, tile), at+1)
		return
	}
	if at >= len(t.view.Hand) {
		at = 0
	}
	if later := slices.Index(hand[at:], tile); later >= 0 {
		t.move(at+later, at)
	}
}

func (t *Tab) remove(at int) {
	if t.state.Mode.fixedTiles() {
		t.moveCursor(at)
	} else if within(at, 0, len(t.view.rack)-1) {
		t.setHand(slices.Delete(slices.Clone(t.view.rack), at, at+1), at)
	}
}

func (t *Tab) typed(r rune) {
	if tile, ok := mahjong.TileOf(r); ok {
		t.add(tile)
	} else if t.view.table != nil {
		t.playRune(r)
	} else if t.state.Mode == puzzleMode {
		t.puzzle.trainer.TypedRune(r)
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
		t.moveCursor(len(t.view.rack))
	case fyne.KeyBackspace:
		t.remove(at - 1)
	case fyne.KeyDelete:
		if !t.view.discarding() {
			t.remove(at)
		} else if at < len(t.view.Hand) {
			t.chooseDiscard(at)
		}
	case fyne.KeyReturn, fyne.KeyEnter:
		t.enter()
	case fyne.KeyDown:
		t.stepSeat(1)
	case fyne.KeyUp:
		t.stepSeat(-1)
	}
}

func (t *Tab) enter() {
	switch {
	case t.state.Mode == sheetMode:
		t.finishSeat()
	case t.state.Mode == puzzleMode:
		t.submitAnswer()
	case t.view.table != nil && t.view.readable():
		press(t.play.discard, t.play.show, t.play.next)
	case t.view.table != nil: // a hand that would rank last is not shown by one Enter too many
		press(t.play.discard, t.play.next)
	case t.state.Mode == playMode:
		t.askNewGame()
	}
}
