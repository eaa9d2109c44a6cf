package mahjong

import (
	"context"
	"slices"

	"kaiseki/engine/game"
)

// A candidate is the search for one Change: a draw with all its discards, or one discard.
type candidate struct {
	bestSearch
	change   Change
	discards []Tile // one for each of the hands
}

type adviser struct {
	unseen     int
	current    *candidate // nil unless the hand is full
	candidates []*candidate
}

func newAdviser(p Position, rules Rules) *adviser {
	a, hand := &adviser{}, p.Hand.Tiles(rules)
	var draws []Change
	var discards []Tile
	for _, t := range rules.Kinds() {
		if left := rules.Count(t) - hand.count(t) - p.Seen.count(t); left > 0 {
			a.unseen += left
			draws = append(draws, Change{Draw: t, Unseen: left})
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
		a.current = &candidate{bestSearch: bestSearch{rules: rules, hands: []Hand{hand}}}
	}
	for _, c := range draws {
		c.Odds = float64(c.Unseen) / float64(a.unseen)
		others := slices.DeleteFunc(slices.Clone(discards), func(t Tile) bool { return t == c.Draw })
		a.add(slices.Concat(hand, Hand{c.Draw}), rules, c, others)
	}
	return a
}

func (a *adviser) add(tiles Hand, rules Rules, c Change, discards []Tile) {
	cand := &candidate{bestSearch{rules: rules}, c, discards}
	for _, t := range discards {
		cand.hands = append(cand.hands, tiles.without(t))
	}
	if len(discards) > 0 {
		a.candidates = append(a.candidates, cand)
	}
}

// firstWork is what each candidate gets in the first round. Most need no more.
const firstWork = 400_000

// run gives each unfinished candidate four times the work of the round before. Only its best
// is kept between rounds, so that memory holds one search at a time.
func (a *adviser) run(ctx context.Context, limits game.Limits, report func(Advice)) error {
	open, left := slices.Clone(a.candidates), limits.Work
	if a.current != nil {
		open = slices.Insert(open, 0, a.current)
	}
	for work := int64(firstWork); len(open) > 0; work = min(4*work, 1<<50) {
		for _, cand := range open {
			if ctx.Err() != nil || limits.Work > 0 && left <= 0 {
				return nil
			}
			share := limits
			share.Work = work
			if cand == a.current {
				share.Work *= 16 // all the rest are measured against it
			}
			if limits.Work > 0 {
				share.Work = min(share.Work, left)
			}
			left -= a.search(ctx, cand, share)
			if cand.err != nil {
				return cand.err
			}
			if report != nil {
				report(a.advice())
			}
		}
		open = slices.DeleteFunc(open, func(cand *candidate) bool { return cand.finished })
	}
	return nil
}

func (a *adviser) search(ctx context.Context, cand *candidate, limits game.Limits) (steps int64) {
	if cand.best.Hand == nil {
		cand.scoreFallbacks(ctx)
	}
	if a.current != nil {
		cand.floor = a.current.best.Score
	}
	return cand.run(ctx, limits)
}

func (a *adviser) advice() Advice {
	advice := Advice{Unseen: a.unseen, Proven: true}
	if a.current != nil {
		advice.Now, advice.Proven = a.current.best, a.current.best.Proven
	}
	for _, cand := range a.candidates {
		advice.Proven = advice.Proven && cand.best.Proven
		if cand.best.Hand != nil && (a.current == nil || cand.best.Score.Compare(advice.Now.Score) > 0) {
			c := cand.change
			c.Discard, c.Best = cand.discards[cand.bestHand], cand.best
			advice.Changes = append(advice.Changes, c)
			advice.Odds += c.Odds
		}
	}
	slices.SortStableFunc(advice.Changes, func(c, d Change) int { return d.Best.Score.Compare(c.Best.Score) })
	return advice
}
