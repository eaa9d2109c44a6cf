package parts

import (
	"bytes"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"github.com/fogleman/gg"
	"golang.org/x/image/font/opentype"

	"kaiseki/gui/internal/look"
)

// zoom is the pixels of a PNG for each unit of a picture.
const zoom = 2

func pixels(units float32) float64 { return zoom * float64(units) }

// PNG takes the picture as it is now, at its least size. Any goroutine may then call
// encode, which Fyne's own painter would not allow, since it shares the window's fonts.
func (p *Picture) PNG() (encode func() ([]byte, error)) {
	var pen Pen
	pen.begin(p.leastSize())
	pen.Fill(pen.Whole(), 0, theme.Color(theme.ColorNameBackground))
	p.draw(&pen)
	return func() ([]byte, error) {
		image := gg.NewContext(int(pixels(pen.Size.Width)), int(pixels(pen.Size.Height)))
		image.SetLineCapButt()
		for _, object := range pen.objects {
			switch o := object.(type) {
			case *canvas.Rectangle:
				paintRectangle(image, o)
			case *canvas.Line:
				paintLine(image, o)
			case *canvas.Image:
				paintImage(image, o)
			case *canvas.Text:
				if err := paintText(image, o); err != nil {
					return nil, err
				}
			}
		}
		var file bytes.Buffer
		err := image.EncodePNG(&file)
		return file.Bytes(), err
	}
}

func paintRectangle(image *gg.Context, r *canvas.Rectangle) {
	trace := func(inset float32) {
		b := Box{r.Position().X, r.Position().Y, r.Size().Width, r.Size().Height}.Inset(inset)
		radius := max(r.CornerRadius-inset, 0)
		image.DrawRoundedRectangle(pixels(b.X), pixels(b.Y), pixels(b.W), pixels(b.H), pixels(radius))
	}
	trace(0)
	if r.StrokeColor == nil {
		image.SetColor(r.FillColor)
	} else { // Fyne paints an edge inside its rectangle
		trace(min(r.StrokeWidth, r.Size().Width/2, r.Size().Height/2))
		image.SetColor(r.StrokeColor)
	}
	image.SetFillRuleEvenOdd()
	image.Fill()
}

func paintLine(image *gg.Context, l *canvas.Line) {
	image.DrawLine(pixels(l.Position1.X), pixels(l.Position1.Y), pixels(l.Position2.X), pixels(l.Position2.Y))
	image.SetLineWidth(pixels(l.StrokeWidth))
	image.SetColor(l.StrokeColor)
	image.SetFillRuleWinding()
	image.Stroke()
}

func paintImage(image *gg.Context, i *canvas.Image) {
	image.Push()
	defer image.Pop()
	source := i.Image.Bounds()
	image.Translate(pixels(i.Position().X), pixels(i.Position().Y))
	image.Scale(pixels(i.Size().Width)/float64(source.Dx()), pixels(i.Size().Height)/float64(source.Dy()))
	image.DrawImage(i.Image, -source.Min.X, -source.Min.Y)
}

func paintText(image *gg.Context, t *canvas.Text) error {
	face, err := opentype.NewFace(look.Font(t.TextStyle.Bold), &opentype.FaceOptions{Size: pixels(t.TextSize), DPI: 72})
	if err != nil {
		return err
	}
	image.SetFontFace(face)
	image.SetColor(t.Color)
	image.DrawString(t.Text, pixels(t.Position().X), pixels(t.Position().Y)+float64(face.Metrics().Ascent)/64)
	return nil
}
