package kirbytab

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// An axis runs over whole numbers, with some room at its ends.
type axis struct {
	name     string
	from, to float64
}

func newAxis(name string, values kirby.Span, before, after float64) axis {
	size := float64(max(values.Max-values.Min, 1))
	return axis{name, float64(values.Min) - before*size, float64(values.Min) + size + after*size}
}

// ticks are at most about so many round numbers.
func (a axis) ticks(most float32) (ticks []int) {
	step := 1
	for i := 0; (a.to-a.from)/float64(step) > float64(max(most, 2)); i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2
	}
	for n := int(math.Ceil(a.from/float64(step))) * step; float64(n) <= a.to; n += step {
		ticks = append(ticks, n)
	}
	return ticks
}

func grown(s kirby.Span, values ...int) kirby.Span {
	for _, n := range values {
		s = kirby.Span{Min: min(s.Min, n), Max: max(s.Max, n)}
	}
	return s
}

// A mark is how a series is drawn. Each differs in more than its colour.
type mark int

const (
	solidLine mark = iota
	dashedLine
	solidBar
	hollowBar
	dot
	ring
)

type series struct {
	name  string
	mark  mark
	color color.NRGBA
}

// A chart is a card with a title, a legend and two axes.
type chart struct {
	pen  *parts.Pen
	area parts.Box
	x, y axis
}

// card draws the paper and the title, and returns the room below.
func card(pen *parts.Pen, box parts.Box, title string) parts.Box {
	line := 24 * look.Scale()
	pen.Fill(box, 6, paper())
	pen.Outline(box, 6, 1, ruling())
	pen.Text(parts.Box{X: box.X + 10, Y: box.Y + 3, W: box.W - 20, H: line}, title, bold(small(ink(), fyne.TextAlignLeading)))
	return parts.Box{X: box.X + 10, Y: box.Y + line + 2, W: box.W - 20, H: box.H - line - 6}
}

func widthOf(text string) float32 {
	return fyne.MeasureText(text, small(nil, 0).Size, fyne.TextStyle{}).Width
}

// legend draws the series in as many lines as they need, and returns the room below.
func legend(pen *parts.Pen, room parts.Box, all []series) parts.Box {
	scale := look.Scale()
	line, x, c := 18*scale, room.X, chart{pen: pen}
	for _, s := range all {
		width := 26*scale + widthOf(s.name)
		if x > room.X && x+width > room.X+room.W {
			x, room.Y, room.H = room.X, room.Y+line, room.H-line
		}
		from, to := fyne.NewPos(x, room.Y+line/2), fyne.NewPos(x+20*scale, room.Y+line/2)
		if s.mark <= dashedLine {
			c.path(s, from, to)
		} else {
			c.span(s, x+10*scale, from.Y-5*scale, from.Y+5*scale, 10*scale)
		}
		pen.Text(parts.Box{X: x + 24*scale, Y: room.Y, W: min(width, room.W) - 24*scale, H: line}, s.name, small(ink(), fyne.TextAlignLeading))
		x += width + 10*scale
	}
	room.Y, room.H = room.Y+line, room.H-line
	return room
}

func (t *Tab) newChart(pen *parts.Pen, box parts.Box, title string, x, y axis, all ...series) chart {
	room, line := legend(pen, card(pen, box, title), all), 18*look.Scale()
	pen.Text(parts.Box{X: room.X, Y: room.Y, W: room.W, H: line}, y.name, small(pencil(), fyne.TextAlignLeading))
	pen.Text(parts.Box{X: room.X, Y: room.Y + room.H - line, W: room.W, H: line}, x.name, small(pencil(), fyne.TextAlignTrailing))
	left := max(widthOf(t.s.Number(int(y.from))), widthOf(t.s.Number(int(y.to)))) + 8
	c := chart{pen, parts.Box{X: room.X + left, Y: room.Y + line + 5, W: room.W - left - 10, H: max(room.H-3*line-5, 1)}, x, y}
	for _, n := range y.ticks(min(c.area.H/(0.8*line), 3+c.area.H/(2.5*line))) {
		at := c.at(0, n).Y
		pen.Fill(parts.Box{X: c.area.X - 3, Y: at, W: c.area.W + 3, H: 1}, 0, ruling())
		pen.Text(parts.Box{X: room.X, Y: at - line/2, W: left - 6, H: line}, t.s.Number(n), small(pencil(), fyne.TextAlignTrailing))
	}
	wide := widthOf(t.s.Number(int(x.to))) + line
	for _, n := range x.ticks(c.area.W / wide) {
		at := c.at(n, 0).X
		pen.Fill(parts.Box{X: at, Y: c.area.Y, W: 1, H: c.area.H + 3}, 0, ruling())
		pen.Text(parts.Box{X: at - wide/2, Y: c.area.Y + c.area.H + 2, W: wide, H: line}, t.s.Number(n), small(pencil(), fyne.TextAlignCenter))
	}
	pen.Fill(parts.Box{X: c.area.X, Y: c.area.Y, W: 1, H: c.area.H}, 0, pencil())
	pen.Fill(parts.Box{X: c.area.X, Y: c.area.Y + c.area.H, W: c.area.W, H: 1}, 0, pencil())
	return c
}

func (c chart) at(x, y int) fyne.Position {
	return fyne.NewPos(c.area.X+c.area.W*float32((float64(x)-c.x.from)/(c.x.to-c.x.from)), c.area.Y+c.area.H*float32((c.y.to-float64(y))/(c.y.to-c.y.from)))
}

// curve draws count points, or as many of them as can be told apart.
func (c chart) curve(s series, count int, point func(i int) (x, y int)) {
	c.path(s, thinned(count, func(i int) fyne.Position { return c.at(point(i)) })...)
}

func thinned(count int, point func(i int) fyne.Position) (points []fyne.Position) {
	kept := min(count, 80)
	for i := range kept {
		points = append(points, point(i*(count-1)/max(kept-1, 1)))
	}
	return points
}

func (c chart) path(s series, points ...fyne.Position) {
	dash, width := 7*look.Scale(), 2*look.Scale()
	if s.color.A < 0xff {
		width /= 2
	}
	along := float32(0) // of the present dash and its gap
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		if s.mark != dashedLine {
			c.pen.Stroke(from, to, width, s.color)
			continue
		}
		length := float32(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
		for ; along < length; along += 1.7 * dash {
			if start, end := max(along, 0), min(along+dash, length); start < end {
				c.pen.Stroke(between(from, to, start/length), between(from, to, end/length), width, s.color)
			}
		}
		along -= length + 1.7*dash
	}
}

func between(from, to fyne.Position, share float32) fyne.Position {
	return fyne.NewPos(from.X+(to.X-from.X)*share, from.Y+(to.Y-from.Y)*share)
}

// span draws a bar or a dot that reaches from top to bottom, and is never too small to see.
func (c chart) span(s series, x, top, bottom, width float32) {
	least, radius := width, width/2
	if s.mark == solidBar || s.mark == hollowBar {
		least, radius = 3, 0
	}
	height := max(bottom-top, least)
	box := parts.Box{X: x - width/2, Y: (top + bottom - height) / 2, W: width, H: height}
	if s.mark == hollowBar || s.mark == ring {
		c.pen.Outline(box, radius, 1.8, s.color)
	} else {
		c.pen.Fill(box, radius, s.color)
	}
}

// spanAt is span for a range of values.
func (c chart) spanAt(s series, x int, values kirby.Span, width float32) {
	c.span(s, c.at(x, 0).X, c.at(x, values.Max).Y, c.at(x, values.Min).Y, width)
}

// label writes beside a point, on the side that has more room.
func (c chart) label(at fyne.Position, text string, ink color.Color) {
	box := parts.Box{X: at.X + 10, Y: at.Y - 2, W: widthOf(text) + 16, H: 18 * look.Scale()}
	if box.X+box.W > c.area.X+c.area.W {
		box.X, box.Y = at.X-10-box.W, at.Y-box.H+2
	}
	box.Y = min(box.Y, c.area.Y+c.area.H-box.H)
	c.pen.Fill(box, 4, look.Faded(paper(), 0.85))
	c.pen.Text(box, text, bold(small(ink, fyne.TextAlignCenter)))
}
