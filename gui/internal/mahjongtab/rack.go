package mahjongtab

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// maxRackSlots leaves room for the largest hand and its brackets.
const maxRackSlots = 2 * mahjong.MaxTiles

// rackInput is the cursor and the drag in progress. It is not saved.
type rackInput struct {
	cursor  int // the number of tiles before it
	dragged int // the tile being dragged, or -1
	pointer fyne.Position
	hand    string // that the cursor was put in
}

// follow puts the cursor at the end of a hand that was changed some other way.
func (g *rackInput) follow(hand mahjong.Hand) {
	if g.cursor < len(hand)-1 && len(hand) > 0 && g.hand == hand[:len(hand)-1].String() {
		g.hand = hand.String() // a tile was drawn while the user was putting the others in order
	}
	if g.hand != hand.String() {
		*g = rackInput{cursor: len(hand), dragged: -1, hand: hand.String()}
	}
}

// newBoard returns a picture that gives its keys to the rack.
func (t *Tab) newBoard(least fyne.Size, draw func(*parts.Pen)) *parts.Board {
	b := parts.NewBoard(least, draw)
	b.OnRune, b.OnKey = t.typed, t.key
	return b
}

func (t *Tab) newRack() *parts.Board {
	b := t.newBoard(fyne.NewSize(280, 88/look.Scale()), func(pen *parts.Pen) {
		t.drawRack(pen, pen.Whole(), t.rackInput)
	})
	b.OnTap = func(point fyne.Position) {
		at := t.slotAt(point)
		if t.view.discarding() {
			t.chooseDiscard(at)
			return
		}
		if at < len(t.view.rack) && point.X > t.rackGrid(boxOf(t.rack)).cell(at).Middle().X {
			at++
		}
		t.moveCursor(at)
	}
	b.OnSecondTap = func(point fyne.Position) { t.remove(t.slotAt(point)) }
	b.OnDrag = func(from, to fyne.Position) {
		if at := t.slotAt(from); at < len(t.view.rack) && !t.view.Unreadable() {
			t.rackInput.dragged, t.rackInput.pointer = at, to
			b.Refresh()
		}
	}
	b.OnDrop = func(_, to fyne.Position) {
		if from := t.rackInput.dragged; from >= 0 {
			t.rackInput.dragged = -1
			t.move(from, min(t.slotAt(to), len(t.view.rack)-1))
		}
	}
	return b
}

// slots is how many places the rack has: the hand's, and those still to fill.
func (t *Tab) slots() int {
	hand := t.view.rack
	return min(len(hand)+max(t.view.rules.HandSize()-len(hand.Tiles(t.view.rules)), 0), maxRackSlots)
}

// rackGrid leaves room below the tiles for the mark of a fault. In a game it keeps room for
// the tile that is drawn, so that the others do not move.
func (t *Tab) rackGrid(box parts.Box) grid {
	box = box.Inset(10)
	box.H *= 0.86
	if t.view.table == nil {
		return newGrid(box, t.slots(), 1, 2, rackTileWidth*look.Scale())
	}
	box.W *= 0.98
	g := newGrid(box, t.view.rules.HandSize()+1, 1, 2, rackTileWidth*look.Scale())
	g.apart = t.view.rules.HandSize()
	return g
}

// slotAt is the nearest place to a point.
func (t *Tab) slotAt(point fyne.Position) int {
	g := t.rackGrid(boxOf(t.rack))
	distance := func(i int) float64 {
		return math.Hypot(float64(g.cell(i).Middle().X-point.X), float64(g.cell(i).Middle().Y-point.Y))
	}
	nearer := func(i, j int) int { return cmp.Compare(distance(i), distance(j)) }
	return slices.MinFunc(parts.Between(0, t.slots()-1), nearer)
}

func moved(hand mahjong.Hand, from, to int) mahjong.Hand {
	return slices.Insert(slices.Delete(slices.Clone(hand), from, from+1), to, hand[from])
}

func (t *Tab) drawRack(pen *parts.Pen, box parts.Box, input rackInput) {
	pen.Fill(box, 10, rackColor)
	g, hand, gap := t.rackGrid(box), t.view.rack, -1
	if input.dragged >= 0 { // the others make way
		gap = min(t.slotAt(input.pointer), len(hand)-1)
		hand = moved(hand, input.dragged, gap)
	}
	for i := range t.slots() {
		switch place := g.tile(i); {
		case i >= len(hand) || i == gap:
			pen.Outline(place.Inset(1), place.W*0.14, 1, look.Faded(look.White, 0.35))
		case len(hand[i:i+1].Tiles(t.view.rules)) == 0: // a bracket that is only a mark
			pen.Text(place, hand[i].Face(), parts.Glyph(place.W*0.8, look.White))
		default:
			drawTile(pen, place, hand[i])
		}
	}
	marked := t.view.marked()
	if gap < 0 && t.showsFault() && marked != nil && within(marked.Index, 0, t.slots()-1) {
		place, mark := g.tile(marked.Index), faultColor
		if t.view.Short() {
			mark = look.Marker
		}
		pen.Outline(place.Inset(-2), place.W*0.18, 3, mark)
		drawCaption(pen, place, "▲", mark)
	}
	if t.view.discarding() {
		drawCaption(pen, g.tile(len(hand)-1), t.s.T("mahjong-play.to-discard"), look.White)
	}
	if gap >= 0 {
		place := g.tile(0)
		drawTile(pen, place.Moved(input.pointer.X-place.Middle().X, input.pointer.Y-place.Middle().Y), hand[gap])
	} else if input.cursor >= 0 {
		room := g.cell(max(min(input.cursor, t.slots())-1, 0))
		if input.cursor > 0 {
			room.X += room.W
		}
		pen.Fill(parts.Box{X: room.X - 1.5, Y: room.Y - 3, W: 3, H: room.H + 6}, 1, look.Marker)
	}
}

func drawCaption(pen *parts.Pen, tile parts.Box, text string, ink color.Color) {
	below := parts.Box{X: tile.X - 4, Y: tile.Y + tile.H, W: tile.W + 8, H: tile.W * 0.42}
	pen.Text(below, text, parts.Glyph(tile.W*0.34, ink))
}
