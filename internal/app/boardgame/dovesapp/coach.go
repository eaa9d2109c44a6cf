package dovesapp

import (
	"slices"

	"kaiseki/engine/doves"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

// Pass implements boardgame.Position.
func (p Position) Pass() (boardgame.Position, bool) {
	setup := p.Setup()
	setup.Turn = setup.Turn.Other()
	passed, err := p.Rules().Position(setup)
	return Position{passed}, err == nil
}

// Threats implements boardgame.Position.
func (p Position) Threats() []boardgame.Win { return boardgame.ThreatsByPassing(p) }

// Canonical implements boardgame.Position, for the eight symmetries of a square.
func (p Position) Canonical() string {
	setup := p.Setup()
	var images []string
	for i := range 8 {
		for j, piece := range setup.Pieces { // two reflections in turn reach all eight
			if i%2 == 0 {
				setup.Pieces[j].Col = -piece.Col
			} else {
				setup.Pieces[j].Row, setup.Pieces[j].Col = piece.Col, piece.Row
			}
		}
		images = append(images, setup.String())
	}
	return slices.Min(images)
}

var directionKeys = map[doves.Direction]string{
	{South: -1}: "doves-why.north", {East: 1}: "doves-why.east",
	{South: 1}: "doves-why.south", {East: -1}: "doves-why.west",
}

// freeSides names and marks those of a side's boss.
func (p Position) freeSides(side int) (boardgame.Phrase, []boardgame.Mark) {
	row, column := RowColumn(p.Field().SpotOf(Piece{doves.Colour(side), doves.Boss}))
	var names []boardgame.Phrase
	var marks []boardgame.Mark
	for _, d := range p.FreeSides(doves.Colour(side)) {
		names = append(names, boardgame.Say(directionKeys[d]))
		marks = append(marks, boardgame.Mark{From: boardgame.NoSpot, To: CellAt(row+d.South, column+d.East)})
	}
	if len(names) == 1 {
		return boardgame.Say("doves-why.one-side", names[0]), marks
	}
	return boardgame.Say("doves-why.sides", boardgame.List(names...)), marks
}

// dovesOf names the doves that make some moves, each once.
func (p Position) dovesOf(wins []boardgame.Win) boardgame.Phrase {
	var kinds []doves.Dove
	var names []boardgame.Phrase
	for _, w := range wins {
		if a, _ := p.ParseAction(w.Name); !slices.Contains(kinds, a.Dove) {
			kinds = append(kinds, a.Dove)
			names = append(names, func(l i18n.Lang) string { return kindName(l, a.Dove) })
		}
	}
	return boardgame.List(names...)
}

// closing says which sides of a boss are left, and who can fill them.
func (p Position) closing(key string, boss int, wins []boardgame.Win, kind boardgame.MarkKind) boardgame.Remark {
	sides, marks := p.freeSides(boss)
	return boardgame.Remark{
		Text:  boardgame.Say(key, info.Side(boss), sides, info.Side(1-boss), p.dovesOf(wins), boardgame.ListWins(wins)),
		Marks: append(marks, boardgame.MarkWins(wins, kind)...),
	}
}

// Reasons implements boardgame.Game.
func (Game) Reasons(f boardgame.Facts) (remarks []boardgame.Remark) {
	p, mover, opponent := f.After.(Position), f.Mover(), 1-f.Mover()
	if ending, over := p.Ending(); over {
		return []boardgame.Remark{{Text: boardgame.Say(ending.Reason.Key)}}
	}
	switch {
	case len(f.Allowed) > 0:
		return []boardgame.Remark{p.closing("doves-why.allows", mover, f.Allowed, boardgame.Danger)}
	case len(f.Threats) > 0:
		remarks = append(remarks, p.closing("doves-why.threatens", opponent, f.Threats, boardgame.Threat))
	default:
		own, ownMarks := p.freeSides(mover)
		other, otherMarks := p.freeSides(opponent)
		remarks = append(remarks, boardgame.Remark{
			Text:  boardgame.Say("doves-why.free", info.Side(mover), own, info.Side(opponent), other),
			Marks: append(ownMarks, otherMarks...),
		})
	}
	if last, proven := f.LastPosition.(Position); proven {
		ending, _ := boardgame.After(last, f.LastAction).Ending()
		if m, _ := boardgame.FindMove(last, f.LastAction); ending.Winner == last.Turn() {
			finish := last.closing("doves-why.finish", 1-ending.Winner, []boardgame.Win{{Move: m, Odds: 1}}, 0)
			if len(f.Threats) == 0 {
				sides, marks := p.freeSides(1 - ending.Winner)
				text := boardgame.Say("doves-why.left", info.Side(1-ending.Winner), sides)
				remarks[0] = boardgame.Remark{Text: text, Marks: marks}
			}
			remarks = append(remarks, boardgame.Remark{Text: finish.Text}) // its marks are for another position
		}
	}
	return remarks
}
