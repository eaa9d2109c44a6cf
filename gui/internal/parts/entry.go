package parts

import (
	"strings"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2/widget"
)

// maxEntryUndo is how many edits an entry can undo. It needs that only in a dialog; elsewhere
// the tab's undo has the shortcut.
const maxEntryUndo = 200

// An Entry is a text field that a tab can keep in step with its state. It replaces
// widget.Entry, which paints all its text at each key and measures every prefix of it at a
// click: minutes, for a few thousand characters of Japanese.
type Entry struct {
	widget.DisableableWidget
	Text        string
	PlaceHolder string
	MultiLine   bool
	Kana        bool // romaji is turned into kana
	// Caret is the number of characters before the caret, over all the lines.
	Caret       int
	OnSubmitted func(string) // Enter was pressed in an entry of one line
	OnFocus     func()

	changed      func(string)
	selection    int // characters from the caret to the selection's other end, negative if that is before it
	focused      bool
	shiftDown    bool
	doubleTapped time.Time
	undo, redo   []entryState

	firstInView int          // of the characters of an entry of one line
	breaker     lineBreaker  // of a text area
	scroller    *rowScroller // of a text area
	minRows     int
}

type entryState struct {
	text  string
	caret int
}

// NewEntry returns an entry of one line.
func NewEntry(placeholder string, changed func(string)) *Entry {
	e := &Entry{PlaceHolder: placeholder, changed: changed, minRows: 1}
	e.ExtendBaseWidget(e)
	return e
}

// NewKanaEntry returns an entry that turns romaji into kana as it is typed.
func NewKanaEntry(placeholder string, changed func(string)) *Entry {
	e := NewEntry(placeholder, changed)
	e.Kana = true
	return e
}

// NewTextArea returns an entry of several lines, which it wraps.
func NewTextArea(placeholder string, changed func(string)) *Entry {
	e := NewEntry(placeholder, changed)
	e.MultiLine, e.minRows, e.scroller = true, 3, newRowScroller()
	e.scroller.onDrag = e.dragTo
	return e
}

// SetMinRowsVisible sets the least height of a text area.
func (e *Entry) SetMinRowsVisible(count int) { e.minRows = count }

// SetPlaceHolder sets what an empty entry shows.
func (e *Entry) SetPlaceHolder(text string) {
	e.PlaceHolder = text
	e.Refresh()
}

// Value is the text without a syllable that is still being typed.
func (e *Entry) Value() string {
	romaji := e.pendingRomaji()
	if romaji == "" {
		return e.Text
	}
	letters, caret := e.letters()
	return string(letters[:caret-len(romaji)]) + finishRomaji(romaji) + string(letters[caret:])
}

// Put sets the value without calling back. It leaves the caret be if the value is that
// already.
func (e *Entry) Put(value string) {
	if value != e.Value() {
		e.Text, e.selection, e.undo, e.redo = value, 0, nil, nil
		_, e.Caret = e.letters()
		e.Refresh()
	}
}

// SetText is Put, but calls back.
func (e *Entry) SetText(text string) {
	if text != e.Text {
		e.Put(text)
		e.changed(e.Value())
	}
}

// SelectedText is "" if nothing is selected.
func (e *Entry) SelectedText() string {
	from, to := e.selected()
	return string([]rune(e.Text)[from:to])
}

// letters returns the text, and the caret's place in it.
func (e *Entry) letters() (letters []rune, caret int) {
	letters = []rune(e.Text)
	return letters, min(e.Caret, len(letters))
}

// selected is the range of the selection, which is empty at the caret if there is none.
func (e *Entry) selected() (from, to int) {
	length := utf8.RuneCountInString(e.Text)
	caret := min(e.Caret, length)
	other := min(max(caret+e.selection, 0), length)
	return min(caret, other), max(caret, other)
}

// moveCaret extends the selection, or else drops it.
func (e *Entry) moveCaret(to int, extend bool) {
	to = min(max(to, 0), utf8.RuneCountInString(e.Text))
	if extend {
		e.selection += e.Caret - to
	} else {
		e.selection = 0
	}
	e.Caret = to
	e.showCaret()
}

func (e *Entry) selectRange(from, to int) {
	e.Caret, e.selection = from, 0
	e.moveCaret(to, true)
}

// replace puts text in place of a range of characters, as the user's own edit.
func (e *Entry) replace(from, to int, text string) {
	letters, caret := e.letters()
	from, to = max(from, 0), min(to, len(letters))
	if e.Disabled() || from == to && text == "" {
		return
	}
	e.undo = append(e.undo[max(len(e.undo)-maxEntryUndo, 0):], entryState{e.Text, caret})
	e.redo = nil
	e.apply(entryState{string(letters[:from]) + text + string(letters[to:]), from + utf8.RuneCountInString(text)})
}

func (e *Entry) replaceSelection(text string) {
	from, to := e.selected()
	e.replace(from, to, text)
}

func (e *Entry) apply(state entryState) {
	e.Text = state.text
	e.moveCaret(state.caret, false)
	e.changed(e.Value())
}

// stepHistory undoes or redoes an edit.
func (e *Entry) stepHistory(from, to *[]entryState) {
	if last := len(*from) - 1; last >= 0 {
		state := (*from)[last]
		*from, *to = (*from)[:last], append(*to, entryState{e.Text, e.Caret})
		e.apply(state)
	}
}

func (e *Entry) paste(text string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if !e.MultiLine {
		text = strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", " ")
	}
	e.replaceSelection(text)
}

// pendingRomaji is the unfinished syllable just before the caret.
func (e *Entry) pendingRomaji() string {
	if !e.Kana {
		return ""
	}
	letters, caret := e.letters()
	for start := max(caret-longestStart, 0); start < caret; start++ {
		if romaji := string(letters[start:caret]); startsSyllable(romaji) {
			return romaji
		}
	}
	return ""
}

// finishSyllable ends one that was left half typed.
func (e *Entry) finishSyllable() {
	if romaji := e.pendingRomaji(); romaji != "" {
		_, caret := e.letters()
		e.replace(caret-len(romaji), caret, finishRomaji(romaji))
	}
}
