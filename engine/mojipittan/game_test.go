package mojipittan_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
	moji "kaiseki/engine/mojipittan"
)

func wordList(t testing.TB, words string) *dict.Dictionary {
	t.Helper()
	d, err := dict.Read(strings.NewReader(strings.ReplaceAll(words, " ", "\n")), "test")
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// replay plays moves written as "1 2 あ;1 3 い".
func replay(t *testing.T, stage, words, moves string) (*moji.Game, error) {
	t.Helper()
	play, err := moji.ReadPlay(strings.NewReader(strings.ReplaceAll(moves, ";", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return moji.Replay(readStage(t, stage), wordList(t, words), play)
}

func TestWordsOfAMove(t *testing.T) {
	g, err := replay(t, "rack: かか\ngoal: none\nboard:\n##い##\nぬさ.なぬ", "さか さかな かな いか ぬさ なか", "2 3 か")
	if err != nil {
		t.Fatal(err)
	}
	want := []moji.Word{
		{Text: "さか", Row: 1, Col: 1}, {Text: "さかな", Row: 1, Col: 1},
		{Text: "かな", Row: 1, Col: 2}, {Text: "いか", Row: 0, Col: 2, Down: true},
	}
	if got := g.Turns()[0].Words; !slices.Equal(got, want) {
		t.Errorf("words %v, want %v", got, want)
	}
	if g.Score() != 4*(20+40+20+20) || g.Rack() != "か" || !g.Over() {
		t.Errorf("score %d, rack %s, over %t", g.Score(), g.Rack(), g.Over())
	}
}

func TestRepeatedWords(t *testing.T) {
	// The first move makes もも twice, and the second makes it again with ももも.
	for rules, want := range map[string]int{
		"":               3*80 + 2*60,
		"once-per-move":  2*60 + 2*60,
		"once-per-stage": 2 * 60,
	} {
		g, _ := replay(t, "unlimited: も\ngoal: none\nrules: "+rules+"\nboard:\nも.も.", "もも ももも", "1 2 も;1 4 も")
		if g.Score() != want {
			t.Errorf("%q: score %d, want %d", rules, g.Score(), want)
		}
	}
}

func TestGoalProgress(t *testing.T) {
	for goal, want := range map[string][2]int{
		"none": {0, 0}, "place 2": {2, 2}, "words 4": {3, 4}, "words 1 length 3-9": {1, 1},
		"letter さ 3": {2, 3}, "word かな,なす 2": {1, 2}, "chain 2 1": {1, 1}, "fill": {2, 3}, "marked": {1, 1},
	} {
		g, err := replay(t, "rack: かなす\ngoal: "+goal+"\nboard:\nさ.*.", "さか さかな かな なす", "1 2 か;1 3 な")
		if err != nil {
			t.Fatal(err)
		}
		cleared := want[0] >= want[1]
		if done, needed := g.Progress(); [2]int{done, needed} != want || g.Cleared() != cleared {
			t.Errorf("%s: %d of %d, want %v", goal, done, needed, want)
		}
		if ended := cleared && goal != "none"; g.Over() != ended || (len(g.Legal()) == 0) != ended {
			t.Errorf("%s: over %t with legal moves %v", goal, g.Over(), g.Legal())
		}
	}
}

func TestBrokenRules(t *testing.T) {
	for _, c := range []struct {
		keys, move string
		want       moji.Cause
	}{
		{"goal: place 1", "1 3 さ", moji.StageOver},
		{"goal: place 1\nrules: play-on", "1 3 ぬ", moji.NoWord},
		{"goal: none", "3 1 さ", moji.OffBoard},
		{"goal: none", "2 2 さ", moji.CellBlocked},
		{"goal: none", "1 2 さ", moji.CellFilled},
		{"goal: none", "2 1 か", moji.NotInRack},
		{"goal: none\nunlimited: か\nrules: once-per-stage", "2 1 か", moji.NoNewWord},
	} {
		g, err := replay(t, "rack: かさぬ\n"+c.keys+"\nboard:\nさ..\n.#.", "さか かさ", "1 2 か;"+c.move)
		got, ok := errors.AsType[*moji.RuleError](err)
		if !ok || got.Cause != c.want || got.Number != 2 || len(g.Moves()) != 1 || g.Score() != 20 {
			t.Errorf("want %s after one legal move; got %v after %v", c.want, err, g.Moves())
		}
	}
}

func TestGameLeavesItsStageAlone(t *testing.T) {
	s := readStage(t, "rack: か\ngoal: fill\nboard:\nさ.")
	g, err := moji.Replay(s, wordList(t, "さか"), []moji.Move{{Col: 1, Letter: 'か'}})
	if err != nil || g.Board().String() != "さか\n" || s.Board.String() != "さ.\n" {
		t.Errorf("error %v, stage\n%v", err, s)
	}
}
