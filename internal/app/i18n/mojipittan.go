package i18n

import (
	"strings"

	"kaiseki/engine/mojipittan"
)

func (l Lang) stageCause(e *mojipittan.Error) string {
	limit := e.Limit
	if e.Cause == mojipittan.TooLarge {
		limit >>= 10
	}
	cause := l.T("moji-error."+string(e.Cause), e.Text, e.Count, limit)
	if e.Line == 0 && e.Row > 0 && e.Col > 0 {
		return l.T("moji.at-cell", e.Row, e.Col, cause)
	}
	return cause
}

// BrokenRule says why a move is illegal.
func (l Lang) BrokenRule(e *mojipittan.RuleError) string {
	return l.T("moji.at-cell", e.Move.Row+1, e.Move.Col+1, l.T("moji-rule."+string(e.Cause), string(e.Move.Letter)))
}

// Goal says what clears a stage.
func (l Lang) Goal(g mojipittan.Goal) string {
	key := "moji-goal." + g.Kind.String()
	if g.MinLength > 0 {
		key = "moji-goal.words-of-length"
	}
	return l.T(key, g.Count, g.MinLength, g.MaxLength, string(g.Letter), strings.Join(g.Words, "・"), g.Chain)
}

// Words lists the words that a move made.
func Words(turn mojipittan.Turn) []string {
	words := make([]string, len(turn.Words))
	for i, word := range turn.Words {
		words[i] = word.Text
	}
	return words
}

// MojiClaim says what a search's play is: proven, or the best found in so long.
func (l Lang) MojiClaim(cleared, proven bool, seconds float64) string {
	switch {
	case cleared && proven:
		return l.T("moji.proven")
	case proven:
		return l.T("moji.proven-impossible")
	case cleared:
		return l.T("answer.best-in", seconds)
	}
	return l.T("moji.not-cleared-in", seconds)
}

// PlanClaim is MojiClaim for a search under pins, or after moves that were made.
func (l Lang) PlanClaim(r mojipittan.Result, o mojipittan.Options, seconds float64) string {
	success := r.Succeeds()
	switch {
	case len(o.Made) == 0 && len(o.Pins) == 0, success && !r.Proven:
		return l.MojiClaim(r.Cleared, r.Proven, seconds)
	case r.Proven && len(o.Pins) > 0 && len(o.Made) > 0 && success:
		return l.T("moji-solver.proven-pinned-from-here")
	case r.Proven && len(o.Pins) > 0 && len(o.Made) > 0:
		return l.T("moji-solver.impossible-pinned-from-here")
	case success && len(o.Pins) > 0:
		return l.T("moji-solver.proven-pinned")
	case success:
		return l.T("moji-solver.proven-from-here")
	case r.Proven && len(o.Pins) > 0:
		return l.T("moji-solver.impossible-pinned")
	case r.Proven:
		return l.T("moji-solver.impossible-from-here")
	case len(o.Pins) > 0:
		return l.T("moji-solver.not-pinned-in", seconds)
	}
	return l.MojiClaim(false, false, seconds)
}

// Prospect says in a few words where a play ends up, and how sure that is.
func (l Lang) Prospect(r mojipittan.Result) string {
	switch success := r.Succeeds(); {
	case success && r.Proven:
		return l.T("moji-solver.prospect-proven", r.Score)
	case success:
		return l.T("moji-solver.prospect-found", r.Score)
	case r.Proven:
		return l.T("moji-solver.prospect-impossible")
	}
	return l.T("moji-solver.prospect-unknown")
}

// Outcome gives the goal, and how far a game has come towards it.
func (l Lang) Outcome(goal mojipittan.Goal, game *mojipittan.Game) string {
	switch done, needed := game.Progress(); {
	case goal.Kind == mojipittan.GoalNone:
		return l.T("moji.goal", l.Goal(goal))
	case game.Cleared():
		return l.T("moji.goal-cleared", l.Goal(goal))
	default:
		return l.T("moji.goal-progress", l.Goal(goal), done, needed)
	}
}

func init() {
	RegisterError(func(l Lang, e *mojipittan.Error) Explanation {
		return Explanation{e.Line, e.Column, l.stageCause(e)}
	})
	RegisterError(func(l Lang, e *mojipittan.RuleError) Explanation {
		return Explanation{Cause: l.T("moji.at-move", e.Number, l.BrokenRule(e))}
	})
}
