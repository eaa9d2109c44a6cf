// Package dicttab is the tab that shows the word list in use, and changes it.
package dicttab

import (
	"bytes"
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/dict"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/preview"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/words"
)

// Tab implements tab.Tab.
type Tab struct {
	s          *tab.Session
	state      state
	neverSaved bool
	words      *words.InUse

	previewer                   *preview.Previewer
	copying, loading, searching *job.Runner
	wanted                      stack                       // the list in use, or the one being loaded
	loaded                      map[source]*dict.Dictionary // its files
	asked, found                matches
	chosen                      string // the word in the card
	row                         int    // where it was in the list

	widgets
}

// New returns the tab as it was last left. Its list is loaded when it is first shown.
func New(env *tab.Env, inUse *words.InUse) *Tab {
	const name = "dict"
	t := &Tab{
		words: inUse, loaded: map[source]*dict.Dictionary{},
		copying: job.NewRunner(env.Post), loading: job.NewRunner(env.Post), searching: job.NewRunner(env.Post),
	}
	t.state = state{Base: defaultBase(env.Store), Marks: inUse.Held(name)}
	t.s = tab.NewSession(env, name, &t.state, (*state).valid)
	t.neverSaved = !env.Store.Has(name)
	t.previewer = preview.New(t.s)
	inUse.AskForList = func(over *tab.Session) { t.askFor(over, t.state.setBase) }
	inUse.Listen(func() { t.s.Changed(t.s, true) })
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.previewer.Cancel()
	t.copying.Cancel()
	t.loading.Cancel()
	t.searching.Cancel()
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	if t.neverSaved { // the default list is saved before any work can be done with it
		t.neverSaved = false
		t.s.Update(func() {})
	}
	t.words.SetLanguage(t.s.Lang)
	t.load()
	t.words.Hold(t.s.Name, t.state.Marks)
	t.find()
	t.showWidgets()
}

// Help implements tab.Tab.
func (t *Tab) Help() string { return t.s.T("dict.help") }

// writer returns what writes the words that are listed now.
func (t *Tab) writer(format dict.Format) func() ([]byte, error) {
	list, words := t.found.list, t.found.words
	return func() ([]byte, error) {
		if list == nil {
			return nil, nil
		}
		var file bytes.Buffer
		err := list.Write(&file, format, words)
		return file.Bytes(), err
	}
}

// Text implements tab.Tab.
func (t *Tab) Text() string {
	text, _ := t.writer(dict.List)() // a buffer takes any write
	return string(text)
}

// FileName implements tab.Namer.
func (t *Tab) FileName() (name, extension string) {
	s := t.state.Search
	asked := strings.Fields(strings.Join([]string{s.Query, s.Text, s.Rack}, " "))
	if s.View != words.Unmarked || len(asked) == 0 {
		asked = append([]string{t.viewName(s.View)}, asked...)
	}
	return t.words.Edition() + " " + strings.Join(asked, " "), ""
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture {
	return parts.NewPicture(fyne.NewSize(640, 320), t.drawNamedChart)
}

// Clear implements tab.Tab.
func (t *Tab) Clear() { t.s.Edit(func() { t.state.Search = search{} }) }

// Solve implements tab.Tab. The search needs no asking, so this only goes to it.
func (t *Tab) Solve() { t.keys() }
