package parts

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Note is wrapped text that takes no room while it is empty.
type Note struct {
	widget.Label
	Text string // as it was put; the label's has line ends added
}

// NewNote returns a note in the colour of an importance.
func NewNote(importance widget.Importance) *Note {
	n := &Note{Label: widget.Label{Wrapping: fyne.TextWrapWord, Importance: importance}}
	n.ExtendBaseWidget(n)
	n.Hide()
	return n
}

// NewHeading returns a note in large bold type.
func NewHeading() *Note {
	n := NewNote(widget.MediumImportance)
	n.TextStyle.Bold, n.SizeName = true, theme.SizeNameHeadingText
	return n
}

// Put sets the text.
func (n *Note) Put(text string) *Note {
	n.Text = text
	n.fit(n.Size().Width)
	Reveal(text != "", n)
	return n
}

// Resize implements fyne.Widget.
func (n *Note) Resize(size fyne.Size) {
	if size.Width != n.Size().Width {
		n.fit(size.Width)
	}
	n.Label.Resize(size)
}

func (n *Note) fit(width float32) {
	text, size := n.Text, theme.Size(cmp.Or(n.SizeName, theme.SizeNameText))
	if width -= 2*theme.InnerPadding() + size/2; width > 4*size && strings.ContainsFunc(text, isJapanese) {
		text = breakJapanese(text, width, func(s string) float32 { return fyne.MeasureText(s, size, n.TextStyle).Width })
	}
	if text != n.Label.Text {
		n.SetText(text)
	}
}

// Claim sets the text that says what an answer is, marked as proven or not.
func (n *Note) Claim(text string, proven bool) {
	n.TextStyle.Bold, n.Importance = true, widget.WarningImportance
	if proven {
		text, n.Importance = "✓ "+text, widget.SuccessImportance
	}
	n.Put(text)
}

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
