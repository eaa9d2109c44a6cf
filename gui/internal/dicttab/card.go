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

// The card tells of one word, and changes its verdict.
type card struct {
	title, about               *parts.Note
	edit, confirm, ban, unmark *parts.Button
}

func (t *Tab) buildCard() fyne.CanvasObject {
	markAs := func(key string, verdict words.Verdict) *parts.Button {
		return parts.NewButton(t.s.T(key), nil, func() { t.mark(words.Mark{Word: t.cardWord(), Verdict: verdict}) })
	}
	c := card{
		title:   parts.NewHeading(),
		about:   parts.NewNote(widget.MediumImportance),
		edit:    parts.NewButton("", nil, t.askEntry),
		confirm: markAs("dict.confirm", words.Confirmed),
		ban:     markAs("dict.ban", words.Banned),
		unmark:  markAs("dict.unmark", words.Unmarked),
	}
	c.title.SizeName = theme.SizeNameSubHeadingText
	t.card = c
	text := container.NewVScroll(container.New(parts.Tight(), c.title, c.about))
	buttons := parts.Wrap(c.edit, c.confirm, c.ban, c.unmark)
	return container.NewBorder(nil, buttons, nil, nil, parts.Tall(100/look.Scale(), text))
}

// cardWord is the word that was clicked, or else the query if that could be one.
func (t *Tab) cardWord() string {
	if t.chosen != "" {
		return t.chosen
	}
	word, _ := dict.ParseWord(t.state.Search.Query)
	return word
}

// entriesOf falls back on the base list, for a word that is banned. There is always one.
func (t *Tab) entriesOf(word string) []dict.Entry {
	for _, list := range []*dict.Dictionary{t.words.All.Dictionary, t.words.Base()} {
		if i, listed := list.Index(word); listed {
			return list.Entries(i)
		}
	}
	return []dict.Entry{{Word: word}}
}

func (t *Tab) showCard() {
	c, word, list := t.card, t.cardWord(), t.words.All
	parts.Enable(list.Dictionary != nil, c.edit)
	c.edit.Text = t.s.T("dict.add")
	// Until a search has ended, the list's other spellings may still be packed.
	if word == "" || list.Dictionary == nil || t.found.list == nil {
		c.title.Put("")
		c.about.Put(t.s.T("dict.pick"))
		parts.Enable(false, c.confirm, c.ban, c.unmark)
		return
	}
	verdict, title := t.words.Verdict(word), word
	number, listed := list.Index(word)
	if listed {
		c.edit.Text = t.s.T("dict.edit")
	}
	if verdict != words.Unmarked {
		title += "  " + signs[verdict] + t.s.T("dict-verdict."+string(verdict))
	} else if listed && list.Chance(number) < 1 {
		title += "  " + t.s.T("dict.chance", percent(list.Dictionary, number))
	}
	c.title.Put(title)
	c.about.Put(t.describeWord(word, verdict == words.Unmarked && !listed))
	parts.Enable(verdict != words.Confirmed, c.confirm)
	parts.Enable(verdict != words.Banned, c.ban)
	parts.Enable(t.words.Marked(word), c.unmark)
}

// describeWord has a line for each spelling with a meaning, then the others, then the words inside.
func (t *Tab) describeWord(word string, absent bool) string {
	var lines, inside, bare []string
	if absent {
		lines = append(lines, t.s.T("dict.absent"))
	}
	for _, e := range t.entriesOf(word) {
		switch {
		case e.Meaning != "" && e.Spelling == word:
			lines = append(lines, e.Meaning)
		case e.Meaning != "":
			lines = append(lines, e.Spelling+"　"+e.Meaning)
		case e.Spelling != word && e.Spelling != "":
			bare = append(bare, e.Spelling)
		}
	}
	if bare != nil {
		lines = append(lines, strings.Join(bare, "・"))
	}
	for _, i := range t.words.All.Inside(word) {
		inside = append(inside, t.words.All.Word(i))
	}
	if inside != nil {
		lines = append(lines, t.s.T("dict.holds", len(inside), strings.Join(inside, "  ")))
	}
	return strings.Join(lines, "\n")
}

func (t *Tab) mark(m words.Mark) {
	t.chosen = m.Word
	t.s.Edit(func() { t.state.Marks = t.words.Write(t.s.Name, m) })
	parts.Focus(t.list) // the button may be disabled now
}

// askEntry adds a word, or gives one a spelling and a meaning.
func (t *Tab) askEntry() {
	optional := func() *parts.Entry { return parts.NewEntry(t.s.T("dict.optional"), func(string) {}) }
	fault, spelling, meaning := parts.NewNote(widget.DangerImportance), optional(), optional()
	var reading *parts.Entry
	save := parts.NewButton(t.s.T("dict.keep-word"), theme.ConfirmIcon(), func() {
		t.mark(t.markOf(reading.Value(), spelling.Text, meaning.Text))
	}).Stress(true)
	var shown dict.Entry
	check := func(text string) {
		word, err := dict.ParseWord(text)
		parts.Enable(err == nil, save)
		if text == "" {
			err = nil
		}
		fault.Put(t.s.Describe(err) + " ")
		if spelling.Text == shown.Spelling && meaning.Text == shown.Meaning { // so they are not the user's
			shown = t.entriesOf(word)[0]
			spelling.Put(shown.Spelling)
			meaning.Put(shown.Meaning)
		}
	}
	reading = parts.NewKanaEntry(t.s.T("dict.reading-placeholder"), check)
	reading.Put(t.cardWord())
	reading.Caret = len([]rune(reading.Text))
	check(t.cardWord())
	t.s.Dialog(t.s.T("dict.my-word"), parts.Wide(440, container.NewVBox(
		parts.Form(t.label("dict.reading"), reading, t.label("dict.spelling"), spelling, t.label("dict.meaning"), meaning),
		fault, parts.NewKanaPad("", func() parts.Typable { return reading }),
	)), save)
	t.s.Window.Canvas().Focus(reading)
}

// markOf adds a word, which stays confirmed if it is. Katakana in its reading is its spelling.
func (t *Tab) markOf(reading, spelling, meaning string) words.Mark {
	word, _ := dict.ParseWord(reading)
	m := words.Mark{Word: word, Verdict: words.Added}
	m.Spelling, m.Meaning = strings.TrimSpace(spelling), strings.TrimSpace(meaning)
	if t.words.Verdict(word) == words.Confirmed {
		m.Verdict = words.Confirmed
	}
	if typed := strings.TrimSpace(reading); m.Spelling == "" && typed != word {
		m.Spelling = typed
	}
	return m
}
