package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/open"
)

// maxKanaPaste is the size of the longest text that is more likely meant for a kana entry than
// as a file of its own.
const maxKanaPaste = 1 << 10

// copy copies the selection, or else the tab's text.
func (w *window) copy() {
	if entry, ok := w.Canvas().Focused().(*parts.Entry); ok && entry.SelectedText() != "" {
		w.app.Clipboard().SetContent(entry.SelectedText())
	} else {
		w.onWork(w.copyText)()
	}
}

func (w *window) copyText() {
	text := w.page().Text
	if copier, ok := w.page().Tab.(tab.Copier); ok {
		text = copier.CopyText
	}
	w.app.Clipboard().SetContent(text())
	w.session().Say(w.T("status.copied"))
}

// paste sends a text that a tab recognises to that tab, wherever the caret is. Anything else
// goes to the entry that has the caret.
func (w *window) paste() {
	text := w.app.Clipboard().Content()
	file := open.File{Data: []byte(text)}
	p := w.tabFor(file)
	if target, ok := w.page().Tab.(tab.PasteTarget); ok && target.AcceptsPaste(text) {
		p = nil // the entry, or else the page in view
	}
	if entry, ok := w.Canvas().Focused().(*parts.Entry); ok && w.belongsInEntry(entry, text, p) {
		entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: w.app.Clipboard()})
	} else if text != "" {
		w.open(file, p)
	}
}

// belongsInEntry is given the page that recognises a pasted text, or nil.
func (w *window) belongsInEntry(entry *parts.Entry, text string, p *page) bool {
	switch p {
	case nil:
		return true
	case w.page():
		return entry.MultiLine
	}
	// The format that is asked last takes any few lines of kana.
	last := slices.MaxFunc(w.formats, func(a, b open.Format) int { return cmp.Compare(a.Order, b.Order) })
	return entry.Kana && p.Session().Name == last.Game && len(text) <= maxKanaPaste
}
