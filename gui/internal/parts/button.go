package parts

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
)

// A Button is a widget.Button.
type Button struct {
	widget.Button
	drawn appearance
}

// An appearance is what a control was last drawn from. Fyne parses an icon's SVG at each
// refresh, which would be most of the cost of showing a tab.
type appearance struct {
	text       string
	icon       fyne.Resource
	importance widget.Importance
	disabled   bool
	visible    bool // Fyne leaves out a hidden button's icon
	ink        color.Color
}

// refresh draws a control only if it has changed.
func (a *appearance) refresh(now appearance, control fyne.CanvasObject, draw func()) {
	if now.ink, now.visible = theme.Color(theme.ColorNameForeground), control.Visible(); *a == now {
		canvas.Refresh(control)
	} else {
		*a = now
		draw()
	}
}

// Refresh implements fyne.Widget.
func (b *Button) Refresh() {
	b.drawn.refresh(appearance{text: b.Text, icon: b.Icon, importance: b.Importance, disabled: b.Disabled()}, b, b.Button.Refresh)
}

// SetText replaces Fyne's, which would not note what it drew.
func (b *Button) SetText(text string) {
	b.Text = text
	b.Refresh()
}

// NewButton returns a button. The icon may be nil.
func NewButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: text, Icon: icon, OnTapped: tapped}}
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
