package parts

import (
	"math"

	"fyne.io/fyne/v2"
)

// dragThreshold is how far the pointer may move in a click.
const dragThreshold = 6

// A Board is a picture that takes clicks, drags and keys. Any handler may be nil.
type Board struct {
	Picture
	OnTap, OnSecondTap func(at fyne.Position)
	OnDrag, OnDrop     func(from, to fyne.Position)
	OnKey              func(fyne.KeyName)
	OnRune             func(rune)
	OnFocus            func()

	focused, pressed, dragging bool
	from, to                   fyne.Position
}

// NewBoard returns a board with no handlers.
func NewBoard(least fyne.Size, draw func(*Pen)) *Board {
	b := &Board{Picture: Picture{Least: least, draw: draw}}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return &penRenderer{widget: b} }

// Focused reports whether the board has the keyboard.
func (b *Board) Focused() bool { return b.focused }

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(e *fyne.PointEvent) {
	Focus(b)
	if b.OnTap != nil {
		b.OnTap(e.Position)
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *Board) TappedSecondary(e *fyne.PointEvent) {
	if b.OnSecondTap != nil {
		b.OnSecondTap(e.Position)
	}
}

// Dragged implements fyne.Draggable.
func (b *Board) Dragged(e *fyne.DragEvent) {
	if !b.pressed {
		b.pressed, b.from = true, e.Position.Subtract(e.Dragged)
	}
	b.to = e.Position
	b.dragging = b.dragging || math.Hypot(float64(b.to.X-b.from.X), float64(b.to.Y-b.from.Y)) > dragThreshold
	if b.dragging && b.OnDrag != nil {
		b.OnDrag(b.from, b.to)
	}
}

// DragEnd implements fyne.Draggable.
func (b *Board) DragEnd() {
	dragged := b.dragging
	b.pressed, b.dragging = false, false
	if !dragged {
		b.Tapped(&fyne.PointEvent{Position: b.from})
	} else if b.OnDrop != nil {
		Focus(b)
		b.OnDrop(b.from, b.to)
	}
}

// FocusGained implements fyne.Focusable.
func (b *Board) FocusGained() {
	b.focused = true
	if b.OnFocus != nil {
		b.OnFocus()
	}
	b.Refresh()
}

// FocusLost implements fyne.Focusable.
func (b *Board) FocusLost() {
	b.focused = false
	b.Refresh()
}

// TypedRune implements fyne.Focusable.
func (b *Board) TypedRune(r rune) {
	if b.OnRune != nil {
		b.OnRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (b *Board) TypedKey(e *fyne.KeyEvent) {
	if !passEscape(b, e) && b.OnKey != nil {
		b.OnKey(e.Name)
	}
}
