package parts

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"kaiseki/gui/internal/look"
	"kaiseki/resources"
)

// zoom is the pixels of a PNG for each unit of a picture.
const zoom = 2

// PNG takes the picture as it is now, at its least size. Any goroutine may then call
// encode, which Fyne's own painter would not allow, since it shares the window's fonts.
func (p *Picture) PNG() (encode func() ([]byte, error)) {
	var pen Pen
	pen.begin(fyne.NewSize(p.Least.Width*look.Scale(), p.Least.Height*look.Scale()))
	pen.Fill(pen.Whole(), 0, theme.Color(theme.ColorNameBackground))
	p.draw(&pen)
	return func() ([]byte, error) {
		s := sheet{RGBA: image.NewRGBA(image.Rect(0, 0, int(zoom*pen.Size.Width), int(zoom*pen.Size.Height)))}
		for _, object := range pen.objects {
			switch o := object.(type) {
			case *canvas.Rectangle:
				s.rectangle(o)
			case *canvas.Line:
				s.line(o)
			case *canvas.Text:
				if err := s.text(o); err != nil {
					return nil, err
				}
			}
		}
		var file bytes.Buffer
		err := png.Encode(&file, s.RGBA)
		return file.Bytes(), err
	}
}

// A sheet paints what a Pen has drawn.
type sheet struct {
	*image.RGBA
	raster vector.Rasterizer
}

// fill paints the inside of some polygons, where one that runs the other way is a hole.
func (s *sheet) fill(c color.Color, polygons ...[]fyne.Position) {
	var area image.Rectangle
	for _, p := range polygons[0] {
		x, y := int(math.Floor(float64(zoom*p.X))), int(math.Floor(float64(zoom*p.Y)))
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	if area = area.Intersect(s.Bounds()); area.Empty() {
		return
	}
	s.raster.Reset(area.Dx(), area.Dy())
	for _, polygon := range polygons {
		to := s.raster.MoveTo
		for _, p := range polygon {
			to(zoom*p.X-float32(area.Min.X), zoom*p.Y-float32(area.Min.Y))
			to = s.raster.LineTo
		}
		s.raster.ClosePath()
	}
	s.raster.DrawOp = draw.Over
	s.raster.Draw(s.RGBA, area, image.NewUniform(c), image.Point{})
}

// rounded goes round a box, clockwise if turn is 1 and the other way if it is -1.
func rounded(b Box, radius float32, turn float64) (points []fyne.Position) {
	const steps = 16 // in a corner
	radius = max(radius, 0)
	middle, inner := b.Middle(), b.Inset(radius)
	for corner := range 4 {
		down, right := math.Sincos(turn * (float64(corner) + 0.5) * math.Pi / 2)
		hub := middle.AddXY(float32(math.Copysign(float64(inner.W/2), right)), float32(math.Copysign(float64(inner.H/2), down)))
		for step := range steps + 1 {
			sin, cos := math.Sincos(turn * (float64(corner) + float64(step)/steps) * math.Pi / 2)
			points = append(points, hub.AddXY(radius*float32(cos), radius*float32(sin)))
		}
	}
	return points
}

func (s *sheet) rectangle(r *canvas.Rectangle) {
	box := Box{r.Position().X, r.Position().Y, r.Size().Width, r.Size().Height}
	if edge := min(r.StrokeWidth, box.W/2, box.H/2); r.StrokeColor != nil {
		s.fill(r.StrokeColor, rounded(box, r.CornerRadius, 1), rounded(box.Inset(edge), r.CornerRadius-edge, -1))
	} else {
		s.fill(r.FillColor, rounded(box, r.CornerRadius, 1))
	}
}

func (s *sheet) line(l *canvas.Line) {
	from, to := l.Position1, l.Position2
	sin, cos := math.Sincos(math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X)))
	aside := fyne.NewDelta(-float32(sin)*l.StrokeWidth/2, float32(cos)*l.StrokeWidth/2)
	s.fill(l.StrokeColor, []fyne.Position{from.Add(aside), to.Add(aside), to.Subtract(aside), from.Subtract(aside)})
}

func (s *sheet) text(t *canvas.Text) error {
	file := resources.RegularFont
	if t.TextStyle.Bold {
		file = resources.BoldFont
	}
	parsed, err := opentype.Parse(file) // this reads only the headers
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(t.TextSize), DPI: 72 * zoom})
	if err != nil {
		return err
	}
	start := fixed.Point26_6{X: fixed.Int26_6(64 * zoom * t.Position().X), Y: fixed.Int26_6(64*zoom*t.Position().Y) + face.Metrics().Ascent}
	(&font.Drawer{Dst: s.RGBA, Src: image.NewUniform(t.Color), Face: face, Dot: start}).DrawString(t.Text)
	return nil
}
