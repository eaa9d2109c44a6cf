package mahjong

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"kaiseki/engine/game"
	"kaiseki/engine/mahjong/internal/search"
	"kaiseki/internal/base/workgroup"
)

// A contest finds the best arrangement of any of several hands.
type contest struct {
	rules  Rules
	hands  []Hand
	floor  Score // only what beats this is searched for
	report func(Arrangement)

	best   Arrangement
	winner int  // the hand that best is made of
	missed bool // the referee was stopped
	over   bool // more work would change nothing
	err    error
}

// begin makes sure of some result, whenever the search is stopped.
func (c *contest) begin(ctx context.Context) {
	c.enter(ctx, 0, sketch(c.hands[0], c.rules))
	c.enter(ctx, 0, c.hands[0])
}

// grace is how long the referee may go on after a stop, so that the last find counts.
const grace = 40 * time.Millisecond

// enter has the referee score an order of one of the hands, and keeps it if it is
// the best. The first is never hurried, so that there is always a result.
func (c *contest) enter(ctx context.Context, hand int, laid Hand) Score {
	patient, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	if c.best.Hand != nil {
		defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })()
	}
	score, err := ScoreHand(patient, laid, c.rules)
	switch {
	case errors.Is(err, context.Canceled):
		c.missed = true
	case err != nil:
		c.err = err
	case c.best.Hand == nil || score.Compare(c.best.Score) > 0:
		if c.best, c.winner = (Arrangement{Hand: append(Hand{}, laid...), Score: score}), hand; c.report != nil && score.Class != None {
			c.report(c.best)
		}
	}
	return score
}

// run searches for better than the best so far, and returns the steps that it took.
func (c *contest) run(ctx context.Context, limits game.Limits) (steps int64) {
	p := search.Problem{Rules: c.rules.switches(), Threads: limits.Threads, Seed: limits.Seed, Work: limits.Work}
	if p.Threads <= 0 {
		p.Threads = workgroup.Cores()
	}
	for i, hand := range c.hands {
		p.Hands = append(p.Hands, strings.ReplaceAll(hand.String(), Root.String(), "r"))
		if laid := beautifulOrder(hand, c.rules); laid != nil {
			c.enter(ctx, i, laid)
		}
	}
	floor := c.floor
	if c.best.Score.Compare(floor) > 0 {
		floor = c.best.Score
	}
	if floor.Class == Beautiful {
		c.best.Proven, c.over = !c.missed, true
		return 0
	}
	p.Floor = search.Found{Equation: floor.Class == Equation, Value: floor.Value.number}
	p.Report = func(f search.Found) { c.confirm(ctx, f) }
	outcome := search.Solve(ctx, p)
	c.best.Proven, c.over = outcome.Proven && !c.missed, outcome.Finished
	return outcome.Steps
}

// confirm enters what the search found. It is a fault in this package if the
// referee gives it less than the search claims.
func (c *contest) confirm(ctx context.Context, f search.Found) {
	hand, claim := c.hands[f.Hand], Score{Class: Plain, Value: Value{f.Value}}
	if f.Equation {
		claim.Class = Equation
	}
	laid := withSpare(Hand(strings.ReplaceAll(f.Tiles, "r", Root.String())), hand)
	if !slices.Equal(laid.Tiles(c.rules).Sorted(), hand.Sorted()) || c.enter(ctx, f.Hand, laid).Compare(claim) < 0 && !c.missed {
		c.err = fmt.Errorf("mahjong: the referee rejects %s as worth %s", laid, claim.Value)
	}
}

// withSpare puts after some tiles of a hand all the others.
func withSpare(laid, hand Hand) Hand {
	for _, t := range hand.Sorted() {
		if laid.count(t) < hand.count(t) {
			laid = append(laid, t)
		}
	}
	return laid
}

func (r Rules) switches() search.Rules {
	return search.Rules{
		Rules: r.arithmetic(), LeastN: r.smallestN(), MostN: r.largestN(), AlikeN: r.NAlike,
		TenAlone: r.TenAlone, Spare: r.Spare, LeadingMinus: r.LeadingMinus, Paid: r.Brackets > 0,
	}
}
