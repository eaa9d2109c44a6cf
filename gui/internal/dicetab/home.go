package dicetab

import (
	"slices"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/library"
)

// Card implements tab.Game.
func (t *Tab) Card() tab.Card {
	return tab.Card{
		Cover:   drawCover,
		Trainer: t.trainer,
		Play:    func() { t.setMode(matchMode) },
		Analyse: func() { t.setMode(freeMode) },
	}
}

func drawCover(pen *parts.Pen) {
	lines := []string{"30*7=210", "6=6+4-4"}
	pen.Fill(pen.Whole(), 8, tableColor())
	unit := min(pen.Size.Width/9, pen.Size.Height/3)
	for row, line := range lines {
		x := (pen.Size.Width - unit*float32(len(line))) / 2
		y := pen.Size.Height/2 + (float32(row)*1.2-1.1)*unit
		drawPieces(pen, parts.Box{X: x, Y: y, W: unit * float32(len(line)), H: unit}, line, nil)
	}
}

// Work implements tab.Keeper.
func (t *Tab) Work() library.Work {
	switch t.state.Mode {
	case freeMode:
		return t.tableWork()
	case matchMode:
		return t.matchWork()
	}
	return library.Work{}
}

func (t *Tab) tableWork() library.Work {
	table := t.state.Free.Table
	if len(table.Equations) == 0 || table.String() == sampleTable {
		return library.Work{Kind: library.Table}
	}
	result := func(l i18n.Lang) string { return diceapp.Score(l, dice.Check(table).Unused) }
	return library.Work{Kind: library.Table, Text: t.Text(), Title: i18n.Signs(table.Roll.String()), Result: result}
}

func (t *Tab) matchWork() library.Work {
	m := &t.state.Match
	if len(m.Rounds) == 1 && !slices.ContainsFunc(m.Last().Entries, dice.Entry.HasResult) {
		return library.Work{Kind: library.Match}
	}
	result := func(l i18n.Lang) string {
		if champions := m.Standings(len(m.Rounds)).Champions; len(champions) > 0 {
			return l.T("dice.champions", diceapp.PlayerList(l, &m.Match, champions...))
		}
		return diceapp.RoundResult(l, &m.Match, len(m.Rounds)-1)
	}
	return library.Work{Kind: library.Match, Text: t.Text(), Players: t.namedPlayers(), Result: result}
}

func (t *Tab) namedPlayers() []string {
	return slices.DeleteFunc(slices.Clone(t.state.Match.Players), func(name string) bool { return name == "" })
}
