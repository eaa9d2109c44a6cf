package main

import (
	"math"
	"math/rand/v2"

	"kaiseki/engine/oq/internal/search"
)

// A grid has a row of weights for each input, and last that of the output.
type grid [search.Inputs + 1][search.Cells]float32

const output = search.Inputs

// A learner is the network in floating point, fitted by Adam.
type learner struct {
	weights, slope, mean, spread grid
}

func newLearner(random *rand.Rand) *learner {
	var l learner
	material := search.Material()
	for i := range search.Features {
		l.weights[i][0] = float32(material.In[i][0]) / search.Weight
		for cell := 1; cell < search.Cells; cell++ {
			l.weights[i][cell] = float32(0.1 * random.NormFloat64())
		}
	}
	l.weights[output][0] = 1
	for cell := 1; cell < search.Cells; cell++ {
		l.weights[output][cell] = float32(cell%2) - 0.5
	}
	return &l
}

func (l *learner) network() *search.Network {
	var n search.Network
	whole := func(weight float32) int16 { return int16(math.Round(float64(weight) * search.Weight)) }
	for cell := range search.Cells {
		for i := range search.Inputs {
			n.In[i][cell] = whole(l.weights[i][cell])
		}
		n.Out[cell] = whole(l.weights[output][cell])
	}
	return &n
}

// fit goes over the samples several times, with ever smaller steps.
func (l *learner) fit(samples []sample, random *rand.Rand) {
	const passes, batch, fastest = 4, 512, 0.004
	all := passes * len(samples)
	for n := range all {
		l.study(&samples[random.IntN(len(samples))])
		if n%batch == batch-1 {
			l.step(fastest * float32(all-n) / float32(all))
		}
	}
}

type input struct {
	row  uint16
	size float32
}

func inputsOf(b *search.Board, inputs []input) []input {
	var v search.Vector
	cases := b.Describe(&v, make([]uint16, 0, search.MostCases))
	if cases == nil {
		return nil
	}
	for i, feature := range v {
		if feature != 0 {
			inputs = append(inputs, input{uint16(i), float32(feature) / search.Unit})
		}
	}
	for _, i := range cases {
		inputs = append(inputs, input{i, 1})
	}
	return inputs
}

// sums takes six cells at a time, which stay in registers.
func (l *learner) sums(inputs []input) (sums [search.Cells]float32) {
	for cell := 0; cell < search.Cells; cell += 6 {
		var s0, s1, s2, s3, s4, s5 float32
		for _, in := range inputs {
			x, w := in.size, (*[6]float32)(l.weights[in.row][cell:])
			s0, s1, s2, s3, s4, s5 = s0+x*w[0], s1+x*w[1], s2+x*w[2], s3+x*w[3], s4+x*w[4], s5+x*w[5]
		}
		copy(sums[cell:], []float32{s0, s1, s2, s3, s4, s5})
	}
	return sums
}

// study adds one sample's slope of the logistic loss.
func (l *learner) study(s *sample) {
	inputs := inputsOf(&s.board, make([]input, 0, search.Features+search.MostCases))
	sums, odds := l.sums(inputs), float32(0)
	for cell, sum := range sums {
		if cell == 0 || sum > 0 {
			odds += sum * l.weights[output][cell]
		}
	}
	miss := float32(math.Tanh(float64(odds)/2) - s.target)
	for cell, sum := range sums {
		if cell == 0 || sum > 0 {
			l.slope[output][cell] += miss * sum
			blame := miss * l.weights[output][cell]
			for _, in := range inputs {
				l.slope[in.row][cell] += in.size * blame
			}
		}
	}
}

func (l *learner) step(rate float32) {
	const decay, tiny = 0.05, 1e-3 // tiny also keeps idle weights from slow, subnormal numbers
	for i := range l.weights {
		for cell, slope := range l.slope[i] {
			mean, spread, weight := &l.mean[i][cell], &l.spread[i][cell], &l.weights[i][cell]
			*mean += 0.1 * (slope + tiny*tiny - *mean)
			*spread += 0.005 * (slope*slope + tiny - *spread)
			*weight -= rate * (*mean/float32(math.Sqrt(float64(*spread))) + decay**weight)
		}
	}
	l.slope = grid{}
}

func meanError(weights *search.Weights, samples []sample) float64 {
	sum := 0.0
	for _, s := range samples {
		miss := share(weights.Evaluate(&s.board)) - s.target
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(samples)))
}
