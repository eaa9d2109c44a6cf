package mahjong

import (
	"context"

	"kaiseki/engine/game"
)

// Options tune Best and Advise. With the zero value they run until proven.
type Options struct {
	// Limits are heeded but for Depth. One core takes some 10 million steps of Work a second,
	// and Seed decides the order of search.
	Limits game.Limits

	// Deprecated: Use Limits.Threads.
	Threads int
	// Deprecated: Use Limits.Seed.
	Seed uint64
	// Deprecated: Use Limits.Work.
	Work int64
}

func (o Options) limits() game.Limits {
	return o.Limits.Or(game.Limits{Work: o.Work, Threads: o.Threads, Seed: o.Seed})
}

// An Arrangement is tiles in order, and the referee's score for them as laid.
type Arrangement struct {
	Hand   Hand // with a ) for each ( if those are tiles
	Score  Score
	Proven bool // no order scores more
}

// Best finds the best order of some tiles, up to MaxTiles of them. It calls report,
// if not nil, with each better one, never twice at once. If ctx ends or the work
// runs out first, it returns the best so far, and no error.
func Best(ctx context.Context, tiles Hand, rules Rules, opts Options, report func(Arrangement)) (Arrangement, error) {
	if err := rules.checkInput(tiles); err != nil {
		return Arrangement{}, err
	}
	s := &bestSearch{rules: rules, hands: []Hand{tiles.Tiles(rules)}, report: report}
	s.scoreFallbacks(ctx)
	s.run(ctx, opts.limits())
	if s.err != nil {
		return Arrangement{}, s.err
	}
	return s.best, nil
}
