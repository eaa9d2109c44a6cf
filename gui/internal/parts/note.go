package parts

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A note of more than longNote characters scrolls within longNoteRows rows.
const (
	longNote     = 600
	longNoteRows = 12
)

// labelEms is the most width that a label asks for, in ems.
const labelEms = 16

// textWidget is what a Note and a Label share. Its fields are those of widget.Label.
type textWidget struct {
	widget.BaseWidget
	Text       string
	TextStyle  fyne.TextStyle // only Bold counts
	Alignment  fyne.TextAlign
	Importance widget.Importance
	SizeName   fyne.ThemeSizeName
}

var importanceColours = map[widget.Importance]fyne.ThemeColorName{
	widget.LowImportance:     theme.ColorNameDisabled,
	widget.MediumImportance:  theme.ColorNameForeground,
	widget.HighImportance:    theme.ColorNamePrimary,
	widget.DangerImportance:  theme.ColorNameError,
	widget.WarningImportance: theme.ColorNameWarning,
	widget.SuccessImportance: theme.ColorNameSuccess,
}

func (w *textWidget) style() Type {
	size := theme.Size(cmp.Or(w.SizeName, theme.SizeNameText))
	return Type{size, theme.Color(importanceColours[w.Importance]), w.TextStyle.Bold, w.Alignment}
}

// SetText sets the text.
func (w *textWidget) SetText(text string) {
	w.Text = text
	w.Refresh()
}

// A Label is one line of text, which ends with "…" where it has too little room. Unlike a
// widget.Label, it is cheap however long the text.
type Label struct{ textWidget }

// NewLabel returns a label.
func NewLabel(text string) *Label {
	l := &Label{textWidget{Text: text}}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer { return &penRenderer{widget: l} }

func (l *Label) leastSize() fyne.Size {
	style := l.style()
	text := style.measure(style.ellipsize(l.Text, labelEms*style.Size))
	return text.Add(fyne.NewSquareSize(2 * theme.InnerPadding()))
}

func (l *Label) paint(pen *Pen) {
	style, box := l.style(), pen.Whole().Inset(theme.InnerPadding())
	slack := style.Size / 4 // shaping and the advance widths may differ a little
	pen.write(box, style.ellipsize(l.Text, box.W+slack), style)
}

// A Note is wrapped text that takes no room while it is empty.
type Note struct {
	textWidget
	breaker  lineBreaker
	scroller *rowScroller // nil until the text is long
}

// NewNote returns a note in the colour of an importance.
func NewNote(importance widget.Importance) *Note {
	n := &Note{textWidget: textWidget{Importance: importance}}
	n.ExtendBaseWidget(n)
	n.Hidden = true
	return n
}

// NewHeading returns a note in large bold type.
func NewHeading() *Note {
	n := NewNote(widget.MediumImportance)
	n.TextStyle.Bold, n.SizeName = true, theme.SizeNameHeadingText
	return n
}

// Put sets the text, and hides the note if it is empty.
func (n *Note) Put(text string) *Note {
	n.SetText(text)
	Reveal(text != "", n)
	return n
}

// Claim sets the text that says what an answer is, marked as proven or not.
func (n *Note) Claim(text string, proven bool) {
	n.TextStyle.Bold, n.Importance = true, widget.WarningImportance
	if proven {
		text, n.Importance = "✓ "+text, widget.SuccessImportance
	}
	n.Put(text)
}

// CreateRenderer implements fyne.Widget.
func (n *Note) CreateRenderer() fyne.WidgetRenderer { return &penRenderer{widget: n} }

// rows returns the rows of the text, and how many of them are in view at once.
func (n *Note) rows() (rows []row, inView int) {
	rows = n.breaker.rowsOf(n.Text, n.style(), n.Size().Width-2*theme.InnerPadding())
	if len(rows) > longNoteRows && utf8.RuneCountInString(n.Text) > longNote {
		return rows, longNoteRows
	}
	return rows, len(rows)
}

func (n *Note) leastSize() fyne.Size {
	_, inView := n.rows()
	padding := 2 * theme.InnerPadding()
	return fyne.NewSize(padding, padding+float32(inView)*n.style().lineHeight())
}

func (n *Note) paint(pen *Pen) {
	rows, inView := n.rows()
	style := n.style()
	drawRow := func(pen *Pen, index int, box Box) {
		text := rows[index].text
		pen.write(box, strings.TrimRight(text[:style.fit(text, box.W)], " "), style)
	}
	if inView < len(rows) {
		if n.scroller == nil {
			n.scroller = newRowScroller()
		}
		n.scroller.show(pen, len(rows), style.lineHeight(), drawRow)
		return
	}
	for index := range rows {
		drawRow(pen, index, rowBox(index, pen.Size.Width, style.lineHeight()))
	}
}
