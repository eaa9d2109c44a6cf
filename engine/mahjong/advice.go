package mahjong

import (
	"cmp"
	"context"
	"errors"
)

// A Position is what one player knows.
type Position struct {
	Hand  Hand // a full hand, or one tile more or fewer
	Shown Hand // those of Hand that were called and shown, and cannot be discarded
	Seen  Hand // every other tile in sight: discards, and what the others have shown
}

// A Change is a draw, a discard or both, and the best hand that it leaves.
type Change struct {
	Draw    Tile    // drawn or called; 0 if the hand has a tile too many
	Discard Tile    // 0 if it has one too few
	Unseen  int     // copies of Draw not in sight
	Odds    float64 // that the next tile is Draw
	// Best.Proven says that no other order, nor for a draw any other discard, does better.
	Best Arrangement
}

// Advice is what to do with a hand.
type Advice struct {
	Now     Arrangement // the best of a full hand as it is; otherwise empty
	Changes []Change    // best first
	Unseen  int         // all the tiles not in sight
	Odds    float64     // that the next tile is the Draw of one of Changes
	Proven  bool        // every change is proven, and none is missing
}

// Advise rates the changes to a hand. With a tile too many they are the discards.
// With a full hand they are the draws or calls that raise its class or value, each
// with its discard. With a tile too few they are all the draws. A tile with no
// unseen copy is no draw.
//
// It calls report, if not nil, as the advice improves, never twice at once. If ctx
// ends or the work runs out before all is proven, it returns what it has.
func Advise(ctx context.Context, p Position, rules Rules, opts Options, report func(Advice)) (Advice, error) {
	if err := p.check(rules); err != nil {
		return Advice{}, err
	}
	a := newAdviser(p, rules)
	err := a.run(ctx, opts.limits(), report)
	return a.advice(), err
}

func (p Position) check(rules Rules) error {
	size := rules.HandSize()
	if err := cmp.Or(rules.Validate(), rules.checkSize(p.Hand, size-1, size+1), rules.CheckSupply(p.Hand)); err != nil {
		return err
	}
	if e, ok := errors.AsType[*Error](rules.CheckSupply(p.Hand, p.Seen)); ok {
		return &Error{Cause: e.Cause, Index: -1, Tile: e.Tile, Got: e.Got, Want: e.Want}
	}
	for _, t := range p.Shown {
		if p.Shown.count(t) > p.Hand.count(t) {
			return &Error{Cause: NotHeld, Index: -1, Tile: t}
		}
	}
	return nil
}
