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

const mostOdds = 8 * Unit

// expected turns log-odds into a score.
var expected = func() (scores [2*mostOdds + 1]int32) {
	for i := range scores {
		scores[i] = int32(float64(Win) * math.Tanh(float64(i-mostOdds)/(2*Unit)))
	}
	return scores
}()

// The network has one layer of Cells. The first passes its sum on as it is, and the others
// only if it is positive. Its inputs are the Features, and then one for each kind of tile
// on each square, with the mover at the bottom and the two wings alike.
const (
	Cells  = words * lanes
	Inputs = Features + 2*Faces*spots
	spots  = 16
)

// Weight is a weight of 1.
const Weight = 256

// A Network gives the log-odds of a win.
type Network struct {
	In  [Inputs][Cells]int16
	Out [Cells]int16
}

// Three cells share a word, so that one multiplication serves them all.
const (
	words, lanes = 6, 3
	laneBits     = 21
	laneZero     = 1 << (laneBits - 1)
	laneScale    = 2 // a feature loses this many bits, which leaves room for sums up to 64
)

// Weights are a Network made ready for use.
type Weights struct {
	in  [Inputs][words]int64
	out [Cells]int64
}

// Weights packs the network.
func (n *Network) Weights() *Weights {
	var w Weights
	for cell := range Cells {
		for i := range Inputs {
			w.in[i][cell/lanes] += int64(n.In[i][cell]) << (cell % lanes * laneBits)
		}
		w.out[cell] = int64(n.Out[cell])
	}
	return &w
}

// spotOf numbers the squares for each side to move.
var spotOf = func() (spots [2][squares]uint16) {
	for square := range uint16(squares) {
		rank, file := square/8, min(square%8, 6-square%8)%4
		spots[0][square], spots[1][square] = 4*rank+file, 4*(3-rank)+file
	}
	return spots
}()

// Places appends the input of each tile on the board.
func (b *Board) Places(places []uint16) []uint16 {
	theirs, spotOf := b.Sides[b.Turn&1^1], &spotOf[b.Turn&1]
	for face := range uint16(Faces) {
		for s := b.Tiles[face]; s != 0; s &= s - 1 {
			square := first(s)
			places = append(places, Features+(2*face+uint16(theirs>>square&1))*spots+spotOf[square])
		}
	}
	return places
}

// Evaluate guesses the score of a game that has not ended.
func (w *Weights) Evaluate(b *Board) Score { return w.evaluate(b, 0) }

// evaluate gives the mover an edge, in Units of log-odds.
func (w *Weights) evaluate(b *Board, edge int64) Score {
	var v Vector
	if !b.Describe(&v) {
		return nearWin
	}
	// Named sums stay in registers, where an array would not.
	var s0, s1, s2, s3, s4, s5 int64
	var room [squares]uint16
	var used [128]uint8
	for _, i := range b.Places(room[:0]) {
		in := &w.in[i]
		s0, s1, s2, s3, s4, s5 = s0+in[0], s1+in[1], s2+in[2], s3+in[3], s4+in[4], s5+in[5]
	}
	const one = Unit >> laneScale
	s0, s1, s2, s3, s4, s5 = s0*one, s1*one, s2*one, s3*one, s4*one, s5*one
	for _, i := range v.nonzero(&used) {
		x, in := int64(v[i]>>laneScale), &w.in[i]
		s0, s1, s2, s3, s4, s5 = s0+x*in[0], s1+x*in[1], s2+x*in[2], s3+x*in[3], s4+x*in[4], s5+x*in[5]
	}
	odds := edge + w.output(&[words]int64{s0, s1, s2, s3, s4, s5})*Unit/(one*Weight*Weight)
	return Score(expected[min(max(odds, -mostOdds), mostOdds)+mostOdds])
}

// nonzero lists the features that count, with no branch to mispredict. None is negative.
func (v *Vector) nonzero(room *[128]uint8) []uint8 {
	n := uint32(0)
	for i, feature := range v {
		room[n%128] = uint8(i)
		n += uint32(-feature) >> 31
	}
	return room[:n]
}

func (w *Weights) output(sums *[words]int64) (odds int64) {
	const mask = 1<<laneBits - 1
	floor := int64(-laneZero)
	for i, sum := range sums {
		sum += laneZero * (1 + 1<<laneBits + 1<<(2*laneBits))
		out := (*[lanes]int64)(w.out[lanes*i:])
		odds += out[0]*max(sum&mask-laneZero, floor) +
			out[1]*max(sum>>laneBits&mask-laneZero, 0) + out[2]*max(sum>>(2*laneBits)&mask-laneZero, 0)
		floor = 0
	}
	return odds
}

// Material returns the network that tuning starts from, which only counts tiles.
func Material() *Network {
	n := Network{Out: [Cells]int16{Weight}}
	for feature, worth := range map[int]int16{onBoard: 160, inHand: 160, queens: 300, rooks: 200, bishops: 130, golds: 130, silvers: 130} {
		n.In[feature][0], n.In[sideFeatures+feature][0] = worth, -worth
	}
	return &n
}
