package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
)

// A Picture is drawn afresh from its tab's state at each refresh, so it cannot
// fall out of step with it.
type Picture struct {
	widget.BaseWidget
	Least fyne.Size // at a text scale of 1
	draw  func(*Pen)
}

// NewPicture returns a picture that takes no input.
func NewPicture(least fyne.Size, draw func(*Pen)) *Picture {
	p := &Picture{Least: least, draw: draw}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer { return &pictureRenderer{picture: p, owner: p} }

type pictureRenderer struct {
	picture *Picture
	owner   fyne.CanvasObject
	pen     Pen
}

func (r *pictureRenderer) Layout(size fyne.Size) {
	r.pen.begin(size)
	if size.Width > 0 && size.Height > 0 {
		r.picture.draw(&r.pen)
	}
}

func (r *pictureRenderer) MinSize() fyne.Size {
	return fyne.NewSize(r.picture.Least.Width*look.Scale(), r.picture.Least.Height*look.Scale())
}

func (r *pictureRenderer) Refresh() {
	r.Layout(r.picture.Size())
	canvas.Refresh(r.owner)
}

func (r *pictureRenderer) Objects() []fyne.CanvasObject { return r.pen.objects }
func (r *pictureRenderer) Destroy()                     {}
