package secondbestapp

import (
	"slices"

	"kaiseki/engine/secondbest"
	"kaiseki/internal/app/boardgame"
)

// Pass implements boardgame.Position. While stones are being placed, their numbers fix the turn.
func (p Position) Pass() (boardgame.Position, bool) {
	setup := p.Setup()
	setup.Turn, setup.Barred = setup.Turn.Other(), nil
	passed, err := setup.Position()
	return Position{passed, p.calls}, err == nil
}

// Threats implements boardgame.Position.
func (p Position) Threats() (wins []boardgame.Win) {
	for _, m := range p.Position.Threats() {
		wins = append(wins, boardgame.Win{Move: p.move(m), Odds: 1})
	}
	return wins
}

// DoubleThreats implements boardgame.DoubleThreatener.
func (p Position) DoubleThreats() (moves []boardgame.Move) {
	for _, m := range p.Position.DoubleThreats() {
		moves = append(moves, p.move(m))
	}
	return moves
}

// Canonical implements boardgame.Position, for the ring turned and reflected. It leaves out a barred move.
func (p Position) Canonical() string {
	setup := p.Setup()
	var images []string
	for start := range secondbest.Spaces {
		for _, step := range []int{1, secondbest.Spaces - 1} {
			image := secondbest.Setup{Turn: setup.Turn}
			for space := range secondbest.Spaces {
				image.Stacks[space] = setup.Stacks[(start+step*space)%secondbest.Spaces]
			}
			images = append(images, image.String())
		}
	}
	return slices.Min(images)
}

// Reasons implements boardgame.Game.
func (Game) Reasons(f boardgame.Facts) (remarks []boardgame.Remark) {
	p, mover, opponent := f.After.(Position), info.Side(f.Mover()), info.Side(1-f.Mover())
	say := func(key string, wins []boardgame.Win, kind boardgame.MarkKind) {
		text := boardgame.Say(key, mover, opponent, boardgame.ListWins(wins), f.Move.Name)
		remarks = append(remarks, boardgame.Remark{Text: text, Marks: boardgame.MarkWins(wins, kind)})
	}
	ending, over := p.Ending()
	switch {
	case f.SentBack() && boardgame.WinningOdds(f.Before, f.Move, f.Mover()) > 0:
		say("secondbest-why.called-win", nil, boardgame.Notice)
	case f.SentBack():
		say("secondbest-why.called", nil, boardgame.Notice)
	case over && ending.Winner != f.Mover():
		say("secondbest-why.uncovers", nil, boardgame.Notice)
	case over:
		return []boardgame.Remark{{Text: boardgame.Say(ending.Reason.Key)}}
	case len(f.Allowed) > 0 && !p.calls:
		say("secondbest-why.allows", f.Allowed, boardgame.Danger)
		return remarks
	case len(f.Allowed) > 1:
		say("secondbest-why.allows-two", f.Allowed, boardgame.Danger)
		return remarks
	case len(f.Threats) > 1 && p.calls:
		say("secondbest-why.threatens-two", f.Threats, boardgame.Threat)
	case len(f.Allowed) == 1:
		say("secondbest-why.allows-one", f.Allowed, boardgame.Danger)
	case len(f.Threats) > 0:
		say("secondbest-why.threatens", f.Threats, boardgame.Threat)
	}
	if last, proven := f.LastPosition.(Position); proven {
		remarks = append(remarks, boardgame.Remark{Text: last.finish(f.LastAction)})
	}
	if remarks == nil {
		say("secondbest-why.quiet", nil, boardgame.Notice)
	}
	return remarks
}

// finish says how the last action of a line wins.
func (p Position) finish(action string) boardgame.Phrase {
	ending, _ := boardgame.After(p, action).Ending()
	winner, loser := info.Side(ending.Winner), info.Side(1-ending.Winner)
	if ending.Winner != p.Turn() {
		return boardgame.Say("secondbest-why.finish-stuck", loser)
	}
	setup := p.Setup()
	setup.Barred = nil
	beforeCall, _ := setup.Position() // it was legal with the call
	wins := boardgame.Wins(Position{beforeCall, p.calls})
	if p.calls && len(wins) > 1 {
		return boardgame.Say("secondbest-why.finish-two", winner, boardgame.ListWins(wins))
	}
	return boardgame.Say("secondbest-why.finish", winner, action)
}
