package i18n

import "kaiseki/engine/game"

func init() {
	RegisterError(func(l Lang, e *game.Error) Explanation {
		return Explanation{e.Line, e.Column, l.T("record-error." + string(e.Cause))}
	})
}
