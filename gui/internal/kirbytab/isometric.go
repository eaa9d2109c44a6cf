package kirbytab

import (
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/kirbyapp"
)

func grass() color.NRGBA     { return look.ByShade(0xcdeba8, 0x1f3d28) }
func grassLine() color.NRGBA { return look.ByShade(0xa5d180, 0x31593c) }

// A course is the game's view of the ground, with the start in the middle.
type course struct {
	box  parts.Box
	zoom float64 // of the game's screen
}

// newCourseView keeps its zoom whichever way the shot goes, so that aiming is steady.
func newCourseView(box parts.Box, path kirby.Path) course {
	reach := float64(kirby.Square)
	for _, f := range path {
		reach = max(reach, math.Hypot(float64(f.X), float64(f.Y)))
	}
	across := reach * math.Sqrt2 / kirby.Pixel
	return course{box, max(min(float64(box.W/2-24)/across, float64(box.H-90*look.Scale())/across), 1e-9)}
}

func (c course) at(x, y float64) fyne.Position {
	return c.box.Middle().AddXY(float32((x+y)/kirby.Pixel*c.zoom), float32((y-x)/(2*kirby.Pixel)*c.zoom))
}

func (c course) of(f kirby.Frame) fyne.Position { return c.at(float64(f.X), float64(f.Y)) }

// drawGround rules the diamonds, and returns how many squares a side each stands for.
func (c course) drawGround(pen *parts.Pen) (squares int) {
	pen.Fill(c.box, 6, grass())
	squares = 1
	for float64(squares)*16*c.zoom < 12 {
		squares *= 2
	}
	middle, pitch := c.box.Middle(), float32(float64(squares)*16*c.zoom)
	w, h := c.box.W/2-2, c.box.H/2-2
	for _, lean := range []float32{0.5, -0.5} {
		for k := -int((h + w/2) / pitch); float32(k)*pitch < h+w/2; k++ {
			y := float32(k) * pitch
			a, b := (-h-y)/lean, (h-y)/lean
			from, to := max(min(a, b), -w), min(max(a, b), w)
			pen.Stroke(middle.AddXY(from, y+lean*from), middle.AddXY(to, y+lean*to), 1, grassLine())
		}
	}
	return squares
}

func disc(at fyne.Position, radius float32) parts.Box {
	return parts.Box{X: at.X - radius, Y: at.Y - radius, W: 2 * radius, H: 2 * radius}
}

func (t *Tab) drawCourse(pen *parts.Pen, box parts.Box) {
	path, scale := t.path(), look.Scale()
	c := newCourseView(box, path)
	squares := c.drawGround(pen)
	pen.Fill(parts.Box{X: box.X, Y: box.Y + box.H - 26*scale, W: box.W, H: 26 * scale}, 6, grass())
	// The compass.
	hub := fyne.NewPos(box.X+16, box.Y+box.H-34*scale)
	for name, lean := range map[string]float32{"+x": -1, "+y": 1} {
		tip := hub.AddXY(36*scale, lean*18*scale)
		pen.Stroke(hub, tip, 1.5, textColor())
		pen.Text(parts.Box{X: tip.X + 3, Y: tip.Y - 9*scale, W: 30 * scale, H: 18 * scale}, name, small(textColor(), left))
	}
	pen.Text(parts.Box{X: box.X + 90*scale, Y: box.Y + box.H - 24*scale, W: box.W - 100*scale, H: 20 * scale},
		t.s.T("kirby-tab.diamond", squares, squares), small(textColor(), right))
	if path == nil {
		return
	}
	back := t.answers[replayMode].paths[1]
	all := []plot.Series{
		{Name: t.s.T("kirby-tab.path"), Color: resultColor()},
		{Name: t.s.T("kirby-tab.aim"), Style: plot.Dashed, Color: textColor()},
		{Name: t.s.T("kirby-tab.opposite", len(back)-1), Style: plot.Ring, Color: plusColor()},
	}
	pen.Fill(parts.Box{X: box.X, Y: box.Y, W: box.W, H: 16 + 18*scale}, 6, grass())
	plot.Legend(pen, box.Inset(8), all...)
	first, end := path[0], path[len(path)-1]
	far := math.Hypot(float64(end.X), float64(end.Y)) / math.Hypot(float64(first.VX), float64(first.VY))
	all[1].Path(pen, 2, func(i int) fyne.Position { return c.at(far*float64(i*first.VX), far*float64(i*first.VY)) })
	if stop := c.of(back[len(back)-1]); box.Inset(6).Holds(stop) {
		thin := plot.Series{Style: plot.Thin, Color: plusColor()}
		thin.Path(pen, len(back), func(i int) fyne.Position { return c.of(back[i]) })
		pen.Outline(disc(stop, 6*scale), 6*scale, 2, plusColor())
	}
	all[0].Path(pen, len(path), func(i int) fyne.Position { return c.of(path[i]) })
	for i := 0; i < len(path) && len(path) <= 3601; i += 60 {
		pen.Fill(disc(c.of(path[i]), 3.5*scale), 4*scale, resultColor())
	}
	drawFlag(pen, c.of(end), 24*scale)
	drawBall(pen, c.of(path[min(t.replay.frame, len(path)-1)]), 10*scale)
}

// drawFlag marks where the path ends.
func drawFlag(pen *parts.Pen, at fyne.Position, height float32) {
	pen.Fill(parts.Box{X: at.X - height/4, Y: at.Y - height/8, W: height / 2, H: height / 4}, height, look.Ink)
	pen.Fill(parts.Box{X: at.X, Y: at.Y - height, W: height * 0.55, H: height * 0.4}, 1, resultColor())
	pen.Fill(parts.Box{X: at.X - 1, Y: at.Y - height, W: 2, H: height}, 0, textColor())
}

func drawBall(pen *parts.Pen, at fyne.Position, radius float32) {
	pen.Fill(parts.Box{X: at.X - radius, Y: at.Y + radius*0.4, W: 2 * radius, H: radius * 0.9}, radius, look.Shadow)
	pen.Fill(disc(at, radius), radius, look.Fixed(0xffa6c9))
	pen.Outline(disc(at, radius), radius, 1.5, look.Fixed(0xb0245e))
	pen.Fill(disc(at.AddXY(-radius*0.3, -radius*0.35), radius*0.25), radius, look.White)
}

func (t *Tab) newCourse() *parts.Board {
	board := parts.NewBoard(fyne.NewSize(270, 240), func(pen *parts.Pen) { t.drawCourse(pen, pen.Whole()) })
	turnTo := func(heading int) {
		t.s.Type("heading", func() { t.state.Replay.Heading = strconv.Itoa((heading + 720) % 360) })
	}
	board.OnTap = func(at fyne.Position) {
		across, down := float64(at.X-board.Size().Width/2), 2*float64(at.Y-board.Size().Height/2)
		turnTo(int(math.Round(math.Atan2(across+down, across-down) * 180 / math.Pi)))
	}
	board.OnDrag = func(_, to fyne.Position) { board.OnTap(to) }
	board.OnKey = func(key fyne.KeyName) {
		heading, err := kirby.ParseNumber("", kirbyapp.OrElse(t.state.Replay.Heading, "0"), -360, 360)
		if by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]; by == 0 {
			t.replay.list.TypedKey(&fyne.KeyEvent{Name: key})
		} else if err == nil {
			turnTo(heading + by)
		}
	}
	return board
}
