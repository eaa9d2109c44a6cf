package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

const (
	// A mistake gives up this much of the expected result, and a grave one the next.
	mistakeSize, graveSize = 0.15, 0.4
	// detour is how many actions a win must be put off, or a loss hastened, to count.
	detour = 8
)

// A mistake is a choice that was worse than the best. What chance did is none.
type mistake struct {
	side          int
	before, after Rating // for that side
	better        string // the name of a move, or the key of a reply
	action        string // that it becomes with best play
}

func (m mistake) size() float64 { return m.before.outlook() - m.after.outlook() }
func (m mistake) grave() bool   { return m.size() >= graveSize }

func (m mistake) counts() bool {
	same := m.before.proven() && m.before.Result == m.after.Result
	return m.size() >= mistakeSize || same && max(m.before.Distance-m.after.Distance, m.after.Distance-m.before.Distance) >= detour
}

func (m mistake) sign() string {
	if m.grave() {
		return "??"
	}
	return "?"
}

// judge finds the mistakes in an action: the mover's offer, and the opponent's reply.
func judge(a Analysis, side int, action string) (found []mistake) {
	for _, o := range a.Options {
		i := slices.IndexFunc(o.Replies, func(r Reply) bool { return r.Action == action })
		if i < 0 {
			continue
		}
		best := a.best()
		found = append(found, mistake{side, best.worth(), o.worth(), best.Name, ""})
		if !o.byChance() {
			reply := o.Replies[slices.Index(o.Ratings, o.worth())]
			found = append(found, mistake{1 - side, o.worth().reversed(), o.Ratings[i].reversed(), reply.Key, reply.Action})
		}
	}
	return slices.DeleteFunc(found, func(m mistake) bool { return !m.counts() })
}

// judgeDraw is judge for the move that draws a game by a rule such as repetition,
// which the engine's values do not know of.
func judgeDraw(a Analysis, side int) []mistake {
	if len(a.Options) == 0 {
		return nil
	}
	m := mistake{side, a.best().worth(), Rating{Value: game.Value{Result: game.Draw}}, a.best().Name, ""}
	return slices.DeleteFunc([]mistake{m}, func(m mistake) bool { return !m.counts() })
}

type reviewPane struct {
	box, body    *fyne.Container
	on           *parts.Check
	graph        *parts.Board
	note         *parts.Note
	next, better *parts.Button

	line     []*node
	drawn    bool              // it ends in a draw, whatever its last position is worth
	mistakes map[*node]mistake // the larger, where an action holds two
}

func (t *Tab) reviewing() bool { return t.state.Review && t.state.Mode == analyseMode }

func (t *Tab) buildReview() fyne.CanvasObject {
	r := reviewPane{
		on:     parts.NewCheck(t.s.T("board.review"), false, func(on bool) { t.s.Amend(func() { t.state.Review = on }) }),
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
	r.box = container.NewVBox(widget.NewSeparator(), parts.Wrap(r.on, r.next, r.better), r.body)
	t.review = r
	return r.box
}

func (t *Tab) showReview() {
	r := &t.review
	r.on.Put(t.state.Review)
	parts.Reveal(t.state.Mode == analyseMode, r.box)
	parts.Reveal(t.reviewing(), r.body, r.next, r.better)
	if r.line, r.mistakes = nil, map[*node]mistake{}; !t.reviewing() {
		return
	}
	r.line = t.view.at.line()
	var counts [2]int
	text, whole := "", true
	ending, over := t.view.tree.ending(r.line[len(r.line)-1])
	r.drawn = over && ending.Winner < 0
	for i, n := range r.line[1:] {
		a, known := t.analysis(n.parent.position)
		found := judge(a, n.parent.side, n.Action)
		if whole = whole && known; r.drawn && i == len(r.line)-2 {
			found = judgeDraw(a, n.parent.side)
		}
		for _, m := range found {
			counts[m.side]++
			if other, ok := r.mistakes[n]; !ok || m.size() > other.size() {
				r.mistakes[n] = m
			}
		}
	}
	m, mistaken := r.mistakes[t.view.at]
	if text = t.s.T("board.mistakes", t.side(0), counts[0], t.side(1), counts[1]); mistaken {
		text = t.s.T("board.mistake", t.side(m.side), t.spelled(m.before), t.spelled(m.after), t.s.T(m.better))
	}
	if !whole && !mistaken {
		text = t.s.T("board.unreviewed")
	}
	r.note.Put(text)
	parts.Enable(len(r.mistakes) > 0, r.next)
	parts.Enable(mistaken, r.better)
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
	a, _ := t.analysis(from.position)
	t.s.Edit(func() {
		if t.state.Game.At = from.index; m.action != "" {
			t.add(m.action)
		} else {
			t.propose(a.best().Move)
		}
	})
	parts.Focus(t.board)
}

func (t *Tab) graphStep() float32 {
	return t.review.graph.Size().Width / float32(max(len(t.review.line), 24))
}

// drawGraph draws a bar for each position: up where the first side is ahead, and
// taller the nearer its win.
func (t *Tab) drawGraph(pen *parts.Pen) {
	step, middle := t.graphStep(), pen.Size.Height/2
	pen.Fill(pen.Whole(), 4, look.Fixed(0xb9a582))
	for i, n := range t.review.line {
		column := parts.Box{X: float32(i) * step, W: max(step-1, 1), H: pen.Size.Height}
		if n == t.view.at {
			pen.Fill(column, 0, look.Marker)
		}
		a, _ := t.analysis(n.position)
		if t.review.drawn && i == len(t.review.line)-1 {
			a = Analysis{}
		}
		lead := float32(a.Rating.outlook()) * float32(1-2*n.side) * (middle - 4) * (1 - 0.75*float32(min(a.Rating.Distance, 50))/50)
		if lead > 0 {
			pen.Fill(parts.Box{X: column.X, Y: middle - lead, W: column.W, H: lead}, 0, look.Ink)
		} else {
			pen.Fill(parts.Box{X: column.X, Y: middle, W: column.W, H: -lead}, 0, look.White)
		}
		if m, ok := t.review.mistakes[n]; ok {
			dot := parts.Box{X: column.X + column.W/2 - 4, Y: middle - 4, W: 8, H: 8}
			if !m.grave() {
				pen.Fill(dot.Inset(1), 4, slight)
			} else {
				pen.Fill(dot, 0, bad)
			}
		}
	}
	label := parts.Type{Size: theme.CaptionTextSize(), Color: look.Ink, Align: fyne.TextAlignTrailing}
	if room := pen.Size.Width - float32(len(t.review.line))*step; room > 40*look.Scale() {
		pen.Text(parts.Box{W: pen.Size.Width - 4, H: middle}, t.side(0), label)
		pen.Text(parts.Box{Y: middle, W: pen.Size.Width - 4, H: middle}, t.side(1), label)
	}
}
