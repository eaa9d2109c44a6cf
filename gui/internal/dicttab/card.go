package dicttab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/words"
)

// The card tells of one word, and changes how it stands.
type card struct {
	title, about               *parts.Note
	edit, confirm, ban, unmark *parts.Button
}

func (t *Tab) buildCard() fyne.CanvasObject {
	marker := func(key string, verdict words.Verdict) *parts.Button {
		return parts.NewButton(t.s.T(key), nil, func() { t.mark(words.Mark{Word: t.cardWord(), Verdict: verdict}) })
	}
	c := card{
		title: parts.NewNote(widget.MediumImportance), about: parts.NewNote(widget.MediumImportance),
		edit:    parts.NewButton("", nil, t.askEntry),
		confirm: marker("dict.confirm", words.Confirmed), ban: marker("dict.ban", words.Banned), unmark: marker("dict.unmark", words.Unmarked),
	}
	c.title.TextStyle.Bold = true
	t.card = c
	text := container.NewVScroll(container.New(parts.Tight(), c.title, c.about))
	return container.NewVBox(widget.NewSeparator(), parts.Tall(100/look.Scale(), text), parts.Wrap(c.edit, c.confirm, c.ban, c.unmark))
}

// cardWord is the word that was clicked, or else the query if that could be one.
func (t *Tab) cardWord() string {
	if t.chosen != "" {
		return t.chosen
	}
	word, _ := dict.ParseWord(t.state.Search.Query)
	return word
}

// entryOf falls back on the base list, for a word that is banned.
func (t *Tab) entryOf(word string) dict.Entry {
	for _, list := range []*dict.Dictionary{t.words.All.Dictionary, t.words.Base()} {
		if i, listed := list.Index(word); listed {
			return list.Entry(i)
		}
	}
	return dict.Entry{Word: word}
}

func (t *Tab) showCard() {
	c, word, list := t.card, t.cardWord(), t.words.All
	parts.Enable(list.Dictionary != nil, c.edit)
	c.edit.Text = t.s.T("dict.add")
	if word == "" || list.Dictionary == nil {
		c.title.Put("")
		c.about.Put(t.s.T("dict.pick"))
		parts.Enable(false, c.confirm, c.ban, c.unmark)
		return
	}
	verdict, title := t.words.Verdict(word), word
	var about []string
	listed := list.Contains(word)
	if listed {
		c.edit.Text = t.s.T("dict.edit")
	}
	entry := t.entryOf(word)
	if entry.Spelling != word {
		title += "  " + entry.Spelling
	}
	if entry.Meaning != "" {
		about = append(about, entry.Meaning)
	}
	if verdict != words.Unmarked {
		title += "  " + signs[verdict] + t.s.T("dict-verdict."+string(verdict))
	} else if !listed {
		about = append(about, t.s.T("dict.absent"))
	}
	var inside []string
	for _, i := range list.Inside(word) {
		inside = append(inside, list.Word(i))
	}
	c.title.Put(title)
	if len(inside) > 0 {
		about = append(about, t.s.T("dict.holds", len(inside), strings.Join(inside, "  ")))
	}
	c.about.Put(strings.Join(about, "\n"))
	parts.Enable(verdict != words.Confirmed, c.confirm)
	parts.Enable(verdict != words.Banned, c.ban)
	parts.Enable(t.words.Marked(word), c.unmark)
}

func (t *Tab) mark(m words.Mark) {
	t.chosen = m.Word
	t.s.Edit(func() { t.state.Marks = t.words.Write(t.s.Name, m) })
	parts.Focus(t.list) // the button may be disabled now
}

// askEntry adds a word, or gives one a spelling and a meaning.
func (t *Tab) askEntry() {
	ignore := func(string) {}
	fault, spelling, meaning := parts.NewNote(widget.DangerImportance), parts.NewEntry(t.s.T("moji-hint.name"), ignore), parts.NewEntry(t.s.T("moji-hint.name"), ignore)
	var reading *parts.Entry
	save := parts.NewButton(t.s.T("dict.keep-word"), theme.ConfirmIcon(), func() {
		m := words.Mark{Verdict: words.Added, Spelling: strings.TrimSpace(spelling.Text), Meaning: strings.TrimSpace(meaning.Text)}
		if m.Word, _ = dict.ParseWord(reading.Value()); t.words.Verdict(m.Word) == words.Confirmed {
			m.Verdict = words.Confirmed
		}
		if typed := strings.TrimSpace(reading.Value()); m.Spelling == "" && typed != m.Word {
			m.Spelling = typed
		}
		t.mark(m)
	}).Stress(true)
	var shown dict.Entry
	check := func(text string) {
		word, err := dict.ParseWord(text)
		if parts.Enable(err == nil, save); text == "" {
			err = nil
		}
		fault.Put(t.s.Describe(err) + " ")
		if spelling.Text == shown.Spelling && meaning.Text == shown.Meaning { // so they are not the user's
			shown = t.entryOf(word)
			spelling.Put(shown.Spelling)
			meaning.Put(shown.Meaning)
		}
	}
	reading = parts.NewKanaEntry(t.s.T("moji-hint.rack"), check)
	reading.Put(t.cardWord())
	reading.CursorColumn = len([]rune(reading.Text))
	check(t.cardWord())
	label := func(key string) *widget.Label { return widget.NewLabel(t.s.T(key)) }
	t.s.Dialog(t.s.T("dict.my-word"), parts.Wide(440, container.NewVBox(
		parts.Form(label("dict.reading"), reading, label("dict.spelling"), spelling, label("dict.meaning"), meaning),
		fault, parts.NewKanaPad("", func() parts.Typable { return reading }),
	)), save)
	t.s.Window.Canvas().Focus(reading)
}
