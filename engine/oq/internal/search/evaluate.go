package search

import "math"

// A Score is an expected result for the side to move. It is Win or -Win only when that
// holds whatever is flipped: an evaluation stays short of both, and a mean is rounded
// toward zero.
type Score int64

// Win is the score of a certain win.
const Win Score = 1e9

// nearWin is for a mover who can take a king, one ply beyond the search. No other
// evaluation is as far from 0.
const nearWin = Win - Win/5000

const maxOdds = 8 * Unit

// expected turns log-odds into a score.
var expected = func() (scores [2*maxOdds + 1]int32) {
	for i := range scores {
		scores[i] = int32(float64(Win) * math.Tanh(float64(i-maxOdds)/(2*Unit)))
	}
	return scores
}()

// Neurons is the size of the network's one hidden layer. The first is linear, and the others
// are ReLU.
const Neurons = blocks * words * lanes

// Weight is a weight of 1.
const Weight = 256

// A Network gives the log-odds of a win.
type Network struct {
	In  [Inputs][Neurons]int16
	Out [Neurons]int16
}

// Three neurons share a word, so that one multiplication serves them all. The words of a
// block fit the registers.
const (
	blocks, words, lanes = 2, 6, 3
	laneBits             = 21
	laneZero             = 1 << (laneBits - 1)
	laneScale            = 2 // a feature loses this many bits, which leaves room for sums up to 64
)

// Weights are a Network made ready for use.
type Weights struct {
	in  [blocks][Inputs][words]int64
	out [Neurons]int64
}

// Weights packs the network.
func (n *Network) Weights() *Weights {
	var w Weights
	for neuron := range Neurons {
		for i := range Inputs {
			w.in[neuron/lanes/words][i][neuron/lanes%words] += int64(n.In[i][neuron]) << (neuron % lanes * laneBits)
		}
		w.out[neuron] = int64(n.Out[neuron])
	}
	return &w
}

// Evaluate guesses the score of a game that has not ended.
func (w *Weights) Evaluate(b *Board) Score { return w.evaluate(b, 0) }

// evaluate gives the mover an edge, in Units of log-odds.
func (w *Weights) evaluate(b *Board, edge int64) Score {
	var v Vector
	var buffer [MaxActiveInputs]uint16
	var used [128]uint8
	active := b.Encode(&v, buffer[:0])
	if active == nil {
		return nearWin
	}
	const one = Unit >> laneScale
	features, sum := v.nonzero(&used), int64(0)
	for block := range blocks {
		// Named sums stay in registers, where an array would not.
		var s0, s1, s2, s3, s4, s5 int64
		weights := &w.in[block]
		for _, i := range active {
			in := &weights[i]
			s0, s1, s2, s3, s4, s5 = s0+in[0], s1+in[1], s2+in[2], s3+in[3], s4+in[4], s5+in[5]
		}
		s0, s1, s2, s3, s4, s5 = s0*one, s1*one, s2*one, s3*one, s4*one, s5*one
		for _, i := range features {
			x, in := int64(v[i]>>laneScale), &weights[i]
			s0, s1, s2, s3, s4, s5 = s0+x*in[0], s1+x*in[1], s2+x*in[2], s3+x*in[3], s4+x*in[4], s5+x*in[5]
		}
		sum += w.output(block, &[words]int64{s0, s1, s2, s3, s4, s5})
	}
	odds := edge + sum*Unit/(one*Weight*Weight)
	return Score(expected[min(max(odds, -maxOdds), maxOdds)+maxOdds])
}

// nonzero lists the features that count, with no branch to mispredict. None is negative.
func (v *Vector) nonzero(buffer *[128]uint8) []uint8 {
	n := uint32(0)
	for i, feature := range v {
		buffer[n%128] = uint8(i)
		n += uint32(-feature) >> 31
	}
	return buffer[:n]
}

func (w *Weights) output(block int, sums *[words]int64) (odds int64) {
	const mask = 1<<laneBits - 1
	floor := int64(0)
	if block == 0 {
		floor = -laneZero
	}
	for i, sum := range sums {
		sum += laneZero * (1 + 1<<laneBits + 1<<(2*laneBits))
		out := (*[lanes]int64)(w.out[lanes*(block*words+i):])
		odds += out[0]*max(sum&mask-laneZero, floor) +
			out[1]*max(sum>>laneBits&mask-laneZero, 0) + out[2]*max(sum>>(2*laneBits)&mask-laneZero, 0)
		floor = 0
	}
	return odds
}

// Material returns the network that tuning starts from, which only counts tiles.
func Material() *Network {
	n := Network{Out: [Neurons]int16{Weight}}
	values := map[int]int16{onBoard: 160, inHand: 160, queens: 300, rooks: 200, bishops: 130, golds: 130, silvers: 130}
	for feature, worth := range values {
		n.In[feature][0], n.In[sideFeatures+feature][0] = worth, -worth
	}
	return &n
}
