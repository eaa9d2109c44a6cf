package diceapp

import (
	"errors"
	"math"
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

// StillToType says how many dice a text lacks, or is "" if that is not its fault.
func StillToType(l i18n.Lang, fault error) string {
	e, ok := errors.AsType[*dice.Error](fault)
	switch {
	case !ok || e.Got >= e.Want:
	case e.Cause == dice.DigitCount || e.Cause == dice.LaidDigitCount:
		return l.T("dice.more-digits", e.Want-e.Got)
	case e.Cause == dice.OperatorCount || e.Cause == dice.LaidOperatorCount:
		return l.T("dice.more-operators", e.Want-e.Got)
	}
	return ""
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

// IsUnfinished reports whether all that is wrong with a line is that its end is still to be laid.
func IsUnfinished(table dice.Table, f dice.Fault) bool {
	line := table.Equations[f.Equation]
	return f.Rule == dice.RuleSyntax && f.End == len(line) && (!strings.Contains(line, "=") || f.Start == len(line)-1)
}

// ReviewLines say why a table scored what it did, and what it missed.
func ReviewLines(l i18n.Lang, table dice.Table, review dice.Review) (lines []string) {
	verdict := dice.Check(table)
	for _, fault := range verdict.Faults {
		lines = append(lines, FaultInEquation(l, table, fault))
	}
	for _, use := range review.Missed {
		change := use.After
		if use.Before != "" {
			change = use.Before + " → " + use.After
		}
		lines = append(lines, l.T("dice.missed-trick", l.T("dice-trick."+string(use.Trick)), i18n.Signs(change)))
	}
	switch {
	case len(table.Equations) == 0 || len(review.Missed) > 0:
	case review.Unused < verdict.Unused:
		lines = append(lines, l.T("dice.missed-no-trick"))
	case review.Proven:
		lines = append(lines, l.T("dice.hint-none"))
	}
	return lines
}

// Odds says how often a throw has no perfect.
func Odds(l i18n.Lang, chance float64) string {
	switch {
	case chance == 0:
		return l.T("dice-faces.always")
	case chance > 0.1:
		return l.T("dice-faces.percent", 100*chance)
	}
	return l.T("dice-faces.one-in", int64(math.Round(1/chance)))
}

// DiceSet lists the kinds of dice that a player has, and how many of each.
func DiceSet(l i18n.Lang, faces dice.Faces, rules dice.Rules) string {
	counts := map[string]int{}
	var kinds []string
	for _, die := range faces.Dice(rules) {
		if counts[die] == 0 {
			kinds = append(kinds, die)
		}
		counts[die]++
	}
	for i, die := range kinds {
		kinds[i] = l.T("dice-faces.kind", counts[die], i18n.Signs(die))
	}
	return strings.Join(kinds, l.T("word.comma"))
}
