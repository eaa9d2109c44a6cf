package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Fyne gives every key to the focused widget alone. The controls here are Fyne's,
// except that they pass Esc on to the window, so that it always stops a search.

// canvasOf is the canvas of an object. Fyne learns it only when it first draws the object, so one
// that was just added or revealed is taken to be in the program's only window.
func canvasOf(o fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	c, windows := driver.CanvasForObject(o), driver.AllWindows()
	if c == nil && len(windows) > 0 {
		return windows[len(windows)-1].Canvas()
	}
	return c
}

func passEscape(from fyne.CanvasObject, e *fyne.KeyEvent) bool {
	if e.Name == fyne.KeyEscape {
		passKey(from, e)
	}
	return e.Name == fyne.KeyEscape
}

func passKey(from fyne.CanvasObject, e *fyne.KeyEvent) {
	if c := canvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(e)
	}
}

// A Typable is a widget that takes keys.
type Typable interface {
	fyne.Widget
	fyne.Focusable
}

// Focus gives a widget the keyboard.
func Focus(w Typable) {
	if c := canvasOf(w); c != nil && c.Focused() != w {
		c.Focus(w)
	}
}

// Enable enables or disables widgets.
func Enable(on bool, widgets ...fyne.Disableable) {
	for _, w := range widgets {
		if on && w.Disabled() {
			w.Enable()
		} else if !on && !w.Disabled() {
			w.Disable()
		}
	}
}

// Reveal shows or hides objects.
func Reveal(on bool, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		if on && !o.Visible() {
			o.Show()
			if c := canvasOf(o); c != nil {
				c.Refresh(o) // Fyne asks for no new frame if it has never drawn the object
			}
		} else if !on && o.Visible() {
			o.Hide()
		}
	}
}

// A Check is a widget.Check.
type Check struct{ widget.Check }

// NewCheck returns a check box. changed may be nil.
func NewCheck(text string, on bool, changed func(bool)) *Check {
	c := &Check{widget.Check{Text: text, Checked: on, OnChanged: changed}}
	c.ExtendBaseWidget(c)
	return c
}

// Put sets the box without calling back.
func (c *Check) Put(on bool) {
	if c.Checked != on {
		c.Checked = on
		c.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(e *fyne.KeyEvent) {
	if e.Name != fyne.KeySpace {
		passKey(c, e)
	}
}

// TypedRune implements fyne.Focusable. A box keeps the focus after a click, so it passes
// on every key but its own.
func (c *Check) TypedRune(r rune) {
	if window := canvasOf(c); r == ' ' {
		c.Check.TypedRune(r)
	} else if window != nil && window.Overlays().Top() == nil && window.OnTypedRune() != nil {
		window.OnTypedRune()(r)
	}
}
