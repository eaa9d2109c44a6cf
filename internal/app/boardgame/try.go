package boardgame

import (
	"slices"

	"kaiseki/engine/game"
	"kaiseki/internal/app/puzzle"
)

// A Goal is what a try at a position must do. Its values are saved in puzzles.
type Goal string

// The goals. Where the position has no proven value, each is NoMistake.
const (
	Fastest    Goal = "fastest"    // keep the result, and at its distance
	KeepResult Goal = "keep"       // keep the result, however slowly
	NoMistake  Goal = "no-mistake" // not be what a review would mark
)

// WorthRetrying is false for a win that was only slow: any move that keeps the result is right,
// and that one did.
func (m Mistake) WorthRetrying() bool { return !m.KeepsResult() || m.Before.Result != game.Win }

// Goal is what a second try at a mistake must do: keep the result, unless the mistake did too.
func (m Mistake) Goal() Goal {
	if m.KeepsResult() {
		return NoMistake
	}
	return KeepResult
}

// Meets judges a try. One that fails with no proof of its own may yet pass after a deeper search.
func (c Comparison) Meets(g Game, goal Goal) bool {
	switch {
	case !c.Before.Proven() || goal == NoMistake:
		return !c.IsMistake(g)
	case goal == Fastest:
		return c.KeepsResult() && c.Played.Rating.Compare(c.Before) >= 0
	}
	return c.KeepsResult()
}

// Refute explains a wrong try: what it leads to and why, but not what was right.
func Refute(e Explanation, c Comparison) []Remark {
	key, rating := "board-try.leads-to", c.Played.Rating
	switch {
	case c.MissesWin() && !rating.Proven():
		key = "board-try.no-win"
	case c.KeepsResult() && rating.Result == game.Win:
		key = "board-try.too-slow"
	}
	verdict := Remark{Text: Say(key, Phrase(c.Played.Label), Phrase(rating.noun))}
	// What the try threatens is often the very move that was right.
	showsThreat := func(r Remark) bool {
		return slices.ContainsFunc(r.Marks, func(m Mark) bool { return m.Kind == Threat })
	}
	return append([]Remark{verdict}, slices.DeleteFunc(e.game.Reasons(e.Facts), showsThreat)...)
}

// Hint helps with the best reply to an offer or, with nil, the best move. The analysis must rate it.
func Hint(p Position, a Analysis, offer *Move, grade puzzle.Grade) Remark {
	best := a.Best(offer)
	m := best.Move
	switch {
	case grade == puzzle.Move:
		return Remark{Say("board-hint.move", Phrase(best.Label)), []Mark{{m.From, m.To, Threat}}}
	case offer != nil && grade == puzzle.Piece:
		stands := a.Choices(offer)[0].Rating
		return Remark{Text: Say("board-hint.if-it-stands", m.Name, Phrase(stands.noun))}
	case offer != nil:
		return Remark{Text: Say("board-hint.reply", m.Name)}
	case grade == puzzle.Piece && m.From != NoSpot:
		return Remark{Say("board-hint.piece"), []Mark{{NoSpot, m.From, Threat}}}
	case grade == puzzle.Piece:
		return Remark{Say("board-hint.places"), markAmongOthers(p.Moves(), m)}
	}
	return idea(p, m)
}

// markAmongOthers marks every other target, a move's own among them.
func markAmongOthers(moves []Move, m Move) (marks []Mark) {
	own := slices.IndexFunc(moves, func(other Move) bool { return other.Name == m.Name })
	for i := own % 2; i < len(moves); i += 2 {
		marks = append(marks, Mark{NoSpot, moves[i].To, Threat})
	}
	return marks
}

// idea says what kind of move the best one is.
func idea(p Position, best Move) Remark {
	dangers, key := p.Threats(), "board-hint.quiet"
	switch threats := threatsAfter(p, best); {
	case WinningOdds(p, best, p.Turn()) == 1:
		key = "board-hint.win-now"
	case len(dangers) > 0:
		return Remark{Say("board-hint.defend", ListWins(dangers)), MarkWins(dangers, Danger)}
	case best.ByChance():
		key = "board-hint.chance"
	case threats > 1:
		key = "board-hint.two-threats"
	case threats == 1:
		key = "board-hint.threat"
	}
	return Remark{Text: Say(key)}
}

// threatsAfter counts the certain threats that a move makes. It is 0 for a move of chance.
func threatsAfter(p Position, m Move) int {
	if m.ByChance() {
		return 0
	}
	return len(Certain(After(p, m.Replies[0].Action).Threats()))
}
