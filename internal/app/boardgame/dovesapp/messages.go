package dovesapp

import (
	"kaiseki/engine/doves"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

// SideName names a player.
func SideName(l i18n.Lang, c doves.Colour) string { return info.SideName(l, int(c)) }

func kindName(l i18n.Lang, d doves.Dove) string { return l.T("doves.name-" + d.Letter(doves.Green)) }

// describeMend puts a mend into words, such as "read mN2 as MN2 in action 13".
func describeMend(m doves.Mend) boardgame.Phrase {
	return func(l i18n.Lang) string {
		text := l.T("doves-mend."+string(m.Kind), m.Action, m.Action+1, m.From, m.To)
		if last := m.Action + 2*m.Pairs - 1; m.Pairs == 2 {
			text = l.T("doves-mend.swap-two", m.Action, m.Action+1, last-1, last)
		} else if m.Pairs > 2 {
			text = l.T("doves-mend.swap-many", m.Action, last)
		}
		if m.NewOpener {
			return l.T("doves-mend.opener", text, SideName(l, m.Opener))
		}
		return text
	}
}

func init() { i18n.RegisterError(explainError) }

func explainError(l i18n.Lang, e *doves.Error) i18n.Explanation {
	side, other := SideName(l, e.Colour&1), SideName(l, e.Colour.Other()&1)
	name, step := "", ""
	if e.Dove < doves.Doves {
		name = l.T("doves.dove", side, kindName(l, e.Dove), e.Dove.Letter(e.Colour))
		step = l.T("doves.step-" + e.Dove.Letter(doves.Green))
	}
	return i18n.Explanation{Cause: l.T("doves-error."+string(e.Cause), e.Text, name, side, other, step, e.Got)}
}
