package doves

import (
	"math/rand/v2"
	"slices"

	"kaiseki/engine/doves/internal/search"
	"kaiseki/engine/game"
)

// listActions rates every action by what it does at once, and by a short estimate.
func (a *analyzer) listActions(seed uint64, estimateDepth int) {
	moves := a.run.Moves(a.p.board(), nil)
	rng := rand.New(rand.NewPCG(seed, 0))
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	a.moves = map[Action]search.Move{}
	for _, m := range moves {
		line, next := a.p.playLine([]search.Move{m})
		r := ratingOf(finalRating(next).Value.Before(), line)
		r.Depth = 1
		a.moves[line[0]] = m
		a.Actions = append(a.Actions, RatedAction{line[0], r})
	}
	a.estimate(estimateDepth)
}

func (a *analyzer) actionsProven() bool {
	return !slices.ContainsFunc(a.Actions, func(r RatedAction) bool { return !r.proven() })
}

// deepenActions takes the proof of every action on to a depth, best first. The estimates
// then catch up, while they have had less than their share of the work.
func (a *analyzer) deepenActions(depth int) {
	// A step can take minutes, so a long one is reported as it goes.
	const reportEvery = 50_000 // nodes
	if a.actionsProven() {
		return
	}
	reported := a.run.Nodes()
	for _, listed := range slices.Clone(a.Actions) {
		r := &a.Actions[slices.IndexFunc(a.Actions, func(r RatedAction) bool { return r.Action == listed.Action })]
		if !r.proven() && !a.deepen(&r.Rating, []search.Move{a.moves[r.Action]}, depth) {
			return
		}
		if a.run.Nodes()-reported > reportEvery {
			reported = a.publish().Nodes
		}
	}
	a.publish()
	for a.estimatesLag(depth) && a.estimate(a.estimateDepth+1) {
		a.publish()
	}
}

// estimatesLag reports whether the estimates are shallower than the proofs, and have had
// less than a fifth of the nodes.
func (a *analyzer) estimatesLag(depth int) bool {
	shallower := a.estimateDepth < min(depth, search.MaxEstimateDepth)
	return !a.actionsProven() && shallower && a.estimateNodes < (a.run.Nodes()-a.estimateNodes)/4
}

// estimate renews the estimates of the open actions, all or none, so that they compare.
func (a *analyzer) estimate(estimateDepth int) bool {
	before, b, renewed := a.run.Nodes(), a.p.board(), slices.Clone(a.Actions)
	for i, r := range renewed {
		if r.proven() {
			continue
		}
		m := a.moves[r.Action]
		result, moves, known := a.run.Estimate(b.Play(m), estimateDepth-1)
		if !known {
			return false
		}
		renewed[i].Estimate = game.Estimate(result)
		renewed[i].Line, _ = a.p.playLine(append([]search.Move{m}, moves...))
	}
	a.Actions, a.estimateDepth = renewed, estimateDepth
	a.estimateNodes += a.run.Nodes() - before
	return true
}
