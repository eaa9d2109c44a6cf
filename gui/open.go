package gui

import (
	"errors"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/i18n"
	"kaiseki/internal/textfile"
)

const (
	// maxFile is the largest limit of any tab.
	maxFile = 256 << 20
	// headSize is how much of a file decides which tab it is for.
	headSize = 256 << 10
	// maxRackText is the size of the largest rack, with some spaces.
	maxRackText = 1 << 10
)

// askToOpen asks for a file, for a page or, with nil, for whichever it suits.
func (w *window) askToOpen(p *page) { w.askForPath(func(path string) { w.openPath(path, p) }) }

func (w *window) askForData(take func(tab.File)) {
	w.askForPath(func(path string) {
		w.read(path, func(file tab.File) func() { return func() { take(file) } })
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

// openPath gives a file to a page or, with nil, to the one that claims it.
func (w *window) openPath(path string, p *page) {
	w.read(path, func(file tab.File) func() {
		if p == nil {
			p = w.claimant(file.Data)
		}
		return func() {
			if w.open(file, p) {
				w.session().Saw(file.Path, file.Sum)
				w.remember(file.Path)
			}
		}
	})
}

// read reads a file and calls prepare in the background, and then what that returns
// on the UI thread.
func (w *window) read(path string, prepare func(tab.File) func()) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	w.reading.Add(path, func() {
		then, err := job.Guarded(func() (func(), error) {
			data, err := readFile(path)
			if err != nil {
				return nil, err
			}
			return prepare(tab.File{Path: path, Data: data, Sum: tab.Sum(data)}), nil
		})
		if err != nil {
			then = func() { w.session().Fail(err) }
		}
		w.Post(then)
	})
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := textfile.Bytes(file, maxFile)
	if err != nil {
		return nil, &i18n.InputError{File: path, Err: err}
	}
	return data, nil
}

// claimOrder has the tabs with the strictest forms first: a line of digits is a record
// if it can be one, and almost any Japanese text has some words in it.
var claimOrder = []string{"kirby", "oq", "doves", "mahjong", "secondbest", "dice", "moji", "dict"}

// claimant is the first page that claims the data, or nil.
func (w *window) claimant(data []byte) *page {
	head, _, err := textfile.Decode(data[:min(len(data), headSize)])
	if fault, _ := errors.AsType[*textfile.Error](err); fault != nil && fault.Cause == textfile.Newer {
		return nil
	}
	for _, name := range claimOrder {
		if p := w.pageNamed(name); p.Claims(head, data) {
			return p
		}
	}
	return nil
}

// open gives a file to a page. If none claims it, the one in view says why not.
func (w *window) open(file tab.File, p *page) bool {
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
	p := w.claimant(data)
	entry, typing := w.Canvas().Focused().(*parts.Entry)
	// A few lines of kana are as likely a rack as a word list.
	rackLike := typing && entry.Kana && p == w.pageNamed("dict") && p != w.page() && len(data) <= maxRackText
	if taker, ok := w.page().Tab.(tab.Taker); ok && taker.Takes(string(data)) {
		p = nil // the entry, or else the page in view
	}
	switch {
	case typing && (p == nil || rackLike || p == w.page() && entry.MultiLine):
		entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: w.app.Clipboard()})
	case len(data) > 0:
		w.open(tab.File{Data: data}, p)
	}
}
