package mahjong

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// A Verdict is what the referee makes of a hand's text.
type Verdict struct {
	Hand   Hand   // as far as it could be read
	Fault  *Error // why the tiles are no hand; a fault of their formula is in the Score
	Score  Score
	Scored bool       // a hand that is only short of tiles is scored too
	Sides  []*Formula // as from Sides
}

// Counts reports whether the hand can be ranked.
func (v Verdict) Counts() bool { return v.Fault == nil && v.Scored }

// Short reports whether the hand's fault is that it has too few tiles.
func (v Verdict) Short() bool { return v.Fault != nil && v.Fault.Cause == TooFewTiles }

// Unreadable reports whether the text holds something that is no tile.
func (v Verdict) Unreadable() bool {
	return v.Fault != nil && (v.Fault.Cause == UnknownTile || v.Fault.Cause == TooLong)
}

// A Scorer gives the result of ScoreHand, or false if it does not have it yet. It lets a
// caller cache scores, and leave the slow ones to another goroutine.
type Scorer func(Hand) (Score, bool)

func faultOf(err error) *Error {
	fault, _ := errors.AsType[*Error](err)
	return fault
}

// Judge reads a hand, checks its tiles against the set, and scores it.
func Judge(text string, rules Rules, score Scorer) Verdict {
	hand, err := ParseHand(text)
	v := Verdict{Hand: hand, Fault: faultOf(cmp.Or(err, rules.CheckSupply(hand), rules.CheckSize(hand)))}
	if len(hand) > 0 && (v.Fault == nil || v.Short()) {
		v.Score, v.Scored = score(hand)
	}
	if v.Scored {
		v.Sides = Sides(hand, v.Score, rules)
	}
	return v
}

// A RoundResult is a Round as refereed, by seat.
type RoundResult struct {
	Verdicts  []Verdict
	Standings []Standing // nil until every hand counts
}

// A Result is a Sheet as refereed.
type Result struct {
	Rounds [Rounds]RoundResult
	Totals []Points // by seat, over the rounds that have standings
}

// Finished reports whether every round has standings.
func (r *Result) Finished() bool {
	return !slices.ContainsFunc(r.Rounds[:], func(round RoundResult) bool { return round.Standings == nil })
}

// Place is a seat's place by its total, from 1. Equal totals have the highest of their places.
func (r *Result) Place(seat int) int {
	place := 1
	for _, total := range r.Totals {
		if total > r.Totals[seat] {
			place++
		}
	}
	return place
}

// Winners lists the seats with the highest total, or none until the game is finished.
func (r *Result) Winners() (seats []int) {
	for seat := range r.Totals {
		if r.Finished() && r.Place(seat) == 1 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Score referees a valid sheet. The error is ctx's, or an *Error for bad rules.
func (s *Sheet) Score(ctx context.Context, rules Rules) (Result, error) {
	failure := rules.Validate()
	result := s.Judge(rules, func(hand Hand) (Score, bool) {
		score, err := ScoreHand(ctx, hand, rules)
		failure = cmp.Or(failure, err)
		return score, err == nil
	})
	return result, failure
}

// Judge is Score with the caller's own Scorer.
func (s *Sheet) Judge(rules Rules, score Scorer) Result {
	result := Result{Totals: make([]Points, s.Players)}
	for i := range s.Rounds {
		result.Rounds[i] = judgeRound(s.Rounds[i].Seats[:s.Players], rules, score)
		for seat, standing := range result.Rounds[i].Standings {
			result.Totals[seat] += standing.Points
		}
	}
	return result
}

func judgeRound(seats []Seat, rules Rules, score Scorer) (result RoundResult) {
	for _, seat := range seats {
		v := Judge(seat.Hand, rules, score)
		if v.Fault == nil {
			v.Fault = checkShown(v.Hand, seat.Shown)
		}
		result.Verdicts = append(result.Verdicts, v)
	}
	checkSharedSupply(result.Verdicts, rules)
	var scores []Score
	for _, v := range result.Verdicts {
		if !v.Counts() {
			return result
		}
		scores = append(scores, v.Score)
	}
	result.Standings, _ = Rank(scores, rules) // the sheet and the rules are valid
	return result
}

// checkShown holds a player to the called signs that they showed, which cannot be discarded.
func checkShown(hand Hand, text string) *Error {
	shown, err := ParseHand(text)
	if err != nil {
		return &Error{Cause: UnreadableShown, Index: -1, Text: cmp.Or(faultOf(err).Text, "…")}
	}
	for _, t := range shown {
		if t.ShownWhenCalled() && shown.count(t) > hand.count(t) {
			return &Error{Cause: NotHeld, Index: -1, Tile: t}
		}
	}
	return nil
}

// checkSharedSupply marks every hand that holds a tile of which the table has too many,
// since any of them may be the wrong one.
func checkSharedSupply(verdicts []Verdict, rules Rules) {
	var hands []Hand
	for _, v := range verdicts {
		hands = append(hands, v.Hand)
	}
	excess := faultOf(rules.CheckSupply(hands...))
	if excess == nil || excess.Cause != TooManyAtTable {
		return
	}
	for seat, v := range verdicts {
		for i, t := range v.Hand {
			if t == excess.Tile && (v.Fault == nil || v.Short()) {
				verdicts[seat].Fault = &Error{Cause: excess.Cause, Index: i, Tile: t, Got: excess.Got, Want: excess.Want}
			}
		}
	}
}
