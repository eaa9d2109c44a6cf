package doves

import (
	"math/rand/v2"
	"slices"

	"kaiseki/engine/doves/internal/search"
	"kaiseki/engine/game"
)

// listActions rates every action by what it does at once, and by a short estimate.
func (a *analyst) listActions(seed uint64, foresight int) {
	moves := a.run.Moves(a.p.board(), nil)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	a.moves = map[Action]search.Move{}
	for _, m := range moves {
		line, next := a.p.refereed([]search.Move{m})
		r := ratingOf(ended(next).Value.Before(), line)
		r.Depth, a.moves[line[0]] = 1, m
		a.Actions = append(a.Actions, RatedAction{line[0], r})
	}
	a.estimate(foresight)
}

func (a *analyst) actionsSettled() bool {
	return !slices.ContainsFunc(a.Actions, func(r RatedAction) bool { return !r.settled() })
}

// deepenActions takes the proof of every action on to a depth, best first. The estimates
// then catch up, while they have had less than their share of the work.
func (a *analyst) deepenActions(depth int) {
	// A step can take minutes, so a long one is reported as it goes.
	const reportEvery = 50_000 // nodes
	if a.actionsSettled() {
		return
	}
	reported := a.run.Nodes()
	for _, listed := range slices.Clone(a.Actions) {
		r := &a.Actions[slices.IndexFunc(a.Actions, func(r RatedAction) bool { return r.Action == listed.Action })]
		if !r.settled() && !a.deepen(&r.Rating, []search.Move{a.moves[r.Action]}, depth) {
			return
		}
		if a.run.Nodes()-reported > reportEvery {
			reported = a.publish().Nodes
		}
	}
	a.publish()
	for !a.actionsSettled() && a.foresight < min(depth, search.MostEstimate) && a.estimated < (a.run.Nodes()-a.estimated)/4 && a.estimate(a.foresight+1) {
		a.publish()
	}
}

// estimate renews the estimates of the open actions, all or none, so that they compare.
func (a *analyst) estimate(foresight int) bool {
	before, b, renewed := a.run.Nodes(), a.p.board(), slices.Clone(a.Actions)
	for i, r := range renewed {
		if r.settled() {
			continue
		}
		m := a.moves[r.Action]
		result, moves, known := a.run.Estimate(b.Play(m), foresight-1)
		if !known {
			return false
		}
		renewed[i].Estimate = game.Estimate(result)
		renewed[i].Line, _ = a.p.refereed(append([]search.Move{m}, moves...))
	}
	a.Actions, a.foresight, a.estimated = renewed, foresight, a.estimated+a.run.Nodes()-before
	return true
}
