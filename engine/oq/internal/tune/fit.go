package main

import (
	"math"
	"math/rand/v2"

	"kaiseki/engine/oq/internal/search"
)

// A matrix has a row of weights for each input, and last that of the output.
type matrix [search.Inputs + 1][search.Neurons]float32

const output = search.Inputs

// A trainer is the network in floating point, fitted by Adam.
type trainer struct {
	weights, gradient, mean, variance matrix
}

func newTrainer(rng *rand.Rand) *trainer {
	var l trainer
	material := search.Material()
	for i := range search.Features {
		l.weights[i][0] = float32(material.In[i][0]) / search.Weight
		for neuron := 1; neuron < search.Neurons; neuron++ {
			l.weights[i][neuron] = float32(0.1 * rng.NormFloat64())
		}
	}
	l.weights[output][0] = 1
	for neuron := 1; neuron < search.Neurons; neuron++ {
		l.weights[output][neuron] = float32(neuron%2) - 0.5
	}
	return &l
}

func (l *trainer) network() *search.Network {
	var n search.Network
	quantised := func(weight float32) int16 { return int16(math.Round(float64(weight) * search.Weight)) }
	for neuron := range search.Neurons {
		for i := range search.Inputs {
			n.In[i][neuron] = quantised(l.weights[i][neuron])
		}
		n.Out[neuron] = quantised(l.weights[output][neuron])
	}
	return &n
}

// fit goes over the samples several times, with ever smaller steps.
func (l *trainer) fit(samples []sample, rng *rand.Rand) {
	const passes, batch, initialRate = 4, 512, 0.004
	all := passes * len(samples)
	for n := range all {
		l.addGradient(&samples[rng.IntN(len(samples))])
		if n%batch == batch-1 {
			l.step(initialRate * float32(all-n) / float32(all))
		}
	}
}

type input struct {
	row  uint16
	size float32
}

func inputsOf(b *search.Board, inputs []input) []input {
	var v search.Vector
	active := b.Encode(&v, make([]uint16, 0, search.MaxActiveInputs))
	if active == nil {
		return nil
	}
	for i, feature := range v {
		if feature != 0 {
			inputs = append(inputs, input{uint16(i), float32(feature) / search.Unit})
		}
	}
	for _, i := range active {
		inputs = append(inputs, input{i, 1})
	}
	return inputs
}

// sums takes six neurons at a time, which stay in registers.
func (l *trainer) sums(inputs []input) (sums [search.Neurons]float32) {
	for neuron := 0; neuron < search.Neurons; neuron += 6 {
		var s0, s1, s2, s3, s4, s5 float32
		for _, in := range inputs {
			x, w := in.size, (*[6]float32)(l.weights[in.row][neuron:])
			s0, s1, s2, s3, s4, s5 = s0+x*w[0], s1+x*w[1], s2+x*w[2], s3+x*w[3], s4+x*w[4], s5+x*w[5]
		}
		copy(sums[neuron:], []float32{s0, s1, s2, s3, s4, s5})
	}
	return sums
}

// addGradient adds one sample's gradient of the logistic loss.
func (l *trainer) addGradient(s *sample) {
	inputs := inputsOf(&s.board, make([]input, 0, search.Features+search.MaxActiveInputs))
	sums, odds := l.sums(inputs), float32(0)
	for neuron, sum := range sums {
		if neuron == 0 || sum > 0 {
			odds += sum * l.weights[output][neuron]
		}
	}
	residual := float32(math.Tanh(float64(odds)/2) - s.target)
	for neuron, sum := range sums {
		if neuron == 0 || sum > 0 {
			l.gradient[output][neuron] += residual * sum
			delta := residual * l.weights[output][neuron]
			for _, in := range inputs {
				l.gradient[in.row][neuron] += in.size * delta
			}
		}
	}
}

func (l *trainer) step(rate float32) {
	const decay, tiny = 0.05, 1e-3 // tiny also keeps idle weights from slow, subnormal numbers
	for i := range l.weights {
		for neuron, gradient := range l.gradient[i] {
			mean, variance, weight := &l.mean[i][neuron], &l.variance[i][neuron], &l.weights[i][neuron]
			*mean += 0.1 * (gradient + tiny*tiny - *mean)
			*variance += 0.005 * (gradient*gradient + tiny - *variance)
			*weight -= rate * (*mean/float32(math.Sqrt(float64(*variance))) + decay**weight)
		}
	}
	l.gradient = matrix{}
}

func meanError(weights *search.Weights, samples []sample) float64 {
	sum := 0.0
	for _, s := range samples {
		residual := toFloat(weights.Evaluate(&s.board)) - s.target
		sum += residual * residual
	}
	return math.Sqrt(sum / float64(len(samples)))
}
