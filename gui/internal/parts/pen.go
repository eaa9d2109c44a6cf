// Package parts holds the small widgets that tabs share.
package parts

import (
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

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
	images     pool[canvas.Image]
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
	p.Size, p.objects = size, nil
	p.rectangles.used, p.strokes.used, p.texts.used, p.images.used = 0, 0, 0, 0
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

// Image stretches an image over a box. The image must not change once it has been drawn.
func (p *Pen) Image(b Box, source image.Image) {
	picture := p.images.next()
	p.place(picture, b)
	if picture.Image != source {
		picture.Image, picture.ScaleMode = source, canvas.ImageScaleFastest // the graphics card scales it
		picture.Refresh()
	}
}

// Text sets one line in the middle of a box's height, smaller if it is too wide. A long one
// that would be too small to read ends with "…".
func (p *Pen) Text(b Box, text string, style Type) {
	const longText, smallest = 24, 6
	style.Size = wholeSize(style.Size)
	if utf8.RuneCountInString(text) > longText {
		text = Type{Size: min(style.Size, smallest), Bold: style.Bold}.ellipsize(text, b.W)
	}
	if width := style.measure(text).Width; width > b.W {
		style.Size = wholeSize(style.Size * b.W / width)
	}
	p.write(b, text, style)
}

// Line is Text for what may be far too long: it ends with "…" rather than shrink.
func (p *Pen) Line(b Box, text string, style Type) {
	style.Size = wholeSize(style.Size)
	p.write(b, style.ellipsize(text, b.W), style)
}

// wholeSize rounds a size of type down, which keeps Fyne's caches small while a window is resized.
func wholeSize(size float32) float32 { return max(float32(int(size)), 1) }

// write sets a line that is known to fit.
func (p *Pen) write(b Box, text string, style Type) {
	size := style.measure(text)
	x, y := b.X, b.Y+(b.H-size.Height)/2
	switch style.Align {
	case fyne.TextAlignCenter:
		x += (b.W - size.Width) / 2
	case fyne.TextAlignTrailing:
		x += b.W - size.Width
	}
	for piece := range pieces(text) {
		t := p.texts.next()
		t.Text, t.TextSize, t.Color, t.TextStyle.Bold = piece, style.Size, style.Color, style.Bold
		width := t.MinSize().Width
		p.place(t, Box{x, y, width, size.Height})
		x += width
	}
}

// Lines breaks text at its spaces, to fit a width in type of a size.
func Lines(text string, size, width float32) (lines []string) {
	fits := func(line string) bool { return Type{Size: size}.fit(line, width) == len(line) }
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+"  "+word) {
			lines[last] += "  " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
