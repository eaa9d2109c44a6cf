package mojipittan

import (
	"cmp"
	"maps"
	"slices"
)

// maxExplanations is how many Explain returns at most.
const maxExplanations = 8

// An Explanation is a set of words that gives a move the score that the game showed.
type Explanation struct {
	Counted []string // each once, in the order of Turn.Words
	// Chance is that this is the set, of all that give the score. It is 1 if no other does.
	Chance float64
}

// Explain returns the likeliest sets of words that the game may have counted for the next
// move, given the points that it showed for it. Any run of letters through the move may be
// among them, in the list or not. There is none if no set gives that score.
func (g *Game) Explain(m Move, score int) []Explanation {
	if !g.canHold(m) {
		return nil
	}
	// A subset-sum over the words, which keeps the likeliest sets for each chain and value.
	sums := map[chainAndValue]wordSets{{}: {total: 1, likeliest: []Explanation{{Chance: 1}}}}
	for _, copies := range groupByText(g.counted(g.runsThrough(m, func(string) bool { return true }))) {
		chance, next := g.prior(copies[0]), map[chainAndValue]wordSets{}
		for sum, sets := range sums {
			next[sum] = next[sum].add(sets, 1-chance)
			sum.chain += len(copies)
			sum.value += len(copies) * copies[0].Value()
			if sum.chain*sum.value <= score {
				next[sum] = next[sum].add(sets, chance, copies[0].Text)
			}
		}
		sums = next
	}
	var found wordSets
	byChain := func(a, b chainAndValue) int { return a.chain - b.chain }
	for _, sum := range slices.SortedFunc(maps.Keys(sums), byChain) {
		if sum.chain*sum.value == score {
			found = found.add(sums[sum], 1)
		}
	}
	for i := range found.likeliest {
		found.likeliest[i].Chance /= found.total
	}
	return found.likeliest
}

// prior returns the chance that the game counts a run of letters. None is ruled in or out,
// since a list may be wrong either way.
func (g *Game) prior(w Word) float64 {
	const surest, unlistedPair = 0.995, 0.05
	if g.dict.Contains(w.Text) {
		return min(chanceOf(g.dict, w.Text), surest)
	}
	return unlistedPair * 20 / float64(w.Value()) // each further letter halves it
}

type chainAndValue struct{ chain, value int }

// wordSets are the sets of words with one chain and value.
type wordSets struct {
	total     float64 // the chance of them all
	likeliest []Explanation
}

// add returns s together with the other sets, each with more words and its chance scaled.
func (s wordSets) add(other wordSets, scale float64, more ...string) wordSets {
	s.total += other.total * scale
	for _, e := range other.likeliest {
		s.likeliest = append(s.likeliest, Explanation{append(slices.Clip(e.Counted), more...), e.Chance * scale})
	}
	slices.SortFunc(s.likeliest, func(a, b Explanation) int {
		if a.Chance != b.Chance {
			return cmp.Compare(b.Chance, a.Chance)
		}
		return slices.Compare(a.Counted, b.Counted)
	})
	s.likeliest = s.likeliest[:min(len(s.likeliest), maxExplanations)]
	return s
}
