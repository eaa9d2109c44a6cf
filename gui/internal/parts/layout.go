package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// Row puts one object that stretches between others that do not. Either side may
// be nil.
func Row(left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, left, right, middle)
}

// Form lays out pairs of a label and a field.
func Form(pairs ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewFormLayout(), pairs...)
}

// Tight stacks labels with only their own padding between them.
func Tight() fyne.Layout { return layout.NewCustomPaddedVBoxLayout(-theme.InnerPadding()) }

// Tall gives an object at least a height, at a text scale of 1.
func Tall(height float32, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewPicture(fyne.NewSize(1, height), func(*Pen) {}), object)
}

// Wide gives an object at least a width, at a text scale of 1.
func Wide(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewPicture(fyne.NewSize(width, 1), func(*Pen) {}), object)
}

// Pane pads an object and scrolls it. Unlike a bare scroll container, it does not stay scrolled
// past the end of content that has shrunk.
func Pane(object fyne.CanvasObject) *container.Scroll {
	scroll := container.NewScroll(nil)
	scroll.Content = container.New(paneLayout{layout.NewPaddedLayout(), scroll}, object)
	return scroll
}

type paneLayout struct {
	padded fyne.Layout
	scroll *container.Scroll
}

func (l paneLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return l.padded.MinSize(objects) }

// Layout is called by the scroll container, just before it moves the content to its offset.
func (l paneLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.padded.Layout(objects, size)
	hidden, offset := size.Subtract(l.scroll.Size()).Max(fyne.Size{}), l.scroll.Offset
	l.scroll.Offset = fyne.NewPos(min(offset.X, hidden.Width), min(offset.Y, hidden.Height))
}

// Wrap sets objects in a row, or in several if large text leaves too little room.
// The first of each row takes the width that is to spare.
func Wrap(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&wrapLayout{}, objects...)
}

// WrapEvenly is Wrap for objects of equal standing, which share the width that is to spare.
func WrapEvenly(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&wrapLayout{even: true}, objects...)
}

// wrapLayout remembers its width, as wrapped text does, since its height follows
// from that.
type wrapLayout struct {
	width float32
	even  bool
}

type wrappedRow struct {
	objects []fyne.CanvasObject
	size    fyne.Size
}

func (l *wrapLayout) rows(objects []fyne.CanvasObject) (rows []wrappedRow) {
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		size := object.MinSize()
		if len(rows) == 0 || l.width > 0 && rows[len(rows)-1].size.Width+theme.Padding()+size.Width > l.width {
			rows = append(rows, wrappedRow{size: fyne.NewSize(-theme.Padding(), 0)})
		}
		row := &rows[len(rows)-1]
		row.objects = append(row.objects, object)
		row.size = fyne.NewSize(row.size.Width+theme.Padding()+size.Width, max(row.size.Height, size.Height))
	}
	return rows
}

func (l *wrapLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	var y float32
	for _, row := range l.rows(objects) {
		x, spare := float32(0), size.Width-row.size.Width
		var share float32
		if l.even {
			share, spare = spare/float32(len(row.objects)), 0
		}
		for _, object := range row.objects {
			width := object.MinSize().Width + share + spare
			object.Move(fyne.NewPos(x, y))
			object.Resize(fyne.NewSize(width, row.size.Height))
			x, spare = x+width+theme.Padding(), 0
		}
		y += row.size.Height + theme.Padding()
	}
}

func (l *wrapLayout) MinSize(objects []fyne.CanvasObject) (least fyne.Size) {
	for _, row := range l.rows(objects) {
		least.Height += row.size.Height + theme.Padding()
		for _, object := range row.objects {
			least.Width = max(least.Width, object.MinSize().Width)
		}
	}
	least.Height = max(least.Height-theme.Padding(), 0)
	return least
}
