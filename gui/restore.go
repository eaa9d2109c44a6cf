package gui

import (
	"os"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
)

// A tab is marked in the store while its saved work is read and first drawn, and whenever the
// window then stalls in its first seconds in view. A start that finds a mark sets that work
// aside, so that work which hangs or crashes the window cannot lock the user out.

// watchRestore takes a page's mark away once the window answers.
func (w *window) watchRestore(p *page) {
	w.stopWatching()
	name := p.Session().Name
	w.store.MarkRestoring(name, true)
	w.stopWatching = job.Watch(w.Post, func(stalled bool) { w.store.MarkRestoring(name, stalled) })
}

// offerSetAsideWork is for a page in view whose work this start has set aside.
func (w *window) offerSetAsideWork(p *page) {
	s := p.Session()
	path := s.SetAside
	s.SetAside = ""
	retry := parts.NewButton(w.T("store.try-again"), nil, func() {
		w.watchRestore(p)
		s.RestoreFrom(path)
	})
	saveCopy := parts.NewButton(w.T("store.save-copy"), nil, func() {
		w.export("store.save-copy", ".json", func() ([]byte, error) { return os.ReadFile(path) })
	})
	w.CloseDialog()
	w.Ask(w.T("store.unfinished-title"), w.T("store.unfinished", path), retry, saveCopy.Stress(true))
}
