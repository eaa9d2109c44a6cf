package board

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/look"
)

func (r Rating) proven() bool { return r.Result != game.Unknown }

func (r Rating) reversed() Rating {
	r.Value, r.Estimate = r.Reversed(), -r.Estimate
	return r
}

// outlook is the expected result, from -1 to 1, however far off.
func (r Rating) outlook() float64 {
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

// shown is the estimate to two places, which never rounds to a certainty or to -0.
func (r Rating) shown() float64 {
	return math.Round(100*min(max(float64(r.Estimate), -0.99), 0.99))/100 + 0
}

func (r Rating) compare(other Rating) int {
	return cmp.Or(cmp.Compare(r.outlook(), other.outlook()), r.Compare(other.Value))
}

// worth is what offering a move is worth, given the opponent's best reply.
func (o Option) worth() Rating {
	if o.byChance() {
		return o.Rating
	}
	return slices.MinFunc(o.Ratings, Rating.compare)
}

// best is the option worth most, and of equals the one that is best if it stands.
func (a Analysis) best() Option {
	return slices.MaxFunc(a.Options, func(x, y Option) int { return x.worth().compare(y.worth()) })
}

func (a Analysis) option(name string) (Option, bool) {
	i := slices.IndexFunc(a.Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return a.Options[i], true
}

// brief is a rating in a few characters, for the side that it is of.
func (t *Tab) brief(r Rating) string {
	switch {
	case r.Result == game.Win || r.Result == game.Loss:
		return t.s.T("board-brief."+r.Result.String(), r.Distance)
	case r.Result == game.Draw:
		return t.s.T("board-brief.draw")
	case r.Estimated:
		return fmt.Sprintf("≈%+.2f", r.shown())
	}
	return "?"
}

// spelled is brief, for a sentence.
func (t *Tab) spelled(r Rating) string {
	if r.Result == game.Win || r.Result == game.Loss {
		return t.s.T("board-spelled."+r.Result.String(), r.Distance)
	}
	return t.brief(r)
}

// verdict is a rating for a side, as a sentence that names the winner.
func (t *Tab) verdict(r Rating, side int) string {
	if r.outlook() < 0 {
		r, side = r.reversed(), 1-side
	}
	switch {
	case r.Result == game.Win && r.Distance == 0:
		return t.s.T("board.wins-now", t.side(side))
	case r.Result == game.Win:
		return t.s.T("board.wins-in", t.side(side), r.Distance)
	case r.Result == game.Draw:
		return t.s.T("board.draw")
	case r.Estimated && r.Estimate < 0.005:
		return t.s.T("board.even")
	case r.Estimated:
		return t.s.T("board.estimate", t.side(side), r.shown())
	}
	return t.s.T("board.unknown")
}

func (t *Tab) side(side int) string { return t.s.T(t.info.Sides[side]) }

// The colours of ratings. White text reads on them all.
var (
	good   = look.Fixed(0x1d7a3a)
	even   = look.Fixed(0x5f6672)
	slight = look.Fixed(0xa86400)
	bad    = look.Fixed(0xb8322a)
)

func (r Rating) colour() color.NRGBA {
	switch r.Result {
	case game.Win:
		return good
	case game.Loss:
		return bad
	}
	return even
}
