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
	if g.hand != hand.String() {
		*g = rackInput{cursor: len(hand), dragged: -1, hand: hand.String()}
	}
}

func (t *Tab) newRack() *parts.Board {
	b := parts.NewBoard(fyne.NewSize(280, 88/look.Scale()), func(pen *parts.Pen) {
		t.drawRack(pen, pen.Whole(), t.rackInput)
	})
	b.OnRune, b.OnKey = t.typed, t.key
	b.OnTap = func(point fyne.Position) {
		at := t.slotAt(point)
		if at < len(t.view.Hand) && point.X > t.rackGrid(t.rackBox()).cell(at).Middle().X {
			at++
		}
		t.moveCursor(at)
	}
	b.OnSecondTap = func(point fyne.Position) { t.remove(t.slotAt(point)) }
	b.OnDrag = func(from, to fyne.Position) {
		if at := t.slotAt(from); at < len(t.view.Hand) && !t.view.Unreadable() {
			t.rackInput.dragged, t.rackInput.pointer = at, to
			b.Refresh()
		}
	}
	b.OnDrop = func(_, to fyne.Position) {
		if from := t.rackInput.dragged; from >= 0 {
			t.rackInput.dragged = -1
			t.move(from, min(t.slotAt(to), len(t.view.Hand)-1))
		}
	}
	return b
}

func (t *Tab) rackBox() parts.Box { return parts.Box{W: t.rack.Size().Width, H: t.rack.Size().Height} }

// slots is how many places the rack has: the hand's, and those still to fill.
func (t *Tab) slots() int {
	hand := t.view.Hand
	return min(len(hand)+max(t.state.Rules.HandSize()-len(hand.Tiles(t.state.Rules)), 0), maxRackSlots)
}

func (t *Tab) rackGrid(box parts.Box) grid { return newGrid(box.Inset(10), t.slots(), 1, 2) }

// slotAt is the nearest place to a point.
func (t *Tab) slotAt(point fyne.Position) int {
	g := t.rackGrid(t.rackBox())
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
	g, hand, gap := t.rackGrid(box), t.view.Hand, -1
	if input.dragged >= 0 { // the others make way
		gap = min(t.slotAt(input.pointer), len(hand)-1)
		hand = moved(hand, input.dragged, gap)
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
	marked := t.view.marked()
	if gap < 0 && t.showsFault() && marked != nil && within(marked.Index, 0, t.slots()-1) {
		place, mark := g.tile(marked.Index), faultColor
		if t.view.Short() {
			mark = look.Marker
		}
		pen.Outline(place.Inset(-2), place.W*0.18, 3, mark)
		below := parts.Box{X: place.X, Y: place.Y + place.H, W: place.W, H: place.W * 0.4}
		pen.Text(below, "▲", parts.Glyph(place.W*0.34, mark))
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
