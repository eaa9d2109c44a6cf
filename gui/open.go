package gui

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// maxRackText is the size of the largest rack, with some spaces.
const maxRackText = 1 << 10

// askToOpen asks for a file, for a page or, with nil, for whichever it suits.
func (w *window) askToOpen(p *page) { w.askForPath(func(path string) { w.openPath(path, p) }) }

func (w *window) askForData(take func(open.File)) {
	w.askForPath(func(path string) {
		w.read(path, func(file open.File) func() { return func() { take(file) } })
	})
}

func (w *window) askForPath(take func(path string)) {
	title, folder := w.T("action.open"), w.lastFolder()
	w.dialogs.Ask(func() (string, error) { return w.system.askOpen(title, folder) }, func(path string, err error) {
		if err != nil {
			w.session().Fail(err)
		} else if path != "" {
			take(path)
		}
	})
}

func (w *window) lastFolder() string {
	if len(w.settings.Recent) == 0 {
		return ""
	}
	return filepath.Dir(w.settings.Recent[0])
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	for _, file := range files {
		w.openPath(file.Path(), nil)
	}
}

// openPath gives a file to a page or, with nil, to the one that recognises it.
func (w *window) openPath(path string, p *page) {
	w.read(path, func(file open.File) func() {
		if p == nil {
			p = w.tabFor(file)
		}
		sum := tab.Sum(file.Data)
		return func() {
			if w.open(file, p) {
				w.session().RecordFileSum(file.Path, sum)
				w.remember(file.Path)
			}
		}
	})
}

// read reads a file and calls prepare in the background, and then what that returns
// on the UI thread.
func (w *window) read(path string, prepare func(open.File) func()) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	w.reading.Add(path, func() {
		then, err := job.Guarded(func() (func(), error) {
			file, err := open.ReadFile(path, open.MaxSize, open.Options{})
			if err != nil {
				return nil, err
			}
			return prepare(file), nil
		})
		if err != nil {
			then = func() { w.session().Fail(err) }
		}
		w.Post(then)
	})
}

// tabFor is the page whose format recognises a file, or nil.
func (w *window) tabFor(file open.File) *page {
	format, found := open.Detect(w.formats, file)
	if !found {
		return nil
	}
	return w.pageNamed(format.Game)
}

// open gives a file to a page. If none recognises it, the one in view says why not.
func (w *window) open(file open.File, p *page) bool {
	if p == nil {
		p = w.page()
	}
	w.CloseDialog()
	w.turnTo(p)
	p.Session().StopLoading() // or an earlier file could take this one's place
	err := p.Open(file)
	if err != nil {
		name := w.NameOf(file)
		p.Session().Fail(&i18n.InputError{File: name, Err: err})
	}
	return err == nil
}

// paste sends a whole roll, stage or word list to its tab, wherever the cursor
// is. Anything else goes to the entry that has the cursor.
func (w *window) paste() {
	data := []byte(w.app.Clipboard().Content())
	p := w.tabFor(open.File{Data: data})
	entry, typing := w.Canvas().Focused().(*parts.Entry)
	// A few lines of kana are as likely a rack as a word list.
	rackLike := typing && entry.Kana && p == w.pageNamed("dict") && p != w.page() && len(data) <= maxRackText
	if taker, ok := w.page().Tab.(tab.PasteTarget); ok && taker.AcceptsPaste(string(data)) {
		p = nil // the entry, or else the page in view
	}
	switch {
	case typing && (p == nil || rackLike || p == w.page() && entry.MultiLine):
		entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: w.app.Clipboard()})
	case len(data) > 0:
		w.open(open.File{Data: data}, p)
	}
}
