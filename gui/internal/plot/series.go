package plot

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A Style is how a series is drawn, so that colour is never the only difference.
type Style int

// The styles. The first three are for lines, the others for marks and bars.
const (
	Solid Style = iota
	Thin
	Dashed
	Bar
	HollowBar
	Dot
	Ring
)

// A Series is one set of data, as the legend shows it.
type Series struct {
	Name  string
	Style Style
	Color color.Color
}

// maxPoints bounds the canvas objects of one line. Longer data is sampled evenly.
const maxPoints = 120

// Line joins count points.
func (a Area) Line(s Series, count int, point func(i int) (x, y float64)) {
	s.Path(a.pen, count, func(i int) fyne.Position { return a.At(point(i)) })
}

// Steps holds each point's y until the next point's x, and the last one's to the end of the axis.
func (a Area) Steps(s Series, count int, point func(i int) (x, y float64)) {
	var corners []fyne.Position
	for _, p := range sampled(count, func(i int) fyne.Position { return a.At(point(i)) }) {
		if len(corners) > 0 {
			corners[len(corners)-1].X = p.X
		}
		corners = append(corners, p, fyne.NewPos(a.X+a.W, p.Y))
	}
	s.stroke(a.pen, corners...)
}

// Bar draws a mark of some width that reaches from one y to another. A Dot or Ring has round ends.
func (a Area) Bar(s Series, x, from, to float64, width float32) {
	top, bottom := a.At(x, max(from, to)), a.At(x, min(from, to))
	s.mark(a.pen, top.X, top.Y, bottom.Y, width)
}

// Point draws a mark of some size.
func (a Area) Point(s Series, x, y float64, size float32) {
	at := a.At(x, y)
	s.mark(a.pen, at.X, at.Y-size/2, at.Y+size/2, size)
}

// Band colours the whole height around x: a cursor if it is narrow, a highlight if it is wide.
func (a Area) Band(x float64, width float32, c color.Color) {
	a.pen.Fill(parts.Box{X: a.At(x, 0).X - width/2, Y: a.Y, W: width, H: a.H}, 0, c)
}

// Label writes beside a point, and stays inside the area.
func (a Area) Label(x, y float64, text string, c color.Color) {
	at := a.At(x, y)
	box := parts.Box{X: at.X + 10, Y: at.Y - 2, W: min(textWidth(text)+16, a.W), H: lineHeight()}
	if box.X+box.W > a.X+a.W {
		box.X, box.Y = max(at.X-10-box.W, a.X), at.Y-box.H+2
	}
	box.Y = max(min(box.Y, a.Y+a.H-box.H), a.Y)
	a.pen.Fill(box, 4, look.Faded(look.ByShade(0xffffff, 0x22232a), 0.85))
	a.pen.Text(box, text, parts.Type{Size: theme.CaptionTextSize(), Color: c, Bold: true, Align: fyne.TextAlignCenter})
}

// Path joins count positions of a picture, for a line that lies on no axes.
func (s Series) Path(pen *parts.Pen, count int, position func(i int) fyne.Position) {
	// Fyne snaps each end of a line to a pixel, so a run of very short ones looks ragged.
	const shortest = 6
	all := sampled(count, position)
	var kept []fyne.Position
	for i, p := range all {
		if i == 0 || i == len(all)-1 || distance(kept[len(kept)-1], p) >= shortest {
			kept = append(kept, p)
		}
	}
	s.stroke(pen, kept...)
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// sampled keeps at most maxPoints positions, the first and the last among them.
func sampled(count int, position func(i int) fyne.Position) []fyne.Position {
	kept := make([]fyne.Position, min(count, maxPoints))
	for i := range kept {
		kept[i] = position(i * (count - 1) / max(len(kept)-1, 1))
	}
	return kept
}

func (s Series) stroke(pen *parts.Pen, points ...fyne.Position) {
	width, dash := 2*look.Scale(), 7*look.Scale()
	if s.Style == Thin {
		width /= 2
	}
	period := 1.7 * dash
	var start float32 // of the current dash, measured from the segment's beginning
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		if s.Style != Dashed {
			pen.Stroke(from, to, width, s.Color)
			continue
		}
		length := distance(from, to)
		along := func(by float32) fyne.Position {
			return from.AddXY((to.X-from.X)*by/length, (to.Y-from.Y)*by/length)
		}
		for ; start < length; start += period {
			if begin, end := max(start, 0), min(start+dash, length); begin < end {
				pen.Stroke(along(begin), along(end), width, s.Color)
			}
		}
		start -= length + period
	}
}

// mark is never too small to see.
func (s Series) mark(pen *parts.Pen, x, top, bottom, width float32) {
	least, radius := float32(2), float32(0)
	if s.Style == Dot || s.Style == Ring {
		least, radius = width, width/2
	}
	height := max(bottom-top, least)
	box := parts.Box{X: x - width/2, Y: (top + bottom - height) / 2, W: width, H: height}
	if s.Style == HollowBar || s.Style == Ring {
		pen.Outline(box, radius, 1.8, s.Color)
	} else {
		pen.Fill(box, radius, s.Color)
	}
}

// legendLayout places the entries at the top of a box, in as many lines as they need.
func legendLayout(box parts.Box, all []Series) (entries []parts.Box, height float32) {
	entry := parts.Box{X: box.X, Y: box.Y, H: lineHeight()}
	for _, s := range all {
		entry.W = min(26*look.Scale()+textWidth(s.Name), box.W)
		if entry.X > box.X && entry.X+entry.W > box.X+box.W {
			entry.X, entry.Y = box.X, entry.Y+entry.H
		}
		entries = append(entries, entry)
		entry.X += entry.W + 10*look.Scale()
		height = entry.Y + entry.H - box.Y
	}
	return entries, height
}

// Legend names the series at the top of a box, and returns the height that it took.
func Legend(pen *parts.Pen, box parts.Box, all ...Series) (height float32) {
	return drawLegend(pen, box, theme.Color(theme.ColorNameForeground), all)
}

func drawLegend(pen *parts.Pen, box parts.Box, ink color.Color, all []Series) (height float32) {
	entries, height := legendLayout(box, all)
	scale := look.Scale()
	for i, s := range all {
		entry := entries[i]
		y := entry.Middle().Y
		if s.Style <= Dashed {
			s.stroke(pen, fyne.NewPos(entry.X, y), fyne.NewPos(entry.X+20*scale, y))
		} else {
			s.mark(pen, entry.X+10*scale, y-5*scale, y+5*scale, 10*scale)
		}
		name := parts.Box{X: entry.X + 24*scale, Y: entry.Y, W: entry.W - 24*scale, H: entry.H}
		pen.Text(name, s.Name, caption(ink, fyne.TextAlignLeading))
	}
	return height
}
