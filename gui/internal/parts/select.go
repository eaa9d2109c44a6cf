package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Select is a widget.Select of values.
type Select[T comparable] struct {
	widget.Select
	Value T
	label func(T) string
	drawn appearance
}

// NewSelect returns a list to choose a value from. chosen may be nil.
func NewSelect[T comparable](values []T, label func(T) string, chosen func(T)) *Select[T] {
	s := &Select[T]{label: func(value T) string { return Shorten(label(value), maxCaption) }}
	for _, value := range values {
		text := s.label(value)
		s.Options = append(s.Options, text)
		// Fyne sizes the widget by its placeholder.
		if style := plainType(); style.measure(text).Width > style.measure(s.PlaceHolder).Width {
			s.PlaceHolder = text
		}
	}
	s.OnChanged = func(string) {
		if value := values[s.SelectedIndex()]; value != s.Value {
			s.Value = value
			if chosen != nil {
				chosen(value)
			}
		}
	}
	s.ExtendBaseWidget(s)
	return s
}

// Put chooses a value without calling back.
func (s *Select[T]) Put(value T) *Select[T] {
	s.Value = value
	if s.Selected != s.label(value) {
		s.Selected = s.label(value)
		s.Select.Refresh()
	}
	return s
}

// Refresh implements fyne.Widget.
func (s *Select[T]) Refresh() {
	s.drawn.refresh(appearance{text: s.Selected, disabled: s.Disabled()}, s, s.Select.Refresh)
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
