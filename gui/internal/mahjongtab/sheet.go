package mahjongtab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mahjongapp"
)

// sheetPane is the ranking of one round, above the points of the whole game.
type sheetPane struct {
	box, controls *fyne.Container
	players, laps *parts.Select[int]
	notice        *parts.Note
	// confirmed is the sheet as it was when Enter closed its round. While that is still so,
	// the result stays in view, and the next key goes on to the next round.
	confirmed sheetState
}

func (t *Tab) onResult() bool { return t.state.Mode == sheetMode && t.sheet.confirmed == t.state.Sheet }

func (t *Tab) goToSeat(round, seat int) {
	t.sheet.confirmed = sheetState{}
	t.s.Update(func() { t.state.Sheet.Round, t.state.Sheet.Seat = round, seat })
	parts.Focus(t.rack)
}

// stepSeat goes through the seats, and on into the next round.
func (t *Tab) stepSeat(by int) {
	s := &t.state.Sheet
	at := s.Round*s.Players + s.Seat + by
	if t.state.Mode == sheetMode && within(at, 0, mahjong.Rounds*s.Players-1) {
		t.goToSeat(at/s.Players, at%s.Players)
	}
}

// finishSeat goes to the next hand that is still to be entered, or else stays on the result.
func (t *Tab) finishSeat() {
	s := &t.state.Sheet
	verdicts := t.view.result.Rounds[s.Round].Verdicts
	unfinished := slices.IndexFunc(verdicts, func(v mahjong.Verdict) bool { return v.Fault != nil })
	switch {
	case t.onResult():
		t.nextRound()
	case unfinished < 0:
		t.sheet.confirmed = *s
		t.s.Changed(t.s, true)
		parts.Focus(t.rack)
	case s.Seat < s.Players-1:
		t.goToSeat(s.Round, s.Seat+1)
	default:
		t.goToSeat(s.Round, unfinished)
	}
}

func (t *Tab) nextRound() {
	if next := t.state.Sheet.Round + 1; next < mahjong.Rounds {
		t.goToSeat(next, 0)
	}
}

func (t *Tab) newSheet() {
	s := &t.state.Sheet
	t.s.Replace("", func() {
		*s = sheetState{Sheet: mahjong.Sheet{Players: s.Players, Names: s.Names}}
		t.state.Comments = nil
	})
	parts.Focus(t.rack)
}

func (t *Tab) buildSheet() fyne.CanvasObject {
	p, s := &t.sheet, &t.state.Sheet
	players := func(n int) string { return t.s.T("mahjong-sheet.players", n) }
	p.players = parts.NewSelect(parts.Between(mahjong.MinPlayers, mahjong.MaxPlayers), players, func(n int) {
		t.s.Edit(func() {
			s.SetPlayers(n)
			s.Seat = min(s.Seat, n-1)
		})
		parts.Focus(t.rack)
	})
	lapsLeft := func(played int) string { return t.s.T("mahjong-sheet.laps-left", mahjong.LapsAfterDeclare-played) }
	p.laps = parts.NewSelect(parts.Between(0, mahjong.LapsAfterDeclare), lapsLeft, func(played int) {
		t.s.Edit(func() { s.round().Laps = played })
		parts.Focus(t.rack)
	})
	restart := parts.NewButton(t.s.T("mahjong-sheet.new-game"), theme.ViewRefreshIcon(), t.newSheet).Brief()
	p.controls = parts.Wrap(p.players, p.laps, restart)
	p.notice = parts.NewNote(widget.MediumImportance)
	p.notice.TextStyle.Bold = true

	ranking := t.newBoard(fyne.NewSize(150, rankingHeight), func(pen *parts.Pen) { t.drawRanking(pen, pen.Whole()) })
	ranking.OnTap = func(point fyne.Position) {
		for row, seat := range mahjongapp.RoundOrder(t.view.round()) {
			if rankingRow(boxOf(ranking), row).Holds(point) {
				t.selectCell(t.view.sheet.Round, seat)
			}
		}
	}
	middle := container.New(stretchLayout{0.85, 0.15}, ranking, t.newTotals())
	p.box = container.NewBorder(nil, container.NewVBox(p.notice, p.controls), nil, nil, middle)
	return p.box
}

// newTotals returns the table of the whole game.
func (t *Tab) newTotals() *parts.Board {
	totals := t.newBoard(fyne.NewSize(150, totalsHeight), func(pen *parts.Pen) { t.drawTotals(pen, pen.Whole()) })
	totals.OnTap = func(point fyne.Position) {
		for row, seat := range t.view.totalsOrder() {
			if nameCell(boxOf(totals), row).Holds(point) {
				t.selectCell(t.view.sheet.Round, seat)
			}
			for round := range mahjong.Rounds {
				if pointsCell(boxOf(totals), round, row).Holds(point) {
					t.selectCell(round, seat)
				}
			}
		}
	}
	return totals
}

func (t *Tab) selectCell(round, seat int) {
	if t.state.Mode == playMode {
		t.revisitRound(round)
	} else {
		t.goToSeat(round, seat)
	}
}

func (t *Tab) showSheet() {
	p, s, editing := &t.sheet, &t.state.Sheet, t.state.Mode == sheetMode
	parts.Reveal(editing || t.view.roundOver(), p.box)
	parts.Reveal(editing, p.controls)
	var notices []string
	if editing {
		p.players.Put(s.Players)
		p.laps.Put(s.round().Laps)
		seats := s.round().Seats[:s.Players]
		declared := slices.ContainsFunc(seats, func(s mahjong.Seat) bool { return s.Declared })
		drawing := slices.ContainsFunc(seats, func(s mahjong.Seat) bool { return !s.Declared })
		if t.view.result.Finished() {
			notices = append(notices, mahjongapp.Winners(t.s.Lang, &s.Sheet, &t.view.result))
		}
		ranked := t.view.round().Standings != nil
		parts.Reveal(declared && drawing && !ranked, p.laps)
		if !ranked && declared && (!drawing || s.round().Laps == mahjong.LapsAfterDeclare) {
			notices = append(notices, t.s.T("mahjong-sheet.show-hands", s.Round+1))
		}
	}
	if name := t.ruleSetName(t.view.rules); name != "" {
		notices = append(notices, t.s.T("mahjong-tab.under", name))
	}
	p.notice.Put(strings.Join(notices, "\n"))
}
