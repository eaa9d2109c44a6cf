// Package dicttab is the tab that shows the word list in use, and changes it.
package dicttab

import (
	"bytes"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/wordlists"
)

// state is all that is saved and undone. Its JSON is a released format.
type state struct {
	Base   source   `json:"base"`
	Layers []source `json:"layers,omitempty"`
	Marks  int      `json:"marks"` // how many of this tab's corrections stand
	Search search   `json:"search"`
}

func (s *state) valid() bool {
	return slices.Contains(views, s.Search.View) &&
		!slices.ContainsFunc(s.Layers, func(l source) bool { return !slices.Contains(wordlists.Verdicts, l.Verdict) })
}

// Tab implements tab.Tab.
type Tab struct {
	s     *tab.Session
	state state
	words *words.InUse

	opening, loading, searching *job.Runner
	wanted                      []source                    // what the list in use, or the one being loaded, is
	loaded                      map[source]*dict.Dictionary // those files
	asked, found                matches
	chosen                      string // the word in the card
	row                         int    // where it was in the list

	query, rack, typing *parts.Entry
	view                *parts.Select[words.Verdict]
	byChain             *parts.Check
	name, about, fault  *parts.Note
	count               *parts.Note
	builtin, report     *parts.Button
	chart               *parts.Board
	list                *parts.List
	card                card
	left, right         *fyne.Container
}

// New returns the tab as it was last left. Its list is loaded when it is first shown.
func New(env *tab.Env, inUse *words.InUse) *Tab {
	const name = "dict"
	t := &Tab{
		words: inUse, state: state{Marks: inUse.Held(name)}, loaded: map[source]*dict.Dictionary{},
		opening: job.NewRunner(env.Post), loading: job.NewRunner(env.Post), searching: job.NewRunner(env.Post),
	}
	t.s = tab.NewSession(env, name, &t.state, (*state).valid)
	inUse.Listen(func() { t.s.Changed(t.s, true) })
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.opening.Cancel()
	t.loading.Cancel()
	t.searching.Cancel()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	field := func(key string, value func() *string) *parts.Entry {
		entry := parts.NewKanaEntry(t.s.T(key), func(text string) { t.s.Type(key, func() { *value() = text }) })
		entry.OnFocus = func() { t.typing = entry }
		return entry
	}
	t.query = field("dict.placeholder", func() *string { return &t.state.Search.Query })
	t.rack = field("dict.rack-placeholder", func() *string { return &t.state.Search.Rack })
	t.typing = t.query
	t.view = parts.NewSelect(views, t.viewName, func(v words.Verdict) { t.s.Edit(func() { t.state.Search.View = v }) })
	t.byChain = parts.NewCheck(t.s.T("dict.by-chain"), false, func(on bool) { t.s.Edit(func() { t.state.Search.ByChain = on }) })
	t.name, t.about = parts.NewHeading(), parts.NewNote(widget.MediumImportance)
	t.fault, t.count = parts.NewNote(widget.DangerImportance), parts.NewHeading()
	t.name.SizeName, t.count.SizeName = theme.SizeNameSubHeadingText, theme.SizeNameSubHeadingText
	t.builtin = parts.NewButton(t.s.T("dict.builtin"), theme.HomeIcon(), func() {
		t.opening.Cancel()
		t.s.Replace("", func() { t.state.Base = source{} })
	}).Brief()
	t.report = parts.NewButton("", theme.InfoIcon(), func() { t.showReport(t.words.Base()) })
	t.chart = parts.NewBoard(fyne.NewSize(260, 110/look.Scale()), t.drawChart)
	t.chart.OnTap = t.tapChart
	t.chart.OnRune = func(r rune) { t.keys().TypedRune(r) }
	t.list = parts.NewList(28, func() int { return len(t.found.words) }, t.drawWord)
	t.list.OnSelected = func(row widget.ListItemID) {
		t.list.UnselectAll() // the rows show which is chosen, however the list changes
		t.chosen, t.row = t.found.list.Word(t.found.words[row]), row
		t.s.Changed(t.s, true)
	}
	t.list.OnStep = func(by int) {
		if t.chosen == "" && by == 1 {
			by = 0
		}
		t.list.Select(min(max(t.row+by, 0), len(t.found.words)-1))
	}
	t.list.OnRune = t.chart.OnRune

	open := parts.NewButton(t.s.T("dict.open"), theme.FolderOpenIcon(), func() { t.s.AskFile(t.s.Name) })
	layers := parts.NewButton(t.s.T("dict.layers"), theme.ListIcon(), t.askLayers).Brief()
	export := parts.NewButton(t.s.T("dict.export"), theme.DocumentSaveIcon(), func() {
		t.s.Export("dict.export", ".csv", t.writer(dict.CSV))
	}).Brief()
	t.left = container.NewBorder(container.NewVBox(
		parts.Form(widget.NewLabel(t.s.T("dict.word")), t.query, widget.NewLabel(t.s.T("moji-field.rack")), t.rack), t.fault,
		parts.NewKanaPad("?*", t.keys), widget.NewSeparator(),
		t.name, parts.Wrap(parts.Wide(220, t.about), t.report),
	), nil, nil, nil, t.chart)
	t.right = container.NewBorder(
		container.NewVBox(parts.Wrap(t.view, t.byChain), parts.Wrap(parts.Wide(130, t.count), export)),
		t.buildCard(), nil, nil, parts.Tall(110/look.Scale(), t.list))
	return tab.Panes{Modes: container.NewHBox(open, t.builtin, layers), Input: t.left, Answers: t.right, Keys: t.keys}
}

// keys sends whatever is typed on this tab to the field that last had it.
func (t *Tab) keys() parts.Typable {
	parts.Focus(t.typing)
	return t.typing
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	t.load()
	t.words.Hold(t.s.Name, t.state.Marks)
	t.find()
	now := t.state.Search
	t.query.Put(now.Query)
	t.rack.Put(now.Rack)
	t.view.Put(now.View)
	t.byChain.Put(now.ByChain)
	t.fault.Put(t.s.Describe(t.found.fault))
	parts.Enable(t.state.Base != source{}, t.builtin)
	list, base := t.words.All, t.words.Base()
	parts.Reveal(base != nil && t.state.Base != source{}, t.report)
	if base == nil {
		t.name.Put(t.s.T("dict.loading"))
		t.about.Put("")
		t.count.Put("")
	} else {
		t.name.Put(t.s.T("dict.named", list.Len(), list.Name()))
		t.about.Put(t.s.T("dict.source", t.s.T("dict-format."+string(base.Format())), base.Encoding()))
		if t.state.Base == (source{}) {
			t.about.Put(t.s.T("dict.about-builtin"))
		}
		t.report.Text = t.s.T("dict.report", base.Skipped())
		t.count.Put(t.s.T("dict.found", len(t.found.words)))
	}
	t.showCard()
	t.left.Refresh()
	t.right.Refresh()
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

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture { return parts.NewPicture(fyne.NewSize(640, 320), t.drawChart) }

// Clear implements tab.Tab.
func (t *Tab) Clear() { t.s.Edit(func() { t.state.Search = search{} }) }

// Solve implements tab.Tab. The search needs no asking, so this only goes to it.
func (t *Tab) Solve() { t.keys() }
