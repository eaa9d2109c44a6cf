package game_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kaiseki/engine/game"
	"kaiseki/internal/base/textfile"
)

func readRecord(text string) (*game.Record, error) { return game.ReadRecord(strings.NewReader(text)) }

var pasted = map[string]string{
	// Move numbers.
	"1) 3 2) 5 (1) 3) 6":                                "3 5 (1) 6",
	"（１）３　（２）５ (4 6) (3) 7":                             "3 5 (4 6) 7",
	"1: 3\n2：5!\n[3] 6\nNo.4 7":                         "3 5! 6 7",
	"①3 ②5 3手目 6 第4手：7 5手目8 6... 1":                     "3 5 6 7 8 1",
	"1. 黒 3 白5\n2. ▲6 △ 7 先手：8":                         "3 5 6 7 8",
	"黒: 3\n白: 5":                                        "3 5",
	"1 黒 3\n2 白 5":                                      "3 5",
	"1 d2=Q a2-a1\n2 *c3":                               "d2=Q a2-a1 *c3",
	"1 8\n2 8\n3 8\n4 7\n5 7\n6 7\n7 6\n8 6\n9 6\n10 5": "8 8 8 7 7 7 6 6 6 5",
	"1 5\n2 6":           "1 5 2 6",
	"1 5\n2 6\n3 7\n8 1": "1 5 2 6 3 7 8 1",
	"5 2 3.":             "5 2 3",
	// Quoting and lists.
	"> > start: -/b w\n＞ 3 {a\n> b}\n>5": "start: -/b w\n3 {a\n> b} 5",
	"```text\n「3 5」 \"6\"。\n```":         "3 5 6",
	"- 3\n* 5\n・6\n-----\n3\u200b-7;2":   "3 5 6 3-7 2",
	// Titles.
	"第 3 局 2026/1/5\n開始局面：-/-/b/- w\n3": "start: -/-/b/- w\n{第 3 局 2026/1/5} 3",
	"2026年1月の対局\n開始: 10:30\n3":          "開始: 10:30\n{2026年1月の対局} 3",
	"Game 2 of the final\n\n3 5":        "{Game 2 of the final} 3 5",
	"対局 1\nGame 2\n3":                   "{対局 1\nGame 2} 3",
	"【決勝】\n黒の完勝譜\n3":                    "{【決勝】\n黒の完勝譜} 3",
	"今日の棋譜 3 5 6\n7":                    "{今日の棋譜} 3 5 6 7",
	"今日の棋譜 1. 3 2. 5":                   "{今日の棋譜} 3 5",
	// Remarks.
	"3 5 これが好手\n6 7 で黒の勝ち":         "3 5 {これが好手} 6 7 {で黒の勝ち}",
	"ケ\u3099ーム：a\n3 ここか\u3099よい":   "ゲーム: a\n3 {ここか\u3099よい}",
	"3好手 5 悪手 6 苦しい。7":             "3 {好手} 5 {悪手} 6 {苦しい。} 7",
	"1. 3 ふつう 2. 5":                "3 {ふつう} 5",
	"3（別案は 5）6【注目】7 (黒 1 まずい) 2":   "3 {別案は 5} 6 {注目} 7 (1 {まずい}) 2",
	"3 ←ここ 5\n6 ※注\n7 // a remark": "3 {ここ 5} 6 {注} 7 {a remark}",
	// What a game may know stays as it is, and so does what may be a slip.
	"BS1*2 !BS1 -a +yN1W1\n-a\n*c3 d2= a2-a1": "BS1*2 !BS1 -a +yN1W1 -a *c3 d2= a2-a1",
	"BS1\nmN2": "BS1 mN2",
	"3ー7 3一7 3に置く 4 7 3→7 oops ぬ": "3-7 3一7 3に置く 4 7 3→7 oops {ぬ}",
}

func TestPastedRecords(t *testing.T) {
	for text, want := range pasted {
		for _, above := range []string{"", textfile.Stamp} {
			if record, err := readRecord(above + text); err != nil || record.String() != want+"\n" {
				t.Errorf("%q gives %q, %v; want %q", above+text, record, err, want)
			}
		}
	}
}

func TestDoubtIsAFault(t *testing.T) {
	for text, want := range map[string]game.Error{
		"序盤 3 5\n6":             {Cause: game.LooseRemark, Line: 1, Column: 1},
		"3 5 別案 6 7":            {Cause: game.LooseRemark, Line: 1, Column: 5},
		"3 5 代わりに 6":            {Cause: game.LooseRemark, Line: 1, Column: 5},
		"3 5 うまい 6 7 で勝ち":       {Cause: game.LooseRemark, Line: 1, Column: 5},
		"3 5\n6 が良かった":          {Cause: game.LooseRemark, Line: 2, Column: 1},
		"3 5 ここは 6 が良かった\n7":    {Cause: game.LooseRemark, Line: 1, Column: 5},
		"3 5\n2手目は 6 7 でもよい\n7": {Cause: game.LooseRemark, Line: 2, Column: 1},
		"対局\n1 5\n2 6\n3 7":     {Cause: game.BareNumbers, Line: 2, Column: 1},
	} {
		_, err := readRecord(text)
		if got, ok := errors.AsType[*game.Error](err); !ok || *got != want {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestOneBadMoveCostsNoOther(t *testing.T) {
	record, err := readRecord("1. 3\n> 2. 5x 3. 6")
	if err != nil || record.String() != "3 5x 6\n" {
		t.Fatalf("got %q, %v", record, err)
	}
	if bad := record.Root.Next[0].Next[0]; bad.Line != 2 || bad.Column != 6 {
		t.Errorf("it is at line %d, column %d", bad.Line, bad.Column)
	}
}

func TestSavingKeepsTheStartVariationsAndComments(t *testing.T) {
	const text = "start: -/-/b/-/-/-/-/- w\n{序盤} 5 {好手\n> 1. 引用} 3! (4 {別案} 6 (7)) (8) 4\n"
	if record, err := readRecord(textfile.Stamp + text); err != nil || record.String() != text {
		t.Errorf("got %q, %v", record, err)
	}
}

func TestRecordLimits(t *testing.T) {
	nested := func(depth int) string { return "3" + strings.Repeat(" (3", depth) + strings.Repeat(")", depth) }
	for text, want := range map[string]game.Cause{
		strings.Repeat("3 ", game.MaxActions):   "",
		strings.Repeat("3 ", game.MaxActions+1): game.TooLong,
		nested(game.MaxDepth):                   "",
		nested(game.MaxDepth + 1):               game.TooDeep,
	} {
		_, err := readRecord(text)
		if got, _ := errors.AsType[*game.Error](err); (err == nil) != (want == "") || got != nil && got.Cause != want {
			t.Errorf("%d bytes give %v, want %q", len(text), err, want)
		}
	}
	for text, want := range map[string]textfile.Cause{
		strings.Repeat(" ", 8<<20+1): textfile.TooLarge, "# kaiseki format 2\n3": textfile.Newer,
	} {
		record, err := readRecord(text)
		if got, ok := errors.AsType[*textfile.Error](err); !ok || got.Cause != want || record != nil {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

var (
	plainAction = regexp.MustCompile(`^[!+*-]?\w[\w=*-]{0,8}!?$`)
	englishWord = regexp.MustCompile(`^[A-Z][a-z]|^\w$`)
)

// hasPlainActions is false for what no game would keep, and so none would save.
func hasPlainActions(n *game.Node) bool {
	return !slices.ContainsFunc(n.Next, func(next *game.Node) bool {
		return !plainAction.MatchString(next.Action) || englishWord.MatchString(next.Action) || !hasPlainActions(next)
	})
}

func FuzzReadRecord(f *testing.F) {
	for text := range pasted {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		record, err := readRecord(text)
		if record == nil {
			if err == nil {
				t.Fatal("no record and no error")
			}
			return
		}
		if saved := record.String(); hasPlainActions(record.Root) {
			again, err := readRecord(textfile.Stamp + saved)
			if bad, ok := errors.AsType[*textfile.Error](err); ok && bad.Cause == textfile.Binary {
				return // the control codes of a comment are now a larger share
			}
			if err != nil || again.String() != saved {
				t.Fatalf("%q comes back as %q, %v", saved, again, err)
			}
		}
	})
}

func BenchmarkReadRecord(b *testing.B) {
	for _, actions := range []int{game.MaxActions / 10, game.MaxActions} {
		text := strings.Repeat("12. 3-7 {a comment} (5 6) 2 これが好手\n", actions/4)
		b.Run(fmt.Sprint(actions), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := readRecord(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
