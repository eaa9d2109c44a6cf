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
func (p *Picture) CreateRenderer() fyne.WidgetRenderer { return &penRenderer{widget: p} }

func (p *Picture) paint(pen *Pen) { p.draw(pen) }

func (p *Picture) leastSize() fyne.Size {
	return fyne.NewSize(p.Least.Width*look.Scale(), p.Least.Height*look.Scale())
}

// A penRenderer renders a widget that draws itself with a Pen.
type penRenderer struct {
	widget interface {
		fyne.Widget
		paint(*Pen)
		leastSize() fyne.Size
	}
	pen Pen
}

func (r *penRenderer) Layout(size fyne.Size) {
	r.pen.begin(size)
	if size.Width > 0 && size.Height > 0 {
		r.widget.paint(&r.pen)
	}
}

func (r *penRenderer) MinSize() fyne.Size { return r.widget.leastSize() }

func (r *penRenderer) Refresh() {
	r.Layout(r.widget.Size())
	canvas.Refresh(r.widget)
}

func (r *penRenderer) Objects() []fyne.CanvasObject {
	// Fyne drops the renderer of a widget that is long out of view, and does not lay out the next.
	if r.pen.Size != r.widget.Size() {
		r.Layout(r.widget.Size())
	}
	return r.pen.objects
}

func (r *penRenderer) Destroy() {}
