package mojitab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/words"
)

// A reviewedWord is a word of the plan, as it was when the review opened.
type reviewedWord struct {
	mojipittan.Stake
	about string // its spelling and meaning
}

// reviewWords lists the plan's words, the most doubtful first, to confirm or ban. The rows
// stay as they are meanwhile, although a ban may cut the plan short.
func (t *Tab) reviewWords() {
	play := t.shownPlay()
	if len(play.turns) == 0 {
		return
	}
	var rows []reviewedWord
	for _, stake := range play.game.Stakes() {
		i, _ := play.list.Index(stake.Word)
		rows = append(rows, reviewedWord{stake, strings.TrimSpace(play.list.Spelling(i) + "  " + play.list.Meaning(i))})
	}
	hasChances := t.view.hasChances
	list := parts.NewList(0, func() int { return len(rows) }, nil)
	list.CreateItem = func() fyne.CanvasObject {
		confirm := parts.NewButton(t.s.T("moji.confirm"), theme.ConfirmIcon(), nil)
		ban := parts.NewButton(t.s.T("moji.ban-short"), theme.CancelIcon(), nil)
		return container.NewBorder(nil, nil, nil, container.NewPadded(container.NewHBox(confirm, ban)), container.NewStack())
	}
	list.UpdateItem = func(row widget.ListItemID, item fyne.CanvasObject) {
		objects, word := item.(*fyne.Container).Objects, rows[row]
		text := objects[0].(*fyne.Container)
		text.Objects = []fyne.CanvasObject{parts.NewPicture(fyne.NewSize(200, 44), func(pen *parts.Pen) {
			t.drawReviewed(pen, word, hasChances)
		})}
		text.Refresh()
		buttons := objects[1].(*fyne.Container).Objects[0].(*fyne.Container).Objects
		for i, verdict := range []words.Verdict{words.Confirmed, words.Banned} {
			buttons[i].(*parts.Button).Stress(t.words.Verdict(word.Word) == verdict).OnTapped = func() {
				t.toggleMark(word.Word, verdict)
				list.RefreshItem(row)
			}
		}
	}
	list.OnSelected = func(widget.ListItemID) { list.UnselectAll() }
	help := parts.NewNote(widget.MediumImportance).Put(t.s.T("moji.review-help"))
	again := parts.NewButton(t.s.T("moji.solve-again"), theme.SearchIcon(), t.Solve).Stress(true)
	t.s.LargeDialog(t.s.T("moji.review"), container.NewBorder(help, nil, nil, nil, list), again)
}

// toggleMark gives a word a verdict or, if it has that already, takes it back.
func (t *Tab) toggleMark(word string, verdict words.Verdict) {
	if t.words.Verdict(word) == verdict {
		verdict = words.Unmarked
	}
	t.s.Edit(func() { t.mark(words.Mark{Word: word, Verdict: verdict}) })
}

func (t *Tab) drawReviewed(pen *parts.Pen, word reviewedWord, hasChances bool) {
	ink, h := theme.Color(theme.ColorNameForeground), pen.Size.Height
	upper := parts.Box{X: 8, Y: h * 0.04, W: pen.Size.Width - 16, H: h * 0.46}
	lower := upper.Moved(0, h*0.46)
	figure := parts.Type{Size: theme.TextSize(), Color: ink, Align: fyne.TextAlignTrailing}

	chance := ""
	switch verdict := t.words.Verdict(word.Word); {
	case verdict == words.Confirmed:
		chance = t.s.T("moji.is-confirmed")
	case verdict == words.Banned:
		chance = t.s.T("moji.is-banned")
	case hasChances:
		chance = t.s.T("moji.chance", 100*word.Chance)
	}
	pen.Text(upper, word.Word, parts.Type{Size: theme.TextSize() * 1.1, Color: ink, Bold: true})
	pen.Text(upper, chance, figure)

	stake := t.s.T("moji.at-stake", word.Points)
	if word.EndsPlay {
		stake, figure.Color = t.s.T("moji.ends-plan", word.Points), riskColor()
	}
	figure.Size *= 0.93
	about, points := lower.Split(max(1-230*look.Scale()/lower.W, 0.4))
	pen.Line(about, word.about, parts.Type{Size: figure.Size, Color: ink})
	pen.Text(points, stake, figure)
}
