package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
)

// Modes is a row of buttons of which one is chosen.
type Modes[T comparable] struct {
	*fyne.Container
	buttons map[T]*Button
	label   func(T) string
}

// NewModes returns a button for each value.
func NewModes[T comparable](values []T, label func(T) string, chosen func(T)) *Modes[T] {
	m := &Modes[T]{container.NewHBox(), map[T]*Button{}, label}
	for _, value := range values {
		m.buttons[value] = NewButton(label(value), nil, func() { chosen(value) })
		m.Add(m.buttons[value])
	}
	return m
}

// Put shows which is chosen, by a mark as well as its colour.
func (m *Modes[T]) Put(chosen T) {
	for value, button := range m.buttons {
		text, icon := Shorten(m.label(value), maxCaption), theme.RadioButtonIcon()
		if value == chosen {
			icon = theme.RadioButtonCheckedIcon()
		}
		if look.Scale() >= 2 { // icons would not fit the toolbar
			icon = nil
			if value == chosen {
				text = "●" + text
			}
		}
		if button.Text != text || button.Icon != icon {
			button.Icon = icon
			button.SetText(text)
		}
		button.Stress(value == chosen)
	}
}

// Stack sets the buttons one above another, in more columns if they are many.
func (m *Modes[T]) Stack() {
	m.Layout = layout.NewGridLayoutWithColumns(1 + len(m.buttons)/10)
	for _, button := range m.buttons {
		button.Alignment = widget.ButtonAlignLeading
	}
}
