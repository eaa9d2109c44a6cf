package kirbytab

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/kirbyapp"
)

func (t *Tab) replayProjection(box parts.Box) projection {
	return newProjection(box, reachAt(levelFor(minLevel, t.path()...)))
}

func (t *Tab) drawReplayCourse(pen *parts.Pen, box parts.Box) {
	s, path := t.newScene(pen, t.replayProjection(box), kirby.Slope{}), t.path()
	if path == nil {
		return
	}
	scale, back := look.Scale(), t.answers[replayMode].paths[1]
	aim := plot.Series{Name: t.s.T("kirby-tab.aim"), Style: plot.Dashed, Color: textColor()}
	opposite := plot.Series{Name: t.s.T("kirby-tab.opposite", len(back)-1), Style: plot.Ring, Color: plusColor()}
	s.caption("")
	rolled := plot.Series{Name: t.s.T("kirby-tab.path"), Color: resultColor()}
	plot.Legend(pen, padded(box).Moved(0, 2), rolled, aim, opposite)

	first, end := path[0], path[len(path)-1]
	frames := end.SquaresFrom(0, 0) * kirby.Square / math.Hypot(float64(first.VX), float64(first.VY))
	s.line(aim, kirby.Path{first, {X: int(frames * float64(first.VX)), Y: int(frames * float64(first.VY))}})
	if stop := s.at(back[len(back)-1]); box.Inset(6).Holds(stop) {
		s.line(plot.Series{Style: plot.Thin, Color: plusColor()}, back)
		pen.Outline(disc(stop, 6*scale), 6*scale, 2, plusColor())
	}
	for i := 0; i < len(path) && len(path) <= 3601; i += 60 {
		pen.Fill(disc(s.at(path[i]), 3.5*scale), 4*scale, resultColor())
	}
	s.trajectory(kirby.Trajectory{Path: path}, t.replay.frame)
}

func (t *Tab) newReplayCourse() *parts.Board {
	board := parts.NewBoard(fyne.NewSize(270, 240), func(pen *parts.Pen) { t.drawReplayCourse(pen, pen.Whole()) })
	turnTo := func(heading int) {
		t.s.Type("heading", func() { t.state.Replay.Heading = strconv.Itoa((heading + 720) % 360) })
	}
	board.OnTap = func(at fyne.Position) {
		x, y, _ := t.replayProjection(boxOf(board)).groundAt(at, kirby.Slope{})
		turnTo(headingTo(x, y))
	}
	board.OnDrag = func(_, to fyne.Position) { board.OnTap(to) }
	board.OnKey = func(key fyne.KeyName) {
		heading, err := kirby.ParseNumber("", kirbyapp.OrElse(t.state.Replay.Heading, "0"), -360, 360)
		if by := turnKeys[key]; by == 0 {
			t.replay.list.TypedKey(&fyne.KeyEvent{Name: key})
		} else if err == nil {
			turnTo(heading + by)
		}
	}
	return board
}
