package mahjong

import (
	"context"
	"slices"

	"kaiseki/engine/game"
)

// An item is one line of advice in the making: a draw with all its discards, or
// one discard.
type item struct {
	contest
	change   Change
	discards []Tile // one for each of the hands
}

type adviser struct {
	unseen int
	now    *item // nil unless the hand is full
	items  []*item
}

func newAdviser(p Position, rules Rules) *adviser {
	a, hand := &adviser{}, p.Hand.Tiles(rules)
	var draws []Change
	var discards []Tile
	for _, t := range rules.Kinds() {
		if left := rules.Count(t) - hand.count(t) - p.Seen.count(t); left > 0 {
			a.unseen, draws = a.unseen+left, append(draws, Change{Draw: t, Unseen: left})
		}
		if hand.count(t) > p.Shown.count(t) {
			discards = append(discards, t)
		}
	}
	switch len(hand) - rules.HandSize() {
	case 1:
		for _, t := range discards {
			a.add(hand, rules, Change{}, []Tile{t})
		}
		return a
	case -1:
		discards = []Tile{0}
	default:
		a.now = &item{contest: contest{rules: rules, hands: []Hand{hand}}}
	}
	for _, c := range draws {
		c.Odds = float64(c.Unseen) / float64(a.unseen)
		a.add(slices.Concat(hand, Hand{c.Draw}), rules, c, slices.DeleteFunc(slices.Clone(discards), func(t Tile) bool { return t == c.Draw }))
	}
	return a
}

func (a *adviser) add(tiles Hand, rules Rules, c Change, discards []Tile) {
	it := &item{contest{rules: rules}, c, discards}
	for _, t := range discards {
		hand := slices.Clone(tiles)
		if i := slices.Index(hand, t); i >= 0 {
			hand = slices.Delete(hand, i, i+1)
		}
		it.hands = append(it.hands, hand)
	}
	if len(discards) > 0 {
		a.items = append(a.items, it)
	}
}

// firstWork is what each item gets in the first round. Most need no more.
const firstWork = 400_000

// run gives each open item four times the work of the round before. Only its best
// is kept between rounds, so that memory holds one search at a time.
func (a *adviser) run(ctx context.Context, limits game.Limits, report func(Advice)) error {
	open, left := slices.Clone(a.items), limits.Work
	if a.now != nil {
		open = slices.Insert(open, 0, a.now)
	}
	for work := int64(firstWork); len(open) > 0; work = min(4*work, 1<<50) {
		for _, it := range open {
			if ctx.Err() != nil || limits.Work > 0 && left <= 0 {
				return nil
			}
			share := limits
			if share.Work = work; it == a.now {
				share.Work *= 16 // all the rest are measured against it
			}
			if limits.Work > 0 {
				share.Work = min(share.Work, left)
			}
			if left -= a.advance(ctx, it, share); it.err != nil {
				return it.err
			}
			if report != nil {
				report(a.advice())
			}
		}
		open = slices.DeleteFunc(open, func(it *item) bool { return it.over })
	}
	return nil
}

func (a *adviser) advance(ctx context.Context, it *item, limits game.Limits) (steps int64) {
	if it.best.Hand == nil {
		it.begin(ctx)
	}
	if a.now != nil {
		it.floor = a.now.best.Score
	}
	return it.run(ctx, limits)
}

func (a *adviser) advice() Advice {
	advice := Advice{Unseen: a.unseen, Proven: true}
	if a.now != nil {
		advice.Now, advice.Proven = a.now.best, a.now.best.Proven
	}
	for _, it := range a.items {
		advice.Proven = advice.Proven && it.best.Proven
		if it.best.Hand != nil && (a.now == nil || it.best.Score.Compare(advice.Now.Score) > 0) {
			c := it.change
			c.Discard, c.Best = it.discards[it.winner], it.best
			advice.Changes, advice.Odds = append(advice.Changes, c), advice.Odds+c.Odds
		}
	}
	slices.SortStableFunc(advice.Changes, func(c, d Change) int { return d.Best.Score.Compare(c.Best.Score) })
	return advice
}
