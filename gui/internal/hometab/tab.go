// Package hometab is the first page: the games with their lessons and today's puzzles,
// and the library of the user's work.
package hometab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/library"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/puzzle"
)

// Name is that of the tab's session.
const Name = "home"

// A Frame is what the window lends to the home page alone.
type Frame struct {
	Tabs    []tab.Tab
	Library *library.Library
	// TurnTo builds a tab and brings it into view. OpenIn also gives it a file.
	TurnTo func(tab string)
	OpenIn func(tab string, file open.File)
}

// state is all that is saved. Its JSON is a released format.
type state struct {
	InLibrary bool `json:"in_library,omitempty"`
}

// A game is a tab that has a card.
type game struct {
	name string
	tab  tab.Tab
}

func (g game) card() tab.Card { return g.tab.(tab.Game).Card() }

func (g game) hasPuzzles() bool { return g.card().Trainer != nil && g.card().Trainer.HasPuzzles() }

// Tab implements tab.Tab.
type Tab struct {
	s     *tab.Session
	frame Frame
	state state
	games []game

	entries []library.Entry // nil until they are first read
	reloads int
	closed  bool

	views   *fyne.Container
	cards   cardsPane
	library libraryPane
}

// New returns the home page as it was last left.
func New(env *tab.Env, frame Frame) *Tab {
	t := &Tab{frame: frame}
	for _, other := range frame.Tabs {
		if _, isGame := other.(tab.Game); isGame {
			t.games = append(t.games, game{other.Session().Name, other})
		}
	}
	t.s = tab.NewSession(env, Name, &t.state, func(*state) bool { return true })
	return t
}

func (t *Tab) game(name string) (game, bool) {
	i := slices.IndexFunc(t.games, func(g game) bool { return g.name == name })
	if i < 0 {
		return game{}, false
	}
	return t.games[i], true
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.views = container.NewStack(t.buildCards())
	t.library.box = nil
	return tab.Panes{Input: t.views, Keys: func() parts.Typable {
		if t.state.InLibrary {
			parts.Focus(t.library.search)
			return t.library.search
		}
		return t.cards.library
	}}
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	t.showEntries()
	if t.s.InView(Name) {
		t.reload()
	}
}

func (t *Tab) showEntries() {
	if t.state.InLibrary && t.library.box == nil {
		t.views.Add(t.buildLibrary()) // only now, so that the first start is not the slower for it
	}
	parts.Reveal(!t.state.InLibrary, t.cards.box)
	if t.library.box != nil {
		parts.Reveal(t.state.InLibrary, t.library.box)
	}
	if t.state.InLibrary {
		t.showLibrary()
	} else {
		t.showCards()
	}
}

// reload reads the library and the progress behind the writes that are waiting, and so
// with all that this window or another has done.
func (t *Tab) reload() {
	t.reloads++ // in place of a waiting read, this one would pass the writes queued since
	t.s.Store.Run(fmt.Sprint("read library ", t.reloads), func() error {
		entries, err := t.frame.Library.Entries()
		_ = t.s.Progress.Sync() // its own writes report what fails
		t.s.Post(func() {
			if t.closed {
				return
			}
			t.entries = append([]library.Entry{}, entries...)
			t.showEntries()
			if err != nil {
				t.s.Fail(err)
			}
		})
		return nil
	})
}

// ShowLibrary changes between the library and the games.
func (t *Tab) ShowLibrary(on bool) {
	t.s.Update(func() { t.state.InLibrary = on })
	if on {
		parts.Focus(t.library.search)
	} else {
		parts.Focus(t.cards.library)
	}
}

// Help implements tab.Tab.
func (t *Tab) Help() string {
	if t.state.InLibrary {
		return t.s.T("library.help")
	}
	return t.s.T("home.help")
}

// Format implements tab.Tab. A puzzle's code is pasted, never a file.
func (*Tab) Format() open.Format {
	return open.Format{Game: Name, Recognises: func(head string, file open.File) bool {
		return file.Path == "" && puzzle.LooksLikeCode(head)
	}}
}

// Open implements tab.Tab. Besides codes, it gets the files that no tab recognises.
func (t *Tab) Open(file open.File) error {
	head, _ := file.Head()
	if !t.Format().Recognises(head, file) {
		return open.WhyUnrecognised(file)
	}
	return t.openCode(head)
}

func (t *Tab) openCode(code string) error {
	id, err := puzzle.ParseCode(code)
	if err != nil {
		return err
	}
	g, found := t.game(id.Game)
	if !found || !g.hasPuzzles() {
		return i18n.Errorf("puzzle.mistyped-code")
	}
	t.frame.TurnTo(g.name)
	g.card().Trainer.Start(id)
	return nil
}

// Text implements tab.Tab. The home page has no work of its own.
func (*Tab) Text() string { return "" }

// Picture implements tab.Tab.
func (*Tab) Picture() *parts.Picture { return nil }

// Clear implements tab.Tab.
func (*Tab) Clear() {}

// Solve implements tab.Tab.
func (*Tab) Solve() {}

// Close implements tab.Tab.
func (t *Tab) Close() { t.closed = true }
