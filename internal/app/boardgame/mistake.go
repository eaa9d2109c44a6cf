package boardgame

import (
	"slices"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

const (
	// A mistake gives up this much of the expected result, and a grave one the next.
	mistakeSize, graveSize = 0.15, 0.4
	// detour is by how many actions a win must be put off, or a loss hastened, to count.
	detour = 8
)

// A Comparison sets a choice beside the best one. What chance did is no choice.
type Comparison struct {
	Played, Best Choice
	Before       Rating // what the position was worth to the player, and so Best
	depth        int    // within which the position is not lost, unless Before says so
}

// Compare finds a choice, by its Text, among the replies to an offer or, with nil, the moves.
func Compare(a Analysis, offer *Move, text string) (Comparison, bool) {
	choices := a.Choices(offer)
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.Text() == text })
	if i < 0 {
		return Comparison{}, false
	}
	best := a.Best(offer)
	return Comparison{choices[i], best, best.Rating, a.Depth}, true
}

// Size is how much of the expected result the choice gave up.
func (c Comparison) Size() float64 { return c.Before.Expected() - c.Played.Rating.Expected() }

// MissesWin reports whether the position was a proven win and the choice is not.
func (c Comparison) MissesWin() bool {
	return c.Before.Result == game.Win && c.Played.Rating.Result != game.Win
}

// Loses reports whether the choice is a proven loss that could have been avoided. Past the depth
// of a search, the position might have been lost already.
func (c Comparison) Loses() bool {
	after := c.Played.Rating
	if after.Result != game.Loss || c.Before.Result == game.Loss {
		return false
	}
	return c.Before.Proven() || after.Distance <= c.depth
}

// KeepsResult reports whether the choice has the position's proven result, sooner or later.
func (c Comparison) KeepsResult() bool {
	return c.Before.Proven() && c.Before.Result == c.Played.Rating.Result
}

// IsMistake is the one definition of a mistake.
func (c Comparison) IsMistake(g Game) bool {
	after := c.Played.Rating
	switch {
	case c.MissesWin(), c.Loses():
		return true
	case c.KeepsResult():
		return max(c.Before.Distance-after.Distance, after.Distance-c.Before.Distance) >= detour
	case !c.Before.Proven() && !after.Proven():
		return c.Size() >= max(mistakeSize, g.Info().EstimateNoise)
	}
	return c.Size() >= mistakeSize
}

// Grave reports whether a mistake is a large one.
func (c Comparison) Grave() bool { return c.MissesWin() || c.Loses() || c.Size() >= graveSize }

// Sign is "??" for a grave mistake, and otherwise "?".
func (c Comparison) Sign() string {
	if c.Grave() {
		return "??"
	}
	return "?"
}

// A Mistake is a choice that was much worse than the best.
type Mistake struct {
	Comparison
	Side int
	Node *Node // of its action, in a Review
}

// Mistakes finds those in an action by a side: in its offer, and in the opponent's reply.
func Mistakes(g Game, a Analysis, side int, action string) (found []Mistake) {
	o, legal := a.Option(action)
	if !legal { // it was forced
		return nil
	}
	if c, _ := Compare(a, nil, o.Name); c.IsMistake(g) {
		found = append(found, Mistake{Comparison: c, Side: side})
	}
	if c, replied := Compare(a, &o.Move, action); replied && !o.ByChance() && c.IsMistake(g) {
		found = append(found, Mistake{Comparison: c, Side: 1 - side})
	}
	return found
}

// Label names a choice in a sentence: "3", or "calling 3".
func (c Choice) Label(l i18n.Lang) string {
	if c.Reply != nil {
		return l.T(c.Reply.LabelKey, c.Move.Name)
	}
	return c.Move.Name
}

// Sentence says what a side's choice cost, and what was better.
func (c Comparison) Sentence(l i18n.Lang, side string) string {
	after, key := c.Played.Rating, "board-cost.worse"
	switch {
	case c.MissesWin() && !after.Proven():
		key = "board-cost.misses-win"
	case c.MissesWin():
		key = "board-cost.throws-win"
	case c.KeepsResult():
		key = "board-cost.same-" + after.Result.String()
	case c.Loses():
		key = "board-cost.loses"
	}
	return Say(key, side, c.Played.Label(l), after.noun(l), c.Best.Label(l), c.Before.noun(l))(l)
}
