package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// mostReviewed is the most positions in a review. Of a longer line it takes those around the one in view.
const mostReviewed = 1000

type reviewPane struct {
	boardgame.Review

	box, body    *fyne.Container
	on           *parts.Check
	graph        *parts.Board
	note         *parts.Note
	next, better *parts.Button
}

func (t *Tab) reviewing() bool {
	return t.state.Review && t.state.Mode == analyseMode && t.state.Faulty == ""
}

func (t *Tab) buildReview() fyne.CanvasObject {
	r := reviewPane{
		on: parts.NewCheck(t.s.T("board.review"), false, func(on bool) {
			t.s.Cancel()
			t.analyser.pausedAt = nil
			t.s.Update(func() { t.state.Review = on })
		}),
		graph:  parts.NewBoard(fyne.NewSize(100, graphHeight/look.Scale()), t.drawGraph),
		note:   parts.NewNote(widget.MediumImportance),
		next:   t.newButton(t.s.T("board.next-mistake"), nil, t.nextMistake),
		better: t.newButton(t.s.T("board.better"), nil, t.showBetter),
	}
	r.graph.OnKey, r.graph.OnRune, r.graph.OnTap = t.onKey, t.onRune, t.tapGraph
	r.body = container.NewVBox(r.note, r.graph)
	// The buttons come last, so that they stay under the pointer as the note changes.
	r.box = container.NewVBox(widget.NewSeparator(), r.body, parts.Wrap(r.on, r.next, r.better))
	t.review = r
	return r.box
}

func (t *Tab) showReview() {
	r := &t.review
	r.on.Put(t.state.Review)
	parts.Reveal(t.state.Mode == analyseMode && t.state.Faulty == "", r.box)
	parts.Reveal(t.reviewing(), r.body, r.next, r.better)
	if !t.reviewing() {
		r.Review = boardgame.Review{}
		return
	}
	line := t.view.at.Leaf().Path()
	first := max(min(t.view.at.Ply-mostReviewed/2, len(line)-mostReviewed), 0)
	r.Review = boardgame.NewReview(t.game, line[first:min(first+mostReviewed, len(line))], t.analysis)
	var text []string
	for _, m := range r.At(t.view.at) {
		text = append(text, m.Sentence(t.s.Lang, t.sideName(m.Side)))
	}
	if luck := r.Luck[t.view.at]; luck > 0 {
		text = append(text, t.s.T("board.lucky", t.sideName(t.view.at.Parent.Turn()), luck))
	} else if luck < 0 {
		text = append(text, t.s.T("board.unlucky", t.sideName(t.view.at.Parent.Turn()), luck))
	}
	if text == nil {
		text = t.reviewSummary()
	}
	r.note.Put(strings.Join(text, "\n"))
	parts.Enable(len(r.Mistakes) > 0, r.next)
	parts.Enable(len(r.At(t.view.at)) > 0, r.better)
}

func (t *Tab) reviewSummary() []string {
	const mostMissed = 6
	r := &t.review
	if !r.Complete() {
		return []string{t.s.T("board.unreviewed")}
	}
	text := []string{r.Summary(t.s.Lang, t.info)}
	if t.info.Chance {
		text = append(text, t.s.T("board.luck", t.sideName(0), r.SumLuck[0], t.sideName(1), r.SumLuck[1]))
	}
	var missed []string
	for _, m := range r.Mistakes {
		if m.MissesWin() && !t.info.Solved { // a solved game's are nearly all its grave mistakes
			missed = append(missed, t.s.T("board.missed-at", m.Node.Number, m.Before.Distance))
		}
	}
	if len(missed) > mostMissed {
		missed = append(missed[:mostMissed], "…")
	}
	if len(missed) > 0 {
		text = append(text, t.s.T("board.missed-wins", strings.Join(missed, t.s.T("word.comma"))))
	}
	return text
}

// nextMistake goes round to the first after the last.
func (t *Tab) nextMistake() {
	for _, m := range t.review.Mistakes {
		if m.Node.Ply > t.view.at.Ply {
			t.goTo(m.Node)
			return
		}
	}
	t.goTo(t.review.Mistakes[0].Node)
}

// showBetter plays the better choice as a variation.
func (t *Tab) showBetter() {
	m := t.review.At(t.view.at)[0]
	t.s.Edit(func() {
		t.state.Game.At = m.Node.Parent.Index
		t.applyChoice(m.Best)
	})
}
