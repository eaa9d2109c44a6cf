package parts

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
)

// maxCaption is the most characters that a button or a choice shows. Fyne paints these
// itself, so a name of any length must not reach it.
const maxCaption = 60

// A Button is a widget.Button that Enter presses too, and that draws only when it has changed.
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
	now.ink, now.visible = theme.Color(theme.ColorNameForeground), control.Visible()
	if *a == now {
		canvas.Refresh(control)
	} else {
		*a = now
		draw()
	}
}

// Refresh implements fyne.Widget.
func (b *Button) Refresh() {
	b.Text = Shorten(b.Text, maxCaption)
	now := appearance{text: b.Text, icon: b.Icon, importance: b.Importance, disabled: b.Disabled()}
	b.drawn.refresh(now, b, b.Button.Refresh)
}

// SetText replaces Fyne's, which would not note what it drew.
func (b *Button) SetText(text string) {
	b.Text = text
	b.Refresh()
}

// NewButton returns a button. The icon may be nil.
func NewButton(text string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: Shorten(text, maxCaption), Icon: icon, OnTapped: tapped}}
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
