package boardgame

import (
	"cmp"
	"fmt"
	"math"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

// An estimate this near to 0 is called level, or slight.
const levelWithin, slightWithin = 0.05, 0.25

// A Rating is a proven value, an estimate, or neither.
type Rating struct {
	game.Value
	Estimate  game.Estimate
	Estimated bool // counts only while Value is unknown
}

// Proven reports whether the result is certain.
func (r Rating) Proven() bool { return r.Result != game.Unknown }

// Decisive reports whether it is a proven win or loss.
func (r Rating) Decisive() bool { return r.Result == game.Win || r.Result == game.Loss }

// Reversed is the rating for the other side.
func (r Rating) Reversed() Rating {
	return Rating{r.Value.Reversed(), -r.Estimate, r.Estimated}
}

// Expected is the expected result, from -1 to 1, however far off.
func (r Rating) Expected() float64 {
	switch r.Result {
	case game.Win:
		return 1
	case game.Loss:
		return -1
	case game.Unknown:
		return float64(r.Estimate)
	}
	return 0
}

// Compare is positive if r is the better.
func (r Rating) Compare(other Rating) int {
	return cmp.Or(cmp.Compare(r.Expected(), other.Expected()), r.Value.Compare(other.Value))
}

func (r Rating) level() bool { return math.Abs(float64(r.Estimate)) < levelWithin }

// band ends the key of the words for an estimate that is not level.
func (r Rating) band() string {
	band := "ahead"
	if r.Estimate < 0 {
		band = "behind"
	}
	if math.Abs(float64(r.Estimate)) < slightWithin {
		return "slightly-" + band
	}
	return band
}

// figure is the estimate to two places, which never rounds to a certainty.
func (r Rating) figure() string {
	return fmt.Sprintf("≈%+.2f", min(max(float64(r.Estimate), -0.99), 0.99))
}

// Brief is the rating in a few characters.
func (r Rating) Brief(l i18n.Lang) string {
	switch {
	case r.Decisive():
		return l.T("board-brief."+r.Result.String(), r.Distance)
	case r.Result == game.Draw:
		return l.T("board-brief.draw")
	case !r.Estimated:
		return "?"
	case r.level():
		return l.T("board-brief.level")
	}
	return r.figure()
}

// Verdict is a side's rating as a heading. It speaks of that side, winning or not, as Brief does.
func (r Rating) Verdict(l i18n.Lang, side string) string {
	switch {
	case r.Decisive() && r.Distance == 0:
		return l.T("board-verdict.now-"+r.Result.String(), side)
	case r.Decisive():
		return l.T("board-verdict."+r.Result.String(), side, r.Distance)
	case r.Result == game.Draw:
		return l.T("board.draw")
	case !r.Estimated:
		return l.T("board-verdict.unknown")
	case r.level():
		return l.T("board-verdict.level")
	}
	return l.T("board-verdict."+r.band(), side, r.figure())
}

// noun is the rating as a sentence has it: "a win in 7", "an estimated lead (≈+0.20)".
func (r Rating) noun(l i18n.Lang) string {
	switch {
	case r.Decisive() && r.Distance == 0:
		return l.T("board-noun.now-" + r.Result.String())
	case r.Decisive():
		return l.T("board-noun."+r.Result.String(), r.Distance)
	case r.Result == game.Draw:
		return l.T("board-noun.draw")
	case r.level():
		return l.T("board-noun.level")
	}
	return l.T("board-noun."+r.band(), r.figure())
}
