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

// bestMerit is enumerate for a safe plan.
func bestMerit(t *testing.T, s moji.Stage, d *dict.Dictionary, play []moji.Move) float64 {
	t.Helper()
	g, best := refereed(t, s, d, play), -1.0
	if g.Cleared() {
		best = moji.Safe.Merit(g)
	}
	for _, turn := range g.Legal() {
		best = max(best, bestMerit(t, s, d, append(slices.Clip(play), turn.Move)))
	}
	return best
}

// The search takes the moves as independent, so it may miss the very best.
func TestSafePlansComeNearTheBestMerit(t *testing.T) {
	var sum, most float64
	eachTinyStage(t, 1, func(r *rand.Rand, s moji.Stage, all *dict.Dictionary) {
		d, _ := doubting(r, all, 8)
		want, highest := bestMerit(t, s, d, nil), enumerate(t, s, d, nil)
		got := solve(t, s, d, moji.Options{Limits: steps(3500)})
		merit := moji.Safe.Merit(refereed(t, s, d, got.Moves()))
		wronglyProven := got.Proven && got.Cleared && (got.Score != highest || got.Expected != want)
		if got.Cleared != (want >= 0) || got.Cleared && merit > want+1e-9 || got.Bound < highest || wronglyProven {
			t.Fatalf("got %+v, want %v of at most %d in\n%v", got, want, highest, s)
		}
		if got.Cleared {
			sum, most = sum+merit, most+want
		}
		o := moji.Options{Limits: steps(0), Exact: true}
		checkProof(t, s, d, o, solve(t, s, d, o), highest)
	})
	if sum < 0.98*most || most == 0 {
		t.Errorf("%.0f of %.0f", sum, most)
	}
}

func TestStrategiesWeighADoubtfulWord(t *testing.T) {
	s := readStage(t, "rack: うえお\ngoal: place 1\nboard:\nあ.いいか\n")
	d := wordList(t, "あう あえい あおいい").WithChances(map[string]float64{"あえい": 0.4, "あおいい": 0.1})
	shorter := d.Layer("", nil, []string{"あおいい"})
	for _, c := range []struct {
		d        *dict.Dictionary
		strategy moji.Strategy
		letter   rune
		expected float64
	}{
		{d, moji.Safe, 'う', 20}, {shorter, moji.Bold, 'え', 16}, {d, moji.Certain, 'お', 8},
		{d.Confirm([]string{"あえい"}), moji.Safe, 'え', 40},
	} {
		got := solve(t, s, c.d, moji.Options{Limits: steps(7000), Strategy: c.strategy})
		if got.Turns[0].Letter != c.letter || math.Abs(got.Expected-c.expected) > 1e-9 ||
			got.Proven != (c.strategy == moji.Certain) {
			t.Errorf("strategy %d: got %+v", c.strategy, got)
		}
	}
}

func TestWordsOfTheMovesMadeAreCertain(t *testing.T) {
	s, d := readStage(t, "rack: かさ\ngoal: none\nboard:\nさ.\n#.\n"), wordList(t, "さか かさ")
	d = d.WithChances(map[string]float64{"さか": 0.5, "かさ": 0.5})
	got := solve(t, s, d, moji.Options{Limits: steps(7000), Made: []moji.Move{{Col: 1, Letter: 'か'}}})
	if got.Expected != 30 || got.Turns[0].Risk != 0 || got.Turns[1].Risk != 0.5 {
		t.Errorf("got %+v", got)
	}
}

func TestMeritWantsAMarginOnTheGoal(t *testing.T) {
	d := wordList(t, "あい あう あうか うか").WithChances(map[string]float64{"あい": 0.9, "あう": 0.6, "うか": 0.6})
	merits := func(goal, rules, play string) (merit, expected float64) {
		moves, _ := moji.ReadPlay(strings.NewReader(play))
		g := refereed(t, readStage(t, "rack: いうか\ngoal: "+goal+"\n"+rules+"board:\nあ.か\n.##\n"), d, moves)
		return moji.Safe.Merit(g), g.Expected()
	}
	if merit, expected := merits("place 1", "", "1 2 う"); merit != expected {
		t.Errorf("with no count to miss, the merit is %v of %v", merit, expected)
	}
	easy, _ := merits("chain 2 1", "", "1 2 う")
	tight, expected := merits("chain 3 1", "", "1 2 う")
	if !(tight < 0.8*easy && easy < expected) {
		t.Errorf("a chain that needs every word has merit %v, one with a word to spare %v, of %v", tight, easy, expected)
	}
	mayEnd, _ := merits("words 2", "", "2 1 い\n1 2 う")
	goesOn, _ := merits("words 2", "rules: play-on\n", "2 1 い\n1 2 う")
	if mayEnd >= goesOn {
		t.Errorf("a large move after the goal is nearly met has merit %v, and %v if play goes on", mayEnd, goesOn)
	}
}
