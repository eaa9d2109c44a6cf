package mojipittan

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan/internal/search"
)

// A Strategy says what a search makes of a list's chances. On a list with none, all are the same.
type Strategy int

// The strategies.
const (
	// Safe looks for the highest mean score; see Merit.
	Safe Strategy = iota
	// Bold does so as if each word were only a third as likely to be refused.
	Bold
	// Certain takes every word as counted, and looks for the highest score. Only then can
	// a score be proven.
	Certain
)

// caution scales the chance that a word is refused.
func (s Strategy) caution() float64 {
	switch s {
	case Bold:
		return 1.0 / 3
	case Certain:
		return 0
	}
	return 1
}

// Merit returns the figure by which the strategy ranks the play so far. It is the mean score
// for a player who plans again after a refused move, less what may be lost if the game's count
// towards the goal runs ahead of the play's, or behind it.
func (s Strategy) Merit(g *Game) float64 {
	chances := s.chances(g)
	running, short := g.goalRisks(chances)
	return g.meanScore(chances, running, search.RefusalCost) * (1 - search.ShortfallCost*short)
}

// Expected returns the mean score of the play so far, if the game counts each word with its
// chance in the list, and the play stops at the first move that it refuses.
func (g *Game) Expected() float64 { return g.meanScore(Safe.chances(g), ones(len(g.turns)), 1) }

func ones(n int) []float64 { return slices.Repeat([]float64{1}, n) }

// chances returns those of the doubtful words that have been made.
func (s Strategy) chances(g *Game) map[string]float64 {
	chances := map[string]float64{}
	for word := range g.made {
		if chance := 1 - (1-chanceOf(g.dict, word))*s.caution(); chance < 1 {
			chances[word] = chance
		}
	}
	return chances
}

// goalRisks returns the chance that the game's count has not ended the stage before each move,
// and the chance that it ends behind the play's.
func (g *Game) goalRisks(chances map[string]float64) (running []float64, short float64) {
	goal, chain := g.stage.Goal, 0
	if goal.Kind == GoalChain {
		chain = goal.Chain
	}
	running = ones(len(g.turns))
	if chain < 2 && !slices.ContainsFunc(wordsOf(g.turns), goal.wants) {
		return running, 0
	}
	var count search.Count
	for i, t := range g.turns {
		if !g.stage.Rules.PlayOn {
			running[i] = count.Below(g.needed)
		}
		var words search.Count
		for _, w := range t.Words {
			if chain > 0 || goal.wants(w.Text) {
				words.AddWord(cmp.Or(chances[w.Text], 1), utf8.RuneCountInString(w.Text), goal.Kind != GoalWord)
			}
		}
		count.AddMove(words, chain)
	}
	return running, count.Below(min(g.done, g.needed))
}

func (g *Game) meanScore(chances map[string]float64, running []float64, refusalCost float64) float64 {
	if len(chances) == 0 {
		return float64(g.score)
	}
	o := outlook{moves: make([][]madeWord, len(g.turns)), running: running, refusalCost: refusalCost}
	var byIndex []float64
	indexes := map[string]int{}
	for i, t := range g.turns {
		for _, copies := range groupByText(t.Words) {
			text := copies[0].Text
			if _, seen := indexes[text]; !seen {
				indexes[text] = len(byIndex)
				byIndex = append(byIndex, cmp.Or(chances[text], 1))
			}
			n := float64(len(copies))
			o.moves[i] = append(o.moves[i], madeWord{indexes[text], n, n * float64(copies[0].Value())})
		}
	}
	return o.mean(byIndex, recurringWords(o.moves, byIndex))
}

// chanceOf is for a word of the list.
func chanceOf(d *dict.Dictionary, word string) float64 {
	i, _ := d.Index(word)
	return d.Chance(i)
}

// riskOf returns the chance that the game counts none of the words.
func riskOf(d *dict.Dictionary, words []Word) float64 {
	risk := 1.0
	for i := 0; i < len(words) && risk > 0; i++ {
		if !hasText(words[:i], words[i].Text) {
			risk *= 1 - chanceOf(d, words[i].Text)
		}
	}
	return risk
}

// recurringWords returns the most doubtful of the words that several moves make.
func recurringWords(moves [][]madeWord, chances []float64) (words []int) {
	const most = 6 // each doubles the work of outlook.mean
	uses := make([]int, len(chances))
	for _, w := range slices.Concat(moves...) {
		uses[w.index]++
		if chances[w.index] < 1 && uses[w.index] == 2 {
			words = append(words, w.index)
		}
	}
	slices.SortStableFunc(words, func(a, b int) int { return cmp.Compare(chances[a], chances[b]) })
	return words[:min(len(words), most)]
}

// An outlook is a play as its mean score depends on it.
type outlook struct {
	moves       [][]madeWord
	running     []float64 // by move, the chance that the goal has not ended the stage before it
	refusalCost float64   // the share of the later moves that a refused one loses
}

// A madeWord is all the copies of one word in a move.
type madeWord struct {
	index         int // into the chances
	copies, value float64
}

// mean sums over both outcomes of each recurring word. Any other word's chance follows
// Bayes' rule from move to move, which is exact unless it recurs too.
func (o outlook) mean(chances []float64, recurring []int) (mean float64) {
	chances = slices.Clone(chances)
	if len(recurring) > 0 {
		word, chance := recurring[0], chances[recurring[0]]
		chances[word] = 0
		mean = (1 - chance) * o.mean(chances, recurring[1:])
		chances[word] = 1
		return mean + chance*o.mean(chances, recurring[1:])
	}
	reached := 1.0
	for i, words := range o.moves {
		// The mean of chain × value is the product of their means, plus their covariance.
		chain, value, covariance, risk := 0.0, 0.0, 0.0, 1.0
		for _, w := range words {
			p := chances[w.index]
			chain += p * w.copies
			value += p * w.value
			covariance += p * (1 - p) * w.copies * w.value
			risk *= 1 - p
		}
		mean += o.running[i] * reached * (chain*value + covariance)
		reached *= 1 - o.refusalCost*risk
		for _, w := range words {
			if chances[w.index] > 0 {
				chances[w.index] /= 1 - o.refusalCost*risk
			}
		}
	}
	return mean
}

// A Stake is a word of a play, with how much rests on it.
type Stake struct {
	Word   string
	Chance float64
	// Points is what the play loses if the game refuses this word alone. If that leaves a
	// move with no word, it includes all from that move on, and EndsPlay is true.
	Points   int
	EndsPlay bool
}

// Stakes returns each word of the play so far, the most doubtful first and then by points.
func (g *Game) Stakes() (stakes []Stake) {
	for _, word := range slices.Sorted(maps.Keys(g.made)) {
		stake := Stake{Word: word, Chance: chanceOf(g.dict, word)}
		for _, t := range g.turns {
			rest := slices.DeleteFunc(slices.Clone(t.Words), func(w Word) bool { return w.Text == word })
			stake.EndsPlay = stake.EndsPlay || len(rest) == 0
			stake.Points += t.Score
			if !stake.EndsPlay {
				stake.Points -= scoreOf(rest)
			}
		}
		stakes = append(stakes, stake)
	}
	slices.SortStableFunc(stakes, func(a, b Stake) int {
		return cmp.Or(cmp.Compare(a.Chance, b.Chance), b.Points-a.Points)
	})
	return stakes
}
