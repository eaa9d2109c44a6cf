package board

import (
	"image/color"
	"math"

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
	scene := Scene{setup, h.selected, h.held, h.pointer, t.prefs.Coordinates, t.view.ending != nil}
	if t.view.decider() < 0 {
		scene.Selected = t.view.offer.From
	}
	t.game.Draw(pen, scene)
	if offer := t.view.offer; offer != nil {
		drawMove(pen, places, *offer, offered)
	} else if last, ok := t.lastMove(); ok && t.state.Mode != editMode {
		drawMove(pen, places, last, look.Marker)
	}
	if h.selected != NoSpot {
		ring(pen, places[h.selected], good)
	}
	if t.view.decider() >= 0 {
		t.drawTargets(pen, places, h.selected)
	}
	t.drawResults(pen, places)
}

// lastMove is the one that led to the node in view, if it stood.
func (t *Tab) lastMove() (Move, bool) {
	at := t.view.at
	if drifting, ok := t.game.(Drifting); ok && at.parent != nil {
		from, to := drifting.Trace(t.view.rules, at.parent.position, at.Action)
		return Move{From: from, To: to}, to != NoSpot
	}
	if at.parent != nil && at.side != at.parent.side {
		for _, m := range t.game.Moves(t.view.rules, at.parent.position) {
			if m.replyIndex(at.Action) >= 0 {
				return m, true
			}
		}
	}
	return Move{}, false
}

// drawResults rates each result of the chosen move of chance.
func (t *Tab) drawResults(pen *parts.Pen, places []Place) {
	m, chosen := t.chanceMove()
	if !chosen {
		return
	}
	a, _ := t.analysis(t.view.at)
	o, rated := a.option(m.Name)
	for i, reply := range m.Replies {
		if t.view.offer != nil {
			ring(pen, places[reply.Spot], offered)
		}
		if rated && t.showsValues() {
			t.drawBadge(pen, places[reply.Spot].Badge, o.Ratings[i], false)
		}
	}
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
	a, known := t.analysis(t.view.shown)
	if !known || len(a.Options) == 0 || !t.showsValues() || t.view.ending != nil {
		for _, m := range t.playable() {
			if spot := spotOf(m); spot != NoSpot {
				badge := places[spot].Badge
				pen.Fill(parts.Box{X: badge.X + (badge.W-badge.H)/2, Y: badge.Y, W: badge.H, H: badge.H}.Inset(badge.H*0.22), badge.H, good)
			}
		}
		return
	}
	if selected == NoSpot {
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
	gap := min(unit*0.46, float32(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))*0.28) // neighbours too need a shaft
	tip, width := along(to, 0, -gap), max(unit*0.06, 3)
	pen.Stroke(along(from, 0, gap), tip, width, c)
	pen.Stroke(along(tip, 0.55, -unit*0.22), tip, width, c)
	pen.Stroke(along(tip, -0.55, -unit*0.22), tip, width, c)
}
