package dicetab

import (
	"strconv"

	"fyne.io/fyne/v2"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
)

func (t *Tab) matchHelp() string {
	switch m := &t.state.Match; {
	case m.tableOpen && t.state.editor().HasRoll():
		return t.s.T("dice-match.help-lay")
	case m.tableOpen:
		return t.s.T("dice-match.help-table")
	case !m.idle:
		return t.s.T("dice-match.help-count")
	case m.isOver():
		return t.s.T("dice-match.help-over")
	}
	return t.s.T("dice-match.help-result")
}

func (t *Tab) typeOnScoreboard(r rune) {
	switch piece, _ := dice.Piece(r); {
	case '0' <= piece && piece <= '9':
		t.typeCount(int(piece - '0'))
	case piece == ' ':
		t.startOrPause()
	case piece == 't' || piece == 'T' || piece == '=':
		t.openTable()
	case (piece == 'n' || piece == 'N') && t.state.Match.isOver():
		t.newGame()
	}
}

func (t *Tab) keyOnScoreboard(name fyne.KeyName) {
	m := &t.state.Match
	switch name {
	case fyne.KeyReturn, fyne.KeyEnter:
		if !m.idle {
			t.goToNextPlayer()
		}
	case fyne.KeyBackspace, fyne.KeyDelete:
		t.eraseCount()
	case fyne.KeyUp:
		t.changeView(func() { m.choose(-1) })
	case fyne.KeyDown:
		t.changeView(func() { m.choose(1) })
	case fyne.KeyLeft:
		t.viewRound(m.inView - 1)
	case fyne.KeyRight:
		t.viewRound(m.inView + 1)
	}
}

func (t *Tab) tapScoreboard(point fyne.Position) {
	m := &t.state.Match
	present := m.round().Present()
	l := newScoreboardLayout(t.board.Size(), len(present))
	if l.header.Holds(point) && !m.idle {
		t.startOrPause()
	}
	for i, player := range present {
		if row := l.row(i); row.whole.Holds(point) {
			t.changeView(func() { m.player, m.idle, m.tableOpen = player, false, row.table.Holds(point) })
		}
	}
}

// typeCount starts the chosen player's count, or adds a second digit to it.
func (t *Tab) typeCount(digit int) {
	m := &t.state.Match
	if m.idle && !t.goToUnfinished() {
		return
	}
	editor := t.state.editor()
	if len(editor.Table.Equations) > 0 {
		t.s.Say(t.s.T("dice-match.table-decides"))
		return
	}
	count := digit
	if t.input.counting && editor.Counted && 10*editor.Count+digit <= editor.Rules.Size() {
		count += 10 * editor.Count
	}
	var err error
	t.s.Type("count "+strconv.Itoa(m.player), func() { err = editor.SetCount(count) })
	t.input.counting = true
	t.s.Fail(err)
}

// eraseCount takes back the chosen player's count or, if they have none, the one above.
func (t *Tab) eraseCount() {
	m := &t.state.Match
	t.s.Edit(func() {
		if m.idle || !t.state.editor().Counted && m.player != m.round().Present()[0] {
			m.choose(-1)
		}
		editor := t.state.editor()
		editor.Count, editor.Counted = 0, false
	})
}

func (t *Tab) goToNextPlayer() {
	t.changeView(func() { t.state.Match.choose(1) })
	t.closeTable()
}

// openTable shows the chosen player's table, or the first player's.
func (t *Tab) openTable() {
	t.changeView(func() {
		if t.state.Match.idle {
			t.state.Match.choose(1)
		}
		t.state.Match.tableOpen = true
	})
	t.focusBoard()
}

// closeTable goes to the scoreboard, at the next player who has no result or else at the round's result.
func (t *Tab) closeTable() {
	m := &t.state.Match
	t.changeView(func() {
		m.tableOpen = false
		m.chooseWaiting()
	})
	if m.idle && m.inView == len(m.Rounds)-1 {
		t.timer.reset()
	}
	t.focusBoard()
}

// mayLeaveRound reports whether another round can come into view with no typed text lost.
// If not, it shows that text.
func (t *Tab) mayLeaveRound() bool {
	m := &t.state.Match
	player, found := m.unfinishedDraft()
	if found {
		t.changeView(func() { m.player, m.idle, m.tableOpen = player, false, true })
		t.s.Fail(i18n.Errorf("dice-match.table-unfinished", diceapp.PlayerList(t.s.Lang, &m.Match, player)))
	}
	return !found
}

func (t *Tab) viewRound(round int) {
	m := &t.state.Match
	if round >= 0 && round < len(m.Rounds) && t.mayLeaveRound() {
		t.changeView(func() { m.showRound(round) })
	}
}

// mayEditUnfinished is mayLeaveRound for a change to the round being played.
func (t *Tab) mayEditUnfinished() bool {
	m := &t.state.Match
	return !m.Finished(m.inView) || t.mayLeaveRound()
}

// goToUnfinished puts the round being played in view, and reports whether there is one.
func (t *Tab) goToUnfinished() bool {
	m := &t.state.Match
	if !m.Finished(m.inView) {
		return true
	}
	if m.isOver() || !t.mayLeaveRound() {
		return false
	}
	t.input = newInputState()
	t.s.Edit(m.showUnfinished)
	return true
}

// nextRound ends the latest round, whoever has no result in it.
func (t *Tab) nextRound() {
	m := &t.state.Match
	if !t.mayLeaveRound() {
		return
	}
	t.input = newInputState()
	t.s.Edit(func() {
		if m.inView == len(m.Rounds)-1 {
			m.NextRound()
		}
		m.showUnfinished()
		if m.isOver() { // the deciding round stays in view
			m.showRound(m.inView - 1)
		}
	})
	t.timer.reset()
	t.focusBoard()
}

func (t *Tab) startOrPause() {
	switch {
	case t.timer.running():
		t.timer.pause()
	case t.goToUnfinished():
		t.timer.start()
	}
	t.focusBoard()
}

func (t *Tab) rollForAll() {
	m := &t.state.Match
	if !t.goToUnfinished() {
		return
	}
	t.s.Edit(func() {
		m.clearRound()
		for _, player := range m.round().Present() {
			t.throw(m.editor(player))
		}
	})
	t.timer.reset()
	t.startOrPause()
}

func (t *Tab) newGame() {
	t.input = newInputState()
	t.s.Replace("", func() { t.state.Match = t.state.Match.rematch() })
	t.timer.reset()
	t.focusBoard()
}
