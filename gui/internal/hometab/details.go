package hometab

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/library"
)

// listedMistakes is how many of a review's mistakes are named; the game's tab has them all.
const listedMistakes = 40

// longestFact keeps the buttons below a long title in view.
const longestFact = 80

type detailsPane struct {
	box           *fyne.Container
	shown         string // the ID of the entry whose name is in the field
	name          *parts.Entry
	facts, faults *parts.Note
	review        *parts.Button
}

func (t *Tab) buildDetails() fyne.CanvasObject {
	p := &t.library.details
	onChosen := func(act func(library.Entry)) func() {
		return func() {
			if row := t.chosenRow(); row >= 0 {
				act(t.library.listed[row])
			}
		}
	}
	*p = detailsPane{
		name:  parts.NewEntry(t.s.T("library.name"), func(name string) { t.rename(p.shown, name) }),
		facts: parts.NewNote(widget.MediumImportance), faults: parts.NewNote(widget.MediumImportance),
		review: parts.NewButton(t.s.T("library.review"), theme.SearchIcon(), onChosen(func(entry library.Entry) {
			t.review([]library.Entry{entry})
		})),
	}
	p.name.OnSubmitted = func(string) { t.showLibrary() }
	buttons := parts.Wrap(
		parts.NewButton(t.s.T("library.open"), theme.FolderOpenIcon(), onChosen(t.reopen)).Stress(true),
		parts.NewButton(t.s.T("library.export"), theme.DownloadIcon(), onChosen(t.export)),
		parts.NewButton(t.s.T("library.delete"), theme.DeleteIcon(), onChosen(t.delete)),
	)
	p.box = container.NewPadded(container.NewVBox(p.name, p.facts, buttons, p.review, p.faults))
	return p.box
}

func (t *Tab) showDetails() {
	p, row := &t.library.details, t.chosenRow()
	parts.Reveal(row >= 0, p.box)
	if row < 0 {
		return
	}
	entry := t.library.listed[row]
	if p.shown != entry.ID {
		p.shown = entry.ID
		p.name.Put(entry.Name)
	}
	p.facts.Put(t.facts(entry))
	p.faults.Put(t.reviewText(entry.Review))
	parts.Reveal(t.canReview(entry), p.review)
	parts.Enable(!t.s.Busy(), p.review)
	p.box.Refresh()
}

func (t *Tab) facts(entry library.Entry) string {
	lines := []string{
		t.s.T("library.kind-of", t.s.T("tab."+entry.Game), t.s.T("library-kind."+string(entry.Kind))),
		entry.Updated.Local().Format(time.DateOnly + " 15:04"),
	}
	for _, fact := range []string{entry.Title, strings.Join(entry.Players, t.s.T("word.comma")), entry.Result[t.s.Lang]} {
		if fact != "" {
			lines = append(lines, parts.Shorten(fact, longestFact))
		}
	}
	if entry.Cleared {
		lines = append(lines, t.s.T("library.cleared"))
	}
	return strings.Join(lines, "\n")
}

func (t *Tab) reviewText(review *library.Review) string {
	if review == nil {
		return ""
	}
	lines := []string{t.s.T("library.mistakes", len(review.Mistakes))}
	for i, m := range review.Mistakes {
		if i == listedMistakes {
			return strings.Join(append(lines, "…"), "\n")
		}
		lines = append(lines, t.s.T("library.mistake", m.Action, m.Move, m.Better))
	}
	return strings.Join(lines, "\n")
}
