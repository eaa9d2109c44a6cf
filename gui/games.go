package gui

import (
	"kaiseki/gui/internal/dicetab"
	"kaiseki/gui/internal/dicttab"
	"kaiseki/gui/internal/dovestab"
	"kaiseki/gui/internal/kirbytab"
	"kaiseki/gui/internal/mahjongtab"
	"kaiseki/gui/internal/mojitab"
	"kaiseki/gui/internal/oqtab"
	"kaiseki/gui/internal/secondbesttab"
	"kaiseki/gui/internal/words"
)

// newPages lists the tabs in their order. It is the only place in the frame that names a game.
// The fault is that of loading what tabs share.
func (w *window) newPages() (pages []*page, fault error) {
	wordList := words.New(w.store)
	return []*page{
		{Tab: dicetab.New(w.Env)},
		{Tab: mojitab.New(w.Env, wordList), shares: wordList},
		{Tab: secondbesttab.New(w.Env, w.system.cache)},
		{Tab: dovestab.New(w.Env)},
		{Tab: oqtab.New(w.Env)},
		{Tab: mahjongtab.New(w.Env)},
		{Tab: kirbytab.New(w.Env)},
		{Tab: dicttab.New(w.Env, wordList), shares: wordList},
	}, wordList.Fault
}
