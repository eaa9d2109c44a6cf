package i18n

import (
	"strings"

	"kaiseki/engine/dice"
)

var printed = strings.NewReplacer("*", "×", "/", "÷", "-", "−")

// Signs writes dice text with the signs that are printed on the dice.
func Signs(text string) string { return printed.Replace(text) }

// Fault names the rule that a line of the table breaks.
func (l Lang) Fault(table dice.Table, f dice.Fault) string {
	line := table.Equations[f.Equation]
	key := "dice-rule." + string(f.Rule)
	if f.Rule == dice.RuleSyntax && strings.Trim(line, "0123456789+-*/") == "" {
		key = "dice-rule.no-equals"
	}
	return l.T(key, Signs(line[f.Start:f.End]), f.First, f.Other)
}

// DiceScore says how many pieces are left over.
func (l Lang) DiceScore(unused int) string {
	if unused == 0 {
		return l.T("dice.perfect")
	}
	return l.T("dice.left", unused)
}

// DiceHint says how large a hint's change is, and what it gains.
func (l Lang) DiceHint(moves, unused int, proven bool) string {
	switch {
	case moves == 0 && proven:
		return l.T("dice.hint-none")
	case moves == 0:
		return l.T("dice.hint-stopped")
	case proven:
		return l.T("dice.hint-smallest", moves, l.DiceScore(unused))
	}
	return l.T("dice.hint-found", moves, l.DiceScore(unused))
}

// Trick names a trick and gives an example of it.
func (l Lang) Trick(trick dice.Trick) string {
	return l.T("dice.trick", l.T("dice-trick."+string(trick)), l.T("dice-example."+string(trick)))
}

func init() {
	RegisterError(func(l Lang, e *dice.Error) Explanation {
		return Explanation{0, e.Column, l.T("dice-error."+string(e.Cause), e.Text, e.Got, e.Want)}
	})
}
