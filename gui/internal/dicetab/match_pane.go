package dicetab

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/diceapp"
)

type matchPane struct {
	besideScores, besideTable *fyne.Container

	start, reset, next, rollAll, add *parts.Button
	length                           *parts.Select[time.Duration]
	smallClock                       *parts.Picture
	names                            *fyne.Container
	rows                             []nameRow // one for each player who is present
	history                          *parts.List
}

type nameRow struct {
	name   *parts.Entry
	remove *parts.Button
}

func (t *Tab) buildMatch() fyne.CanvasObject {
	p := &t.match
	*p = matchPane{names: container.NewVBox(), history: t.newHistory()}
	p.start = parts.NewButton("", nil, t.startOrPause).Stress(true)
	p.reset = parts.NewButton(t.s.T("dice-match.reset-timer"), theme.MediaReplayIcon(), t.timer.reset)
	p.length = parts.NewSelect(timerLengths, clockText, func(length time.Duration) {
		t.timer.setLength(length)
		t.focusBoard()
	})
	p.next = parts.NewButton(t.s.T("dice-match.next-round"), theme.NavigateNextIcon(), t.nextRound)
	p.rollAll = parts.NewButton(t.s.T("dice-match.roll-all"), theme.ViewRefreshIcon(), t.rollForAll)
	p.add = parts.NewButton(t.s.T("dice-match.add-player"), theme.ContentAddIcon(), t.addPlayer)
	enterTable := parts.NewButton(t.s.T("dice-match.enter-table"), theme.DocumentCreateIcon(), t.openTable)
	p.besideScores = container.NewVBox(
		parts.Wrap(p.start, p.reset, p.length),
		parts.WrapEvenly(enterTable, p.next),
		parts.WrapEvenly(p.rollAll, parts.NewButton(t.s.T("action.house-rules"), nil, t.askHouseRules)),
		widget.NewSeparator(),
		p.names,
		parts.WrapEvenly(p.add, parts.NewButton(t.s.T("dice-match.new-game"), nil, t.newGame)),
		parts.Tall(200, p.history),
	)
	p.smallClock = parts.NewPicture(fyne.NewSize(150, 76), func(pen *parts.Pen) { t.drawClock(pen, pen.Whole()) })
	back := parts.NewButton(t.s.T("dice-match.back"), theme.NavigateBackIcon(), t.closeTable).Stress(true)
	p.besideTable = container.NewVBox(p.smallClock, back)
	return container.NewVBox(p.besideScores, p.besideTable)
}

// newHistory lists the rounds, the latest first. Only the rows in view are scored.
func (t *Tab) newHistory() *parts.List {
	m := &t.state.Match
	roundAt := func(row int) int { return len(m.Rounds) - 1 - row }
	list := parts.NewList(24, func() int { return len(m.Rounds) }, func(pen *parts.Pen, row int) {
		round := roundAt(row)
		text := diceapp.RoundResult(t.s.Lang, &m.Match, round)
		style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
		if round == m.inView {
			text, style.Bold = "▶ "+text, true
		}
		pen.Line(pen.Whole().Inset(2), text, style)
	})
	list.OnSelected = func(row widget.ListItemID) {
		list.UnselectAll()
		t.viewRound(roundAt(row))
		t.focusBoard()
	}
	return list
}

func (t *Tab) addPlayer() {
	if t.mayEditUnfinished() {
		t.s.Edit(t.state.Match.addPlayer)
		parts.Focus(t.match.rows[len(t.match.rows)-1].name)
	}
}

func (t *Tab) addNameRow() {
	p, m, index := &t.match, &t.state.Match, len(t.match.rows)
	player := func() int { return m.Last().Present()[index] }
	name := parts.NewEntry("", func(name string) {
		t.s.Type("player "+strconv.Itoa(index), func() { m.Players[player()] = name })
	})
	name.OnSubmitted = func(string) {
		if index+1 < len(p.rows) {
			parts.Focus(p.rows[index+1].name)
		} else {
			t.focusBoard()
		}
	}
	remove := parts.NewButton("", theme.CancelIcon(), func() {
		if t.mayEditUnfinished() {
			t.s.Edit(func() { m.removePlayer(player()) })
			t.focusBoard()
		}
	}).Flat()
	p.rows = append(p.rows, nameRow{name, remove})
	p.names.Add(parts.Row(nil, name, remove))
}

func (t *Tab) showMatch() {
	p, m := &t.match, &t.state.Match
	present := m.Last().Present()
	hadFocus := func(row nameRow) bool { return t.s.Window.Canvas().Focused() == row.name }
	if slices.ContainsFunc(p.rows[min(len(present), len(p.rows)):], hadFocus) {
		t.focusBoard()
	}
	parts.Reveal(t.state.showsScoreboard(), p.besideScores)
	parts.Reveal(t.state.Mode == matchMode && m.tableOpen, p.besideTable)
	for len(p.rows) < len(present) {
		t.addNameRow()
	}
	p.rows, p.names.Objects = p.rows[:len(present)], p.names.Objects[:len(present)]
	for i, row := range p.rows {
		row.name.PlaceHolder = t.s.T("dice.player", present[i]+1)
		row.name.Put(m.Players[present[i]])
		parts.Enable(len(present) > 1, row.remove)
	}
	parts.Enable(!m.isOver(), p.start, p.next, p.rollAll)
	parts.Enable(len(present) < dice.MaxPlayers, p.add)
	t.showTimerButtons()
}

func (t *Tab) showTimer() {
	t.showTimerButtons()
	t.match.smallClock.Refresh()
	if t.state.showsScoreboard() {
		t.board.Refresh()
	}
}

func (t *Tab) showTimerButtons() {
	p := &t.match
	key, icon := "dice-match.start-timer", theme.MediaPlayIcon()
	if t.timer.running() {
		key, icon = "dice-match.pause-timer", theme.MediaPauseIcon()
	} else if t.timer.paused() {
		key = "dice-match.resume-timer"
	}
	if text := t.s.T(key); p.start.Text != text {
		p.start.Icon = icon
		p.start.SetText(text)
	}
	p.length.Put(t.timer.length())
}
