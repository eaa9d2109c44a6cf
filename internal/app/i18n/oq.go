package i18n

import (
	"kaiseki/engine/oq"
)

// OQSide names a player.
func (l Lang) OQSide(s oq.Side) string {
	if s == oq.Second {
		return l.T("oq.second")
	}
	return l.T("oq.first")
}

// OQReason says how a game ended.
func (l Lang) OQReason(r oq.Reason) string { return l.T("oq-reason." + string(r)) }

func init() { RegisterError(Lang.oqError) }

func (l Lang) oqError(e *oq.Error) Explanation {
	return Explanation{0, 0, l.T("oq-error."+string(e.Cause), e.Text, e.Square.String(), e.Face.Letter(), e.Got, e.Want, e.Square.Rank+1)}
}
