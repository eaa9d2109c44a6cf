package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
)

// Fyne gives every key to the focused widget alone. The controls here are Fyne's,
// except that they pass Esc on to the window, so that it always stops a search.

func passEscape(from fyne.CanvasObject, e *fyne.KeyEvent) bool {
	if e.Name == fyne.KeyEscape {
		passKey(from, e)
	}
	return e.Name == fyne.KeyEscape
}

func passKey(from fyne.CanvasObject, e *fyne.KeyEvent) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(e)
	}
}

// A Typable is a widget that takes keys.
type Typable interface {
	fyne.Widget
	fyne.Focusable
}

// Focus gives a widget the keyboard, if it is in a window.
func Focus(w Typable) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(w); c != nil && c.Focused() != w {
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
		} else if !on && o.Visible() {
			o.Hide()
		}
	}
}

// A Button is a widget.Button.
type Button struct{ widget.Button }

// NewButton returns a button. The icon may be nil.
func NewButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{widget.Button{Text: text, Icon: icon, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// Stress marks the button as the one to press, or as the one chosen.
func (b *Button) Stress(on bool) *Button {
	importance := widget.MediumImportance
	if on {
		importance = widget.HighImportance
	}
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
	return b
}

// Brief leaves the button only its icon in large text, where the room is better
// spent on the game.
func (b *Button) Brief() *Button {
	if look.Scale() > 1 {
		b.Text = ""
	}
	return b
}

// Flat takes the button's background away.
func (b *Button) Flat() *Button {
	b.Importance = widget.LowImportance
	return b
}

// TypedKey implements fyne.Focusable. Enter presses the button, as Space does.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter {
		b.Tapped(nil)
	} else if !passEscape(b, e) {
		b.Button.TypedKey(e)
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
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(c); r == ' ' {
		c.Check.TypedRune(r)
	} else if canvas != nil && canvas.Overlays().Top() == nil && canvas.OnTypedRune() != nil {
		canvas.OnTypedRune()(r)
	}
}

// A Select is a widget.Select of values.
type Select[T comparable] struct {
	widget.Select
	Value T
	label func(T) string
}

// NewSelect returns a list to choose a value from. chosen may be nil.
func NewSelect[T comparable](values []T, label func(T) string, chosen func(T)) *Select[T] {
	s := &Select[T]{label: label}
	for _, value := range values {
		s.Options = append(s.Options, label(value))
		// Fyne sizes the widget by its placeholder.
		if text := label(value); textWidth(text) > textWidth(s.PlaceHolder) {
			s.PlaceHolder = text
		}
	}
	s.OnChanged = func(string) {
		if value := values[s.SelectedIndex()]; value != s.Value {
			if s.Value = value; chosen != nil {
				chosen(value)
			}
		}
	}
	s.ExtendBaseWidget(s)
	return s
}

func textWidth(text string) float32 { return fyne.MeasureText(text, 14, fyne.TextStyle{}).Width }

// Put chooses a value without calling back.
func (s *Select[T]) Put(value T) *Select[T] {
	if s.Value = value; s.Selected != s.label(value) {
		s.Selected = s.label(value)
		s.Refresh()
	}
	return s
}

// TypedKey implements fyne.Focusable.
func (s *Select[T]) TypedKey(e *fyne.KeyEvent) {
	if !passEscape(s, e) {
		s.Select.TypedKey(e)
	}
}

// Between lists the whole numbers from first to last, for a Select.
func Between(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
