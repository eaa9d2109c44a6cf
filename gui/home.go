package gui

import (
	"path/filepath"

	"kaiseki/gui/internal/hometab"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/library"
	"kaiseki/internal/app/open"
)

// withHome puts the home page before the other tabs, and starts keeping their work in
// its library.
func (w *window) withHome(pages []*page) []*page {
	var tabs []tab.Tab
	for _, p := range pages {
		tabs = append(tabs, p.Tab)
	}
	kept := library.New(w.system.folder)
	w.recorder = library.NewRecorder(kept, w.store.Run)
	w.home = hometab.New(w.Env, hometab.Frame{
		Tabs: tabs, Library: kept,
		TurnTo: func(name string) { w.turnTo(w.pageNamed(name)) },
		OpenIn: func(name string, file open.File) { w.open(file, w.pageNamed(name)) },
	})
	w.GoHome = func() { w.goHome(false) }
	return append([]*page{{Tab: w.home}}, pages...)
}

func (w *window) goHome(toLibrary bool) {
	w.turnTo(w.pageNamed(hometab.Name))
	w.home.ShowLibrary(toLibrary)
}

// onWork makes an action do nothing on the home page, which has no work of its own.
func (w *window) onWork(action func()) func() {
	return func() {
		if w.session().Name != hometab.Name {
			action()
		}
	}
}

// keepInLibrary is for after each change of a tab's state.
func (w *window) keepInLibrary(p *page) {
	keeper, keeps := p.Tab.(tab.Keeper)
	if !keeps {
		return
	}
	s, work := p.Session(), keeper.Work()
	if work.Title == "" && len(work.Players) == 0 && s.Path() != "" {
		work.Title = filepath.Base(s.Path())
	}
	w.recorder.Note(library.Change{
		Game: s.Name, Work: work, Serial: s.Present.Serial, Edited: s.CanUndo() && !s.CanRedo(), At: w.Now(),
	})
}
