package search

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// study has tiles of both sides, face up and down, and a king in danger.
var study = Board{
	Sides:  [2]set{0x00001c02, 0x20090000},
	Tiles:  [Faces]set{A: 0x20011400, K: 0x00080000, W: 0x00000800, S: 0x00000002},
	Hidden: [Faces]uint8{A: 5, O: 2, K: 1, Q: 1, B: 1},
	Hands:  [2]uint8{1, 0},
	Left:   NoLimit,
}

func TestPackedSumsEqualPlainOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 50 {
		var n Network
		var v Vector
		b, odds := study, 0.0
		b.Turn = uint8(rng.IntN(2))
		active := b.Encode(&v, nil)
		if active == nil {
			continue
		}
		for neuron := range Neurons {
			sum := 0.0
			for i := range Inputs {
				n.In[i][neuron] = int16(rng.IntN(401) - 200)
			}
			for i, feature := range v {
				sum += float64(feature>>laneScale<<laneScale) / Unit * float64(n.In[i][neuron]) / Weight
			}
			for _, i := range active {
				sum += float64(n.In[i][neuron]) / Weight
			}
			n.Out[neuron] = int16(rng.IntN(101) - 50)
			if neuron == 0 || sum > 0 {
				odds += sum * float64(n.Out[neuron]) / Weight
			}
		}
		if got := float64(n.Weights().Evaluate(&b)) / float64(Win); math.Abs(got-math.Tanh(odds/2)) > 1.0/Unit {
			t.Errorf("got %v, want %v", got, math.Tanh(odds/2))
		}
	}
}

func TestEvaluationIsTheSameInAMirrorAndForEitherSide(t *testing.T) {
	turned := func(b Board, move func(set) set) Board {
		for i, s := range b.Sides {
			b.Sides[i] = move(s)
		}
		for i, s := range b.Tiles {
			b.Tiles[i] = move(s)
		}
		return b
	}
	rng := rand.New(rand.NewPCG(2, 0))
	for range 200 {
		b := study
		for range rng.IntN(6) { // with no flip or capture, so that the game goes on
			moves := b.Moves(nil)
			if m := moves[rng.IntN(len(moves))]; b.full()>>m.To&1 == 0 {
				b.Play(m, A)
			}
		}
		mirror := turned(b, func(s set) set { return bits.ReverseBytes32(bits.Reverse32(s)) >> 1 })
		other := turned(b, bits.ReverseBytes32)
		other.Sides = [2]set{other.Sides[1], other.Sides[0]}
		other.Hands = [2]uint8{b.Hands[1], b.Hands[0]}
		other.Turn ^= 1
		if want := Tuned.Evaluate(&b); Tuned.Evaluate(&mirror) != want || Tuned.Evaluate(&other) != want {
			t.Fatalf("%+v scores %d, %d and %d", b, want, Tuned.Evaluate(&mirror), Tuned.Evaluate(&other))
		}
	}
}

func TestNoEvaluationPassesNearWin(t *testing.T) {
	if low, high := Score(expected[0]), Score(expected[len(expected)-1]); low <= -nearWin || high >= nearWin {
		t.Errorf("evaluations run from %d to %d", low, high)
	}
}

func TestPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a search with no weights did not panic")
		}
	}()
	NewTable(1<<10, nil).Search(context.Background(), Job{Board: study, Depth: 2, Threads: 4, EachChoice: true},
		func(Result) {})
}
