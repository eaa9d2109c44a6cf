package mahjongapp

import (
	"cmp"
	"slices"
	"strings"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
)

func init() {
	i18n.RegisterError(func(l i18n.Lang, e *mahjong.Error) i18n.Explanation {
		return i18n.Explanation{Line: e.Line, Column: e.Column, Cause: Cause(l, e)}
	})
}

// Cause gives the cause of an error, and which hand it is about, but not its tile.
func Cause(l i18n.Lang, e *mahjong.Error) string {
	cause := l.T("mahjong-error."+string(e.Cause), e.Tile.Face(), e.Text, e.Got, e.Want, e.Least)
	if e.Hand > 0 {
		return l.T("mahjong.in-hand", e.Hand, cause)
	}
	return cause
}

// Class names the class of a score. For a hand that is only too large, it says that.
func Class(l i18n.Lang, s mahjong.Score) string {
	if s.Fault != nil && (s.Fault.Cause == mahjong.OverCap || s.Fault.Cause == mahjong.TooLarge) {
		return l.T("mahjong.overflow")
	}
	return l.T("mahjong-class." + s.Class.String())
}

// Score gives a class and its value, such as "Equation, 220,626".
func Score(l i18n.Lang, s mahjong.Score) string {
	if s.Class == mahjong.None {
		return Class(l, s)
	}
	return l.T("mahjong.score", Class(l, s), Value(s.Value))
}

var tileFaces = strings.NewReplacer("T", "[10]", "L", "log", "*", "×", "/", "÷", "-", "−")

// Signs writes a hand or a formula with the signs printed on the tiles.
// ParseHand reads it back.
func Signs(text string) string { return tileFaces.Replace(text) }

// Reasons explains a score, one sentence for each of its Reasons.
func Reasons(l i18n.Lang, s mahjong.Score) []string {
	sentences := make([]string, len(s.Reasons))
	for i, r := range s.Reasons {
		var tile int
		var formula, value string
		if len(r.Indexes) > 0 {
			tile = r.Indexes[0] + 1
		}
		if r.Formula != nil {
			formula, value = Signs(r.Formula.String()), Value(r.Formula.Value)
		}
		switch r.Kind {
		case mahjong.NoReading:
			r.Text = Cause(l, r.Fault)
			if tile > 0 {
				r.Text = l.T("mahjong.at-tile", tile, r.Text)
			}
		case mahjong.LeftOut:
			r.Text = Signs(r.Text)
		}
		sentences[i] = l.T("mahjong-reason."+string(r.Kind), r.Text, tile, formula, value)
	}
	return sentences
}

// A Condition is one of those for declaring.
type Condition struct {
	Text  string
	Holds bool
}

// Conditions puts a Declaration into words.
func Conditions(l i18n.Lang, d mahjong.Declaration) []Condition {
	return []Condition{
		{l.T("mahjong.needs-discards"), d.Discards},
		{l.T("mahjong.needs-symbol"), d.Symbol},
		{l.T("mahjong.needs-positive"), d.Positive},
	}
}

// Change names a draw and a discard, with the odds of the draw.
func Change(l i18n.Lang, c mahjong.Change) string {
	switch {
	case c.Draw == 0:
		return l.T("mahjong.discard", c.Discard.Face())
	case c.Discard == 0:
		return l.T("mahjong.draw", c.Draw.Face(), c.Unseen, 100*c.Odds)
	}
	return l.T("mahjong.exchange", c.Draw.Face(), c.Unseen, 100*c.Odds, c.Discard.Face())
}

// Reading is the formula that scored, or the tiles if they make none.
func Reading(hand mahjong.Hand, s mahjong.Score) string {
	if s.Class == mahjong.None {
		return Signs(hand.String())
	}
	return Signs(s.Formula.String())
}

// Arrangement is Score for what a search has found. That no order has a value is said only
// once it is proven.
func Arrangement(l i18n.Lang, a mahjong.Arrangement) string {
	switch {
	case a.Score.Class != mahjong.None:
	case !a.Proven:
		return l.T("mahjong.none-yet")
	case slices.Contains(a.Hand, mahjong.Equals):
		return l.T("mahjong.no-equation")
	}
	return Score(l, a.Score)
}

// ReadingWithN is Reading, followed by what each n stands for, from left to right.
func ReadingWithN(l i18n.Lang, hand mahjong.Hand, s mahjong.Score) string {
	var values []string
	for _, reason := range s.Reasons {
		if reason.Kind == mahjong.ChosenN {
			values = append(values, reason.Text)
		}
	}
	if values == nil {
		return Reading(hand, s)
	}
	return l.T("mahjong.with-n", Reading(hand, s), strings.Join(values, ", "))
}

// Imbalance gives the values of the sides of an equation that fails, such as "220,626 ≠ 220,625".
// It is "" for any other hand.
func Imbalance(s mahjong.Score, sides []*mahjong.Formula) string {
	if s.Fault == nil || s.Fault.Cause != mahjong.Unbalanced || len(sides) == 0 || slices.Contains(sides, nil) {
		return ""
	}
	text := Value(sides[0].Value)
	for i, side := range sides[1:] {
		relation := " ≠ "
		if side.Value.Compare(sides[i].Value) == 0 {
			relation = " = "
		}
		text += relation + Value(side.Value)
	}
	return text
}

// SideLines gives each side of an equation that fails, as it was read and with its value.
func SideLines(l i18n.Lang, s mahjong.Score, sides []*mahjong.Formula) (lines []string) {
	if s.Class != mahjong.None {
		return nil
	}
	for i, side := range sides {
		name := l.T("mahjong.side", i+1)
		if len(sides) == 2 {
			name = l.T([]string{"mahjong.left-side", "mahjong.right-side"}[i])
		}
		switch {
		case side == nil:
		case side.Op == 0:
			lines = append(lines, l.T("mahjong.side-is", name, Value(side.Value)))
		default:
			lines = append(lines, l.T("mahjong.side-is", name, Signs(side.String())+" = "+Value(side.Value)))
		}
	}
	if Imbalance(s, sides) != "" {
		lines = append(lines, l.T("mahjong.never-equal"))
	}
	return lines
}

// Outcome is Score, and for a hand with no reading also the reason.
func Outcome(l i18n.Lang, v mahjong.Verdict) string {
	if v.Score.Class != mahjong.None {
		return Score(l, v.Score)
	}
	return l.T("mahjong.none-because", Class(l, v.Score), cmp.Or(Imbalance(v.Score, v.Sides), Cause(l, v.Score.Fault)))
}
