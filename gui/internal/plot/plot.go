// Package plot draws the window's charts with a parts.Pen, so that they can be exported as PNG.
//
// A Plot describes the axes and the legend. Draw draws them and returns an Area, on which the caller
// draws its data. ValueAt maps the pointer back to data.
package plot

import (
	"cmp"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A Plot is a pair of axes with an optional legend. What is unnamed or hidden takes no room.
type Plot struct {
	X, Y   Axis
	Legend []Series
	Ink    color.NRGBA // of the axes and all text; the zero value follows the theme
}

// An Area is the part of a plot that holds the data.
type Area struct {
	parts.Box
	x, y Axis
	pen  *parts.Pen
	ink  color.NRGBA
}

func lineHeight() float32 { return 18 * look.Scale() }

func caption(c color.Color, align fyne.TextAlign) parts.Type {
	return parts.Type{Size: theme.CaptionTextSize(), Color: c, Align: align}
}

func textWidth(text string) float32 {
	return fyne.MeasureText(text, theme.CaptionTextSize(), fyne.TextStyle{}).Width
}

// yIntervals keeps the ticks of a low plot legible, and those of a tall one few.
func yIntervals(height float32) float32 {
	return min(height/(0.8*lineHeight()), 3+height/(2.5*lineHeight()))
}

// layout finds the room that the legend, the axes' names and their ticks leave in a box.
func (p Plot) layout(box parts.Box) Area {
	line := lineHeight()
	_, top := legendLayout(box, p.Legend)
	var left, right, bottom float32
	if p.Y.Name != "" {
		top += line
	}
	if !p.Y.Hidden {
		top += line / 3
	}
	if p.X.Name != "" {
		bottom += line
	}
	if !p.X.Hidden {
		bottom += line
		right = line / 2
	}
	height := max(box.H-top-bottom, 1)
	if !p.Y.Hidden {
		left = p.Y.labelWidth(yIntervals(height)) + 8
	}
	inner := parts.Box{X: box.X + left, Y: box.Y + top, W: max(box.W-left-right, 1), H: height}
	return Area{Box: inner, x: p.X, y: p.Y}
}

// Draw draws the legend, the grid and the axes in a box.
func (p Plot) Draw(pen *parts.Pen, box parts.Box) Area {
	area, line := p.layout(box), lineHeight()
	area.pen, area.ink = pen, cmp.Or(p.Ink, look.ByShade(0x55575f, 0xb4b8c4))
	top := box.Y + drawLegend(pen, box, area.ink, p.Legend)
	if p.Y.Name != "" {
		name := parts.Box{X: box.X, Y: top, W: box.W, H: line}
		pen.Text(name, p.Y.Name, caption(area.ink, fyne.TextAlignLeading))
	}
	if p.X.Name != "" {
		name := parts.Box{X: box.X, Y: box.Y + box.H - line, W: box.W, H: line}
		pen.Text(name, p.X.Name, caption(area.ink, fyne.TextAlignTrailing))
	}
	if !p.Y.Hidden {
		area.drawYAxis(box.X)
	}
	if !p.X.Hidden {
		area.drawXAxis()
	}
	return area
}

func (a Area) gridColor() color.Color { return look.Faded(a.ink, 0.2) }

func (a Area) drawYAxis(left float32) {
	line := lineHeight()
	for _, tick := range a.y.ticks(yIntervals(a.H)) {
		y := a.At(0, tick).Y
		a.pen.Fill(parts.Box{X: a.X - 3, Y: y, W: a.W + 3, H: 1}, 0, a.gridColor())
		label := parts.Box{X: left, Y: y - line/2, W: a.X - left - 6, H: line}
		a.pen.Text(label, a.y.label(tick), caption(a.ink, fyne.TextAlignTrailing))
	}
	a.pen.Fill(parts.Box{X: a.X, Y: a.Y, W: 1, H: a.H}, 0, a.ink)
}

func (a Area) drawXAxis() {
	line := lineHeight()
	width := a.x.labelWidth(10) + line
	for _, tick := range a.x.ticks(a.W / width) {
		x := a.At(tick, 0).X
		grid := parts.Box{X: x, Y: a.Y, W: 1, H: a.H + 3}
		if a.y.Hidden { // half a grid would only clutter
			grid.Y, grid.H = a.Y+a.H, 3
		}
		a.pen.Fill(grid, 0, a.gridColor())
		label := parts.Box{X: x - width/2, Y: a.Y + a.H + 2, W: width, H: line}
		a.pen.Text(label, a.x.label(tick), caption(a.ink, fyne.TextAlignCenter))
	}
	a.pen.Fill(parts.Box{X: a.X, Y: a.Y + a.H, W: a.W, H: 1}, 0, a.ink)
}

// At is where a pair of values is drawn.
func (a Area) At(x, y float64) fyne.Position {
	across := float32((x - a.x.Min) / a.x.length())
	up := float32((y - a.y.Min) / a.y.length())
	return fyne.NewPos(a.X+a.W*across, a.Y+a.H*(1-up))
}

// UnitWidth is the width of one unit of x, by which to size bars.
func (a Area) UnitWidth() float32 { return a.W / float32(a.x.length()) }

// ValueAt maps a point of a plot drawn in a box back to data. Outside the axes it gives the nearest edge.
func (p Plot) ValueAt(box parts.Box, point fyne.Position) (x, y float64) {
	area := p.layout(box)
	across := min(max((point.X-area.X)/area.W, 0), 1)
	up := min(max(1-(point.Y-area.Y)/area.H, 0), 1)
	return p.X.Min + float64(across)*p.X.length(), p.Y.Min + float64(up)*p.Y.length()
}

// SlotAt is the whole x on the axis that is nearest to a point.
func (p Plot) SlotAt(box parts.Box, point fyne.Position) int {
	x, _ := p.ValueAt(box, point)
	return int(min(max(math.Round(x), math.Ceil(p.X.Min)), math.Floor(p.X.Max)))
}
