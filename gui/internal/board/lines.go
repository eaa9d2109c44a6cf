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
	heading, claim, rules *parts.Note
	resume                *parts.Button
	rows                  *cellRows
	box                   *fyne.Container
}

func (t *Tab) buildHeading() fyne.CanvasObject {
	l := &t.lines
	l.heading, l.claim = parts.NewHeading(), parts.NewNote(widget.MediumImportance)
	if look.Scale() > 1 {
		l.heading.SizeName = theme.SizeNameSubHeadingText
	}
	l.rules = parts.NewNote(widget.MediumImportance)
	l.resume = parts.NewButton(t.s.T("board.resume"), theme.MediaPlayIcon(), t.Solve)
	return container.NewVBox(container.New(parts.Tight(), l.heading, l.claim, l.rules), l.resume)
}

func (t *Tab) showHeading() {
	l, v := &t.lines, &t.view
	heading, note, proven := t.turnText(), "", false
	// While a move waits, the value is still that of the position before it.
	position := v.position
	if v.offer != nil {
		position = v.at.position
	}
	a, known := t.analysis(position)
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
		}
	case t.mind.halted == "":
		note = t.s.T("board.preparing")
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
	l.rules.Put(strings.Join(rules, t.s.T("word.comma")))
	l.heading.Put(heading)
	if l.claim.Claim(note, proven); !proven && !t.showsValues() || v.ending != nil {
		l.claim.Importance = widget.MediumImportance
	}
	parts.Reveal(t.mind.halted != "", l.resume)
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
	case v.offer != nil:
		return t.s.T(t.info.Question, t.side(1-v.at.side), v.offer.Name)
	}
	return t.s.T("board.to-move", t.side(t.game.Turn(t.view.position)))
}

func (t *Tab) buildLines() fyne.CanvasObject {
	l := &t.lines
	l.rows = t.newCellRows(t.lineCells)
	l.box = container.NewVBox(widget.NewSeparator(), parts.Tall(4.5*rowHeight/look.Scale(), l.rows.Scroll))
	return l.box
}

func (t *Tab) showLines() {
	a, _ := t.analysis(t.view.position)
	if t.view.ending != nil {
		a.Options = nil
	}
	// Large text leaves room for the lines or the review.
	parts.Reveal(t.state.Mode == analyseMode && (!t.state.Review || look.Scale() <= 1), t.lines.box)
	t.lines.rows.put(len(a.Options), 0)
}

// lineCells is a move's rating and its line. A click plays the line up to there.
func (t *Tab) lineCells(row int, width float32) []cell {
	const badge, step, longest = 84, 40, 1000
	a, _ := t.analysis(t.view.position)
	if row >= len(a.Options) {
		return nil
	}
	o := a.Options[row]
	cells := []cell{{0, badge, func(pen *parts.Pen, box parts.Box) {
		t.drawBadge(pen, box.Inset(3), o.Rating, false)
	}, func() { t.makeMove(o.Move) }}}
	room := max(int((width-badge-12)/step), 2)
	line := o.Line(room + 1)
	for i, action := range line[:min(len(line), room)] {
		play := func() { t.playLine(line[:i+1]) }
		if i == 0 {
			play = cells[0].tap
		} else if i == room-1 && len(line) > room {
			action, play = "…", func() { t.playLine(o.Line(longest)) }
		}
		cells = append(cells, cell{badge + float32(i)*step, step, func(pen *parts.Pen, box parts.Box) {
			pen.Text(box, action, parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground), Bold: i == 0, Align: fyne.TextAlignCenter})
		}, play})
	}
	return cells
}

func (t *Tab) playLine(actions []string) {
	if accept, waits := t.view.accepting(); waits {
		actions = append([]string{accept.Action}, actions...)
	}
	t.s.Edit(func() { t.add(actions...) })
}
