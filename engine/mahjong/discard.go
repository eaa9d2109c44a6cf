package mahjong

import (
	"context"
	"slices"
	"strings"

	"kaiseki/engine/mahjong/internal/climb"
)

// firstTries is the local search that gives an exact one a good hand to beat.
const firstTries = 150_000

// BestDiscard finds the best discard from a hand with a tile too many. It is much quicker
// than Advise, which rates every one. If ctx ends or the work runs out first, it returns
// the best so far, and no error.
func BestDiscard(ctx context.Context, p Position, rules Rules, opts Options) (Change, error) {
	if err := p.check(rules); err != nil {
		return Change{}, err
	}
	if err := rules.checkSize(p.Hand, rules.HandSize()+1, rules.HandSize()+1); err != nil {
		return Change{}, err
	}
	tiles := p.Hand.Tiles(rules)
	discards := unshown(tiles, p.Shown)
	if len(discards) == 0 {
		return Change{}, refusal(CannotDiscard, tiles[0])
	}
	s := newDiscardSearch(ctx, tiles, discards, rules)
	s.climb(ctx, tiles, firstTries)
	s.run(ctx, opts.limits())
	return s.change(), s.err
}

// unshown lists one of each tile of a hand that is not among those shown.
func unshown(hand, shown Hand) Hand {
	return slices.DeleteFunc(slices.Compact(hand.Sorted()), func(t Tile) bool { return hand.count(t) <= shown.count(t) })
}

// A discardSearch searches the hands that some discards leave, all at once.
type discardSearch struct {
	bestSearch
	discards Hand // one for each of the hands; 0 for none
}

// newDiscardSearch takes the order in which the tiles stand, less the last if that may be
// discarded, as the first to beat.
func newDiscardSearch(ctx context.Context, tiles, discards Hand, rules Rules) *discardSearch {
	if len(discards) == 0 {
		discards = Hand{0}
	}
	s := &discardSearch{bestSearch{rules: rules}, discards}
	for _, t := range discards {
		s.hands = append(s.hands, tiles.without(t))
	}
	s.scoreFallbacks(ctx)
	last := len(tiles) - 1
	if i := slices.Index(discards, tiles[last]); i >= 0 {
		s.consider(ctx, i, tiles[:last])
	}
	return s
}

// climb considers the best legal order that a local search finds.
func (s *discardSearch) climb(ctx context.Context, tiles Hand, tries int) {
	problem := climb.Problem{Tiles: searchText(tiles), Discards: searchText(s.discards.without(0)), Tries: tries}
	for _, found := range slices.Backward(climb.Search(ctx, problem)) {
		hand := max(strings.IndexByte(problem.Discards, found.Discard), 0)
		if s.consider(ctx, hand, fromSearchText(found.Order)).Class != None {
			return
		}
	}
}

func (s *discardSearch) change() Change { return Change{Discard: s.discards[s.bestHand], Best: s.best} }
