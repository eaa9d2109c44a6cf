package main

import (
	"math"

	"kaiseki/engine/oq/internal/search"
)

type vector = [search.Features]float64

// A row is a sample as the evaluation sees it.
type row struct {
	features [search.Features]int16
	target   float64
}

func meanError(weights *search.Weights, samples []sample) float64 {
	sum := 0.0
	for _, s := range samples {
		miss := share(weights.Evaluate(&s.board)) - s.target
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// fit finds weights for all stages together, and then lets each stage move away from
// them as far as its own samples warrant.
func fit(samples []sample) *search.Weights {
	var all []row
	var stages [search.Stages][]row
	for _, s := range samples {
		var v search.Vector
		if stage, ok := s.board.Describe(&v); ok {
			r := row{target: s.target}
			for i, feature := range v {
				r.features[i] = int16(feature)
			}
			all, stages[stage] = append(all, r), append(stages[stage], r)
		}
	}
	const commonPull, stagePull = 1, 2
	common := regress(all, vector{}, commonPull)
	var weights search.Weights
	for stage, rows := range stages {
		for i, weight := range regress(rows, common, stagePull) {
			weights[stage][i] = int32(math.Round(weight * search.Unit))
		}
	}
	return &weights
}

// regress is logistic regression by Newton's method, with a pull toward some prior weights.
func regress(rows []row, prior vector, pull float64) vector {
	const steps, leastBend = 6, 0.02 // the least keeps a step from overshooting
	w := prior
	for range steps {
		var slope vector
		var bend [search.Features]vector
		for i := range w {
			slope[i], bend[i][i] = pull*(prior[i]-w[i]), pull
		}
		for _, r := range rows {
			var x vector
			odds := 0.0
			for i, feature := range r.features {
				x[i] = float64(feature) / search.Unit
				odds += x[i] * w[i]
			}
			p := 1 / (1 + math.Exp(-odds))
			for i := range x {
				if x[i] == 0 {
					continue
				}
				slope[i] += x[i] * ((1+r.target)/2 - p)
				scale := x[i] * max(p*(1-p), leastBend)
				for j := range i + 1 {
					bend[i][j] += scale * x[j]
				}
			}
		}
		for i, change := range solve(&bend, slope) {
			w[i] += change
		}
	}
	return w
}

// solve returns x where ax = b, by Cholesky's method. It reads and overwrites the lower
// half of a.
func solve(a *[search.Features]vector, b vector) vector {
	for i := range a {
		for j := range i + 1 {
			for k := range j {
				a[i][j] -= a[i][k] * a[j][k]
			}
			if j < i {
				a[i][j] /= a[j][j]
				b[i] -= a[i][j] * b[j]
			}
		}
		a[i][i] = math.Sqrt(a[i][i])
		b[i] /= a[i][i]
	}
	for i := len(a) - 1; i >= 0; i-- {
		for j := i + 1; j < len(a); j++ {
			b[i] -= a[j][i] * b[j]
		}
		b[i] /= a[i][i]
	}
	return b
}
