package parts

import (
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/widget"
)

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.focused = true
	e.showCaret()
	if e.OnFocus != nil {
		e.OnFocus()
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.finishSyllable()
	e.focused, e.shiftDown = false, false
	e.Refresh()
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	if !e.Kana {
		e.replaceSelection(string(r))
		return
	}
	from, to := e.selected()
	pending := ""
	if from == to {
		pending = e.pendingRomaji()
	}
	kana, rest := Romaji(pending, r)
	e.replace(from-len(pending), to, kana+rest)
}

// KeyDown implements desktop.Keyable. A typed key does not say whether Shift is held.
func (e *Entry) KeyDown(key *fyne.KeyEvent) { e.shiftDown = e.shiftDown || isShift(key) }

// KeyUp implements desktop.Keyable.
func (e *Entry) KeyUp(key *fyne.KeyEvent) { e.shiftDown = e.shiftDown && !isShift(key) }

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	_, caret := e.letters()
	switch key.Name {
	case fyne.KeyEscape:
		passKey(e, key)
	case fyne.KeyBackspace:
		e.deleteTo(caret - 1)
	case fyne.KeyDelete:
		e.deleteTo(caret + 1)
	case fyne.KeyReturn, fyne.KeyEnter:
		e.finishSyllable()
		if e.MultiLine {
			e.replaceSelection("\n")
		} else if e.OnSubmitted != nil {
			e.OnSubmitted(e.Text)
		}
	case fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown,
		fyne.KeyHome, fyne.KeyEnd, fyne.KeyPageUp, fyne.KeyPageDown:
		e.finishSyllable()
		e.moveCaret(e.caretAfter(key.Name), e.shiftDown)
	}
}

// deleteTo deletes the selection or, with none, from the caret to a place.
func (e *Entry) deleteTo(place int) {
	from, to := e.selected()
	if from == to {
		from, to = min(from, place), max(to, place)
	}
	e.replace(from, to, "")
}

// caretAfter is where a key moves the caret.
func (e *Entry) caretAfter(key fyne.KeyName) int {
	letters, caret := e.letters()
	from, to := e.selected()
	dropsSelection := from < to && !e.shiftDown
	switch {
	case key == fyne.KeyLeft && dropsSelection:
		return from
	case key == fyne.KeyRight && dropsSelection:
		return to
	case key == fyne.KeyLeft:
		return caret - 1
	case key == fyne.KeyRight:
		return caret + 1
	case e.MultiLine:
		return e.caretInRowsAfter(key)
	case key == fyne.KeyHome || key == fyne.KeyUp || key == fyne.KeyPageUp:
		return 0
	}
	return len(letters)
}

func (e *Entry) caretInRowsAfter(key fyne.KeyName) int {
	caret := e.caretBox()
	at, page := caret.Middle(), e.Size().Height-caret.H
	switch key {
	case fyne.KeyHome:
		at.X = 0
	case fyne.KeyEnd:
		at.X = e.Size().Width
	case fyne.KeyUp:
		at.Y -= caret.H
	case fyne.KeyDown:
		at.Y += caret.H
	case fyne.KeyPageUp:
		at.Y -= page
	case fyne.KeyPageDown:
		at.Y += page
	}
	return e.placeAt(at)
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	switch s := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		e.selectRange(0, len(e.Text))
	case *fyne.ShortcutCopy:
		e.copyTo(s.Clipboard)
	case *fyne.ShortcutCut:
		e.copyTo(s.Clipboard)
		e.replaceSelection("")
	case *fyne.ShortcutPaste:
		e.paste(s.Clipboard.Content())
	case *fyne.ShortcutUndo:
		e.stepHistory(&e.undo, &e.redo)
	case *fyne.ShortcutRedo:
		e.stepHistory(&e.redo, &e.undo)
	case *desktop.CustomShortcut:
		e.typedModifiedKey(s)
	}
}

func (e *Entry) copyTo(clipboard fyne.Clipboard) {
	if text := e.SelectedText(); text != "" {
		clipboard.SetContent(text)
	}
}

// typedModifiedKey moves and deletes by words, and passes other shortcuts to the window.
func (e *Entry) typedModifiedKey(s *desktop.CustomShortcut) {
	letters, caret := e.letters()
	extend := s.Modifier&fyne.KeyModifierShift != 0
	switch s.KeyName {
	case fyne.KeyLeft:
		e.moveCaret(wordEdge(letters, caret, -1), extend)
	case fyne.KeyRight:
		e.moveCaret(wordEdge(letters, caret, 1), extend)
	case fyne.KeyHome:
		e.moveCaret(0, extend)
	case fyne.KeyEnd:
		e.moveCaret(len(letters), extend)
	case fyne.KeyBackspace:
		e.deleteTo(wordEdge(letters, caret, -1))
	case fyne.KeyDelete:
		e.deleteTo(wordEdge(letters, caret, 1))
	default:
		if window, ok := canvasOf(e).(fyne.Shortcutable); ok {
			window.TypedShortcut(s)
		}
	}
}

// wordEdge goes from a place, in a direction of 1 or -1, over any spaces and then over one
// word. In Japanese a word is a run of one script.
func wordEdge(letters []rune, place, direction int) int {
	passed := ' '
	for next := min(place, place+direction); next >= 0 && next < len(letters); next += direction {
		letter := letters[next]
		sameWord := !unicode.IsSpace(letter) && scriptOf(letter) == scriptOf(passed)
		if letter != 'ー' { // which lengthens either kana
			if !unicode.IsSpace(passed) && !sameWord {
				break
			}
			passed = letter
		}
		place += direction
	}
	return place
}

// Cursor implements desktop.Cursorable.
func (e *Entry) Cursor() desktop.Cursor { return desktop.TextCursor }

// MouseDown implements desktop.Mouseable. A third click selects all.
func (e *Entry) MouseDown(m *desktop.MouseEvent) {
	if e.Disabled() {
		return
	}
	at := m.Position
	if e.MultiLine {
		at = at.Add(e.scroller.scroll.Offset)
	}
	e.finishSyllable()
	switch {
	case m.Button != desktop.MouseButtonPrimary:
	case time.Since(e.doubleTapped) < fyne.CurrentApp().Driver().DoubleTapDelay():
		e.selectRange(0, len(e.Text))
	default:
		e.moveCaret(e.placeAt(at), m.Modifier&fyne.KeyModifierShift != 0)
	}
	Focus(e)
}

// MouseUp implements desktop.Mouseable.
func (e *Entry) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable. MouseDown has done the work.
func (e *Entry) Tapped(*fyne.PointEvent) {}

// DoubleTapped implements fyne.DoubleTappable. It selects a word.
func (e *Entry) DoubleTapped(*fyne.PointEvent) {
	e.doubleTapped = time.Now()
	letters, caret := e.letters()
	end := wordEdge(letters, caret, 1)
	e.selectRange(wordEdge(letters, end, -1), end)
}

// Dragged implements fyne.Draggable.
func (e *Entry) Dragged(drag *fyne.DragEvent) { e.dragTo(drag.Position) }

func (e *Entry) dragTo(at fyne.Position) { e.moveCaret(e.placeAt(at), true) }

// DragEnd implements fyne.Draggable.
func (e *Entry) DragEnd() {}

// TappedSecondary implements fyne.SecondaryTappable. It opens the clipboard's menu.
func (e *Entry) TappedSecondary(tap *fyne.PointEvent) {
	item := func(label string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(lang.L(label), func() { e.TypedShortcut(shortcut) })
	}
	clipboard := fyne.CurrentApp().Clipboard()
	menu := fyne.NewMenu("",
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}),
		item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}),
		item("Select all", &fyne.ShortcutSelectAll{}),
	)
	widget.ShowPopUpMenuAtPosition(menu, canvasOf(e), tap.AbsolutePosition)
}
