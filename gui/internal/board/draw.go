package board

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// White text reads on all of these.
var (
	goodColour    = look.Fixed(0x1d7a3a)
	neutralColour = look.Fixed(0x5f6672)
	warningColour = look.Fixed(0xa86400)
	badColour     = look.Fixed(0xb8322a)
	offerColour   = look.Fixed(0x2f6fd0)
)

// Both sides' colours read on woodColour.
var woodColour = look.Fixed(0xcdbb99)

func (t *Tab) scene(setup string, over bool) Scene {
	return Scene{
		Setup: setup, Selected: boardgame.NoSpot, Dragged: boardgame.NoSpot,
		Coordinates: t.prefs.Coordinates, Turned: t.prefs.Turned, Over: over,
	}
}

func (t *Tab) draw(pen *parts.Pen, input inputState) {
	v, places := &t.view, t.config.Drawing.Places(pen.Size, t.prefs.Turned)
	if p := t.previews.shown(); p != nil {
		t.drawPreview(pen, places, p)
		return
	}
	scene := t.scene(t.setup(), v.ending != nil)
	scene.Selected, scene.Dragged, scene.Pointer = input.selected, input.dragged, input.pointer
	if v.awaitsChance() {
		scene.Selected = v.offer.From
	}
	t.config.Drawing.Draw(pen, scene)
	if v.offer != nil {
		drawMove(pen, places, *v.offer, offerColour)
	} else if v.at.Parent != nil && t.state.mode() != editMode {
		t.drawLastMove(pen, places, v.at.Parent.Position, v.at.Position, v.at.Action)
	}
	if input.selected != boardgame.NoSpot {
		area := places[input.selected].Area
		pen.Outline(area.Inset(-4), area.W*0.23, max(area.W*0.045, 2.5), look.White) // so that it shows on a dark ground
		drawOutline(pen, places[input.selected], goodColour)
	}
	drawMarks(pen, places, t.marks(input.selected != boardgame.NoSpot))
	if !v.awaitsChance() {
		t.drawTargets(pen, places, input.selected)
	}
	t.drawChanceResults(pen, places)
}

// marks are those of a threat or a hint, or else of a mistake that is about to be made, or else of the
// coach's text. Only the first stay while a piece is selected.
func (t *Tab) marks(selecting bool) []boardgame.Mark {
	mark := func(c boardgame.Choice, kind boardgame.MarkKind) boardgame.Mark {
		return boardgame.Mark{From: c.Move.From, To: c.Move.To, Kind: kind}
	}
	switch m, focused := t.focusedMistake(); {
	case len(t.advice.Marks) > 0 || selecting:
		return t.advice.Marks
	case focused && m.Played.Reply != nil:
		return []boardgame.Mark{mark(m.Played, boardgame.Danger)}
	case focused:
		return []boardgame.Mark{mark(m.Played, boardgame.Danger), mark(m.Best, boardgame.Threat)}
	case t.state.mode() == retryMode && !t.exerciseOver() && t.view.offer == nil:
		return []boardgame.Mark{mark(t.playedChoice(), boardgame.Danger)}
	}
	return t.explanationMarks()
}

// drawMarks tells the kinds apart by a sign as well as by colour.
func drawMarks(pen *parts.Pen, places []Place, marks []boardgame.Mark) {
	for _, m := range marks {
		if m.To == boardgame.NoSpot {
			continue
		}
		area := places[m.To].Area
		if m.Kind == boardgame.Notice {
			pen.Outline(area.Inset(area.W*0.06), area.W*0.16, 2, offerColour)
			continue
		}
		colour, sign := goodColour, "○"
		if m.Kind == boardgame.Danger {
			colour, sign = badColour, "!"
		}
		drawMove(pen, places, boardgame.Move{From: m.From, To: m.To}, colour)
		tag := parts.Box{X: area.X + area.W*0.04, Y: area.Y + area.W*0.04}.Inset(-area.W * 0.15)
		pen.Fill(tag, tag.W, colour)
		pen.Text(tag, sign, parts.Glyph(tag.H*0.7, look.White))
	}
}

// drawLastMove marks the move that led to the position on the board, if it stood.
func (t *Tab) drawLastMove(pen *parts.Pen, places []Place, before, after boardgame.Position, action string) {
	m, stood := boardgame.FindMove(before, action)
	stood = stood && before.Turn() != after.Turn()
	if recentring, ok := t.config.Drawing.(Recentring); ok {
		m.From, m.To = recentring.LastMove(before, after, action)
		stood = m.To != boardgame.NoSpot
	}
	if stood {
		drawMove(pen, places, m, look.Marker)
	}
}

// drawChanceResults rates each result of the chosen move of chance.
func (t *Tab) drawChanceResults(pen *parts.Pen, places []Place) {
	m, chosen := t.chanceMove()
	if !chosen {
		return
	}
	a, _ := t.analysis(t.view.at)
	o, rated := a.Option(m.Name)
	for i, reply := range m.Replies {
		if t.view.offer != nil {
			drawOutline(pen, places[reply.Spot], offerColour)
		}
		if rated && t.showsValues() {
			t.drawBadge(pen, places[reply.Spot].Badge, o.Ratings[i], false)
		}
	}
}

// drawTargets marks where a click leads: the targets of the selected piece, or else
// each piece that can move, with the value of its best move.
func (t *Tab) drawTargets(pen *parts.Pen, places []Place, selected boardgame.Spot) {
	marked := map[boardgame.Spot]bool{boardgame.NoSpot: true}
	placeOf := func(m boardgame.Move) (Place, bool) {
		spot := m.From
		if m.From == selected {
			spot = m.To
		} else if selected != boardgame.NoSpot {
			spot = boardgame.NoSpot
		}
		if marked[spot] {
			return Place{}, false
		}
		marked[spot] = true
		return places[spot], true
	}
	a, _ := t.analysis(t.view.shown)
	if len(a.Options) == 0 || !t.showsValues() || t.view.ending != nil {
		for _, m := range t.playable() {
			if place, first := placeOf(m); first {
				middle := place.Badge.Middle().AddXY(place.DotShift, 0)
				if selected != boardgame.NoSpot && t.config.EmptyTargets {
					middle = place.Area.Middle()
				}
				dot := parts.Box{X: middle.X, Y: middle.Y}.Inset(-0.28 * place.Badge.H)
				pen.Fill(dot.Inset(-1), dot.H, look.Faded(look.White, 0.8)) // so that it shows on a dark ground
				pen.Fill(dot, dot.H, goodColour)
			}
		}
		return
	}
	if selected == boardgame.NoSpot {
		drawArrow(pen, places, a.Options[0].Move, look.Faded(goodColour, 0.75))
	}
	for _, o := range a.Options {
		if place, first := placeOf(o.Move); first {
			t.drawBadge(pen, place.Badge, o.Rating, o.Rating.Compare(a.Options[0].Rating) == 0)
		}
	}
}

// drawBadge draws a rating. The best has a star, and an estimate is paler than a proof.
func (t *Tab) drawBadge(pen *parts.Pen, box parts.Box, r boardgame.Rating, best bool) {
	text, fill, ink := r.Brief(t.s.Lang), neutralColour, look.White
	switch r.Result {
	case game.Win:
		fill = goodColour
	case game.Loss:
		fill = badColour
	case game.Unknown:
		fill, ink = look.Fixed(0xe3e6ea), look.Ink
	}
	if best {
		text = "★" + text
	}
	pen.Fill(box, box.H/2, fill)
	pen.Text(box.Inset(2), text, parts.Glyph(box.H*0.64, ink))
}

func drawOutline(pen *parts.Pen, p Place, c color.NRGBA) {
	pen.Outline(p.Area.Inset(-2), p.Area.W*0.2, max(p.Area.W*0.045, 2.5), c)
}

func drawMove(pen *parts.Pen, places []Place, m boardgame.Move, c color.NRGBA) {
	drawOutline(pen, places[m.To], c)
	drawArrow(pen, places, m, look.Faded(c, 0.6))
}

// drawArrow joins the edges of a move's two spots, if it has two.
func drawArrow(pen *parts.Pen, places []Place, m boardgame.Move, c color.NRGBA) {
	if m.From == boardgame.NoSpot || m.From == m.To {
		return
	}
	from, to, unit := places[m.From].Area.Middle(), places[m.To].Area.Middle(), places[m.To].Area.W
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	angle := math.Atan2(dy, dx)
	along := func(p fyne.Position, turn float64, length float32) fyne.Position {
		return p.AddXY(length*float32(math.Cos(angle+turn)), length*float32(math.Sin(angle+turn)))
	}
	gap := min(unit*0.46, float32(math.Hypot(dx, dy))*0.28) // neighbours too need a shaft
	tip, width := along(to, 0, -gap), max(unit*0.06, 3)
	pen.Stroke(along(from, 0, gap), tip, width, c)
	pen.Stroke(along(tip, 0.55, -unit*0.22), tip, width, c)
	pen.Stroke(along(tip, -0.55, -unit*0.22), tip, width, c)
}
