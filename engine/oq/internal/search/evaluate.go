package search

import "math"

// A Score is an expected result for the side to move. It is Win or -Win only when that
// holds whatever is flipped: an evaluation stays short of both, and a mean is rounded
// toward zero.
type Score int64

// Win is the score of a certain win.
const Win Score = 1e9

// nearWin is for a mover who can take a king, one ply beyond the search.
const nearWin = Win - Win/5000

// Stages is the number of sets of weights: four ranges of hidden faces, times who has a
// king up.
const Stages = 16

// Weights are in Units of log-odds.
type Weights [Stages]Vector

const mostOdds = 8 * Unit

// expected turns log-odds into a score.
var expected = func() (scores [2*mostOdds + 1]int32) {
	for i := range scores {
		scores[i] = int32(float64(Win) * math.Tanh(float64(i-mostOdds)/(2*Unit)))
	}
	return scores
}()

// Evaluate guesses the score of a game that has not ended.
func (w *Weights) Evaluate(b *Board) Score {
	var v Vector
	stage, ok := b.Describe(&v)
	if !ok {
		return nearWin
	}
	weights, sum := &w[stage], int32(0)
	for i := 0; i < Features-1; i += 4 {
		sum += v[i]*weights[i] + v[i+1]*weights[i+1] + v[i+2]*weights[i+2] + v[i+3]*weights[i+3]
	}
	sum = sum/Unit + weights[Features-1]
	return Score(expected[min(max(sum, -mostOdds), mostOdds)+mostOdds])
}

// Material returns the weights that tuning starts from, which only count tiles.
func Material() *Weights {
	var w Weights
	for stage := range w {
		for feature, worth := range map[int]int32{onBoard: 60, inHand: 60, queens: 300, rooks: 200, bishops: 150, golds: 150, silvers: 150} {
			w[stage][feature], w[stage][sideFeatures+feature] = worth, -worth
		}
	}
	return &w
}
