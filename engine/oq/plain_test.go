package oq

import (
	"math/rand/v2"
	"slices"
	"testing"

	"kaiseki/engine/game"
	"kaiseki/engine/oq/internal/search"
)

// plain is expectimax on the plain rules, with no pruning and no table. It shares only
// the evaluation with the search, and keeps proofs apart from scores.
type plain struct {
	score search.Score
	value game.Value // a win or a loss
}

func (p plain) before() plain { return plain{-p.score, p.value.Before()} }

func plainPosition(history []Position, depth int) plain {
	p := history[len(history)-1]
	switch outcome := Judge(history); {
	case outcome.Drawn():
		return plain{}
	case outcome.Over() && outcome.Winner == p.turn:
		return plain{search.Win, game.Value{Result: game.Win}}
	case outcome.Over():
		return plain{-search.Win, game.Value{Result: game.Loss}}
	case depth == 0:
		b := p.board()
		return plain{score: search.Tuned.Evaluate(&b)}
	}
	best := plain{-search.Win, game.Value{Result: game.Loss}}
	for c := range p.choices {
		r := plainChoice(history, c, depth)
		best.score = max(best.score, r.score)
		if r.value.Compare(best.value) > 0 {
			best.value = r.value
		}
	}
	return best
}

func plainAction(history []Position, a Action, depth int) plain {
	return plainPosition(append(history, history[len(history)-1].after(a)), depth-1).before()
}

func plainChoice(history []Position, c Choice, depth int) (mean plain) {
	p := history[len(history)-1]
	if c.Kind != Flip {
		return plainAction(history, Action{Choice: c}, depth)
	}
	for i, a := range p.appendActions(nil, c) {
		r := plainAction(history, a, depth)
		mean.score += search.Score(p.Hidden(a.Face)) * r.score
		if i == 0 || r.value.Result == mean.value.Result && r.value.Distance > mean.value.Distance {
			mean.value = r.value
		} else if r.value.Result != mean.value.Result {
			mean.value = game.Value{}
		}
	}
	mean.score /= search.Score(p.Hidden(A))
	return mean
}

func (p plain) is(r Rating) bool {
	if r.Value.Result == game.Draw {
		r.Value = game.Value{}
	}
	return r == Rating{game.Estimate(p.score) / game.Estimate(search.Win), p.value}
}

// checkAgainstPlain tests both kinds of search.
func checkAgainstPlain(t *testing.T, e *Engine, history []Position, o Options) {
	t.Helper()
	history = slices.Grow(slices.Clone(history), o.Limits.Depth)
	p, best := history[len(history)-1], e.Analyse(background, history, o, nil)
	o.EachChoice = true
	each := e.Analyse(background, history, o, nil)
	if len(each.Choices) != len(p.Choices()) || each.Rating != best.Rating || each.Estimate != each.Choices[0].Estimate {
		t.Fatalf("%v at depth %d: %+v, but alone %+v", p, o.Limits.Depth, each, best)
	}
	for i, c := range each.Choices {
		if c.Choice == best.Choices[0].Choice &&
			(c.Estimate != best.Estimate || c.Rating != best.Choices[0].Rating ||
				!slices.Equal(c.Faces, best.Choices[0].Faces)) {
			t.Fatalf("%v at depth %d: %+v, but alone %+v", p, o.Limits.Depth, c, best)
		}
		if want := plainChoice(history, c.Choice, o.Limits.Depth); !want.is(c.Rating) {
			t.Fatalf("%v at depth %d: %+v, want %+v", p, o.Limits.Depth, c.Rating, want)
		}
		if i > 0 && (c.Estimate > each.Choices[i-1].Estimate || c.Value.Compare(each.Choices[i-1].Value) > 0) {
			t.Fatalf("%v: %v is out of order", p, c.Choice)
		}
	}
	checkBest(t, history, best.Choices[0], o.Limits.Depth)
}

// checkBest tests a choice's faces, and that each step of its line keeps its rating.
func checkBest(t *testing.T, history []Position, c RatedChoice, depth int) {
	t.Helper()
	p := history[len(history)-1]
	for _, f := range c.Faces {
		want := plainAction(history, Action{c.Choice, f.Face}, depth)
		if !want.is(f.Rating) || f.Odds != float64(p.Hidden(f.Face))/float64(p.Hidden(A)) {
			t.Fatalf("%v at depth %d: %v shows %+v, want %+v", p, depth, c.Choice, f, want)
		}
	}
	want := plainChoice(history, c.Choice, depth)
	for i, step := range c.Line {
		last := history[len(history)-1]
		if !slices.Contains(last.Choices(), step) || i > 0 && plainChoice(history, step, depth-i).before() != want {
			t.Fatalf("%v at depth %d: the line %v goes wrong at %v", p, depth, c.Line, step)
		}
		if i > 0 {
			want = plainChoice(history, step, depth-i)
		}
		if step.Kind == Flip {
			return
		}
		history = append(history, last.after(Action{Choice: step}))
	}
	if len(c.Line) < depth && !Judge(history).Over() {
		t.Fatalf("%v at depth %d: the line %v stops early", p, depth, c.Line)
	}
}

func TestSearchEqualsPlainExpectimax(t *testing.T) {
	// One small table serves every position and rule, so entries clash and go stale.
	e, rng := NewEngine(Rules{}, 1), rand.New(rand.NewPCG(2, 0))
	for _, c := range []struct{ positions, tiles, depth int }{
		{200, 20, 1}, {60, 20, 2}, {32, 10, 3}, {16, 6, 4}, {8, 3, 5},
	} {
		for i := 0; i < c.positions**more; {
			if p := randomPosition(rng, everyRules()[i%8], c.tiles); !p.Outcome().Over() {
				checkAgainstPlain(t, e, []Position{p},
					Options{Limits: game.Limits{Depth: c.depth, Threads: 1 + i%3, Seed: uint64(i)}})
				i++
			}
		}
	}
}

// Long proofs are rare among random positions, so these are sought out.
func TestLongProofsEqualPlainExpectimax(t *testing.T) {
	e, rng := NewEngine(Rules{}, 1), rand.New(rand.NewPCG(5, 0))
	for distance := 3; distance <= 5; distance++ {
		o := Options{Limits: game.Limits{Depth: max(distance, 4), Threads: 2}}
		for found := 0; found < (11-2*distance)**more; {
			p := randomPosition(rng, Rules{RockIgnoresFlips: found%2 == 1}, 5)
			if len(p.Moves()) < 12 && e.Analyse(background, []Position{p}, o, nil).Value.Distance == distance {
				checkAgainstPlain(t, e, []Position{p}, o)
				found++
			}
		}
	}
}

// wander plays quiet moves, and often goes back, as far as it can short of a draw.
func wander(rng *rand.Rand, p Position, plies int) []Position {
	history := []Position{p}
	for tries := 0; len(history) <= plies && tries < 20*plies; tries++ {
		last := history[len(history)-1]
		moves := last.Moves()
		next := last.after(moves[rng.IntN(len(moves))])
		wanted := rng.IntN(6) == 0 || slices.Contains(history, next)
		if wanted && next.irreversibleCount() == p.irreversibleCount() && !Judge(append(history, next)).Over() {
			history = append(history, next)
		}
	}
	return history
}

func TestSearchCountsTheDraws(t *testing.T) {
	e, rng, changed := NewEngine(Rules{}, 1), rand.New(rand.NewPCG(4, 0)), 0
	for i := 0; i < 80**more; {
		p := randomPosition(rng, everyRules()[i%8], 6)
		if p.Outcome().Over() {
			continue
		}
		i++
		history, o := wander(rng, p, 56+i%4), Options{Limits: game.Limits{Depth: 3 + i%2, Threads: 1}}
		// The table first learns the position with no history, and then must not mislead.
		alone := e.Analyse(background, history[len(history)-1:], o, nil)
		checkAgainstPlain(t, e, history, o)
		if e.Analyse(background, history, o, nil).Rating != alone.Rating {
			changed++
		}
		if again := e.Analyse(background, history[len(history)-1:], o, nil); again.Rating != alone.Rating {
			t.Fatalf("%v was %+v, and after a search with history %+v", p, alone.Rating, again.Rating)
		}
	}
	if changed < 10 {
		t.Errorf("history changed only %d ratings", changed)
	}
}
