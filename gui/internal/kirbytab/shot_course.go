package kirbytab

import (
	"fmt"
	"math"
	"sort"
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/kirbyapp"
)

// The zoom levels that the user can choose. See reachAt.
const (
	minLevel   = -5
	firstLevel = -2
	maxLevel   = 1
)

// turnKeys turn the aim as they do in the game, where left is toward greater headings.
var turnKeys = map[fyne.KeyName]int{fyne.KeyLeft: 1, fyne.KeyRight: -1}

func boxOf(o fyne.CanvasObject) parts.Box { return parts.Box{W: o.Size().Width, H: o.Size().Height} }

// viewLevel is the user's zoom, or as much more as the path and the target need.
func (t *Tab) viewLevel() int {
	p := &t.shot
	if p.dragging { // the ground must not move under the pointer
		return p.dragLevel
	}
	level := levelFor(p.level, p.played.Path...)
	if x, y, err := kirby.ParseTarget(t.state.Shot.Target); err == nil {
		level = levelFor(level, kirby.Frame{X: x, Y: y})
	}
	return level
}

func (t *Tab) zoom(by int) {
	t.shot.level = min(max(t.viewLevel()+by, minLevel), maxLevel)
	t.shot.course.Refresh()
}

func (t *Tab) drawShotCourse(pen *parts.Pen, box parts.Box) {
	p, scale := &t.shot, look.Scale()
	s := t.newScene(pen, newProjection(box, reachAt(t.viewLevel())), p.stroke.Slope)
	if x, y, err := kirby.ParseTarget(t.state.Shot.Target); err == nil {
		s.square(x, y, plusColor())
	}
	path := p.played.Path
	if path == nil {
		return
	}
	if step, ok := p.meter.StepOf(p.stroke.Power); ok {
		weakest, strongest := p.stroke, p.stroke
		weakest.Power, strongest.Power = step.Power.Min, step.Power.Max
		pen.Stroke(s.at(weakest.End()), s.at(strongest.End()), 8*scale, look.Marker)
	}
	for _, n := range p.meter.Neighbours(p.stroke) {
		if at := s.at(n.End); box.Inset(4).Holds(at) {
			pen.Outline(disc(at, 4*scale), 4*scale, 1.8, minusColor())
		}
	}
	s.trajectory(p.played, p.frame)
	for _, press := range p.stroke.Presses {
		if press.Frame < len(path) {
			badge := disc(s.at(path[press.Frame]).AddXY(0, 11*scale), 8*scale)
			pen.Fill(badge, badge.W, plusColor())
			pen.Text(badge, string(press.Button), bold(small(cardColor(), middle)))
		}
	}
	s.caption(t.frameText(path, p.frame))
	legend := parts.Box{X: box.X + 8, Y: box.Y + 24*scale, W: box.W - 16}
	plot.Legend(pen, legend, plot.Series{Name: t.s.T("kirby-shot.neighbours"), Style: plot.Ring, Color: minusColor()})
}

func (t *Tab) frameText(path kirby.Path, frame int) string {
	f := path[min(frame, len(path)-1)]
	velocity := fmt.Sprintf("(%d, %d, %d)", f.VX, f.VY, f.VZ)
	return t.s.T("kirby-shot.frame", frame, kirbyapp.Place(f), float64(f.Z)/kirby.HeightStep, velocity)
}

func (t *Tab) newShotCourse() *parts.Board {
	p := &t.shot
	board := parts.NewBoard(fyne.NewSize(270, 200), func(pen *parts.Pen) { t.drawShotCourse(pen, pen.Whole()) })
	pointAt := func(at fyne.Position) (x, y float64) {
		x, y, _ = newProjection(boxOf(board), reachAt(t.viewLevel())).groundAt(at, p.stroke.Slope)
		return x / kirby.Square, y / kirby.Square
	}
	board.OnTap = func(at fyne.Position) {
		x, y := pointAt(at)
		p.level = min(t.viewLevel(), maxLevel) // so that the square stays where it was clicked
		t.replan("", func() { t.state.Shot.Target = fmt.Sprintf("%d,%d", int(math.Round(x)), int(math.Round(y))) })
	}
	board.OnDrag = func(_, to fyne.Position) {
		p.dragLevel = t.viewLevel()
		p.dragging = true
		x, y := pointAt(to)
		t.adjust("drag", func(s *kirbyapp.Setup) {
			s.Aim, s.Power = strconv.Itoa(headingTo(x, y)), strconv.Itoa(t.powerFor(math.Hypot(x, y)))
		})
	}
	board.OnDrop = func(_, _ fyne.Position) {
		p.level, p.dragging = min(p.dragLevel, maxLevel), false
		board.Refresh()
	}
	board.OnKey = t.shotKey
	board.OnRune = func(r rune) {
		switch r {
		case 'a', 'A':
			t.togglePress(kirby.ButtonA)
		case 'y', 'Y':
			t.togglePress(kirby.ButtonY)
		}
	}
	return board
}

// powerFor is the power at which a shot with no spin goes about so many squares.
func (t *Tab) powerFor(squares float64) int {
	s := kirby.Stroke{Fly: t.state.Shot.Fly, Side: kirby.NoSpin, Top: kirby.NoSpin}
	power := sort.Search(kirby.MaxPower(s.Fly), func(power int) bool {
		s.Power = power
		return s.End().SquaresFrom(0, 0) >= squares
	})
	if meter := t.shot.meter; len(meter.Meter) > 0 {
		return meter.Meter[meter.Nearest(power)].Likely()
	}
	return power
}

func (t *Tab) shotKey(key fyne.KeyName) {
	p := &t.shot
	powerKeys := map[fyne.KeyName]float64{fyne.KeyUp: 1, fyne.KeyDown: -1}
	switch {
	case turnKeys[key] != 0:
		t.adjust("aim", func(s *kirbyapp.Setup) { s.Aim = strconv.Itoa((p.stroke.Aim + turnKeys[key] + 360) % 360) })
	case powerKeys[key] != 0 && len(p.meter.Meter) == 0:
		p.power.SetValue(p.power.Value + 10*powerKeys[key])
	case powerKeys[key] != 0:
		p.power.SetValue(p.power.Value + powerKeys[key])
	}
}
