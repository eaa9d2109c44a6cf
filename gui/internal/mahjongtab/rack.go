package mahjongtab

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// mostInRack leaves room for the largest hand and its brackets.
const mostInRack = 2 * mahjong.MaxTiles

// grip is what the player is in the middle of. It is not saved.
type grip struct {
	cursor  int // the number of tiles before it
	held    int // the tile being dragged, or -1
	pointer fyne.Position
	hand    string // that the cursor was put in
}

// follow puts the cursor at the end of a hand that was changed some other way.
func (g *grip) follow(hand mahjong.Hand) {
	if g.hand != hand.String() {
		*g = grip{cursor: len(hand), held: -1, hand: hand.String()}
	}
}

func (t *Tab) newRack() *parts.Board {
	b := parts.NewBoard(fyne.NewSize(280, 88/look.Scale()), func(pen *parts.Pen) { t.drawRack(pen, pen.Whole(), t.grip) })
	b.OnRune, b.OnKey = t.typed, t.key
	b.OnTap = func(point fyne.Position) {
		at := t.slotAt(point)
		if at < len(t.view.hand) && point.X > t.rackGrid(t.rackBox()).room(at).Middle().X {
			at++
		}
		t.moveCursor(at)
	}
	b.OnSecondTap = func(point fyne.Position) { t.remove(t.slotAt(point)) }
	b.OnDrag = func(from, to fyne.Position) {
		if at := t.slotAt(from); at < len(t.view.hand) && !t.view.unread {
			t.grip.held, t.grip.pointer = at, to
			b.Refresh()
		}
	}
	b.OnDrop = func(_, to fyne.Position) {
		if from := t.grip.held; from >= 0 {
			t.grip.held = -1
			t.move(from, min(t.slotAt(to), len(t.view.hand)-1))
		}
	}
	return b
}

func (t *Tab) rackBox() parts.Box { return parts.Box{W: t.rack.Size().Width, H: t.rack.Size().Height} }

// slots is how many places the rack has: the hand's, and those still to fill.
func (t *Tab) slots() int {
	hand := t.view.hand
	return min(len(hand)+max(t.state.Rules.HandSize()-len(hand.Tiles(t.state.Rules)), 0), mostInRack)
}

func (t *Tab) rackGrid(box parts.Box) grid { return newGrid(box.Inset(10), t.slots(), 1, 2) }

// slotAt is the nearest place to a point.
func (t *Tab) slotAt(point fyne.Position) int {
	g := t.rackGrid(t.rackBox())
	distance := func(i int) float64 {
		return math.Hypot(float64(g.room(i).Middle().X-point.X), float64(g.room(i).Middle().Y-point.Y))
	}
	return slices.MinFunc(parts.Between(0, t.slots()-1), func(i, j int) int { return cmp.Compare(distance(i), distance(j)) })
}

func moved(hand mahjong.Hand, from, to int) mahjong.Hand {
	return slices.Insert(slices.Delete(slices.Clone(hand), from, from+1), to, hand[from])
}

func (t *Tab) drawRack(pen *parts.Pen, box parts.Box, grip grip) {
	pen.Fill(box, 10, felt)
	g, hand, gap := t.rackGrid(box), t.view.hand, -1
	if grip.held >= 0 { // the others make way
		gap = min(t.slotAt(grip.pointer), len(hand)-1)
		hand = moved(hand, grip.held, gap)
	}
	for i := range t.slots() {
		switch place := g.tile(i); {
		case i >= len(hand) || i == gap:
			pen.Outline(place.Inset(1), place.W*0.14, 1, look.Faded(look.White, 0.35))
		case len(hand[i:i+1].Tiles(t.state.Rules)) == 0: // a bracket that is only a mark
			pen.Text(place, hand[i].Face(), parts.Glyph(place.W*0.8, look.White))
		default:
			drawTile(pen, place, hand[i])
		}
	}
	if blamed := t.view.blamed(); gap < 0 && t.blames() && blamed != nil && within(blamed.Index, 0, t.slots()-1) {
		place, mark := g.tile(blamed.Index), wrong
		if t.view.isShort() {
			mark = look.Marker
		}
		pen.Outline(place.Inset(-2), place.W*0.18, 3, mark)
		pen.Text(parts.Box{X: place.X, Y: place.Y + place.H, W: place.W, H: place.W * 0.4}, "▲", parts.Glyph(place.W*0.34, mark))
	}
	if gap >= 0 {
		place := g.tile(0)
		drawTile(pen, place.Moved(grip.pointer.X-place.Middle().X, grip.pointer.Y-place.Middle().Y), hand[gap])
	} else if grip.cursor >= 0 {
		room := g.room(max(min(grip.cursor, t.slots())-1, 0))
		if grip.cursor > 0 {
			room.X += room.W
		}
		pen.Fill(parts.Box{X: room.X - 1.5, Y: room.Y - 3, W: 3, H: room.H + 6}, 1, look.Marker)
	}
}

func (t *Tab) moveCursor(to int) {
	t.grip.cursor = min(max(to, 0), len(t.view.hand))
	t.rack.Refresh()
}

// lay replaces the hand in view, unless its text has a fault that would be lost.
func (t *Tab) lay(hand mahjong.Hand, cursor int) {
	if !t.view.unread && len(hand) <= mostInRack {
		t.grip = grip{cursor: cursor, held: -1, hand: hand.String()}
		t.s.Edit(func() { *t.state.hand() = hand.String() })
	}
}

func (t *Tab) move(from, to int) { t.lay(moved(t.view.hand, from, to), to+1) }

// add puts a tile at the cursor. In practice it fetches one from further on, so that
// typing a formula lays the hand out.
func (t *Tab) add(tile mahjong.Tile) {
	hand, at := t.view.hand, t.grip.cursor
	if t.state.Mode != practiceMode {
		t.lay(slices.Insert(slices.Clone(hand), at, tile), at+1)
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
	} else if within(at, 0, len(t.view.hand)-1) {
		t.lay(slices.Delete(slices.Clone(t.view.hand), at, at+1), at)
	}
}

func (t *Tab) typed(r rune) {
	if tile, ok := mahjong.TileOf(r); ok {
		t.add(tile)
	}
}

func (t *Tab) key(name fyne.KeyName) {
	switch at := t.grip.cursor; name {
	case fyne.KeyLeft:
		t.moveCursor(at - 1)
	case fyne.KeyRight:
		t.moveCursor(at + 1)
	case fyne.KeyHome:
		t.moveCursor(0)
	case fyne.KeyEnd:
		t.moveCursor(len(t.view.hand))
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
