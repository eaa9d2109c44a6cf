package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

const rowHeight = 28 // at a text scale of 1

// A cell is something to click in a row of cells.
type cell struct {
	x, width   float32 // at a text scale of 1
	draw       func(*parts.Pen, parts.Box)
	tap, hover func()
	ellipsis   bool // it stands for the rest of a line
}

// cellRows scrolls rows of cells, and makes only those in view.
type cellRows struct {
	*container.Scroll
	picture       *parts.Board
	count, inView int
}

// newCellRows hands the keys that it gets to the board.
func (t *Tab) newCellRows(row func(i int, width float32) []cell) *cellRows {
	r := &cellRows{}
	each := func(i int, visit func(cell, parts.Box)) {
		scale := look.Scale()
		for _, c := range row(i, r.picture.Size().Width/scale) {
			height := rowHeight * scale
			visit(c, parts.Box{X: c.x * scale, Y: float32(i) * height, W: c.width * scale, H: height})
		}
	}
	rowAt := func(y float32) int { return int(y / (rowHeight * look.Scale())) }
	r.picture = parts.NewBoard(fyne.NewSize(1, 1), func(pen *parts.Pen) {
		for i := rowAt(r.Offset.Y); i < min(rowAt(r.Offset.Y+r.Size().Height)+1, r.count); i++ {
			each(i, func(c cell, box parts.Box) { c.draw(pen, box) })
		}
	})
	r.picture.OnKey, r.picture.OnRune = t.onKey, t.onRune
	cellAt := func(point fyne.Position) (found cell) {
		if i := rowAt(point.Y); i < r.count {
			each(i, func(c cell, box parts.Box) {
				if box.Holds(point) {
					found = c
				}
			})
		}
		return found
	}
	r.picture.OnTap = func(point fyne.Position) {
		if c := cellAt(point); c.tap != nil {
			t.hover(nil, "")
			c.tap()
		}
	}
	hoverArea := newHoverArea(func(point fyne.Position) {
		if c := cellAt(point); c.hover != nil {
			c.hover()
		} else {
			t.hover(nil, "")
		}
	}, func() { t.hover(nil, "") })
	r.Scroll = container.NewVScroll(container.NewStack(hoverArea, r.picture))
	r.OnScrolled = func(fyne.Position) { r.picture.Refresh() }
	return r
}

// put sets the number of rows, and brings one into view.
func (r *cellRows) put(count, inView int) {
	r.count, r.inView, r.picture.Least.Height = count, inView, float32(count)*rowHeight
	r.Refresh()
	r.reveal()
}

func (r *cellRows) reveal() {
	top, height := float32(r.inView)*rowHeight*look.Scale(), rowHeight*look.Scale()
	r.ScrollToOffset(fyne.NewPos(0, min(max(r.Offset.Y, top+height-r.Size().Height), top)))
	r.picture.Refresh()
}

// framed gives the rows room for at least so many at the usual size of text.
func (r *cellRows) framed(rows float32) fyne.CanvasObject {
	return container.New(rowsFrame{r, rows * rowHeight}, r.Scroll)
}

// rowsFrame keeps the chosen row in view as its neighbours take or give room.
type rowsFrame struct {
	rows   *cellRows
	height float32
}

func (f rowsFrame) MinSize([]fyne.CanvasObject) fyne.Size {
	return f.rows.MinSize().Max(fyne.NewSize(0, f.height))
}

func (f rowsFrame) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size != f.rows.Size() {
		f.rows.Resize(size)
		f.rows.reveal()
	}
}
