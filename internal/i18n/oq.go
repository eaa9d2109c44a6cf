package i18n

import (
	"errors"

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

func (l Lang) oqError(err error) (line, column int, cause string) {
	e, ok := errors.AsType[*oq.Error](err)
	if !ok {
		return 0, 0, ""
	}
	return 0, 0, l.T("oq-error."+string(e.Cause), e.Text, e.Square.String(), e.Face.Letter(), e.Got, e.Want, e.Square.Rank+1)
}
