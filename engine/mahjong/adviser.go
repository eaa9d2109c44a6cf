package mahjong

import (
	"cmp"
	"context"
	"slices"

	"kaiseki/engine/game"
	"kaiseki/engine/mahjong/internal/search"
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
	cache      search.Cache

	// An n that is drawn does as well as the best digit that it can stand for, so it needs no search.
	drawnN   *candidate   // nil if it does need one
	standsAs []*candidate // the draws of those digits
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
	a.linkDrawnN(rules)
	return a
}

func (a *adviser) linkDrawnN(rules Rules) {
	var drawnN *candidate
	var digits []*candidate
	for _, cand := range a.candidates {
		if t := cand.change.Draw; t == N {
			drawnN = cand
		} else if t.digit() && within(int(t-'0'), rules.smallestN(), rules.largestN()) {
			digits = append(digits, cand)
		}
	}
	if drawnN != nil && !rules.NAlike && len(digits) == rules.largestN()-rules.smallestN()+1 {
		a.drawnN, a.standsAs = drawnN, digits
	}
}

// updateDrawnN takes for a drawn n the best that a digit has given, after the search of cand.
func (a *adviser) updateDrawnN(ctx context.Context, cand *candidate) error {
	n := a.drawnN
	if n == nil {
		return nil
	}
	if slices.Contains(a.standsAs, cand) && (n.best.Hand == nil || cand.best.Score.Compare(n.best.Score) > 0) {
		// A digit in place of an n of the hand is no gain, so that discard need not be there.
		if hand := slices.Index(n.discards, cand.discards[cand.bestHand]); hand >= 0 {
			order := slices.Clone(cand.best.Hand)
			order[slices.Index(order, cand.change.Draw)] = N
			n.consider(ctx, hand, order)
		}
	}
	// An n that stands for the digit that it replaces leaves the hand as it is.
	n.best.Proven = !n.unscored && (a.current == nil || a.current.best.Proven) &&
		!slices.ContainsFunc(a.standsAs, func(digit *candidate) bool { return !digit.best.Proven })
	return n.err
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

// Advice is searched in rounds, so that one hard candidate does not keep the others from having any
// result. A round has some work for each candidate, and a reserve for those that need more.
const (
	firstWork    = 400_000
	firstReserve = 40_000_000
	workGrowth   = 16 // from round to round; a search starts afresh but for its tables, so they are few
	maxWork      = 1 << 50
)

// run searches the unfinished candidates in rounds.
func (a *adviser) run(ctx context.Context, limits game.Limits, report func(Advice)) error {
	open, left := a.searchOrder(), cmp.Or(limits.Work, maxWork)
	for work := int64(firstWork); len(open) > 0; work = min(workGrowth*work, maxWork) {
		reserve := min(work, maxWork/firstReserve) * (firstReserve / firstWork)
		if a.current == nil && work == firstWork {
			reserve = 0 // every candidate is listed, so each gets a result first
		}
		reserve = min(reserve, left/2)
		for _, cand := range open {
			if ctx.Err() != nil || left <= 0 {
				return nil
			}
			limits.Work = min(max(work, reserve), left)
			cand.report = nil
			if !slices.ContainsFunc(open, func(other *candidate) bool { return other != cand && !other.finished }) {
				limits.Work = left
			}
			if report != nil && limits.Work > work {
				cand.report = func(Arrangement) { report(a.advice()) }
			}
			steps := a.search(ctx, cand, limits)
			left, reserve = left-steps, reserve-steps
			if err := cmp.Or(cand.err, a.updateDrawnN(ctx, cand)); err != nil {
				return err
			}
			if report != nil {
				report(a.advice())
			}
		}
		open = slices.DeleteFunc(open, func(cand *candidate) bool { return cand.finished })
	}
	return nil
}

// searchOrder has first the hand as it is, against which all the rest are measured. A drawn ^ takes the
// longest, so it goes last, where it need not be started again.
func (a *adviser) searchOrder() (order []*candidate) {
	if a.current != nil {
		order = append(order, a.current)
	}
	var last []*candidate
	for _, cand := range a.candidates {
		if cand.change.Draw == Power {
			last = append(last, cand)
		} else if cand != a.drawnN {
			order = append(order, cand)
		}
	}
	return append(order, last...)
}

func (a *adviser) search(ctx context.Context, cand *candidate, limits game.Limits) (steps int64) {
	if cand.best.Hand == nil {
		cand.scoreFallbacks(ctx)
	}
	if a.current != nil {
		cand.floor = a.current.best.Score
	}
	cand.cache = &a.cache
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
