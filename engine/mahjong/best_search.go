package mahjong

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"kaiseki/engine/game"
	"kaiseki/engine/mahjong/internal/search"
	"kaiseki/internal/base/workgroup"
)

// A bestSearch finds the best arrangement of any of several hands. It runs package search, and has
// the referee score all that is found.
type bestSearch struct {
	rules  Rules
	hands  []Hand
	floor  Score // only what beats this is searched for
	report func(Arrangement)
	cache  *search.Cache // may be nil

	best     Arrangement
	bestHand int  // the hand that best is made of
	unscored bool // the referee was stopped on some order, so nothing is proven
	finished bool // more work would change nothing
	err      error
}

// scoreFallbacks makes sure of some result, whenever the search is stopped.
func (s *bestSearch) scoreFallbacks(ctx context.Context) {
	s.consider(ctx, 0, fallbackOrder(s.hands[0], s.rules))
	s.consider(ctx, 0, s.hands[0])
}

// stopDelay is how long the referee may go on after a stop, so that the last find counts.
const stopDelay = 40 * time.Millisecond

// consider has the referee score an order of one of the hands, and keeps it if it is the best. The
// first is scored even after a stop, so that there is always a result.
func (s *bestSearch) consider(ctx context.Context, hand int, order Hand) Score {
	scoring, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	if s.best.Hand != nil {
		defer context.AfterFunc(ctx, func() { time.AfterFunc(stopDelay, cancel) })()
	}
	score, err := ScoreHand(scoring, order, s.rules)
	switch {
	case errors.Is(err, context.Canceled):
		s.unscored = true
	case err != nil:
		s.err = err
	case s.best.Hand == nil || score.Compare(s.best.Score) > 0:
		s.best, s.bestHand = Arrangement{Hand: append(Hand{}, order...), Score: score}, hand
		if s.report != nil && score.Class != None {
			s.report(s.best)
		}
	}
	return score
}

func (s *bestSearch) considerBeautiful(ctx context.Context) {
	for i, hand := range s.hands {
		if order := beautifulOrder(hand, s.rules); order != nil {
			s.consider(ctx, i, order)
		}
	}
}

// searchText writes tiles for the internal searches, which take one byte a tile.
func searchText(hand Hand) string { return strings.ReplaceAll(hand.String(), Root.String(), "r") }

func fromSearchText(text string) Hand { return Hand(strings.ReplaceAll(text, "r", Root.String())) }

// shortHand is the most tiles that are searched with no shortcuts. Such a search is instant as it is,
// and which of equal orders it finds is the solution of a puzzle, which must stay the same.
const shortHand = 9

// run searches for better than the best so far, and returns the steps that it took.
func (s *bestSearch) run(ctx context.Context, limits game.Limits) (steps int64) {
	p := search.Problem{Rules: s.rules.searchRules(), Threads: limits.Threads, Seed: limits.Seed, Work: limits.Work}
	if p.Threads <= 0 {
		p.Threads = workgroup.Cores()
	}
	p.Shortcuts, p.Cache = len(s.hands[0]) > shortHand, s.cache
	for _, hand := range s.hands {
		p.Hands = append(p.Hands, searchText(hand))
	}
	s.considerBeautiful(ctx)
	floor := s.floor
	if s.best.Score.Compare(floor) > 0 {
		floor = s.best.Score
	}
	if floor.Class == Beautiful {
		s.best.Proven, s.finished = !s.unscored, true
		return 0
	}
	p.Floor = search.Found{Equation: floor.Class == Equation, Value: floor.Value.number}
	p.Report = func(f search.Found) { s.verify(ctx, f) }
	outcome := search.Solve(ctx, p)
	s.best.Proven, s.finished = outcome.Proven && !s.unscored, outcome.Finished
	return outcome.Steps
}

// verify considers what the search found. It is a bug in this package if the referee gives it less
// than the search claims.
func (s *bestSearch) verify(ctx context.Context, f search.Found) {
	hand, claim := s.hands[f.Hand], Score{Class: Plain, Value: Value{f.Value}}
	if f.Equation {
		claim.Class = Equation
	}
	order := withSpare(fromSearchText(f.Tiles), hand)
	if !sameTiles(order.Tiles(s.rules), hand) {
		s.err = fmt.Errorf("mahjong: %s is no order of %s", order, hand)
		return
	}
	score := s.consider(ctx, f.Hand, order)
	if score.Compare(claim) < 0 && !s.unscored {
		s.err = fmt.Errorf("mahjong: the referee rejects %s as worth %s", order, claim.Value)
	}
}

// withSpare puts after some tiles of a hand all the others.
func withSpare(order, hand Hand) Hand {
	for _, t := range hand.Sorted() {
		if order.count(t) < hand.count(t) {
			order = append(order, t)
		}
	}
	return order
}

func (r Rules) searchRules() search.Rules {
	return search.Rules{
		Rules: r.arithmetic(), LeastN: r.smallestN(), MostN: r.largestN(), AlikeN: r.NAlike,
		TenAlone: r.TenAlone, Spare: r.Spare, LeadingMinus: r.LeadingMinus, BracketTiles: r.Brackets > 0,
	}
}
