package mojipittan_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
	moji "kaiseki/engine/mojipittan"
)

// doubting gives some words of a list a chance.
func doubting(r *rand.Rand, d *dict.Dictionary, words int) (*dict.Dictionary, []string) {
	chances := map[string]float64{}
	var doubtful []string
	for _, i := range r.Perm(d.Len())[:min(words, d.Len())] {
		chances[d.Word(i)] = 0.1 + 0.85*r.Float64()
		doubtful = append(doubtful, d.Word(i))
	}
	return d.WithChances(chances), doubtful
}

// The referee plays against every list that the game could have.
func TestExpectedScoreIsTheMeanOverAllLists(t *testing.T) {
	eachTinyStage(t, 1, func(r *rand.Rand, s moji.Stage, all *dict.Dictionary) {
		s.Rules.PlayOn = true
		d, doubtful := doubting(r, all, 6)
		play, want := someMoves(t, r, s, d, 5), 0.0
		for refused := range 1 << len(doubtful) {
			var banned []string
			weight := 1.0
			for bit, word := range doubtful {
				i, _ := d.Index(word)
				if refused>>bit&1 == 0 {
					weight *= d.Chance(i)
				} else {
					weight *= 1 - d.Chance(i)
					banned = append(banned, word)
				}
			}
			g, _ := moji.Replay(s, all.Layer("", nil, banned), play) // as far as it is accepted
			want += weight * float64(g.Score())
		}
		if got := refereed(t, s, d, play).Expected(); math.Abs(got-want) > 1e-6 {
			t.Fatalf("%v: expected %v, want %v in\n%v", play, got, want, s)
		}
	})
}

func TestRisksAndStakes(t *testing.T) {
	d := wordList(t, "さか さかな かな なま").WithChances(map[string]float64{"さか": 0.9, "さかな": 0.5, "かな": 0.8})
	play, _ := moji.ReadPlay(strings.NewReader("1 2 か\n1 3 な\n1 4 ま"))
	g := refereed(t, readStage(t, "rack: かなま\ngoal: none\nboard:\nさ...\n"), d, play)
	for i, want := range []float64{0.1, 0.5 * 0.2, 0} {
		if got := g.Turns()[i].Risk; math.Abs(got-want) > 1e-9 {
			t.Errorf("move %d has risk %v", i+1, got)
		}
	}
	want := []moji.Stake{
		{Word: "さかな", Chance: 0.5, Points: 100}, {Word: "かな", Chance: 0.8, Points: 80},
		{Word: "さか", Chance: 0.9, Points: 160, EndsPlay: true}, {Word: "なま", Chance: 1, Points: 20, EndsPlay: true},
	}
	if got := g.Stakes(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestTheScoreShownNarrowsDownTheWords(t *testing.T) {
	d := wordList(t, "さか さかな かな").WithChances(map[string]float64{"さか": 0.9, "かな": 0.5})
	g := refereed(t, readStage(t, "rack: か\ngoal: none\nboard:\nさ.なや\n"), d, nil)
	for score, want := range map[int][][]string{
		0:   {nil},
		240: {{"さか", "さかな", "かな"}, {"さかな", "さかなや"}, {"さか", "かな", "かなや"}, {"さかなや", "かなや"}},
		120: {{"さか", "さかな"}, {"さかな", "かな"}, {"さか", "かなや"}, {"かな", "かなや"}},
		640: {{"さか", "さかな", "さかなや", "かな"}, {"さか", "さかなや", "かな", "かなや"}},
		130: nil,
	} {
		var got [][]string
		total := 0.0
		for _, e := range g.Explain(moji.Move{Col: 1, Letter: 'か'}, score) {
			got, total = append(got, e.Counted), total+e.Chance
		}
		if !reflect.DeepEqual(got, want) || len(got) > 0 && math.Abs(total-1) > 1e-9 {
			t.Errorf("%d points: got %v, with chances of %v in all", score, got, total)
		}
	}
}
