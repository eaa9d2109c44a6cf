package boardgame

import (
	"math/rand/v2"
	"slices"

	"kaiseki/engine/game"
)

// A Strength is who plays against the user. Autosaves hold its value.
type Strength string

// The strengths.
const (
	Person   Strength = "person" // two people play
	Beginner Strength = "beginner"
	Casual   Strength = "casual"
	Strong   Strength = "strong"
	Full     Strength = "full"
)

// Strengths lists them as they are offered.
var Strengths = []Strength{Person, Beginner, Casual, Strong, Full}

// handicaps are how many actions ahead a weaker engine sees a win or a loss, and how much noise is
// added to its estimates.
var handicaps = map[Strength]struct {
	horizon int
	noise   float64
}{Beginner: {2, 0.6}, Casual: {5, 0.3}, Strong: {11, 0.1}}

func (s Strength) perceive(r Rating, rng *rand.Rand) Rating {
	handicap, weak := handicaps[s]
	if weak && (!r.Decisive() || r.Distance > handicap.horizon) {
		return Rating{Estimate: r.Estimate/2 + game.Estimate(handicap.noise*(rng.Float64()-0.5))}
	}
	return r
}

// Choose picks a reply to an offer or, with nil, a move. Of those that look equal it picks at random.
func (s Strength) Choose(a Analysis, offer *Move, rng *rand.Rand) (Choice, bool) {
	choices := a.Choices(offer)
	if len(choices) == 0 {
		return Choice{}, false
	}
	seen := make([]Rating, len(choices))
	for i, c := range choices {
		if offer == nil {
			// The move that is best if it stands is never a worse offer, and tests the reply.
			c.Rating = a.Options[i].Rating
		}
		seen[i] = s.perceive(c.Rating, rng)
	}
	best := slices.MaxFunc(rng.Perm(len(seen)), func(i, j int) int { return seen[i].Compare(seen[j]) })
	return choices[best], true
}

// Deal draws the reply to a move of chance from a node. One that the record has already is drawn
// again, so that stepping back is no way to change one's luck.
func Deal(n *Node, m Move, rng *rand.Rand) Reply {
	for _, next := range n.Next {
		if i := m.ReplyIndex(next.Action); i >= 0 {
			return m.Replies[i]
		}
	}
	left := rng.Float64()
	for _, r := range m.Replies {
		left -= r.Odds
		if left < 0 {
			return r
		}
	}
	return m.Replies[len(m.Replies)-1]
}
