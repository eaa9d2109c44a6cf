package i18n

import (
	"kaiseki/engine/doves"
)

// DovesSide names a player.
func (l Lang) DovesSide(c doves.Colour) string {
	if c == doves.Green {
		return l.T("doves.green")
	}
	return l.T("doves.red")
}

// DovesName names a kind of dove.
func (l Lang) DovesName(d doves.Dove) string { return l.T("doves.name-" + d.Letter(doves.Green)) }

// DovesStep says how a kind of dove moves.
func (l Lang) DovesStep(d doves.Dove) string { return l.T("doves.step-" + d.Letter(doves.Green)) }

// DovesMend puts a mend into words, such as "read mN2 as MN2 in action 13".
func (l Lang) DovesMend(m doves.Mend) string {
	text := l.T("doves-mend."+string(m.Kind), m.Action, m.Action+1, m.From, m.To)
	if last := m.Action + 2*m.Pairs - 1; m.Pairs == 2 {
		text = l.T("doves-mend.swap-two", m.Action, m.Action+1, last-1, last)
	} else if m.Pairs > 2 {
		text = l.T("doves-mend.swap-many", m.Action, last)
	}
	if m.NewOpener {
		return l.T("doves-mend.opener", text, l.DovesSide(m.Opener))
	}
	return text
}

func init() { RegisterError(Lang.dovesError) }

func (l Lang) dovesError(e *doves.Error) Explanation {
	name, step := "", ""
	if e.Dove < doves.Doves {
		name, step = l.T("doves.dove", l.DovesSide(e.Colour), l.DovesName(e.Dove), e.Dove.Letter(e.Colour)), l.DovesStep(e.Dove)
	}
	return Explanation{0, 0, l.T("doves-error."+string(e.Cause), e.Text, name, l.DovesSide(e.Colour), l.DovesSide(e.Colour.Other()), step, e.Got)}
}
