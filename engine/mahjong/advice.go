package mahjong

import (
	"cmp"
	"context"
	"errors"
	"slices"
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
	Proven  bool        // every item is proven, and none is missing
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
	err := a.run(ctx, opts, report)
	return a.advice(), err
}

func (p Position) check(rules Rules) error {
	size := rules.HandSize()
	if err := cmp.Or(rules.Validate(), rules.checkSize(p.Hand, size-1, min(size+1, MaxTiles+1)), rules.CheckSupply(p.Hand)); err != nil {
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

// A trial is one hand that a change can leave.
type trial struct {
	Change
	tiles   Hand
	settled bool // nothing better for its draw can come of it
}

type adviser struct {
	rules  Rules
	unseen int
	now    *trial // nil unless the hand is full
	trials []*trial
}

func newAdviser(p Position, rules Rules) *adviser {
	a, hand := &adviser{rules: rules}, p.Hand.Tiles(rules)
	var draws, discards []Change
	for _, t := range rules.Kinds() {
		if left := rules.Count(t) - hand.count(t) - p.Seen.count(t); left > 0 {
			a.unseen, draws = a.unseen+left, append(draws, Change{Draw: t, Unseen: left})
		}
		if hand.count(t) > p.Shown.count(t) {
			discards = append(discards, Change{Discard: t})
		}
	}
	switch len(hand) - rules.HandSize() {
	case 1:
		draws = []Change{{}}
	case -1:
		discards = []Change{{}}
	default:
		a.now = &trial{tiles: hand}
	}
	for _, c := range draws {
		for _, d := range discards {
			c.Discard, c.Odds = d.Discard, float64(c.Unseen)/float64(max(a.unseen, 1))
			tiles := slices.Clone(hand)
			if i := slices.Index(tiles, c.Discard); i >= 0 {
				tiles = slices.Delete(tiles, i, i+1)
			}
			if c.Draw != 0 {
				tiles = append(tiles, c.Draw)
			}
			if c.Draw != c.Discard {
				a.trials = append(a.trials, &trial{Change: c, tiles: tiles})
			}
		}
	}
	return a
}

// rivals reports whether two trials are ways to use the same draw.
func (t *trial) rivals(u *trial) bool { return t == u || t.Draw != 0 && t.Draw == u.Draw }

func (a *adviser) advice() Advice {
	advice := Advice{Unseen: a.unseen, Proven: a.now == nil || a.now.settled}
	if a.now != nil {
		advice.Now = a.now.Best
	}
	for i, t := range a.trials {
		advice.Proven = advice.Proven && t.settled
		if i > 0 && t.rivals(a.trials[i-1]) {
			continue
		}
		best, proven := t.Change, true
		for _, u := range a.trials[i:] {
			if t.rivals(u) {
				if proven = proven && u.settled; u.Best.Hand != nil && (best.Best.Hand == nil || u.Best.Score.Compare(best.Best.Score) > 0) {
					best = u.Change
				}
			}
		}
		if best.Best.Hand != nil && (a.now == nil || best.Best.Score.Compare(a.now.Best.Score) > 0) {
			best.Best.Proven = proven
			advice.Changes, advice.Odds = append(advice.Changes, best), advice.Odds+best.Odds
		}
	}
	slices.SortStableFunc(advice.Changes, func(c, d Change) int { return d.Best.Score.Compare(c.Best.Score) })
	return advice
}
