package diceapp

import (
	"strings"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

func init() {
	i18n.RegisterError(func(l i18n.Lang, e *dice.Error) i18n.Explanation {
		cause := l.T("dice-error."+string(e.Cause), e.Text, e.Got, e.Want)
		return i18n.Explanation{Line: e.Line, Column: e.Column, Cause: cause}
	})
	i18n.RegisterError(func(l i18n.Lang, e *equationError) i18n.Explanation {
		return i18n.Explanation{Cause: FaultInEquation(l, e.table, e.fault)}
	})
}

// Fault names the rule that a line of the table breaks.
func Fault(l i18n.Lang, table dice.Table, f dice.Fault) string {
	line := table.Equations[f.Equation]
	key := "dice-rule." + string(f.Rule)
	if f.Rule == dice.RuleSyntax && strings.Trim(line, "0123456789+-*/") == "" {
		key = "dice-rule.no-equals"
	}
	return l.T(key, i18n.Signs(line[f.Start:f.End]), f.First, f.Other)
}

// FaultInEquation is Fault after the line itself.
func FaultInEquation(l i18n.Lang, table dice.Table, f dice.Fault) string {
	return l.T("cli.in-equation", i18n.Signs(table.Equations[f.Equation]), Fault(l, table, f))
}

// Score says how many pieces are left over.
func Score(l i18n.Lang, unused int) string {
	if unused == 0 {
		return l.T("dice.perfect")
	}
	return l.T("dice.left", unused)
}

// Hint says how large a hint's change is, and what it gains.
func Hint(l i18n.Lang, moves, unused int, proven bool) string {
	switch {
	case moves == 0 && proven:
		return l.T("dice.hint-none")
	case moves == 0:
		return l.T("dice.hint-stopped")
	case proven:
		return l.T("dice.hint-smallest", moves, Score(l, unused))
	}
	return l.T("dice.hint-found", moves, Score(l, unused))
}

// Trick names a trick and gives an example of it. It is "" for no trick.
func Trick(l i18n.Lang, trick dice.Trick) string {
	if trick == "" {
		return ""
	}
	return l.T("dice.trick", l.T("dice-trick."+string(trick)), l.T("dice-example."+string(trick)))
}

// PlayerNames returns the names of some players of a match. One who has none is called by their number.
func PlayerNames(l i18n.Lang, match *dice.Match, players ...int) []string {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = match.Players[player]
		if strings.TrimSpace(names[i]) == "" {
			names[i] = l.T("dice.player", player+1)
		}
	}
	return names
}

// PlayerList is PlayerNames as one line for a message, with long names cut short.
func PlayerList(l i18n.Lang, match *dice.Match, players ...int) string {
	names := PlayerNames(l, match, players...)
	for i, name := range names {
		names[i] = textfile.Excerpt(name)
	}
	return strings.Join(names, l.T("word.comma"))
}

// RoundResult says who won a round, counted from 0.
func RoundResult(l i18n.Lang, match *dice.Match, round int) string {
	winners, unused := match.Rounds[round].Winners()
	switch {
	case !match.Finished(round):
		return l.T("dice.round-unfinished", round+1)
	case len(winners) == 0:
		return l.T("dice.round-void", round+1)
	}
	return l.T("dice.round-won", round+1, PlayerList(l, match, winners...), Score(l, unused))
}
