package mojiapp

import (
	"strings"

	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
)

func stageCause(l i18n.Lang, e *mojipittan.Error) string {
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
func BrokenRule(l i18n.Lang, e *mojipittan.RuleError) string {
	return l.T("moji.at-cell", e.Move.Row+1, e.Move.Col+1, l.T("moji-rule."+string(e.Cause), string(e.Move.Letter)))
}

// Goal says what clears a stage.
func Goal(l i18n.Lang, g mojipittan.Goal) string {
	key := "moji-goal." + g.Kind.String()
	if g.MinLength > 0 {
		key = "moji-goal.words-of-length"
	}
	return l.T(key, g.Count, g.MinLength, g.MaxLength, string(g.Letter), strings.Join(g.Words, "・"), g.Chain)
}

// WordsOf lists the words that some moves made.
func WordsOf(turns ...mojipittan.Turn) (words []string) {
	for _, turn := range turns {
		for _, word := range turn.Words {
			words = append(words, word.Text)
		}
	}
	return words
}

// Prospect says in a few words where a play ends up, and how sure that is.
func Prospect(l i18n.Lang, r mojipittan.Result) string {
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
func Outcome(l i18n.Lang, goal mojipittan.Goal, game *mojipittan.Game) string {
	switch done, needed := game.Progress(); {
	case goal.Kind == mojipittan.GoalNone:
		return l.T("moji.goal", Goal(l, goal))
	case game.Cleared():
		return l.T("moji.goal-cleared", Goal(l, goal))
	default:
		return l.T("moji.goal-progress", Goal(l, goal), done, needed)
	}
}

func init() {
	i18n.RegisterError(func(l i18n.Lang, e *mojipittan.Error) i18n.Explanation {
		return i18n.Explanation{Line: e.Line, Column: e.Column, Cause: stageCause(l, e)}
	})
	i18n.RegisterError(func(l i18n.Lang, e *mojipittan.RuleError) i18n.Explanation {
		return i18n.Explanation{Cause: l.T("moji.at-move", e.Number, BrokenRule(l, e))}
	})
}
