package board

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/boardgame"
)

// mostReviewed is the most positions in a review. Of a longer line it takes those around the one in view.
const mostReviewed = 1000

// whose is both sides, or only one.
type whose int

const bothSides whose = 0

func only(side int) whose { return whose(side + 1) }

func (w whose) side() int { return int(w) - 1 }

type reviewPane struct {
	boardgame.Review
	// followed leads to the line under review, which stays that while the player tries others.
	followed []string
	// focus is the mistake that Next mistake has stopped before.
	focus struct {
		node  *boardgame.Node
		reply bool
	}

	box, body           *fyne.Container
	steps               *fyne.Container // under the board
	on                  *parts.Check
	graph               *parts.Board
	summary             *parts.Note
	whose               *parts.Select[whose]
	next, better, retry *parts.Button
	guide               *parts.Button
}

func (t *Tab) reviewing() bool {
	return t.state.Review && t.state.mode() == analyseMode && t.state.Faulty == ""
}

// setReview turns the review of the line in view on or off.
func (t *Tab) setReview(on bool) {
	t.s.Cancel()
	t.analyser.pausedAt = nil
	t.review.followed = t.view.at.Actions()
	t.s.Update(func() {
		t.state.enter(analyseMode)
		t.state.Review = on
	})
	parts.Focus(t.board)
}

func (t *Tab) buildReview() fyne.CanvasObject {
	r := &t.review
	r.on = parts.NewCheck(t.s.T("board.review"), false, t.setReview)
	r.graph = parts.NewBoard(fyne.NewSize(100, graphHeight), t.drawGraph)
	r.graph.OnKey, r.graph.OnRune, r.graph.OnTap = t.onKey, t.onRune, t.tapGraph
	r.summary = parts.NewNote(widget.MediumImportance)
	r.summary.SizeName = theme.SizeNameCaptionText
	name := func(w whose) string {
		if w == bothSides {
			return t.s.T("board.both-sides")
		}
		return t.sideName(w.side())
	}
	r.whose = parts.NewSelect([]whose{only(0), only(1), bothSides}, name, func(w whose) {
		parts.Focus(t.board)
		t.s.Update(func() { t.state.Whose = w })
	})
	r.next = t.newButton(t.s.T("board.next-mistake"), nil, t.nextMistake)
	r.better = t.newButton(t.s.T("board.better"), nil, t.showBetter)
	r.retry = t.newButton(t.s.T("board.retry"), theme.MediaReplayIcon(), t.askToRetry).Stress(true)
	if look.Scale() > 1 {
		r.retry.SetText(t.s.T("board.retry-short"))
	}
	r.guide = t.newButton("", theme.ListIcon(), t.toggleGuide)
	r.body = container.New(parts.Tight(), r.summary, r.graph)
	r.steps = parts.Wrap(r.next, r.whose, r.better)
	r.box = container.NewVBox(widget.NewSeparator(), r.body, parts.Wrap(r.on, r.retry, r.guide))
	return r.box
}

func (t *Tab) updateReview() {
	r := &t.review
	if !t.reviewing() {
		r.Review = boardgame.Review{}
		return
	}
	n := t.view.Root()
	for _, action := range r.followed {
		if n.Child(action) == nil {
			break
		}
		n = n.Child(action)
	}
	line := n.Leaf().Path()
	first := max(min(t.view.at.Ply-mostReviewed/2, len(line)-mostReviewed), 0)
	r.Review = boardgame.NewReview(t.game, line[first:min(first+mostReviewed, len(line))], t.analysis)
}

func (t *Tab) showReview() {
	r, inGuide := &t.review, t.state.mode() == guideMode
	r.on.Put(t.state.Review)
	parts.Reveal(t.analysing(), r.box)
	parts.Reveal(!inGuide, r.on)
	parts.Reveal(t.reviewing(), r.body, r.retry, r.steps)
	parts.Reveal(!t.reviewing(), r.guide)
	r.guide.SetText(t.s.T(map[bool]string{false: "board.guide", true: "board.guide-leave"}[inGuide]))
	if !t.reviewing() {
		return
	}
	r.whose.Put(t.state.Whose)
	r.summary.Put(t.reviewSummary())
	_, mistaken := t.mistakeInView()
	parts.Enable(mistaken, r.better)
	parts.Enable(len(t.chosenMistakes()) > 0, r.next)
	parts.Enable(len(worthRetrying(t.chosenMistakes())) > 0 && r.Complete(), r.retry)
}

func (t *Tab) reviewSummary() string {
	const mostMissed = 6
	r := &t.review
	if !r.Complete() {
		return t.s.T("board.unreviewed")
	}
	texts := []string{r.Summary(t.s.Lang, t.info)}
	if t.info.Chance {
		texts = append(texts, t.s.T("board.luck", t.sideName(0), r.SumLuck[0], t.sideName(1), r.SumLuck[1]))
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
		texts = append(texts, t.s.T("board.missed-wins", strings.Join(missed, t.s.T("word.comma"))))
	}
	return strings.Join(texts, "　")
}

// luckText says what chance did in the last move, if the review found that notable.
func (t *Tab) luckText() string {
	at := t.view.at
	_, focused := t.focusedMistake()
	switch luck := t.review.Luck[at]; {
	case luck == 0 || focused:
		return ""
	case luck > 0:
		return t.s.T("board.lucky", t.sideName(at.Parent.Turn()), luck)
	default:
		return t.s.T("board.unlucky", t.sideName(at.Parent.Turn()), luck)
	}
}

// chosenMistakes are the player's, or both sides'.
func (t *Tab) chosenMistakes() []boardgame.Mistake {
	if t.state.Whose == bothSides {
		return t.review.Mistakes
	}
	return t.review.By(t.state.Whose.side())
}

func (t *Tab) isFocus(m boardgame.Mistake) bool {
	focus := t.review.focus
	return m.Node == focus.node && (m.Played.Reply != nil) == focus.reply && m.Node.Parent == t.view.at
}

// focusedMistake is the one that Next mistake has stopped before, while the board is still there.
func (t *Tab) focusedMistake() (boardgame.Mistake, bool) {
	i := slices.IndexFunc(t.review.Mistakes, t.isFocus)
	if i < 0 || t.view.offer != nil {
		return boardgame.Mistake{}, false
	}
	return t.review.Mistakes[i], true
}

// mistakeInView is the focused one, or else one in the last move.
func (t *Tab) mistakeInView() (boardgame.Mistake, bool) {
	if m, focused := t.focusedMistake(); focused {
		return m, true
	}
	if last := t.review.At(t.view.at); len(last) > 0 {
		return last[0], true
	}
	return boardgame.Mistake{}, false
}

// nextMistake shows the position before it, and goes round to the first after the last.
func (t *Tab) nextMistake() {
	mistakes := t.chosenMistakes()
	next := slices.IndexFunc(mistakes, t.isFocus) + 1
	if next == 0 {
		next = slices.IndexFunc(mistakes, func(m boardgame.Mistake) bool { return m.Node.Ply > t.view.at.Ply })
	}
	m := mistakes[max(next, 0)%len(mistakes)]
	t.goTo(m.Node.Parent)
	t.review.focus.node, t.review.focus.reply = m.Node, m.Played.Reply != nil
	t.s.Changed(t.s, true)
}

// showBetter plays the better choice as a variation.
func (t *Tab) showBetter() {
	m, _ := t.mistakeInView()
	t.s.Edit(func() {
		t.state.Game.At, t.state.Game.Offer = m.Node.Parent.Index, ""
		t.applyChoice(m.Best)
	})
}
