package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A List is a widget.List.
type List struct {
	widget.List
	// OnStep, if not nil, makes the keys move the owner's choice by so many rows, in
	// place of the list's own cursor.
	OnStep func(by int)
	OnRune func(rune)
}

// NewList returns a list whose rows are drawn on demand, each of the given height.
func NewList(height float32, length func() int, draw func(pen *Pen, row int)) *List {
	l := &List{}
	l.Length = length
	l.CreateItem = func() fyne.CanvasObject { return NewPicture(fyne.NewSize(1, height), func(*Pen) {}) }
	l.UpdateItem = func(row widget.ListItemID, item fyne.CanvasObject) {
		picture := item.(*Picture)
		picture.draw = func(pen *Pen) {
			if row < length() { // a row can be laid out again after the list shrank
				draw(pen, row)
			}
		}
		picture.Refresh()
	}
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(e *fyne.KeyEvent) {
	const page = 10
	steps := map[fyne.KeyName]int{
		fyne.KeyDown: 1, fyne.KeyUp: -1, fyne.KeyPageDown: page, fyne.KeyPageUp: -page,
		fyne.KeyEnd: l.Length(), fyne.KeyHome: -l.Length(),
	}
	switch {
	case passEscape(l, e) || l.Length() == 0:
	case l.OnStep != nil:
		l.OnStep(steps[e.Name])
	case e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter:
		l.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	default:
		l.List.TypedKey(e)
	}
}

// TypedRune implements fyne.Focusable.
func (l *List) TypedRune(r rune) {
	if l.OnRune != nil && r != ' ' {
		l.OnRune(r)
	}
}

// FocusGained implements fyne.Focusable.
func (l *List) FocusGained() {
	if l.OnStep == nil {
		l.List.FocusGained()
	}
}

// ScrollToTop replaces Fyne's, which panics if the list has not been drawn yet.
func (l *List) ScrollToTop() { l.ScrollToOffset(0) }
