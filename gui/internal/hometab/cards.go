package hometab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/puzzle"
)

// recentEntries is how many pieces of work the page shows.
const recentEntries = 4

type cardsPane struct {
	box          fyne.CanvasObject
	streak       *widget.Label
	daily, learn map[string]*parts.Button // by game
	recent       *parts.List
	noRecent     *parts.Note
	library      *parts.Button
}

func (t *Tab) buildCards() fyne.CanvasObject {
	p := &t.cards
	*p = cardsPane{daily: map[string]*parts.Button{}, learn: map[string]*parts.Button{}}
	columns := max(int(4/look.Scale()), 2)
	grid := container.NewGridWithColumns(columns)
	for _, g := range t.games {
		grid.Add(t.buildCard(g))
	}
	grid.Add(t.buildRecent())
	p.box = container.NewBorder(t.buildToday(), nil, nil, nil, grid)
	return p.box
}

func (t *Tab) buildToday() fyne.CanvasObject {
	p := &t.cards
	p.streak = widget.NewLabel("")
	row := parts.Wrap(p.streak, boldLabel(t.s.T("puzzle.daily")))
	for _, g := range t.games {
		if g.hasPuzzles() {
			p.daily[g.name] = parts.NewButton(t.s.T("tab-short."+g.name), nil, func() {
				t.frame.TurnTo(g.name)
				g.card().Trainer.Start(puzzle.Daily(g.name, t.s.Now()))
			})
			row.Add(p.daily[g.name])
		}
	}
	row.Add(parts.NewButton(t.s.T("home.enter-code"), nil, t.askCode).Flat())
	return row
}

func boldLabel(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

func (t *Tab) buildCard(g game) fyne.CanvasObject {
	card, buttons := g.card(), container.NewGridWithColumns(2)
	add := func(key string, enter func()) *parts.Button {
		button := parts.NewButton(t.s.T(key), nil, func() {
			t.frame.TurnTo(g.name)
			enter()
		})
		buttons.Add(button)
		return button
	}
	if card.Trainer != nil {
		t.cards.learn[g.name] = add("home.learn", card.Trainer.Learn)
	}
	if g.hasPuzzles() {
		add("home.puzzles", card.Trainer.Resume)
	}
	if card.Play != nil {
		add("home.play", card.Play)
	}
	add("home.analyse", card.Analyse)

	about := parts.NewNote(widget.MediumImportance).Put(t.s.T("game-about." + g.name))
	about.SizeName = theme.SizeNameCaptionText
	words := container.New(parts.Tight(), boldLabel(t.s.T("tab."+g.name)), about)
	cover := parts.NewPicture(fyne.NewSize(150, 70), card.Cover)
	// Every card keeps two rows for its buttons, so that the pictures line up.
	for len(buttons.Objects) < 3 {
		buttons.Add(layout.NewSpacer())
	}
	below := container.NewVBox(parts.Tall(72, words), buttons)
	return framed(container.NewBorder(nil, below, nil, nil, cover))
}

func framed(content fyne.CanvasObject) fyne.CanvasObject {
	edge := parts.NewPicture(fyne.NewSize(1, 1), func(pen *parts.Pen) {
		pen.Outline(pen.Whole(), 6, 1, theme.Color(theme.ColorNameInputBorder))
	})
	return container.NewStack(edge, container.NewPadded(content))
}

func (t *Tab) buildRecent() fyne.CanvasObject {
	p := &t.cards
	length := func() int { return min(len(t.entries), recentEntries) }
	p.recent = parts.NewList(rowHeight, length, func(pen *parts.Pen, row int) { t.drawEntry(pen, t.entries[row]) })
	p.recent.OnSelected = func(row int) {
		p.recent.UnselectAll()
		if row < length() {
			t.reopen(t.entries[row])
		}
	}
	p.noRecent = parts.NewNote(widget.MediumImportance)
	p.noRecent.SizeName = theme.SizeNameCaptionText
	p.library = parts.NewButton(t.s.T("library.title"), nil, func() { t.ShowLibrary(true) })
	heading := container.New(parts.Tight(), boldLabel(t.s.T("home.recent")), p.noRecent)
	return framed(container.NewBorder(heading, p.library, nil, nil, p.recent))
}

func (t *Tab) showCards() {
	p, now := &t.cards, t.s.Now()
	streak := t.s.T("home.no-streak")
	if days := t.s.Progress.Streak(now); days > 0 {
		streak = t.s.T("home.streak", days)
	}
	p.streak.SetText(streak)
	for _, g := range t.games {
		standing := t.s.Progress.Standing(g.name, now)
		tick(p.daily[g.name], t.s.T("tab-short."+g.name), standing.Finished(puzzle.Daily(g.name, now)))
		tick(p.learn[g.name], t.s.T("home.learn"), standing.Learned)
	}
	if t.entries != nil && len(t.entries) == 0 {
		p.noRecent.Put(t.s.T("library.empty"))
	} else {
		p.noRecent.Put("")
	}
	p.recent.Refresh()
	p.box.Refresh()
}

// tick marks a button, which may be nil, as done.
func tick(button *parts.Button, label string, done bool) {
	if done {
		label += " ✓"
	}
	if button != nil {
		button.SetText(label)
	}
}

func (t *Tab) askCode() {
	fault := parts.NewNote(widget.DangerImportance)
	entry := parts.NewEntry("doves-3-1000H1", func(string) { fault.Put("") })
	submit := func(string) {
		if _, err := puzzle.ParseCode(entry.Value()); err != nil {
			fault.Put(t.s.Describe(err))
			return
		}
		t.s.CloseDialog()
		t.s.Fail(t.openCode(entry.Value()))
	}
	entry.OnSubmitted = submit
	button := parts.NewButton(t.s.T("action.open"), nil, func() { submit("") }).Stress(true)
	form := container.NewVBox(parts.Row(nil, entry, button), parts.Tall(40, fault))
	t.s.Dialog(t.s.T("home.enter-code"), parts.Wide(420, form))
	parts.Focus(entry)
}
