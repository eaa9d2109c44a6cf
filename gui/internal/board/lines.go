package board

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// linesPane is the value of the position, and the engine's line for each move.
type linesPane struct {
	heading, claim, rules, depth *parts.Note
	resume, deeper               *parts.Button
	deepen                       *fyne.Container
	rows                         *cellRows
	box                          *fyne.Container
}

func (t *Tab) buildHeading() fyne.CanvasObject {
	l := &t.lines
	l.heading, l.claim = parts.NewHeading(), parts.NewNote(widget.MediumImportance)
	if look.Scale() > 1 {
		l.heading.SizeName = theme.SizeNameSubHeadingText
	}
	l.rules = parts.NewNote(widget.MediumImportance)
	l.resume = parts.NewButton(t.s.T("board.resume"), theme.MediaPlayIcon(), t.Solve)
	l.depth = parts.NewNote(widget.MediumImportance)
	l.deeper = parts.NewButton(t.s.T("board.deeper"), theme.ContentAddIcon(), t.Solve).Brief()
	l.deepen = parts.Row(nil, l.depth, l.deeper)
	return container.NewVBox(container.New(parts.Tight(), l.heading, l.claim, l.rules, l.deepen), l.resume)
}

func (t *Tab) showHeading() {
	l, v := &t.lines, &t.view
	heading, note, depth, proven := t.turnText(), "", "", false
	// While a move waits, the value is still that of the position before it.
	valued := v.shown
	if v.offer != nil {
		valued = v.at
	}
	position := valued.position
	a, known := t.finding(valued)
	rating := a.Rating
	if v.offer != nil {
		option, rated := a.option(v.offer.Name)
		if known = rated; rated {
			rating = option.worth()
		}
	}
	switch {
	case t.state.Mode == puzzleMode:
		if heading, note = t.puzzleText(), heading; v.at.parent == nil && v.offer == nil {
			note = " " // the task says whose turn it is
		}
	case v.ending != nil || position == "" || !t.showsValues():
	case known:
		heading, note, proven = t.verdict(rating, t.game.Turn(position)), heading, rating.proven()
		if proven {
			note = t.s.T("board.proven", note)
		} else {
			note = t.s.T("board.not-proven", note)
			if a.Depth > 0 {
				depth = t.s.T(t.info.Depth, a.Depth)
			}
		}
	case t.mind.halted == "":
		if note = t.s.T("board.preparing"); t.Engine() != nil {
			note = t.s.T("status.searching")
		}
	}
	if v.ending != nil {
		note = t.s.T(v.ending.Key)
	}
	var rules []string
	for _, rule := range t.info.Switches {
		if v.rules.Has(rule.ID) {
			rules = append(rules, t.s.T(rule.Key))
		}
	}
	if known && t.showsValues() && v.offer == nil && len(a.Options) > 0 && a.Options[0].Rating != rating && t.info.Caveat != "" {
		rules = append(rules, t.s.T(t.info.Caveat))
	}
	l.rules.Put(strings.Join(rules, t.s.T("word.comma")))
	if !t.showsValues() || t.info.Depth == "" {
		depth = ""
	} else if depth == "" {
		depth = " " // the line keeps its room while the search goes on
	}
	l.depth.Put(depth)
	parts.Reveal(depth != "", l.deepen)
	parts.Reveal(known && !a.settled && v.ending == nil && (!t.s.Busy() || t.s.Status.Done > 0), l.deeper)
	l.heading.Put(heading)
	if l.claim.Claim(note, proven); !proven && !t.showsValues() || v.ending != nil {
		l.claim.Importance = widget.MediumImportance
	}
	parts.Reveal(t.mind.halted != "" && !l.deeper.Visible() || t.mind.halted != "" && depth == "", l.resume)
}

// turnText says who is to do what, or how the game ended.
func (t *Tab) turnText() string {
	switch v := &t.view; {
	case v.position == "":
		return t.s.T("board.illegal")
	case v.ending != nil && v.ending.Winner < 0:
		return t.s.T("board.draw")
	case v.ending != nil:
		return t.s.T("board.won", t.side(v.ending.Winner))
	case v.decider() < 0:
		return t.s.T(t.info.Question, t.side(v.at.side), signs.Replace(v.offer.Name))
	case v.offer != nil:
		return t.s.T(t.info.Question, t.side(1-v.at.side), v.offer.Name)
	}
	return t.s.T("board.to-move", t.side(t.game.Turn(t.view.position)))
}

func (t *Tab) buildLines() fyne.CanvasObject {
	l := &t.lines
	l.rows = t.newCellRows(t.lineCells)
	l.box = container.NewBorder(widget.NewSeparator(), nil, nil, nil, l.rows.framed(3))
	return l.box
}

func (t *Tab) showLines() {
	a, _ := t.analysis(t.view.shown)
	// Large text leaves room for the lines or the review.
	parts.Reveal(t.state.Mode == analyseMode && t.state.Faulty == "" && t.view.ending == nil && (!t.state.Review || look.Scale() <= 1), t.lines.box)
	t.lines.rows.put(len(a.Options), 0)
}

// lineCells is a move's rating and its line. A click plays the line up to there.
func (t *Tab) lineCells(row int, width float32) []cell {
	const badge, narrowest, longest = 80, 30, 1000
	a, _ := t.analysis(t.view.shown)
	if row >= len(a.Options) {
		return nil
	}
	o := a.Options[row]
	cells := []cell{{0, badge, func(pen *parts.Pen, box parts.Box) {
		t.drawBadge(pen, box.Inset(3), o.Rating, false)
	}, func() { t.makeMove(o.Move) }}}
	line := o.Line(int(width / narrowest))
	if len(line) == 0 || o.byChance() {
		line = []string{o.Name}
	}
	x, size := float32(badge), theme.TextSize()
	for i, action := range line {
		step := max(fyne.MeasureText(action, size, fyne.TextStyle{Bold: i == 0}).Width/look.Scale()+10, narrowest)
		play, cut := func() { t.playLine(line[:i+1]) }, i > 0 && x+step > width-narrowest
		if i == 0 {
			play = cells[0].tap
		} else if cut {
			action, step, play = "…", narrowest, func() { t.playLine(o.Line(longest)) }
		}
		cells = append(cells, cell{x, step, func(pen *parts.Pen, box parts.Box) {
			pen.Text(box, action, parts.Type{Size: size, Color: theme.Color(theme.ColorNameForeground), Bold: i == 0, Align: fyne.TextAlignCenter})
		}, play})
		if x += step; cut {
			break
		}
	}
	return cells
}

// playLine plays actions, of which the last may be a move whose reply is not known.
func (t *Tab) playLine(actions []string) {
	if t.view.decider() < 0 {
		return
	}
	if accept, waits := t.view.accepting(); waits {
		actions = append([]string{accept.Action}, actions...)
	}
	t.s.Edit(func() {
		last := actions[len(actions)-1]
		t.add(actions[:len(actions)-1]...)
		s := t.state.sheet()
		for _, m := range t.game.Moves(t.view.rules, t.treeOf(s.Record).nodes[s.At].position) {
			if m.replyIndex(last) >= 0 {
				t.add(last)
			} else if m.Name == last {
				t.propose(m)
			}
		}
	})
}
