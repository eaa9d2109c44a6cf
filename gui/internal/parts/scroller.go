package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
)

// A rowScroller scrolls rows of text, and draws only those in view. It is the content of
// its own scroll container.
type rowScroller struct {
	Picture
	scroll *container.Scroll
	onDrag func(at fyne.Position) // may be nil
}

func newRowScroller() *rowScroller {
	s := &rowScroller{}
	s.draw = func(*Pen) {}
	s.ExtendBaseWidget(s)
	s.scroll = container.NewVScroll(s)
	s.scroll.OnScrolled = func(fyne.Position) { s.Refresh() }
	return s
}

// rowBox is the place of a row of text in a widget or scroller of a width.
func rowBox(index int, width, lineHeight float32) Box {
	pad := theme.InnerPadding()
	return Box{pad, pad + float32(index)*lineHeight, width - 2*pad, lineHeight}
}

// show has a pen draw the scroller over its whole picture.
func (s *rowScroller) show(pen *Pen, count int, lineHeight float32, drawRow func(pen *Pen, index int, box Box)) {
	s.Least.Height = (float32(count)*lineHeight + 2*theme.InnerPadding()) / look.Scale()
	s.draw = func(pen *Pen) {
		top := s.scroll.Offset.Y - theme.InnerPadding()
		last := min(int((top+s.scroll.Size().Height)/lineHeight), count-1)
		for index := max(int(top/lineHeight), 0); index <= last; index++ {
			drawRow(pen, index, rowBox(index, pen.Size.Width, lineHeight))
		}
	}
	pen.place(s.scroll, pen.Whole())
	s.scroll.Refresh()
}

// reveal scrolls as little as brings a row into view.
func (s *rowScroller) reveal(box Box) {
	pad := theme.InnerPadding()
	top := min(max(s.scroll.Offset.Y, box.Y+box.H+pad-s.scroll.Size().Height), box.Y-pad)
	if top != s.scroll.Offset.Y {
		s.scroll.ScrollToOffset(fyne.NewPos(0, top))
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *rowScroller) CreateRenderer() fyne.WidgetRenderer { return &penRenderer{widget: s} }

// Dragged implements fyne.Draggable. The scroll container would otherwise take the drag.
func (s *rowScroller) Dragged(e *fyne.DragEvent) {
	if s.onDrag != nil {
		s.onDrag(e.Position)
	}
}

// DragEnd implements fyne.Draggable.
func (s *rowScroller) DragEnd() {}
