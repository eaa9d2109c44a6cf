package board

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

var offered = look.Fixed(0x2f6fd0)

// drawn is the setup on the board.
func (t *Tab) drawn() string {
	if t.state.Mode == editMode {
		return t.state.Setup
	}
	return t.view.position
}

func (t *Tab) draw(pen *parts.Pen, h hand) {
	setup := t.drawn()
	places := t.game.Spots(pen.Size, setup)
	t.game.Draw(pen, setup, h.held, h.pointer)
	if offer := t.view.offer; offer != nil {
		drawMove(pen, places, *offer, offered)
	} else if last, ok := t.lastMove(); ok && t.state.Mode != editMode {
		drawMove(pen, places, last, look.Marker)
	}
	if h.selected != NoSpot {
		ring(pen, places[h.selected], good)
	}
	t.drawTargets(pen, places, h.selected)
}

// lastMove is the one that led to the node in view, if it stood.
func (t *Tab) lastMove() (Move, bool) {
	if at := t.view.at; at.parent != nil && at.side != at.parent.side {
		for _, m := range t.game.Moves(t.view.rules, at.parent.position) {
			if slices.ContainsFunc(m.Replies, func(r Reply) bool { return r.Action == at.Action }) {
				return m, true
			}
		}
	}
	return Move{}, false
}

// drawTargets marks where a click leads: the targets of the selected piece, or else
// each piece that can move, with the value of its best move.
func (t *Tab) drawTargets(pen *parts.Pen, places []Place, selected Spot) {
	spotOf := func(m Move) Spot {
		if m.From == selected {
			return m.To
		} else if selected == NoSpot {
			return m.From
		}
		return NoSpot
	}
	a, known := t.analysis(t.view.position)
	if !known || !t.showsValues() || t.view.ending != nil {
		for _, m := range t.playable() {
			if spot := spotOf(m); spot != NoSpot {
				badge := places[spot].Badge
				pen.Fill(parts.Box{X: badge.X + (badge.W-badge.H)/2, Y: badge.Y, W: badge.H, H: badge.H}.Inset(badge.H*0.22), badge.H, good)
			}
		}
		return
	}
	if len(a.Options) > 0 && selected == NoSpot {
		drawArrow(pen, places, a.Options[0].Move, look.Faded(good, 0.75))
	}
	labelled := map[Spot]bool{NoSpot: true}
	for _, o := range a.Options {
		if spot := spotOf(o.Move); !labelled[spot] {
			labelled[spot] = true
			t.drawBadge(pen, places[spot].Badge, o.Rating, o.Rating.compare(a.Options[0].Rating) == 0)
		}
	}
}

// drawBadge draws a rating. The best has a star, and an estimate is paler than a proof.
func (t *Tab) drawBadge(pen *parts.Pen, box parts.Box, r Rating, best bool) {
	text, fill, ink := t.brief(r), r.colour(), look.White
	if !r.proven() {
		fill, ink = look.Fixed(0xe3e6ea), look.Ink
	}
	if best {
		text = "★" + text
	}
	pen.Fill(box, box.H/2, fill)
	pen.Text(box.Inset(2), text, parts.Glyph(box.H*0.64, ink))
}

func ring(pen *parts.Pen, p Place, c color.NRGBA) {
	pen.Outline(p.Area.Inset(-2), p.Area.W*0.2, max(p.Area.W*0.045, 2.5), c)
}

func drawMove(pen *parts.Pen, places []Place, m Move, c color.NRGBA) {
	ring(pen, places[m.To], c)
	drawArrow(pen, places, m, look.Faded(c, 0.6))
}

// drawArrow joins the edges of a move's two spots, if it has two.
func drawArrow(pen *parts.Pen, places []Place, m Move, c color.NRGBA) {
	if m.From == NoSpot || m.From == m.To {
		return
	}
	from, to, unit := places[m.From].Area.Middle(), places[m.To].Area.Middle(), places[m.To].Area.W
	angle := math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X))
	along := func(p fyne.Position, turn float64, length float32) fyne.Position {
		return p.AddXY(length*float32(math.Cos(angle+turn)), length*float32(math.Sin(angle+turn)))
	}
	tip, width := along(to, 0, -unit*0.46), max(unit*0.06, 3)
	pen.Stroke(along(from, 0, unit*0.46), tip, width, c)
	pen.Stroke(along(tip, 0.55, -unit*0.22), tip, width, c)
	pen.Stroke(along(tip, -0.55, -unit*0.22), tip, width, c)
}
