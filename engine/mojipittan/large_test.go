package mojipittan_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	moji "kaiseki/engine/mojipittan"
)

func texts(words []moji.Word) string {
	var all []string
	for _, w := range words {
		all = append(all, w.Text)
	}
	return strings.Join(all, " ")
}

func TestWordsBranchAtALargeCell(t *testing.T) {
	const stage = "rack: ん\ngoal: fill\nboard:\nかAAし\nあAAき\n#と##\n"
	for _, square := range []string{"1 2", "1 3", "2 2", "2 3"} {
		g, err := replay(t, stage, "かん あん かんし かんき あんし あんき んと かんと んん", square+" ん")
		if err != nil {
			t.Fatal(err)
		}
		words := g.Turns()[0].Words
		if texts(words) != "かん かんし かんき あん あんし あんき んと" || g.Score() != 7*(3*20+4*40) || !g.Cleared() {
			t.Errorf("%s makes %s for %d", square, texts(words), g.Score())
		}
		want := []moji.Area{{Size: 1}, {Col: 1, Size: 2}, {Row: 1, Col: 3, Size: 1}}
		if got := readStage(t, stage).AreasOf(words[2]); !slices.Equal(got, want) {
			t.Errorf("かんき is on %v", got)
		}
	}
}

func TestLargeCellsThatTouchTwiceMakeOneWord(t *testing.T) {
	g, err := replay(t, "rack: こ\ngoal: marked\nboard:\nAAA##\nAAABB\nAAABB\nlarge: A=ね\nlarge: B=*", "ねこ", "3 5 こ")
	if err != nil || g.Score() != 20 || !g.Cleared() || len(g.Legal()) > 0 {
		t.Errorf("score %d, %v", g.Score(), err)
	}
}

func TestOrderedRack(t *testing.T) {
	const stage = "rack: かんきかくけ\nqueue: 3\nunlimited: ん\ngoal: none\nboard:\nい.\nい.\nい.\nい."
	g, err := replay(t, stage, "いか いき いく いけ いん", "1 2 ん;2 2 か;3 2 け")
	broken, _ := errors.AsType[*moji.RuleError](err)
	if broken == nil || broken.Cause != moji.NotInReach || broken.Number != 3 || g.Playable() != "きかくん" {
		t.Errorf("may play %s; %v", g.Playable(), err)
	}
}

func TestTextOfLargeCellsAndQueues(t *testing.T) {
	const want = "rack: あ\nqueue: 3\ngoal: none\nboard:\nBBQQ.\nBBQQ#\nlarge: B=が Q=*\n"
	for _, text := range []string{
		want, moji.FormatWide(readStage(t, want), nil),
		"rack: あ\nところてん：３\nlarge: q = ★、Ｂ＝ｶﾞ // 大きい\ngoal: none\nboard:\nB\tB\tQ\tQ\t\nB\tB\tQ\tQ\t#\n",
	} {
		if got := readStage(t, text).String(); got != want {
			t.Errorf("%q reads as %q", text, got)
		}
	}
	const head = "goal: none\nboard:\n"
	for text, want := range map[string]moji.Error{
		head + "...\nAA.\nA..":           {Cause: moji.BadLargeCell, Line: 4, Text: "A"},
		head + "AAA\nAAA":                {Cause: moji.BadLargeCell, Line: 3, Text: "A"},
		head + "AA.AA\nAA.AA":            {Cause: moji.BadLargeCell, Line: 3, Text: "A"},
		head + "AA\nAA\nlarge: B=あ":      {Cause: moji.NoSuchLargeCell, Line: 5, Text: "B"},
		head + "AA\nAA\nlarge: A=あい":     {Cause: moji.BadLargeContent, Line: 5, Text: "A=あい"},
		head + "AA\nAA\nlarge: A=あ, A=い": {Cause: moji.RepeatedKey, Line: 5, Text: "A"},
		"queue: front\n" + head:          {Cause: moji.BadNumber, Line: 1, Text: "front", Limit: moji.MaxRack},
	} {
		_, _, err := moji.Read(strings.NewReader(text))
		wantError(t, text, err, want)
	}
}

func TestJoiningAndSplittingCells(t *testing.T) {
	d := readDocument(t, "rack: あ\ngoal: none\nboard:\nAAね.\nAA..\n....\nlarge: A=こ // 大\n")
	if d.Join(moji.Area{Row: 1, Col: 2, Size: 3}) || !d.Join(moji.Area{Col: 2, Size: 2}) {
		t.Fatal("only an area on the board can be joined")
	}
	d.Set(1, 1, moji.Blocked)
	if want := "rack: あ\ngoal: none\nboard:\n##BB\n##BB\n....\nlarge: B=ね // 大\n"; d.String() != want {
		t.Errorf("got\n%v", d)
	}
	d.Board[1][3] = moji.Open
	wantError(t, "mixed squares", d.Validate(), moji.Error{Cause: moji.BadLargeCell, Row: 1, Col: 3, Text: "B"})
}
