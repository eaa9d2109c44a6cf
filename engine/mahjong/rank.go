package mahjong

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
)

// The numbers of a game.
const (
	Rounds           = 4 // in a game
	MaxCalls         = 3 // by one player in a round
	DiscardsToWait   = 6 // by the dealer, before anyone may declare
	LapsAfterDeclare = 2 // that the others get
)

// Points count in twelfths, so that shared places add up exactly.
type Points int

// OnePoint is a whole point.
const OnePoint Points = 12

// Float is the number of points.
func (p Points) Float() float64 { return float64(p) / float64(OnePoint) }

// String gives at most two decimals, such as "10", "7.5" or "5.67".
func (p Points) String() string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(p.Float(), 'f', 2, 64), "0"), ".")
}

var placePoints = [...]Points{10 * OnePoint, 5 * OnePoint, 2 * OnePoint, 0}

// A Standing is one player's result in a round.
type Standing struct {
	Place  int // from 1; equal hands have the highest of their places
	Points Points
}

// CheckTable returns an *Error unless there are two to four hands, each of the
// right size, that the set can supply together.
func (r Rules) CheckTable(hands ...Hand) error {
	if err := checkPlayers(len(hands)); err != nil {
		return err
	}
	for h, hand := range hands {
		if err, ok := errors.AsType[*Error](r.CheckSize(hand)); ok {
			err.Hand = h + 1
			return err
		}
	}
	return r.CheckSupply(hands...)
}

func checkPlayers(count int) error {
	if !within(count, MinPlayers, MaxPlayers) {
		return &Error{Cause: PlayerCount, Index: -1, Got: count}
	}
	return nil
}

// Rank gives the standings of two to four scores, in their order.
func Rank(scores []Score, rules Rules) ([]Standing, error) {
	if err := cmp.Or(rules.Validate(), checkPlayers(len(scores))); err != nil {
		return nil, err
	}
	standings := make([]Standing, len(scores))
	for i, own := range scores {
		var above, level int
		for _, other := range scores {
			if order := other.Compare(own); order > 0 {
				above++
			} else if order == 0 {
				level++
			}
		}
		standings[i] = Standing{above + 1, rules.Ties.points(placePoints[above : above+level])}
	}
	return standings, nil
}

func (t Ties) points(places []Points) (sum Points) {
	switch t {
	case TiesHigher:
		return places[0]
	case TiesLower:
		return places[len(places)-1]
	}
	for _, p := range places {
		sum += p
	}
	return sum / Points(len(places))
}
