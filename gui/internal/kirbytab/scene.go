package kirbytab

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
)

// A scene draws shots on the course.
type scene struct {
	projection
	pen   *parts.Pen
	slope kirby.Slope
}

// newScene draws the ground, and the axes in its corner.
func (t *Tab) newScene(pen *parts.Pen, p projection, slope kirby.Slope) scene {
	t.ground.draw(pen, p, slope)
	scale := look.Scale()
	hub := fyne.NewPos(p.box.X+12, p.box.Y+p.box.H-28*scale)
	for i, name := range []string{"+x", "+y"} {
		tip := hub.AddXY(32*scale, float32(1-2*i)*16*scale)
		pen.Stroke(hub, tip, 1.5, textColor())
		pen.Text(parts.Box{X: tip.X + 3, Y: tip.Y - 9*scale, W: 30 * scale, H: 18 * scale}, name, small(textColor(), left))
	}
	if squares := p.squaresPerDiamond(); squares > 1 {
		corner := parts.Box{X: p.box.X + 90*scale, Y: p.box.Y + p.box.H - 22*scale, W: p.box.W - 98*scale, H: 20 * scale}
		pen.Text(corner, t.s.T("kirby-tab.diamond", squares, squares), small(textColor(), right))
	}
	return scene{p, pen, slope}
}

// below is where a frame's shadow falls.
func (s scene) below(f kirby.Frame) fyne.Position {
	f.Z = s.slope.Height(f.X, f.Y)
	return s.at(f)
}

func disc(at fyne.Position, radius float32) parts.Box {
	return parts.Box{X: at.X - radius, Y: at.Y - radius, W: 2 * radius, H: 2 * radius}
}

// oval is a disc that lies on the ground.
func oval(at fyne.Position, radius float32) parts.Box {
	return parts.Box{X: at.X - radius, Y: at.Y - radius/2, W: 2 * radius, H: radius}
}

func (s scene) line(series plot.Series, path kirby.Path) {
	series.Path(s.pen, len(path), func(i int) fyne.Position { return s.at(path[i]) })
}

// trajectory draws a path with its shadow, its landings and its end, and the ball at one frame.
func (s scene) trajectory(t kirby.Trajectory, frame int) {
	scale := look.Scale()
	if len(t.Landings) > 0 {
		flight := t.Path[:t.Landings[len(t.Landings)-1]+1]
		shadow := plot.Series{Color: look.Faded(look.ByShade(0x000000, 0xffffff), 0.3)}
		shadow.Path(s.pen, len(flight), func(i int) fyne.Position { return s.below(flight[i]) })
	}
	start := 0
	for _, landing := range t.Landings { // hop by hop, so that thinning keeps each corner
		s.line(plot.Series{Color: resultColor()}, t.Path[start:landing+1])
		s.pen.Outline(oval(s.at(t.Path[landing]), 5*scale), 5*scale, 1.2, textColor())
		start = landing
	}
	s.line(plot.Series{Color: resultColor()}, t.Path[start:])
	s.flag(s.at(t.Last()), 24*scale)
	s.ball(t.Path[min(frame, len(t.Path)-1)], 8*scale)
}

func (s scene) flag(at fyne.Position, height float32) {
	s.pen.Fill(oval(at, height/6), height, textColor())
	s.pen.Fill(parts.Box{X: at.X, Y: at.Y - height, W: height * 0.55, H: height * 0.4}, 1, resultColor())
	s.pen.Fill(parts.Box{X: at.X - 1, Y: at.Y - height, W: 2, H: height}, 0, textColor())
}

func (s scene) ball(f kirby.Frame, radius float32) {
	at := s.at(f).SubtractXY(0, radius*0.8)
	s.pen.Fill(oval(s.below(f), radius), radius, look.Shadow)
	s.pen.Fill(disc(at, radius), radius, look.Fixed(0xffa6c9))
	s.pen.Outline(disc(at, radius), radius, 1.5, look.Fixed(0xb0245e))
	s.pen.Fill(disc(at.AddXY(-radius*0.3, -radius*0.35), radius*0.25), radius, look.White)
}

// square outlines the square around a point.
func (s scene) square(x, y int, c color.Color) {
	corners := [][2]int{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}
	plot.Series{Color: c}.Path(s.pen, len(corners), func(i int) fyne.Position {
		return s.below(kirby.Frame{X: x + corners[i][0]*kirby.Square/2, Y: y + corners[i][1]*kirby.Square/2})
	})
}

// caption writes in a band along the top.
func (s scene) caption(text string) {
	band := parts.Box{X: s.box.X, Y: s.box.Y, W: s.box.W, H: 22 * look.Scale()}
	s.pen.Fill(band, 0, look.Faded(cardColor(), 0.75))
	s.pen.Text(padded(band), text, small(textColor(), left))
}

// headingTo is the whole degrees from the ball to a point.
func headingTo(x, y float64) int { return int(math.Round(math.Atan2(y, x)*180/math.Pi)+360) % 360 }
