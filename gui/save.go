package gui

import (
	"os"
	"path/filepath"
	"strings"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/store"
	"kaiseki/internal/i18n"
)

func (w *window) save() {
	if p := w.page(); p.Session().Path() == "" || p.Session().Aside {
		w.saveAs()
	} else {
		w.saveText(p, p.Session().Path())
	}
}

func (w *window) saveAs() {
	p := w.page()
	w.askToSave(p, "menu.save-as", ".txt", func(path string) { w.saveText(p, path) })
}

func (w *window) saveText(p *page, path string) {
	if w.write(p, path, []byte(p.Text())) {
		if !p.Session().Aside {
			p.Session().SetPath(path)
		}
		w.remember(path)
	}
}

func (w *window) exportPicture() { w.export("menu.export", ".png", w.page().Picture().PNG) }

func (w *window) export(titleKey, extension string, content func() ([]byte, error)) {
	p := w.page()
	w.askToSave(p, titleKey, extension, func(path string) {
		if data, err := content(); err != nil {
			p.Session().Fail(err)
		} else {
			w.write(p, path, data)
		}
	})
}

func (w *window) write(p *page, path string, data []byte) bool {
	err := store.WriteFile(path, data)
	if p.Session().Fail(err); err == nil {
		p.Session().Say(w.T("status.saved", path))
	}
	return err == nil
}

func (w *window) askToSave(p *page, titleKey, extension string, save func(path string)) {
	s := p.Session()
	title, folder, name := strings.TrimSuffix(w.T(titleKey), "…"), w.lastFolder(), s.Name
	if path := s.Path(); path != "" {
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
		w.copyText()
	}
}

func (w *window) copyText() {
	w.app.Clipboard().SetContent(w.page().Text())
	w.session().Say(w.T("status.copied"))
}
