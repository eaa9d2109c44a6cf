package gui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/atomicfile"
	"kaiseki/internal/base/textfile"
)

func (w *window) save() {
	p := w.page()
	path := p.Session().Path()
	if path == "" || p.Session().Detached {
		w.saveAs()
		return
	}
	file, err := open.ReadFile(path, open.MaxSize, open.Options{})
	if errors.Is(err, fs.ErrNotExist) || err == nil && p.Session().HasFileSum(path, tab.Sum(file.Data)) {
		w.saveText(p, path)
		return
	}
	w.Ask(w.T("store.changed-title"), w.T("store.changed", filepath.Base(path)),
		parts.NewButton(w.T("store.replace"), nil, func() { w.saveText(p, path) }),
		parts.NewButton(w.T("menu.save-as"), nil, w.saveAs).Stress(true))
}

// quit closes the window, but asks first if some work could not be saved.
func (w *window) quit() {
	err := w.store.Retry()
	if err == nil {
		w.Close()
		return
	}
	w.CloseDialog()
	w.Ask(w.T("store.unsaved-title"), w.T("store.unsaved", w.Describe(err)), parts.NewButton(w.T("store.quit-anyway"), nil, w.Close))
}

func (w *window) saveAs() {
	p := w.page()
	w.askToSave(p, "menu.save-as", ".txt", func(path string) { w.saveText(p, path) })
}

func (w *window) saveText(p *page, path string) {
	data := []byte(textfile.Stamp + p.Text())
	sum := tab.Sum(data)
	p.Session().RecordPendingSum(path, sum)
	if w.wrote(p, path, atomicfile.Write(path, data)) {
		p.Session().RecordFileSum(path, sum)
		if !p.Session().Detached {
			p.Session().SetPath(path)
		}
		w.rememberEncoding(path, "") // it is UTF-8 now
		w.addRecent(path)
	}
}

func (w *window) exportPicture() { w.export("menu.export", ".png", w.page().Picture().PNG()) }

func (w *window) export(titleKey, extension string, content func() ([]byte, error)) {
	p := w.page()
	w.askToSave(p, titleKey, extension, func(path string) {
		w.exporting.Add(path, func() {
			data, err := job.Guarded(content)
			if err == nil {
				err = atomicfile.Write(path, data)
			}
			w.Post(func() { w.wrote(p, path, err) })
		})
	})
}

// wrote tells the user how a write ended, and reports whether it succeeded.
func (w *window) wrote(p *page, path string, err error) bool {
	if p.Session().Fail(err); err == nil {
		p.Session().Say(w.T("status.saved", path))
	}
	return err == nil
}

func (w *window) askToSave(p *page, titleKey, extension string, save func(path string)) {
	s := p.Session()
	title, folder, name := strings.TrimSuffix(w.T(titleKey), "…"), w.lastFolder(), s.Name
	if path := s.Path(); path != "" && !s.Detached {
		folder, name = filepath.Dir(path), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	w.dialogs.Ask(func() (string, error) { return w.system.askSave(title, folder, name+extension) }, func(path string, err error) {
		if path != "" && filepath.Ext(path) == "" {
			// The dialog asked about replacing the name as typed, not this one.
			path += extension
			if _, missing := os.Lstat(path); missing == nil {
				err = i18n.Errorf("error.exists", path)
			}
		}
		if err != nil {
			s.Fail(err)
		} else if path != "" {
			save(path)
		}
	})
}

// copy copies the selection, or else the tab's text.
func (w *window) copy() {
	if entry, ok := w.Canvas().Focused().(*parts.Entry); ok && entry.SelectedText() != "" {
		w.app.Clipboard().SetContent(entry.SelectedText())
	} else {
		w.onWork(w.copyText)()
	}
}

func (w *window) copyText() {
	w.app.Clipboard().SetContent(w.page().Text())
	w.session().Say(w.T("status.copied"))
}
