package oqapp

import (
	"slices"
	"strings"

	"kaiseki/engine/oq"
	"kaiseki/internal/app/boardgame"
)

// Pass implements boardgame.Position.
func (p Position) Pass() (boardgame.Position, bool) {
	setup := ReadSetup(p.String())
	setup.Turn = setup.Turn.Other()
	passed, err := p.Rules().ParsePosition(setup.String())
	return Position{passed}, err == nil && !p.Outcome().Over()
}

// Threats implements boardgame.Position.
func (p Position) Threats() []boardgame.Win { return boardgame.ThreatsByPassing(p) }

// Canonical implements boardgame.Position, for the board reflected from left to right.
func (p Position) Canonical() string {
	text := p.String()
	board, rest, _ := strings.Cut(text, " ")
	rows := strings.Split(board, "/")
	for i, row := range rows {
		letters := []byte(row)
		slices.Reverse(letters)
		rows[i] = string(letters)
	}
	return min(text, strings.Join(rows, "/")+" "+rest)
}

// Reasons implements boardgame.Game.
func (Game) Reasons(f boardgame.Facts) (remarks []boardgame.Remark) {
	p, mover, opponent := f.Before.(Position), info.Side(f.Mover()), info.Side(1-f.Mover())
	say := func(marks []boardgame.Mark, key string, args ...any) {
		remarks = append(remarks, boardgame.Remark{Text: boardgame.Say(key, args...), Marks: marks})
	}
	if f.Move.ByChance() {
		remarks = p.flipOdds(f.Move)
	} else if taken, there := p.At(SquareOf(f.Move.To)); there {
		say(nil, "oq-why.takes", mover, taken.Face.Letter())
	}
	if f.After == nil {
		return remarks
	}
	if f.Move.ByChance() {
		say(nil, "oq-why.shows", strings.TrimPrefix(f.Action, f.Move.Name))
	}
	if ending, over := f.After.Ending(); over {
		say(nil, ending.Reason.Key)
	}
	if len(f.Allowed) > 0 {
		say(boardgame.MarkWins(f.Allowed, boardgame.Danger), "oq-why.allows", opponent, boardgame.ListWins(f.Allowed))
	}
	if len(f.Threats) > 0 && len(boardgame.Certain(f.Allowed)) == 0 {
		say(boardgame.MarkWins(f.Threats, boardgame.Threat), "oq-why.threatens", mover, boardgame.ListWins(f.Threats))
	}
	if f.LastPosition != nil && len(f.Allowed) == 0 {
		ending, _ := boardgame.After(f.LastPosition, f.LastAction).Ending()
		say(nil, "oq-why.finish", f.LastAction, boardgame.Say(ending.Reason.Key))
	}
	if remarks == nil {
		say(nil, "oq-why.quiet")
	}
	return remarks
}

// flipOdds says what a flip can gain and what it risks, before its face is known.
func (p Position) flipOdds(flip boardgame.Move) []boardgame.Remark {
	square := SquareOf(flip.From)
	var strikes, risk float64
	var riskyFaces []string
	for _, reply := range flip.Replies {
		if len(p.Strikes(square, FaceOf(reply.Spot))) > 0 {
			strikes += reply.Odds
		}
		if odds := lossOdds(boardgame.After(p, reply.Action)); odds > 0 {
			risk += reply.Odds * odds
			riskyFaces = append(riskyFaces, FaceOf(reply.Spot).Letter())
		}
	}
	gains := boardgame.Remark{Text: boardgame.Say("oq-why.flip", square.String(), 100*strikes, 100*p.odds(oq.O))}
	for spot, odds := range p.StrikeOdds(square) {
		if odds > 0 {
			gains.Marks = append(gains.Marks, boardgame.Mark{From: boardgame.NoSpot, To: boardgame.Spot(spot)})
		}
	}
	remarks := []boardgame.Remark{gains}
	if wins := boardgame.WinningOdds(p, flip, p.Turn()); wins > 0 {
		remarks = append(remarks, boardgame.Remark{Text: boardgame.Say("oq-why.flip-wins", 100*wins)})
	}
	if risk > 0 {
		text := boardgame.Say("oq-why.flip-risks", strings.Join(riskyFaces, "/"), 100*risk)
		remarks = append(remarks, boardgame.Remark{Text: text})
	}
	return remarks
}

// lossOdds is the chance that the side that has just moved has lost, or loses to the likeliest win at once.
func lossOdds(p boardgame.Position) float64 {
	if ending, over := p.Ending(); over && ending.Winner == p.Turn() {
		return 1
	}
	if wins := boardgame.Wins(p); len(wins) > 0 {
		return wins[0].Odds
	}
	return 0
}
