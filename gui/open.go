package gui

import (
	"cmp"
	"path/filepath"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// A readRequest is a file to read, and what to do with it. prepare runs in the background, and
// what it returns on the UI thread.
type readRequest struct {
	path    string
	prepare func(open.File) func()
}

// askToOpen asks for a file, for a page or, with nil, for whichever it suits.
func (w *window) askToOpen(p *page) { w.askForPath(func(path string) { w.openPath(path, p) }) }

func (w *window) askForData(take func(open.File)) {
	w.askForPath(func(path string) {
		w.read(readRequest{path, func(file open.File) func() { return func() { take(file) } }})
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
func (w *window) openPath(path string, p *page) { w.read(w.opening(path, p)) }

func (w *window) opening(path string, chosen *page) readRequest {
	return readRequest{path, func(file open.File) func() {
		p, sum := chosen, tab.Sum(file.Data)
		if p == nil {
			p = w.tabFor(file)
		}
		return func() {
			if w.open(file, p) {
				w.session().RecordFileSum(file.Path, sum)
				w.addRecent(file.Path)
			}
		}
	}}
}

// read leaves the request with the page that took the file, which may repeat it in another encoding.
func (w *window) read(request readRequest) {
	w.readInBackground(request.path, func(file open.File) func() {
		finish := request.prepare(file)
		return func() {
			finish()
			w.page().lastRead = readRequest{file.Path, request.prepare}
			w.changed(w.session(), false)
		}
	})
}

func (w *window) readInBackground(path string, prepare func(open.File) func()) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	options := open.Options{Encoding: w.encodingOf(path)}
	w.reading.Add(path, func() {
		finish, err := job.Guarded(func() (func(), error) {
			file, err := open.ReadFile(path, open.MaxSize, options)
			if err != nil {
				return nil, err
			}
			return prepare(file), nil
		})
		if err != nil {
			finish = func() { w.session().Fail(err) }
		}
		w.Post(finish)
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
	p = cmp.Or(p, w.page())
	w.CloseDialog()
	w.turnTo(p)
	p.Session().StopLoading() // or an earlier file could take this one's place
	err := p.Open(file)
	if err != nil {
		p.Session().Fail(&i18n.InputError{File: w.NameOf(file), Err: err})
	}
	return err == nil
}
