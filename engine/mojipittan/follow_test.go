package mojipittan_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"kaiseki/dict"
	moji "kaiseki/engine/mojipittan"
)

var gameList = flag.String("game-list", "", "a word list for BenchmarkFollow to take as the game's")

// drawnList makes up a game's list: each standard word by its chance, and some names besides.
func drawnList(seed uint64) *dict.Dictionary {
	r, standard, ipadic := rand.New(rand.NewPCG(seed, 0)), dict.Standard(), dict.Builtin()
	var entries []dict.Entry
	for i := range standard.Len() {
		if r.Float64() < standard.Chance(i) {
			entries = append(entries, dict.Entry{Word: standard.Word(i)})
		}
	}
	for i := range ipadic.Len() {
		if !standard.Contains(ipadic.Word(i)) && r.Float64() < 0.15 {
			entries = append(entries, dict.Entry{Word: ipadic.Word(i)})
		}
	}
	return dict.New("drawn", entries)
}

// follow copies plans onto a game with another list, as a player would. It takes in what the
// game counted, and plans again when a move is refused or a plan ends short of the goal.
func follow(t testing.TB, s moji.Stage, d, truth *dict.Dictionary, o moji.Options) (g *moji.Game, refusals int) {
	t.Helper()
	g, _ = moji.NewGame(s, truth)
	for !g.Over() {
		o.Made = g.Moves()
		plan, refused := solve(t, s, d, o).Turns[len(o.Made):], false
		for i := 0; i < len(plan) && !refused && !g.Over(); i++ {
			turn, err := g.Play(plan[i].Move)
			var added []dict.Entry
			for _, w := range turn.Words {
				added = append(added, dict.Entry{Word: w.Text})
			}
			var promised []string
			for _, w := range plan[i].Words {
				promised = append(promised, w.Text)
			}
			d, refused = d.Layer(d.Name(), added, slices.DeleteFunc(promised, truth.Contains)), err != nil
		}
		if refused {
			refusals++
		} else if len(plan) == 0 || g.Cleared() {
			break
		}
	}
	return g, refusals
}

// BenchmarkFollow plans the larger samples with each built-in list, and follows the plans in a
// game that has another. It compares the scores with those of planning with the game's own
// list. A play that does not clear its stage counts as no points.
func BenchmarkFollow(b *testing.B) {
	truth := drawnList(1)
	if *gameList != "" {
		truth = readList(b, *gameList)
	}
	stages, o, known := samples(b)[3:11], moji.Options{Limits: steps(250_000)}, 0
	for _, s := range stages {
		known += solve(b, s.Stage, truth, o).Score
	}
	for _, d := range []*dict.Dictionary{dict.Standard(), dict.Builtin()} {
		b.Run(d.Name(), func(b *testing.B) {
			var score, moves, refusals int
			for b.Loop() {
				score, moves, refusals = 0, 0, 0
				for _, s := range stages {
					g, refused := follow(b, s.Stage, d, truth, o)
					moves, refusals = moves+len(g.Turns()), refusals+refused
					if g.Cleared() {
						score += g.Score()
					}
				}
			}
			b.ReportMetric(100*float64(score)/float64(known), "%kept")
			b.ReportMetric(40*float64(refusals)/float64(moves), "refusals/40")
		})
	}
}

func readList(t testing.TB, path string) *dict.Dictionary {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }() // it was only read
	d, err := dict.Read(file, path)
	if err != nil {
		t.Fatal(err)
	}
	return d
}
