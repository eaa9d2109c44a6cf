package board

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// reviewed is the most positions in a review. Of a longer line it takes those around the one in view.
const reviewed = 1000

type reviewPane struct {
	box, body    *fyne.Container
	on           *parts.Check
	graph        *parts.Board
	note         *parts.Note
	next, better *parts.Button

	line     []*node
	drawn    bool              // it ends in a draw, whatever its last position is worth
	mistakes map[*node]mistake // the larger, where an action holds two
	luck     map[*node]float64 // for the mover, where it was large
}

func (t *Tab) reviewing() bool {
	return t.state.Review && t.state.Mode == analyseMode && t.state.Faulty == ""
}

func (t *Tab) buildReview() fyne.CanvasObject {
	r := reviewPane{
		on: parts.NewCheck(t.s.T("board.review"), false, func(on bool) {
			t.s.Cancel()
			t.mind.halted = ""
			t.s.Update(func() { t.state.Review = on })
		}),
		graph:  parts.NewBoard(fyne.NewSize(100, 56/look.Scale()), t.drawGraph),
		note:   parts.NewNote(widget.MediumImportance),
		next:   parts.NewButton(t.s.T("board.next-mistake"), nil, t.nextMistake),
		better: parts.NewButton(t.s.T("board.better"), nil, t.showBetter),
	}
	r.graph.OnKey, r.graph.OnRune = t.key, t.typed
	r.graph.OnTap = func(point fyne.Position) {
		line := t.review.line
		t.goTo(line[min(int(point.X/t.graphStep()), len(line)-1)])
	}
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
	if r.line, r.mistakes, r.luck = nil, map[*node]mistake{}, map[*node]float64{}; !t.reviewing() {
		return
	}
	sum := t.judgeLine()
	m, mistaken := r.mistakes[t.view.at]
	var text []string
	switch {
	case mistaken && m.missesWin() && !m.after.proven():
		text = append(text, t.s.T("board.missed-win", t.side(m.side), m.before.Distance, t.s.T(m.better)))
	case mistaken:
		text = append(text, t.s.T("board.mistake", t.side(m.side), t.spelled(m.before), t.spelled(m.after), t.s.T(m.better)))
	}
	if luck := r.luck[t.view.at]; luck > 0 {
		text = append(text, t.s.T("board.lucky", t.side(t.view.at.parent.side), luck))
	} else if luck < 0 {
		text = append(text, t.s.T("board.unlucky", t.side(t.view.at.parent.side), luck))
	}
	if text == nil {
		text = t.summary(sum)
	}
	r.note.Put(strings.Join(text, "\n"))
	parts.Enable(len(r.mistakes) > 0, r.next)
	parts.Enable(mistaken, r.better)
}

// A tally sums up a line, by side.
type tally struct {
	mistakes [2]int
	luck     [2]float64
	missed   []string // the numbers of the actions that missed a win
	partial  bool
}

// judgeLine finds the mistakes and the luck in the line in view.
func (t *Tab) judgeLine() (sum tally) {
	r, line := &t.review, t.view.at.line()
	first := max(min(slices.Index(line, t.view.at)-reviewed/2, len(line)-reviewed), 0)
	r.line = line[first:min(first+reviewed, len(line))]
	ending, over := t.view.tree.ending(r.line[len(r.line)-1])
	r.drawn = over && ending.Winner < 0
	for i, n := range r.line[1:] {
		a, known := t.analysis(n.parent)
		found := judge(a, n.parent.side, n.Action)
		if sum.partial = sum.partial || !known; r.drawn && i == len(r.line)-2 {
			found = judgeDraw(a, n.parent.side)
		}
		for _, m := range found {
			if !m.before.proven() && !m.after.proven() && m.size() < t.info.Slack {
				continue
			}
			sum.mistakes[m.side]++
			if other, ok := r.mistakes[n]; !ok || m.size() > other.size() {
				r.mistakes[n] = m
			}
		}
		if m, ok := r.mistakes[n]; ok && m.missesWin() {
			sum.missed = append(sum.missed, t.s.T("board.missed-at", n.number, m.before.Distance))
		}
		luck := luckOf(a, n.Action)
		if sum.luck[n.parent.side] += luck; math.Abs(luck) >= mistakeSize {
			r.luck[n] = luck
		}
	}
	return sum
}

func (t *Tab) summary(sum tally) []string {
	const mostMissed = 6
	if sum.partial {
		return []string{t.s.T("board.unreviewed")}
	}
	text := []string{t.s.T("board.mistakes", t.side(0), sum.mistakes[0], t.side(1), sum.mistakes[1])}
	if t.info.Chance {
		text = append(text, t.s.T("board.luck", t.side(0), sum.luck[0], t.side(1), sum.luck[1]))
	}
	if len(sum.missed) > mostMissed {
		sum.missed = append(sum.missed[:mostMissed], "…")
	}
	if len(sum.missed) > 0 && t.info.Depth != "" { // a solved game's are all its grave mistakes
		text = append(text, t.s.T("board.missed-wins", strings.Join(sum.missed, t.s.T("word.comma"))))
	}
	return text
}

// nextMistake goes round to the first after the last.
func (t *Tab) nextMistake() {
	line := t.review.line
	from := slices.Index(line, t.view.at) + 1
	for _, n := range slices.Concat(line[from:], line[:from]) {
		if _, ok := t.review.mistakes[n]; ok {
			t.goTo(n)
			return
		}
	}
}

// showBetter plays the better choice as a variation.
func (t *Tab) showBetter() {
	m, from := t.review.mistakes[t.view.at], t.view.at.parent
	a, _ := t.analysis(from)
	t.s.Edit(func() {
		if t.state.Game.At = from.index; m.action != "" {
			t.add(m.action)
		} else {
			t.propose(a.best().Move)
		}
	})
	parts.Focus(t.board)
}
