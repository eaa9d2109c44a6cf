package search

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"kaiseki/engine/mahjong/internal/bound"
	"kaiseki/engine/mahjong/internal/exact"
)

func newTestWorker(t *testing.T, tiles string, rules Rules, shortcuts bool) *worker {
	r := &shared{ctx: t.Context(), problem: Problem{Rules: rules, Shortcuts: shortcuts}, reported: newIncumbent(Found{})}
	r.best.Store(r.reported)
	w := r.newWorker(newBagSpace(countsOf(tiles), rules, 0))
	if shortcuts {
		w.relaxation = r.newWorker(newRelaxation(countsOf(tiles), rules, 0))
	}
	r.workers = []*worker{w}
	return w
}

// valuesIn lists the values of the whole pool in a window, by a query that a sweep guides if there is one.
func valuesIn(w *worker, window bound.Range, s *sweep) []float64 {
	found := map[float64]bool{}
	q := &query{worker: w, sweep: s, limit: noLimit}
	q.accept = func(n *node) {
		if x := n.value.Float(); window.Lo < x && x < window.Hi {
			found[float64(float32(x))] = true
		}
	}
	q.start(window)
	if s == nil {
		q.searchSplits(q.sortedSplits(w.pool()), 0)
	} else {
		q.searchSwept(w.pool(), 0)
	}
	return slices.Sorted(maps.Keys(found))
}

func TestSweepLosesNoValue(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(2, uint64(*effort))), 0
	for i := range 60 * *effort {
		rules, signs := Rules{LeastN: 1, MostN: 9}, "+--**//^^r"
		switch i % 8 {
		case 1:
			rules.Rules = exact.Rules{WholePowers: true}
		case 3:
			rules.LeadingMinus = true
		case 5:
			signs = "-*/^L!"
		case 7:
			rules.LeastN, rules.TenAlone = 0, true
		}
		tiles := randomTiles(random, 8+i%2, signs) + "5"
		plain := newTestWorker(t, tiles, rules, false)
		if !plain.pool().viable || plain.size(plain.pool()) > 100_000 {
			continue
		}
		all := plain.table(plain.pool())
		for j := 0; j < 4 && len(all) > 0; j++ {
			entry := all[random.IntN(len(all))]
			window := loosened(entry.Lo, entry.Hi, []float64{1e-3, 1e-9}[j%2])
			if !isSweepable(window) {
				continue
			}
			w := newTestWorker(t, tiles, rules, true)
			got, want := valuesIn(w, window, w.runSweep([]request{{w.pool(), table{window}}})), valuesIn(plain, window, nil)
			if !slices.Equal(got, want) {
				t.Errorf("%s under %+v in %v: got %v, want %v", tiles, rules, window, got, want)
			}
			compared += len(want)
		}
	}
	if compared < 100 {
		t.Errorf("only %d values were compared", compared)
	}
}

func TestCacheKeepsTheBestValue(t *testing.T) {
	random := rand.New(rand.NewPCG(3, uint64(*effort)))
	for range 3 * *effort {
		tiles, cache := randomTiles(random, 9, "+-*/r"), &Cache{}
		for _, draw := range "^1n=^9" {
			p := Problem{Rules: Rules{LeastN: 1, MostN: 9}, Hands: []string{tiles + string(draw)}}
			want := solved(t, p)
			p.Shortcuts, p.Cache = true, cache
			if got := solved(t, p); !sameScore(got, want) {
				t.Errorf("%s: got %s, want %s", p.Hands, got.Tiles, want.Tiles)
			}
		}
	}
}

// The sweep of equations starts only after more steps than a short hand takes, so here it is called at once.
func TestSweptEquationsKeepTheBestValue(t *testing.T) {
	random, equations := rand.New(rand.NewPCG(4, uint64(*effort))), 0
	for i := range 30 * *effort {
		tiles := randomTiles(random, 7+i%3, "+-*/^r") + "1="
		p := Problem{Rules: Rules{LeastN: 1, MostN: 9}, Hands: []string{tiles}}
		w := newTestWorker(t, tiles, p.Rules, true)
		w.problem.Report = func(Found) {}
		tasks := w.plan(w.bagSpace, goalsOf(p, w.bagSpace))
		w.sweepEquations(tasks)
		w.runTasks(tasks)
		got, want := w.best.Load().Found, solved(t, p)
		if !sameScore(got, want) {
			t.Errorf("%s: got %s, want %s", tiles, got.Tiles, want.Tiles)
		}
		if want.Equation {
			equations++
		}
	}
	if equations < 10 {
		t.Errorf("only %d hands made an equation", equations)
	}
}
