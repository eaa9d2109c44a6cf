package boardgame

import (
	"cmp"
	"context"
	"slices"

	"kaiseki/engine/game"
)

// A Win is a move that ends the game in its maker's favour, if it stands.
type Win struct {
	Move
	Odds float64 // 1 unless it depends on chance
}

// Wins tries every move of a position by the rules. The likeliest come first.
func Wins(p Position) (wins []Win) {
	for _, m := range p.Moves() {
		if odds := WinningOdds(p, m, p.Turn()); odds > 0 {
			wins = append(wins, Win{m, odds})
		}
	}
	slices.SortStableFunc(wins, func(a, b Win) int { return cmp.Compare(b.Odds, a.Odds) })
	return wins
}

// WinningOdds is the chance that a move, if it stands, ends the game with a side as the winner.
func WinningOdds(p Position, m Move, side int) (odds float64) {
	replies, certain := m.Replies, true
	if !m.ByChance() {
		replies = replies[:1]
	}
	for _, r := range replies {
		if ending, over := After(p, r.Action).Ending(); over && ending.Winner == side {
			odds += r.Odds
		} else {
			certain = false
		}
	}
	if certain {
		return 1
	}
	return odds
}

// After is the position after an action that is known to be legal.
func After(p Position, action string) Position {
	_, next, _ := p.Play(action)
	return next
}

// ThreatsByPassing is Position.Threats for a game in which Pass always works.
func ThreatsByPassing(p Position) []Win {
	if passed, ok := p.Pass(); ok {
		return Wins(passed)
	}
	return nil
}

// Certain leaves out the wins that depend on chance.
func Certain(wins []Win) []Win {
	return slices.DeleteFunc(slices.Clone(wins), func(w Win) bool { return w.Odds < 1 })
}

// A DoubleThreatener is a Position that knows which moves would give the side that is not to move two
// threats at once.
type DoubleThreatener interface{ DoubleThreats() []Move }

// FindThreat says what the opponent would do if the side to move stood still. Wins at once come from
// the rules. Anything deeper comes from a search, until ctx ends or a limit is reached.
func FindThreat(ctx context.Context, g Game, engine Engine, p Position, limits game.Limits) Remark {
	opponent := g.Info().Side(1 - p.Turn())
	wins := p.Threats()
	if len(wins) > 0 {
		return Remark{Say("board-threat.at-once", opponent, ListWins(wins)), MarkWins(wins, Danger)}
	}
	if passed, ok := p.Pass(); ok {
		a := AnalyseUntil(ctx, engine, Query{History: []Position{passed}, Limits: limits}, Analysis.decided)
		if len(a.Options) > 0 && (a.Rating.Result == game.Win || !a.Rating.Proven()) {
			best, key := a.Options[0], "board-threat.estimated"
			if a.Rating.Proven() {
				key = "board-threat.proven"
			}
			return Remark{Say(key, opponent, best.Name, Phrase(a.Rating.noun)), []Mark{{best.From, best.To, Danger}}}
		}
	}
	if d, ok := p.(DoubleThreatener); ok {
		for _, m := range d.DoubleThreats() {
			wins = append(wins, Win{m, 1})
		}
	}
	if len(wins) > 0 {
		return Remark{Say("board-threat.double", opponent, ListWins(wins)), MarkWins(wins, Danger)}
	}
	return Remark{Text: Say("board-threat.none", opponent)}
}
