package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A hoverArea lies under a picture and tells where the pointer is. The picture still takes the clicks.
type hoverArea struct {
	widget.BaseWidget
	moved func(fyne.Position)
	left  func()
}

func newHoverArea(moved func(fyne.Position), left func()) *hoverArea {
	h := &hoverArea{moved: moved, left: left}
	h.ExtendBaseWidget(h)
	return h
}

func (h *hoverArea) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(nil))
}

func (h *hoverArea) MouseIn(e *desktop.MouseEvent)    { h.moved(e.Position) }
func (h *hoverArea) MouseMoved(e *desktop.MouseEvent) { h.moved(e.Position) }
func (h *hoverArea) MouseOut()                        { h.left() }
