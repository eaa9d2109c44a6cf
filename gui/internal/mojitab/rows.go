package mojitab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mojiapp"
)

// rowHeight is that of a row with one line of words, at a text scale of 1.
const rowHeight = 44

// moveInView is the move of the listed play that the board points out, or -1.
func (t *Tab) moveInView() int {
	switch t.state.Mode {
	case playMode, puzzleMode:
		return len(t.view.own.turns) - 1
	case stepMode:
		return t.step() - 1
	}
	return -1
}

// The list holds the words to test, the next moves or the moves of the play.

func (t *Tab) rowCount() int {
	switch {
	case t.advice.ofWords():
		return len(t.advice.words.Trials)
	case t.advice.ofMoves():
		return len(t.advice.choices)
	}
	return len(t.shownPlay().turns)
}

func (t *Tab) pickRow(row int) {
	switch {
	case t.advice.ofWords():
		t.pickTrial(t.advice.words.Trials[row])
	case t.advice.ofMoves():
		t.pickChoice(t.advice.choices[row])
	case !t.playing():
		t.stepTo(row + 1)
		parts.Focus(t.board)
	}
}

func (t *Tab) drawRow(pen *parts.Pen, row int) {
	switch {
	case t.advice.ofWords():
		t.drawTrial(pen, t.advice.words.Trials[row])
	case t.advice.ofMoves():
		c := t.advice.choices[row]
		t.drawMove(pen, row, c.Turn, playedTile, t.leadsTo(c.Best), "+"+t.s.Number(c.Turn.Score)+"  ")
	default:
		turn, colors := t.shownPlay().turns[row], playedTile
		if row == t.moveInView() {
			colors = newestTile
			pen.Fill(pen.Whole(), 4, look.Faded(look.Marker, 0.22))
		}
		t.drawMove(pen, row, turn, colors, t.worthText(turn), "")
	}
}

// leadsTo gives the final score through one move: exact if proven, and else a floor.
func (t *Tab) leadsTo(best mojipittan.Result) string {
	switch {
	case !best.Succeeds():
		return mojiapp.Prospect(t.s.Lang, best)
	case best.Proven:
		return t.s.T("moji.leads-to", best.Score)
	}
	return t.s.T("moji.leads-past", best.Score)
}

// drawMove draws a move with its worth at the right, and its words after a prefix.
func (t *Tab) drawMove(pen *parts.Pen, row int, turn mojipittan.Turn, colors tileColors, worth, prefix string) {
	h, ink := rowHeight*look.Scale(), theme.Color(theme.ColorNameForeground)
	numberType := parts.Type{Size: theme.TextSize() * 0.9, Color: ink, Align: fyne.TextAlignTrailing}
	pen.Text(parts.Box{W: h * 0.7, H: h}, strconv.Itoa(row+1), numberType)
	drawTile(pen, parts.Box{X: h * 0.8, W: h, H: h}.Inset(h*0.1), turn.Letter, colors)
	upper := parts.Box{X: h * 1.85, Y: h * 0.04, W: pen.Size.Width - h*2.2, H: h * 0.46}
	cell, score := upper.Split(0.42)
	pen.Text(cell, t.s.T("moji.cell", turn.Row+1, turn.Col+1), parts.Type{Size: theme.TextSize(), Color: ink, Bold: true})
	worthType := parts.Type{Size: theme.TextSize(), Color: ink, Align: fyne.TextAlignTrailing}
	if isRisky(turn) && t.state.Mode != puzzleMode {
		worth, worthType.Color = t.s.T("moji.risky-worth", riskMark, 100*turn.Risk, worth), riskColor()
	}
	pen.Text(score, worth, worthType)
	lines := []string{prefix + t.tickedWords(turn)}
	if pen.Size.Height > h+1 {
		lines = wordLines(lines[0], pen.Size.Width)
	}
	for i, line := range lines {
		pen.Line(upper.Moved(0, float32(i+1)*h*0.46), line, parts.Type{Size: theme.TextSize() * 0.93, Color: ink})
	}
}

// tickedWords lists a move's words, with a tick after those that are confirmed.
func (t *Tab) tickedWords(turn mojipittan.Turn) string {
	made := mojiapp.WordsOf(turn)
	for i, word := range made {
		if t.state.Mode != puzzleMode && t.words.Confirmed.Contains(word) {
			made[i] += "✓"
		}
	}
	return strings.Join(made, "  ")
}

func (t *Tab) riskText(turn mojipittan.Turn) string {
	return riskMark + t.s.T("moji.risk", 100*turn.Risk)
}

// worthText leaves out a chain of one, which is no chain.
func (t *Tab) worthText(turn mojipittan.Turn) string {
	if turn.Chain() == 1 {
		return "+" + t.s.Number(turn.Score)
	}
	return t.s.T("moji.chain-score", turn.Chain(), turn.Score)
}

// wordLines breaks the words of a move to fit its row.
func wordLines(words string, rowWidth float32) []string {
	return parts.Lines(words, theme.TextSize()*0.93, rowWidth-2.2*rowHeight*look.Scale())
}

// centreRow keeps the move in view in the middle of the list, tall enough for its whole
// chain. With -1 the list goes to its top.
func (t *Tab) centreRow(row int) {
	a, plain := &t.answers, rowHeight*look.Scale()
	height := plain
	if row >= 0 {
		lines := wordLines(t.tickedWords(t.shownPlay().turns[row]), a.rows.Size().Width)
		height += float32(max(len(lines)-1, 0)) * 0.46 * plain
	}
	now := centredRow{row, height, a.rows.Size()}
	if now == a.centred {
		return
	}
	if a.centred.height > plain {
		a.rows.SetItemHeight(a.centred.row, plain)
	}
	if height > plain {
		a.rows.SetItemHeight(row, height)
	}
	a.centred = now
	a.rows.ScrollToOffset(max(float32(row)*(plain+theme.Padding())-(now.list.Height-height)/2, 0))
}

// A centredRow is what the list last scrolled to.
type centredRow struct {
	row    int
	height float32
	list   fyne.Size
}
