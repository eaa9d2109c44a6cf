package mojitab

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/width"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mojiapp"
)

// fewRuns is the most unlisted runs of letters that the form shows unasked.
const fewRuns = 6

// A reportForm asks what the game made of one move: first its points, which settle most
// of the words, and then the words.
type reportForm struct {
	t      *Tab
	report mojiapp.Report
	before *mojipittan.Game
	move   mojipittan.Move

	box, unlisted *fyne.Container
	points        *parts.Entry
	isTotal       *parts.Select[bool]
	outcome       *parts.Note
	showRest      *parts.Button
	// A tick says that the game differs from the list about a word.
	differs map[string]*parts.Check
}

// askCorrection is for a move that the real game judged otherwise than the list.
func (t *Tab) askCorrection() {
	d, ok := t.moveToReport()
	if !ok {
		return
	}
	f := &reportForm{t: t, move: d.move}
	f.report, _ = mojiapp.NewReport(t.view.Stage, t.list().Dictionary, d.before, d.move) // d.before is legal
	f.before, _ = mojipittan.Replay(t.view.Stage, t.list().Dictionary, d.before)
	f.build()

	confirm := parts.NewCheck(t.s.T("moji.confirm-rest"), true, nil)
	later := parts.NewCheck(t.s.T("moji.keep-later", len(d.after)), true, nil)
	parts.Reveal(len(d.after) > 0, later)
	f.box.Objects = append(f.box.Objects, widget.NewSeparator(), confirm, later)
	correct := func(counted []string) {
		correction := f.report.Correct(counted, confirm.Checked)
		if correction.Stands && later.Checked {
			correction.Made = append(correction.Made, d.after...)
		}
		t.correct(correction)
	}
	refused := parts.NewButton(t.s.T("moji.not-placed"), theme.CancelIcon(), func() { correct(nil) })
	parts.Reveal(len(f.report.Listed) > 0, refused)
	apply := parts.NewButton(t.s.T("moji.correct"), theme.ConfirmIcon(), func() { correct(f.counted()) }).Stress(true)
	f.points.OnSubmitted = func(string) {
		if f.outcome.Importance != widget.DangerImportance { // or a mistyped score would confirm every word
			parts.Focus(apply)
		}
	}
	title := t.s.T("moji.dispute", len(d.before)+1, d.move.Row+1, d.move.Col+1, string(d.move.Letter))
	t.s.LargeDialog(title, f.box, refused, apply)
	parts.Focus(f.points)
}

func (f *reportForm) build() {
	s := f.t.s
	turn, _ := f.before.Try(f.move) // if it fails, the list promises nothing
	f.outcome = parts.NewNote(widget.MediumImportance)
	f.points = parts.NewEntry(s.T("moji.points-hint"), func(string) { f.narrow() })
	f.isTotal = parts.NewSelect([]bool{false, true}, func(isTotal bool) string {
		if isTotal {
			return s.T("moji.of-total", f.before.Score()+turn.Score)
		}
		return s.T("moji.of-move", turn.Score)
	}, func(bool) { f.narrow() }).Put(false)

	f.differs = map[string]*parts.Check{}
	boxes := func(words []string) *fyne.Container {
		grid := container.NewGridWithColumns(4)
		for _, word := range words {
			f.differs[word] = parts.NewCheck(word, false, nil)
			grid.Add(f.differs[word])
		}
		return grid
	}
	heading := func(key string, shown bool) fyne.CanvasObject {
		label := &widget.Label{Text: s.T(key), TextStyle: fyne.TextStyle{Bold: true}}
		parts.Reveal(shown, label)
		return label
	}
	f.unlisted = boxes(f.report.Unlisted)
	f.showRest = parts.NewButton(s.T("moji.all-runs", len(f.report.Unlisted)), nil, func() {
		f.showUnlisted(f.report.Unlisted)
	}).Flat()
	f.box = container.NewVBox(
		heading("moji.points-shown", true), parts.Wrap(parts.Wide(120, f.points), f.isTotal), f.outcome,
		heading("moji.refused-words", len(f.report.Listed) > 0), boxes(f.report.Listed),
		heading("moji.also-counted", len(f.report.Unlisted) > 0), f.unlisted, container.NewHBox(f.showRest),
	)
	f.narrow()
}

// narrow ticks the likeliest words that give the points typed, and hides those that cannot.
func (f *reportForm) narrow() {
	s := f.t.s
	text := strings.NewReplacer(",", "", "点", "", "+", "").Replace(width.Fold.String(f.points.Value()))
	points, err := strconv.Atoi(strings.TrimSpace(text))
	if f.isTotal.Value {
		points -= f.before.Score()
	}
	var found []mojipittan.Explanation
	if err == nil {
		found = f.before.Explain(f.move, points)
	}
	counted, possible := f.report.Listed, []string(nil)
	f.outcome.Importance = widget.MediumImportance
	switch {
	case strings.TrimSpace(text) == "":
		f.outcome.Put(s.T("moji.points-help"))
	case len(found) == 0:
		f.outcome.Importance = widget.DangerImportance
		f.outcome.Put(s.T("moji.no-words-give"))
	case len(found) == 1:
		f.outcome.Put(s.T("moji.only-words-give", points))
	default:
		f.outcome.Put(s.T("moji.likeliest-words-give", points, 100*found[0].Chance))
	}
	for i, explanation := range found {
		possible = append(possible, explanation.Counted...)
		if i == 0 {
			counted = explanation.Counted
		}
	}
	for word, box := range f.differs {
		box.Put(slices.Contains(counted, word) != slices.Contains(f.report.Listed, word))
	}
	if len(f.report.Unlisted) <= fewRuns {
		possible = f.report.Unlisted
	}
	f.showUnlisted(possible)
}

func (f *reportForm) showUnlisted(shown []string) {
	hidden := false
	for _, word := range f.report.Unlisted {
		parts.Reveal(slices.Contains(shown, word), f.differs[word])
		hidden = hidden || !f.differs[word].Visible()
	}
	parts.Reveal(hidden, f.showRest)
	f.box.Refresh()
}

// counted is the words that the ticks say the game counted.
func (f *reportForm) counted() (words []string) {
	for _, word := range slices.Concat(f.report.Listed, f.report.Unlisted) {
		if f.differs[word].Checked != slices.Contains(f.report.Listed, word) {
			words = append(words, word)
		}
	}
	return words
}
