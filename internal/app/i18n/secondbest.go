package i18n

import (
	"kaiseki/engine/game"
	"kaiseki/engine/secondbest"
)

// SecondBestSide names a player.
func (l Lang) SecondBestSide(c secondbest.Colour) string {
	if c == secondbest.White {
		return l.T("secondbest.white")
	}
	return l.T("secondbest.black")
}

// SecondBestValue puts a value from the table into words, such as "win in 15".
func (l Lang) SecondBestValue(v game.Value) string {
	switch v.Result {
	case game.Win:
		return l.T("secondbest.win-in", v.Distance)
	case game.Loss:
		return l.T("secondbest.loss-in", v.Distance)
	}
	return l.T("secondbest.draw")
}

func (l Lang) secondBestCause(e *secondbest.Error) string {
	return l.T("secondbest-error."+string(e.Cause), e.Text, e.Space+1, e.Got, e.Black, e.White, l.Describe(e.Err))
}

func init() {
	RegisterError(func(l Lang, e *secondbest.Error) Explanation {
		return Explanation{Cause: l.secondBestCause(e)}
	})
}
