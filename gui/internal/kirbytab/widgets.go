package kirbytab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// field is an entry for a part of the state.
func (t *Tab) field(name, placeholder string, value *string) *parts.Entry {
	return parts.NewEntry(placeholder, func(text string) { t.s.Type(name, func() { *value = text }) })
}

func (t *Tab) labelled(key string, field fyne.CanvasObject) *fyne.Container {
	return parts.Row(widget.NewLabel(t.s.T(key)), field, nil)
}

// editButton makes a change that can be undone.
func (t *Tab) editButton(key string, icon fyne.Resource, change func()) *parts.Button {
	return parts.NewButton(t.s.T(key), icon, func() { t.s.Edit(change) })
}

func (t *Tab) exportButton(csv func() string) *parts.Button {
	return parts.NewButton(t.s.T("kirby-tab.export"), theme.DownloadIcon(), func() {
		data := []byte(csv())
		t.s.Export("kirby-tab.export", ".csv", func() ([]byte, error) { return data, nil })
	})
}

func newNote() *parts.Note { return parts.NewNote(widget.MediumImportance) }

func newFaultNote() *parts.Note { return parts.NewNote(widget.DangerImportance) }

func putNote(n *parts.Note, importance widget.Importance, text string) {
	if n.Importance != importance {
		n.Importance = importance
		n.Refresh()
	}
	n.Put(text)
}

// A verdict is an answer in a few words and in a sentence.
type verdict struct {
	headline, sentence string
	importance         widget.Importance
}

// A banner shows a verdict, with a stamp for data that was not measured.
type banner struct {
	*fyne.Container
	headline, sentence *parts.Note
	stamp              *parts.Picture
}

func (t *Tab) newBanner(more ...fyne.CanvasObject) banner {
	b := banner{headline: parts.NewHeading(), sentence: newNote()}
	b.stamp = parts.NewPicture(fyne.NewSize(104, 26), func(pen *parts.Pen) { t.drawStamp(pen, pen.Whole()) })
	top := parts.Row(nil, b.headline, container.NewCenter(b.stamp))
	b.Container = container.New(parts.Tight(), append([]fyne.CanvasObject{top, b.sentence}, more...)...)
	return b
}

func (t *Tab) drawStamp(pen *parts.Pen, box parts.Box) {
	pen.Outline(box.Inset(1), 4, 1.5, resultColor())
	pen.Text(padded(box), t.s.T("kirby-tab.synthetic"), bold(small(resultColor(), middle)))
}

func (b banner) put(v verdict, synthetic bool) {
	b.headline.Put(v.headline)
	b.sentence.TextStyle.Bold = v.importance != widget.MediumImportance
	putNote(b.sentence, v.importance, v.sentence)
	parts.Reveal(synthetic, b.stamp)
}

// A columnList is a list of short texts in columns, under their headings, with a cursor.
type columnList struct {
	headings []string
	length   func() int
	cells    func(row int) []string
	cursor   *int
	moved    func()
}

func (c columnList) build() (*parts.List, fyne.CanvasObject) {
	const height = 20
	draw := func(pen *parts.Pen, cells []string, style parts.Type) {
		width := (pen.Size.Width - 10) / float32(len(cells))
		for i, cell := range cells {
			pen.Text(parts.Box{X: float32(i)*width + 4, W: width - 6, H: pen.Size.Height}, cell, style)
		}
	}
	list := parts.NewList(height, c.length, func(pen *parts.Pen, row int) {
		if row == *c.cursor {
			pen.Fill(pen.Whole(), 3, look.Faded(look.Marker, 0.35))
		}
		draw(pen, c.cells(row), small(textColor(), right))
	})
	list.HideSeparators = true
	list.OnStep = func(by int) {
		*c.cursor = max(min(*c.cursor+by, c.length()-1), 0)
		list.ScrollTo(*c.cursor)
		c.moved()
	}
	list.OnSelected = func(row widget.ListItemID) {
		list.UnselectAll()
		list.OnStep(row - *c.cursor)
	}
	header := parts.NewPicture(fyne.NewSize(1, height+4), func(pen *parts.Pen) {
		pen.Fill(pen.Whole(), 4, headerColor())
		draw(pen, c.headings, bold(small(textColor(), right)))
	})
	return list, container.NewBorder(header, nil, nil, nil, list)
}

// A wheel gives a board the mouse wheel, which parts.Board does not take.
type wheel struct {
	widget.BaseWidget
	content  fyne.CanvasObject
	scrolled func(steps int)
	partial  float32 // of a step, as a touchpad gives them
}

func newWheel(content fyne.CanvasObject, scrolled func(steps int)) *wheel {
	w := &wheel{content: content, scrolled: scrolled}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(w.content) }

func (w *wheel) Scrolled(e *fyne.ScrollEvent) {
	w.partial -= e.Scrolled.DY / 10
	steps := int(w.partial)
	w.partial -= float32(steps)
	w.scrolled(steps)
}

// A slider is of whole numbers from 0. Unlike Fyne's, it passes Esc on to the window.
type slider struct {
	widget.Slider
	onRune  func(rune) // either may be nil
	onEnter func()
}

func newSlider(changed func(int)) *slider {
	s := &slider{Slider: widget.Slider{Max: 1, Step: 1}}
	s.OnChanged = func(value float64) { changed(int(value)) }
	s.ExtendBaseWidget(s)
	return s
}

// put sets the value and its limit without calling back.
func (s *slider) put(value, most int) {
	if s.Value != float64(min(value, most)) || s.Max != float64(most) {
		s.Value, s.Max = float64(min(value, most)), float64(most)
		s.Refresh()
	}
}

func (s *slider) TypedRune(r rune) {
	if s.onRune != nil {
		s.onRune(r)
	}
}

func (s *slider) TypedKey(e *fyne.KeyEvent) {
	if s.onEnter != nil && (e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter) {
		s.onEnter()
	}
	s.Slider.TypedKey(e)
	window := fyne.CurrentApp().Driver().CanvasForObject(s)
	if e.Name == fyne.KeyEscape && window != nil && window.OnTypedKey() != nil {
		window.OnTypedKey()(e)
	}
}
