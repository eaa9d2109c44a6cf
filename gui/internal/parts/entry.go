package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// An Entry is a widget.Entry that a tab can keep in step with its state.
type Entry struct {
	widget.Entry
	OnFocus func()
	Kana    bool // romaji is turned into kana

	quiet   bool
	changed func(string)
}

// NewEntry returns an entry of one line.
func NewEntry(placeholder string, changed func(string)) *Entry {
	e := &Entry{changed: changed}
	e.PlaceHolder = placeholder
	e.Wrapping, e.Scroll = fyne.TextWrap(fyne.TextTruncateClip), fyne.ScrollHorizontalOnly
	e.OnChanged = func(string) {
		if !e.quiet {
			e.changed(e.Value())
		}
	}
	e.ExtendBaseWidget(e)
	return e
}

// NewKanaEntry returns an entry that turns romaji into kana as it is typed.
func NewKanaEntry(placeholder string, changed func(string)) *Entry {
	e := NewEntry(placeholder, changed)
	e.Kana = true
	return e
}

// NewTextArea returns an entry of several lines.
func NewTextArea(placeholder string, changed func(string)) *Entry {
	e := NewEntry(placeholder, changed)
	e.MultiLine, e.Wrapping, e.Scroll = true, fyne.TextWrapOff, fyne.ScrollBoth
	return e
}

// AcceptsTab implements fyne.Tabbable: Tab always moves on.
func (e *Entry) AcceptsTab() bool { return false }

// pending splits the text around the romaji before the cursor that is not yet kana.
func (e *Entry) pending() (before, romaji, after string) {
	text := []rune(e.Text)
	if !e.Kana {
		return e.Text, "", ""
	}
	end := min(e.CursorColumn, len(text))
	start := max(end-longestStart, 0)
	for start < end && !startsSyllable(string(text[start:end])) {
		start++
	}
	return string(text[:start]), string(text[start:end]), string(text[end:])
}

// Value is the text without a syllable that is still being typed.
func (e *Entry) Value() string {
	before, romaji, after := e.pending()
	if romaji == "n" {
		before += "ん"
	}
	return before + after
}

// Put sets the value without calling back. It leaves the cursor be if the value
// is that already.
func (e *Entry) Put(value string) {
	if value != e.Value() {
		e.quietly(func() { e.SetText(value) })
	}
}

func (e *Entry) quietly(edit func()) {
	e.quiet = true
	edit()
	e.quiet = false
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	if !e.Kana {
		e.Entry.TypedRune(r)
		return
	}
	_, romaji, _ := e.pending()
	if e.SelectedText() != "" {
		romaji = ""
	}
	kana, rest := Romaji(romaji, r)
	e.replace(romaji, kana+rest)
}

// replace types new text over old, which stands just before the cursor.
func (e *Entry) replace(old, text string) {
	e.quietly(func() {
		for range old {
			e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
		}
		for _, r := range text {
			e.Entry.TypedRune(r)
		}
	})
	e.changed(e.Value())
}

// settle ends a syllable that was left half typed.
func (e *Entry) settle() {
	if _, romaji, _ := e.pending(); romaji == "n" {
		e.replace(romaji, "ん")
	} else if romaji != "" {
		e.replace(romaji, "")
	}
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd:
		e.settle()
	}
	if !passEscape(e, key) {
		e.Entry.TypedKey(key)
	}
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if e.OnFocus != nil {
		e.OnFocus()
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.settle()
	e.Entry.FocusLost()
}
