package mahjongapp

import (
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

// Class names a class of hand.
func Class(l i18n.Lang, c mahjong.Class) string { return l.T("mahjong-class." + c.String()) }

// Score gives a class and its value, such as "Equation, 220,626".
func Score(l i18n.Lang, s mahjong.Score) string {
	if s.Class == mahjong.None {
		return Class(l, s.Class)
	}
	return l.T("mahjong.score", Class(l, s.Class), Value(s.Value))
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
