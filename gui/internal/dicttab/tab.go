// Package dicttab is the tab that shows the word list in use, and changes it.
package dicttab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/words"
)

// state is all that is saved and undone. Its JSON is a released format.
type state struct {
	Name  string `json:"name,omitempty"`
	Copy  string `json:"copy,omitempty"` // the store's copy of the file; "" for the built-in list
	Query string `json:"query,omitempty"`
}

// Tab implements tab.Tab.
type Tab struct {
	s                *tab.Session
	state            state
	words            *words.InUse
	opening, loading *job.Runner
	wanted           *source // what the list in use, or the one being loaded, is
	found            matches

	query              *parts.Entry
	name, about, fault *parts.Note
	count              *parts.Note
	builtin, skipped   *parts.Button
	chart              *parts.Board
	list               *parts.List
	left, right        *fyne.Container
}

// matches are the words of a list that a query finds.
type matches struct {
	list  *dict.Dictionary
	query string
	words []int
	fault error
}

// New returns the tab as it was last left. Its list is loaded when it is first shown.
func New(env *tab.Env, inUse *words.InUse) *Tab {
	t := &Tab{words: inUse, opening: job.NewRunner(env.Post), loading: job.NewRunner(env.Post)}
	t.s = tab.NewSession(env, "dict", &t.state, func(*state) bool { return true })
	return t
}

// Session implements tab.Tab.
func (t *Tab) Session() *tab.Session { return t.s }

// Close implements tab.Tab.
func (t *Tab) Close() {
	t.opening.Cancel()
	t.loading.Cancel()
}

// Build implements tab.Tab.
func (t *Tab) Build() tab.Panes {
	t.query = parts.NewKanaEntry(t.s.T("dict.placeholder"), func(text string) {
		t.s.Type("query", func() { t.state.Query = text })
	})
	t.name, t.about = parts.NewHeading(), parts.NewNote(widget.MediumImportance)
	t.fault, t.count = parts.NewNote(widget.DangerImportance), parts.NewHeading()
	t.count.SizeName = theme.SizeNameSubHeadingText
	t.builtin = parts.NewButton(t.s.T("dict.builtin"), theme.HomeIcon(), func() {
		t.opening.Cancel()
		t.s.Replace("", func() { t.state.Name, t.state.Copy = "", "" })
	})
	t.skipped = parts.NewButton("", theme.InfoIcon(), t.showSkipped).Flat()
	t.chart = parts.NewBoard(fyne.NewSize(300, 130), t.drawChart)
	t.chart.OnTap = t.tapChart
	t.chart.OnRune = func(r rune) { t.keys().TypedRune(r) }
	t.list = parts.NewList(28, func() int { return len(t.found.words) }, t.drawWord)

	open := parts.NewButton(t.s.T("dict.open"), theme.FolderOpenIcon(), func() { t.s.AskFile(t.s.Name) })
	t.left = container.NewBorder(container.NewVBox(
		parts.Row(widget.NewIcon(theme.SearchIcon()), t.query, nil), t.fault,
		parts.NewKanaPad("?*", t.keys), widget.NewSeparator(),
		t.name, parts.Row(nil, t.about, t.skipped),
	), nil, nil, nil, t.chart)
	t.right = container.NewBorder(t.count, nil, nil, nil, t.list)
	return tab.Panes{Modes: container.NewHBox(open, t.builtin), Input: t.left, Answers: t.right, Keys: t.keys}
}

// keys sends whatever is typed on this tab to the search.
func (t *Tab) keys() parts.Typable {
	parts.Focus(t.query)
	return t.query
}

// Show implements tab.Tab.
func (t *Tab) Show() {
	t.load()
	list := t.words.List
	if list != t.found.list || t.state.Query != t.found.query {
		t.found = search(list, t.state.Query)
		t.list.UnselectAll()
		t.list.ScrollToTop()
	}
	t.query.Put(t.state.Query)
	t.fault.Put(t.s.Describe(t.found.fault))
	parts.Enable(t.state.Copy != "", t.builtin)
	parts.Reveal(list != nil && list.Skipped() > 0, t.skipped)
	if list == nil {
		t.name.Put(t.s.T("dict.loading"))
		t.about.Put("")
		t.count.Put("")
	} else {
		t.name.Put(t.s.T("dict.named", list.Len(), list.Name()))
		t.about.Put(t.s.T("dict.source", t.s.T("dict-format."+string(list.Format())), list.Encoding()))
		if t.state.Copy == "" {
			t.about.Put(t.s.T("dict.about-builtin"))
		}
		t.skipped.Text = t.s.T("dict.skipped", list.Skipped())
		t.count.Put(t.s.T("dict.found", len(t.found.words)))
	}
	t.left.Refresh()
	t.right.Refresh()
}

// search takes a query with no wildcard for the start of a word.
func search(list *dict.Dictionary, query string) matches {
	found := matches{list: list, query: query}
	if !strings.ContainsAny(dict.Fold(query), "?*") {
		query = strings.TrimSpace(query) + "*"
	}
	if list != nil {
		found.words, found.fault = list.Search(query)
	}
	return found
}

func (t *Tab) drawWord(pen *parts.Pen, row int) {
	list, number := t.found.list, t.found.words[row]
	word, style := list.Word(number), parts.Type{Size: theme.TextSize() * 1.15, Color: theme.Color(theme.ColorNameForeground), Bold: true}
	half := parts.Box{X: 8, W: pen.Size.Width/2 - 14, H: pen.Size.Height}
	pen.Text(half, word, style)
	if spelling := list.Spelling(number); spelling != word {
		style.Size, style.Bold = theme.TextSize(), false
		pen.Line(half.Moved(half.W+4, 0), spelling, style)
	}
}

func (t *Tab) showSkipped() {
	list := t.words.List
	var lines []string
	for _, entry := range list.FirstSkipped() {
		lines = append(lines, t.s.Describe(&entry))
	}
	if more := list.Skipped() - len(lines); more > 0 {
		lines = append(lines, t.s.T("dict.and-more", more))
	}
	t.s.Page(t.s.T("dict.skipped", list.Skipped()), &widget.Label{Text: strings.Join(lines, "\n"), Wrapping: fyne.TextWrapWord})
}

// Help implements tab.Tab.
func (t *Tab) Help() string { return t.s.T("dict.help") }

// Text implements tab.Tab. It is the words in view, as a list that opens again.
func (t *Tab) Text() string {
	var text strings.Builder
	for _, number := range t.found.words {
		text.WriteString(t.found.list.Word(number) + "\n")
	}
	return text.String()
}

// Picture implements tab.Tab.
func (t *Tab) Picture() *parts.Picture { return parts.NewPicture(fyne.NewSize(640, 320), t.drawChart) }

// Clear implements tab.Tab.
func (t *Tab) Clear() { t.s.Edit(func() { t.state.Query = "" }) }

// Solve implements tab.Tab. The search needs no asking, so this only goes to it.
func (t *Tab) Solve() { t.keys() }
