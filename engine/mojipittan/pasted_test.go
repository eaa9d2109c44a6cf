package mojipittan_test

import (
	"strings"
	"testing"

	moji "kaiseki/engine/mojipittan"
	"kaiseki/internal/base/textfile"
)

var pastedStages = []string{
	"ねこのステージ (第3面)\n\nrack: がつー\ngoal: words 1000 length 2-4\nrules: play-on\nboard:\n#.ぱ\nー.*\n",
	"> rack: 「が」「つ」「−」\n> goal: words 1,000 length 2―4\n> rules: play–on\n> board:\n> #.ぱ\n> —.*\n",
	"```\n- **rack**: が\u200bつ- # 3 letters\n2. goal: \"words 1000 length 2-4\"（むずかしい）\n" +
		"\ufeffrules: play-on ※続行\nboard:\n#\u200b.ぱ ← 注: ここ\n\"ー.*\" // last\n```\n",
	"rack: か\u3099\u00a0つｰ (3 枚)\ngoal: words 1000 length 2‐4\nrules: play-on\nboard:\n  1 2 3\n1 # . ぱ\n2 ー . *\n",
	"rack: がつー\ngoal: words 1000 length 2-4\nrules: play-on\nboard:\n\t1\t2\t3\n1\t#\t\tぱ\n2\tー\t\t*\n",
}

func TestPastedStages(t *testing.T) {
	const want = "rack: がつー\ngoal: words 1000 length 2-4\nrules: play-on\nboard:\n#.ぱ\nー.*\n"
	for _, text := range pastedStages {
		for _, above := range []string{"", textfile.Stamp} {
			if s, _, err := moji.Read(strings.NewReader(above + text)); err != nil || s.String() != want {
				t.Errorf("%q reads as %q, %v", above+text, s, err)
			}
		}
	}
}

func TestDoubtfulStagesAreRefused(t *testing.T) {
	const head = "goal: fill\nboard:\n"
	for text, want := range map[string]moji.Error{
		"unlimited ん\n" + head:        {Cause: moji.BadLine, Line: 1, Text: "unlimited ん"},
		"あ..\n" + head + "...":        {Cause: moji.BadLine, Line: 1, Text: "あ.."},
		"rack: あ\nいう\n" + head:        {Cause: moji.BadLine, Line: 2, Text: "いう"},
		"rack: あ（い）\n" + head:         {Cause: moji.BadLetter, Line: 1, Column: 8, Text: "（"},
		head + "あ..\n---":             {Cause: moji.BadCell, Line: 4, Column: 1, Text: "-"},
		head + "1 あ .\n. . .":         {Cause: moji.BadCell, Line: 3, Column: 1, Text: "1"},
		"# kaiseki format 2\n" + head: {Cause: moji.Newer},
		strings.Repeat("\n", 1<<18+1): {Cause: moji.TooLarge, Limit: 1 << 18},
	} {
		_, _, err := moji.Read(strings.NewReader(text))
		wantError(t, textfile.Excerpt(text), err, want)
	}
}

var pastedPlays = []string{
	"1. 4 7 ぬ\n2) 1 12 -",
	"1 4 7 ぬ 40点\n2 1 12 ー",
	"解答その1:\n> ①(4,7)「ぬ」 いぬができる\n> ② (1, 12) ー （3 連鎖、120点）\n以上です",
	"- 4行7列 ぬ\n- 1-12 ー ← 3 4 でもよい",
	"ぬ 4 7\nー 1 12",
	"\"4\";\"7\";\"ぬ\"\n1\t12\t−",
	"手,文字,列,行,得点\n1,ぬ,7,4,40\n2,ー,12,1,120",
	"# col row letter\n7 4 ヌ\n12 1 ｰ",
	"  1. row 4, column  7  ぬ       40  いぬ\n  2. 1 行 12 列  ー      120  かー",
}

func TestPastedPlays(t *testing.T) {
	for _, text := range pastedPlays {
		for _, above := range []string{"", textfile.Stamp} {
			play, err := moji.ReadPlay(strings.NewReader(above + text))
			if err != nil || moji.FormatPlay(play) != "4 7 ぬ\n1 12 ー\n" {
				t.Errorf("%q reads as %v, %v", above+text, play, err)
			}
		}
	}
	for _, bad := range []string{"4 7 ぬ 3 2 か", "4 7 ぬ ね", "4 7 ぬね", "4 7", "4 ぬ", "5 4 7 ぬ", "四七ぬ", "次は 4 7 ぬ", "l 2 ぬ"} {
		for text, line := range map[string]int{bad + "\n1 1 あ": 1, "1 1 あ\n" + bad: 2} {
			_, err := moji.ReadPlay(strings.NewReader(text))
			wantError(t, text, err, moji.Error{Cause: moji.BadMove, Line: line, Text: bad})
		}
	}
	_, err := moji.ReadPlay(strings.NewReader("ねこ\nいぬ"))
	wantError(t, "words", err, moji.Error{Cause: moji.BadMove, Line: 1, Text: "ねこ"})
}

// FuzzParts checks that each part of a stage that is read alone survives being written.
func FuzzParts(f *testing.F) {
	for _, text := range append(pastedPlays, "word ねこ、いぬ 2", "words 3 length 2-4", "あ、ｶﾞ", "1 2 縦 ねこ", "#\t\tあ\n\t\t") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		comesBack(t, text, moji.ParseGoal, moji.Goal.String)
		comesBack(t, text, moji.ParseRack, func(rack string) string { return rack })
		comesBack(t, text, moji.ParsePin, moji.FormatPin)
		comesBack(t, text, moji.ParseBoard, moji.Board.String)
		readPlay := func(text string) ([]moji.Move, error) { return moji.ReadPlay(strings.NewReader(text)) }
		comesBack(t, text, readPlay, moji.FormatPlay)
	})
}

func comesBack[T any](t *testing.T, text string, read func(string) (T, error), write func(T) string) {
	t.Helper()
	if value, err := read(text); err == nil {
		if again, err := read(write(value)); err != nil || write(again) != write(value) {
			t.Fatalf("%q comes back as %v, %v", write(value), again, err)
		}
	}
}
