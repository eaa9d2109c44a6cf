// Package parts holds the small widgets that tabs share.
package parts

import (
	"image/color"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// A Box is a rectangle of a picture.
type Box struct{ X, Y, W, H float32 }

// Holds reports whether the point is inside.
func (b Box) Holds(p fyne.Position) bool {
	return b.X <= p.X && p.X < b.X+b.W && b.Y <= p.Y && p.Y < b.Y+b.H
}

// Inset shrinks the box on every side.
func (b Box) Inset(by float32) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Moved shifts the box.
func (b Box) Moved(dx, dy float32) Box { return Box{b.X + dx, b.Y + dy, b.W, b.H} }

// Middle is the centre of the box.
func (b Box) Middle() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Split cuts the box in two, giving a share of its width to the left.
func (b Box) Split(share float32) (left, right Box) {
	return Box{b.X, b.Y, b.W * share, b.H}, Box{b.X + b.W*share, b.Y, b.W * (1 - share), b.H}
}

// A Pen draws one frame of a picture. It reuses the last frame's canvas objects.
type Pen struct {
	Size fyne.Size

	objects    []fyne.CanvasObject
	rectangles pool[canvas.Rectangle]
	strokes    pool[canvas.Line]
	texts      pool[canvas.Text]
}

type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

func (p *Pen) begin(size fyne.Size) {
	p.Size, p.objects, p.rectangles.used, p.strokes.used, p.texts.used = size, nil, 0, 0, 0
}

// Whole is the box of the whole picture.
func (p *Pen) Whole() Box { return Box{W: p.Size.Width, H: p.Size.Height} }

func (p *Pen) place(object fyne.CanvasObject, b Box) {
	object.Move(fyne.NewPos(b.X, b.Y))
	object.Resize(fyne.NewSize(b.W, b.H))
	p.objects = append(p.objects, object)
}

// Fill paints a box with rounded corners.
func (p *Pen) Fill(b Box, radius float32, fill color.Color) { p.rectangle(b, radius, fill, nil, 0) }

// Outline paints the edge of a box with rounded corners.
func (p *Pen) Outline(b Box, radius, width float32, stroke color.Color) {
	p.rectangle(b, radius, color.Transparent, stroke, width)
}

func (p *Pen) rectangle(b Box, radius float32, fill, stroke color.Color, width float32) {
	if b.W <= 0 || b.H <= 0 {
		return
	}
	r := p.rectangles.next()
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = fill, stroke, width, min(radius, b.W/2, b.H/2)
	p.place(r, b)
}

// Stroke paints a straight line.
func (p *Pen) Stroke(from, to fyne.Position, width float32, c color.Color) {
	line := p.strokes.next()
	line.Position1, line.Position2, line.StrokeWidth, line.StrokeColor = from, to, width, c
	p.objects = append(p.objects, line)
}

// Type is how text is set. The zero Align is at the left.
type Type struct {
	Size  float32
	Color color.Color
	Bold  bool
	Align fyne.TextAlign
}

// Glyph is the type of what is printed on a piece.
func Glyph(size float32, c color.Color) Type { return Type{size, c, true, fyne.TextAlignCenter} }

// Text sets one line in the middle of a box's height, smaller if it is too wide.
func (p *Pen) Text(b Box, text string, style Type) {
	t := p.texts.next()
	// Whole sizes keep the glyph caches small while a window is resized.
	t.Text, t.TextSize, t.Color, t.TextStyle = text, max(float32(int(style.Size)), 1), style.Color, fyne.TextStyle{Bold: style.Bold}
	size := t.MinSize()
	if size.Width > b.W {
		t.TextSize = max(float32(int(t.TextSize*b.W/size.Width)), 1)
		size = t.MinSize()
	}
	x := b.X
	switch style.Align {
	case fyne.TextAlignCenter:
		x += (b.W - size.Width) / 2
	case fyne.TextAlignTrailing:
		x += b.W - size.Width
	}
	p.place(t, Box{x, b.Y + (b.H-size.Height)/2, size.Width, size.Height})
}

// Line is Text for what may be far too long: it ends with "…" rather than shrink.
func (p *Pen) Line(b Box, text string, style Type) {
	letters := []rune(text)
	tooWide := func(last int) bool {
		return fyne.MeasureText(string(letters[:last+1]), style.Size, fyne.TextStyle{Bold: style.Bold}).Width > b.W
	}
	if tooWide(len(letters) - 1) {
		text = string(letters[:max(sort.Search(len(letters), tooWide)-1, 0)]) + "…"
	}
	p.Text(b, text, style)
}

// Lines breaks text at its spaces, to fit a width in type of a size.
func Lines(text string, size, width float32) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && fyne.MeasureText(lines[last]+"  "+word, size, fyne.TextStyle{}).Width <= width {
			lines[last] += "  " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
