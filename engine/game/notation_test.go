package game_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kaiseki/engine/doves"
	"kaiseki/engine/game"
	"kaiseki/engine/oq"
	"kaiseki/engine/secondbest"
	"kaiseki/internal/base/textfile"
)

// A sample has a game's moves for the letters of a case: A to D are its first four, X may
// replace B, and Y may follow X.
type sample struct {
	notation game.Notation
	moves    *strings.Replacer
}

func sampleOf(n game.Notation, moves string) sample {
	var pairs []string
	for i, move := range strings.Fields(moves) {
		pairs = append(pairs, "$"+"ABCDXY"[i:i+1], move)
	}
	return sample{n, strings.NewReplacer(pairs...)}
}

var (
	dovesSample = sampleOf(doves.Notation(), "+AE1 +hN2 -A hN1W1 +tN2 BS1")
	oqSample    = sampleOf(oq.Notation(), "b2=O f3=W a2-a1 *c3 e3=R c2=K")
	ringSample  = sampleOf(secondbest.Notation(), "5 3 8 6 4 7")
	samples     = []sample{dovesSample, oqSample, ringSample}
)

func (s sample) read(t *testing.T, text string) []game.Reading {
	t.Helper()
	readings, err := s.notation.Read(strings.NewReader(s.moves.Replace(text)))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return readings
}

// check compares what is read, with "|" between games and "✗" before a fault.
func (s sample) check(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		var games []string
		for _, reading := range s.read(t, text) {
			written := reading.Record.String()
			if again, err := s.notation.Parse(written); err != nil || again.String() != written {
				t.Errorf("%q reads back as %q, %v", written, again, err)
			}
			if fault, ok := errors.AsType[*game.Error](reading.Err); ok {
				written += fmt.Sprintf(" ✗ %d %s", fault.Line, fault.Cause)
			}
			games = append(games, strings.Join(strings.Fields(written), " "))
		}
		want = s.moves.Replace(want)
		if got := strings.Join(games, " | "); got != want {
			t.Errorf("%q:\n got %s\nwant %s", s.moves.Replace(text), got, want)
		}
	}
}

func checkEachGame(t *testing.T, cases map[string]string) {
	t.Helper()
	for _, s := range samples {
		s.check(t, cases)
	}
}

func TestNoiseIsDroppedInEachGame(t *testing.T) {
	for _, text := range []string{
		"$A/$B/$C/$D", "1. $A / $B\n2. $C / $D", "1.$A／$B 2.$C／$D", "$A, $B; $C | $D", "$A→$B→$C→$D", "$A ⇒ $B ⇒ $C ⇒ $D",
		"先手：$A\n後手：$B\n先手：$C\n後手：$D", "先手 $A 後手 $B 先攻 $C 後攻 $D", "先:$A 後:$B\n先:$C 後:$D",
		"Black: $A\nWhite: $B\nBlack: $C\nWhite: $D", "1. First: $A Second: $B\n2. First: $C Second: $D",
		"RED $A GREEN $B red $C green $D", "▲$A△$B☗$C☖$D", "●$A ○$B ⚫$C ⚪$D", "【先手】$A\n【後手】$B\n[黒] $C (白) $D",
		"P1: $A\nP2: $B\n1P $C\nPlayer 2: $D", "B: $A\nW: $B\nF: $C\nS: $D", "$A (黒)\n$B (白)\n$C (黒)\n$D (白)",
		"1. $A 1... $B 2. $C 2… $D", "1手目：先手 $A\n2手目：後手 $B\n3手目 ▲$C\n第4手 $D", "1手 $A 2手 $B 3手 $C 4手 $D",
		"Move 1: $A\nMove 2: $B\nTurn 3 $C\nNo. 4 $D", "(1) $A (2) $B (3) $C (4) $D", "【1】$A\n【2】$B\n【3】$C\n【4】$D",
		"1) $A $B\n2) $C $D", "①$A②$B③$C④$D", "1.\n$A\n2.\n$B\n3.\n$C\n4.\n$D", "1. $A\n1. $B\n1. $C\n1. $D",
		"- $A\n- $B\n* $C\n・$D", "> $A $B\n>\n> $C $D", "```\n$A $B\n\n$C $D\n```", "**$A** `$B` 「$C」 \"$D\"",
		"先手＝$A 後手＝$B 先手＝$C 後手＝$D", "Black plays $A\nWhite plays $B\nBlack played $C\nWhite played $D",
		"A: $A\nB: $B\nA: $C\nB: $D", "1st: $A\n2nd: $B\n1st: $C\n2nd: $D", "初手 $A\n二手目 $B\n三手目 $C\n四手目 $D",
		"自分：$A\n相手：$B\nYou: $C\nCPU: $D", "プレイヤー1：$A\nプレイヤー2：$B\nPlayer A: $C\nPlayer B: $D", "1 $A/$B\n2 $C / $D",
		"棋譜：$A $B\n$C $D", "Moves:\n$A\n-----\n$B $C $D *", "1\t先手\t$A\n2\t後手\t$B\n3\t先手\t$C\n4\t後手\t$D",
	} {
		checkEachGame(t, map[string]string{text: "$A $B $C $D"})
		for _, s := range samples {
			if ignored := s.read(t, text)[0].Ignored; ignored != nil {
				t.Errorf("%q reports %v", text, ignored)
			}
		}
	}
}

func TestMarksAndResultsBecomeComments(t *testing.T) {
	checkEachGame(t, map[string]string{
		"$A?! $B? $C ?? $D？！":           "$A {?!} $B {?} $C {??} $D {？！}",
		"1. $A $B 2. $C 1-0":            "$A $B $C {1-0}",
		"$A $B 0–1":                     "$A $B {0–1}",
		"$A / $B 1/2-1/2":               "$A $B {1/2-1/2}",
		"$A $B ½-½":                     "$A $B {½-½}",
		"$A $B\nResult: 1-0":            "$A $B {result: 1-0}",
		"$A $B\n結果：先手の勝ち":               "$A $B {結果: 先手の勝ち}",
		"$A $B White resigns 1-0":       "$A $B {White resigns 1-0}",
		"1. $A\n2. $B\n3. 投了":           "$A $B {投了}",
		"$A $B\nまで2手で後手の勝ち":             "$A $B {まで2手で後手の勝ち}",
		"// 例会\n$A // not $X\n$B//$Y":   "{例会} $A {not $X} $B {$Y}",
		"$A # not $X\n$B ※注\n*ここは $Y も": "$A {not $X} $B {注 ここは $Y も}",
	})
	ringSample.check(t, map[string]string{
		"3! 5 6!? 7 !?": "3! 5 6 {!?} 7 {!?}",
		"3 Second Best! 5 6（セカンドベスト！）7": "3! 5 6! 7",
		"5 3… 8 ... 6 $1 3手堅い":          "5 3 8 6 {$1} 3手堅い",
		"3→7 2〜6 4 - 5":                 "3→7 2〜6 4-5",
	})
}

func TestVariationsInEachGame(t *testing.T) {
	checkEachGame(t, map[string]string{
		"$A $B [$X $Y] $C":                            "$A $B ($X $Y) $C",
		"$A $B【$X $Y】$C":                              "$A $B ($X $Y) $C",
		"$A $B ［$X］ $C":                               "$A $B ($X) $C",
		"1. $A $B [1... $X 2. $Y ($C)] 2. $C":         "$A $B ($X $Y ($C)) $C",
		"$A $B\n[▲$X △$Y]\n$C":                        "$A $B ($X $Y) $C",
		"$A $B (or $X) 【変化：$X $Y】$C":                  "$A $B ($X {or}) ($X {変化：} $Y) $C",
		"$A $B [a fine move] $C【注目】$D":                "$A $B {a fine move} $C {注目} $D",
		"1 $A\n2 $B\n3 $C\n\n変化：2手\n2 $X\n3 $Y":       "$A $B ($X $Y) $C",
		"$A $B $C 1-0\n変化:2手目 $X $Y\n【変化：1手】\n$A":     "$A ($A) $B ($X $Y) $C {1-0}",
		"$A $B $C $D\n変化：２手\n$X\n変化：4手\n$Y":           "$A $B ($X) $C $D ($Y)",
		"$A $B $C\n変化：2手\n$X $Y\n変化：3手\n$C":           "$A $B ($X $Y ($C)) $C",
		"1. $A\n2. $B\n\n変化：1手\n1. $A\n2. $X":         "$A ($A $X) $B",
		"$A $B\nVariation at move 2:\n{an idea} $X":   "$A $B ($X {an idea})",
		"$A $B\n変化：5手\n$X":                            "$A $B ✗ 2 no-such-move",
		"$A $B\n変化：$X $Y":                             "$A $B ✗ 2 unplaced-variation",
		"$A $B\n変化\n$X $Y":                            "$A $B ✗ 2 unplaced-variation",
		"$A $B\n【変化】\n2. $X 3. $Y":                    "$A $B ✗ 2 unplaced-variation",
		"$A $B [$X $Y) $C":                            "$A $B ($X $Y) ✗ 1 stray-bracket",
		"$A $B\n[$X $Y":                               "$A $B ($X $Y) ✗ 2 open-variation",
		"手数----指手--\n 1 $A (0:03/00:00:03)\n 2 $B+\n": "{手数----指手--} $A {0:03/00:00:03} $B",
	})
	ringSample.check(t, map[string]string{
		"1. 5\n2. 3! 4\n3. 8\n変化：3手\n7":     "5 3! 4 8 (7)",
		"1. 5\n2. 3!\n3. 4\n4. 8\n変化：3手\n7": "5 3! 4 (7) 8",
	})
}

func TestNoVariationJoinsTheMainLine(t *testing.T) {
	cases := map[string]string{
		"$A $B〖$X $Y〗$C":                 "$A $B ($X $Y) $C",
		"$A $B《$X》〈$Y〉$C":                "$A $B ($X) ($Y) $C",
		"$A $B /* $X */ $C/$D":           "$A $B {$X} $C $D",
		"$A $B\n# 変化：2手\n# $X\n$C":       "$A $B {変化：2手 $X} $C",
		"$A $B 【変化】$X $Y":                "$A $B ✗ 1 unplaced-variation",
		"$A $B\n感想戦\n$X":                 "$A $B ✗ 2 unplaced-variation",
		"1. $A 2. $B 3. $C\n2. $X":       "$A $B $C ✗ 2 unplaced-variation",
		"$A $B <$X $Y> $C":               "$A $B ✗ 1 loose-remark",
		"$A $B\n変化：二手\n$X":               "$A $B ✗ 2 unplaced-variation",
		"$A $B\nVariation: 2\n$X":        "$A $B ✗ 2 unplaced-variation",
		"1. $A 2. $B 3. $C\n\n2. $X":     "$A $B $C ✗ 3 unplaced-variation",
		"1. $A $B\n\n2. $C\n\n2... $D\n": "$A $B $C $D",
	}
	for _, heading := range []string{"変化（2手目）", "2手目の変化", "分岐：2手", "## 変化：2手", "※変化：2手", "Variation (move 2)"} {
		cases["$A $B $C\n"+heading+"\n$X $Y"] = "$A $B ($X $Y) $C"
	}
	checkEachGame(t, cases)
}

func TestATagThatMayBeAMoveIsReported(t *testing.T) {
	for _, c := range []struct {
		sample
		text, want string
	}{
		{dovesSample, "$A\nblack: A\n$B", "$A {black: A} $B"},
		{dovesSample, "$A black: A\n$B", "$A {black: A} $B"},
		{ringSample, "note: $X $Y\n$A", "note: $X $Y $A"},
		{oqSample, "$A\nwhite: f3\n$C", "$A {white: f3} $C"},
		{ringSample, "定跡：$A\n$B $C", "定跡: $A $B $C"},
		{ringSample, "$A $B\nlater: $C", "$A $B {later: $C}"},
	} {
		c.check(t, map[string]string{c.text: c.want})
		if ignored := c.read(t, c.text)[0].Ignored; len(ignored) != 1 {
			t.Errorf("%q reports %v", c.text, ignored)
		}
	}
	dovesSample.check(t, map[string]string{"Red: $A\nGreen: $B\nRed: A": "$A $B A"})
}

func TestARemarkSwallowsNoMove(t *testing.T) {
	checkEachGame(t, map[string]string{
		"$A nice $B":                                "$A {nice} $B",
		"$A a very good move $B blunder $C":         "$A {a very good move} $B {blunder} $C",
		"$A好手$B疑問手":                                 "$A {好手} $B {疑問手}",
		"$A I like this. $B":                        "$A {I like this.} $B",
		"1. $A as usual 2. $B so so":                "$A {as usual} $B {so so}",
		"▲$A ふつう △$B":                               "$A {ふつう} $B",
		"$A ←好手 $B":                                 "$A {好手} $B",
		"Opening: $A $B\n$C":                        "{Opening:} $A $B $C",
		"序盤：$A\n中盤：$B $C\n終盤：$D":                    "{序盤：} $A {中盤：} $B $C {終盤：} $D",
		"Our game $A $B $C":                         "{Our game} $A $B $C",
		"今日の対局：$A $B $C":                            "{今日の対局：} $A $B $C",
		"$A $B thought for 5 minutes\n$C":           "$A $B {thought for 5 minutes} $C",
		"https://example.org/3\n$A":                 "{https://example.org/3} $A",
		"Round 2, March 5\n5 Jan 2026 1月5日 3回戦\n$A": "{Round 2, March 5 5 Jan 2026 1月5日 3回戦} $A",
		"round: 3\ndate: 1/5\nblack: A\n$A":         "round: 3 date: 1/5 black: A $A",
		"例1 $A $B $C 第2図":                           "{例1} $A $B $C {第2図}",
		"練習 その3 $A $B $C":                           "{練習 その3} $A $B $C",
		"Practice 3\n$A":                            "{Practice 3} $A",
		"note: $X is strong\n$A":                    "note: $X is strong $A",
		"$A $B better was $X":                       "$A $B ✗ 1 loose-remark",
		"$A threatening $X\n$B":                     "$A ✗ 1 loose-remark",
		"$A $B 悪手。$X がよかった":                         "$A $B ✗ 1 loose-remark",
		"$A $B blunder $X was better":               "$A $B ✗ 1 loose-remark",
		"$A 次に$Xと打たれる":                              "$A ✗ 1 loose-remark",
		"1. $A 2. $B ここは 2. $X が良い":                 "$A $B ✗ 1 loose-remark",
		"$A $B\nNote: then $C":                      "$A $B ✗ 2 loose-remark",
		"$A $B\nBetter: $X $Y":                      "$A $B ✗ 2 loose-remark",
	})
	for _, s := range []sample{dovesSample, oqSample} {
		s.check(t, map[string]string{"Ann: $A\nBo: $B\nAnn: $C": "{Ann:} $A {Bo:} $B {Ann:} $C"})
	}
	dovesSample.check(t, map[string]string{"$A 様子見 $B これも自然\nそして $C": "$A {様子見} $B {これも自然 そして} $C"})
	ringSample.check(t, map[string]string{"1/5 例会\n3 4": "✗ 1 loose-remark", "例会 1/5\n3 4": "{例会 1/5} 3 4"})
}

func TestAListOfEachSidesMovesIsRefused(t *testing.T) {
	checkEachGame(t, map[string]string{
		"先手：$A $C\n後手：$B $D":       "$A $C ✗ 2 skipped-turn",
		"先手：$A $B\n先手：$C $D":       "$A $B $C $D",
		"先手：$A\n後手：$B ($X)\n先手：$C": "$A $B ($X) $C",
	})
	ringSample.check(t, map[string]string{
		"黒：5! 3\n白：8":             "5! 3 8",
		"1 5\n2 3\n* a note\n3 8": "✗ 1 bare-numbers",
	})
}

func TestMistypedMovesStayMoves(t *testing.T) {
	dovesSample.check(t, map[string]string{"$A +hN $B hh2 好手 +XN2": "$A +hN $B hh2 {好手} +XN2"})
	oqSample.check(t, map[string]string{"$A d2 Qd2-d4 d2=X *c $B": "$A d2 Qd2-d4 d2=X *c $B"})
	ringSample.check(t, map[string]string{"5 35 9 3+4 5x 3!! 6": "5 35 9 3+4 5x 3!! 6"})
}

func TestWhatIsPassedOverIsReported(t *testing.T) {
	const text = "note: $X is strong\nA title\n$A {kept} nice\n$B (not $X) # kept\n$C ← $Y too\nrules: x"
	for _, s := range samples {
		var got []string
		for _, ignored := range s.read(t, text)[0].Ignored {
			got = append(got, fmt.Sprint(ignored.Line, " ", ignored.Text))
		}
		want := s.moves.Replace("1 note: $X is strong; 2 A title; 3 nice; 4 not $X; 5 $Y too; 6 rules: x")
		if strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFilesOfSeveralGames(t *testing.T) {
	checkEachGame(t, map[string]string{
		"game: x\n$A $B\ngame: x\n$A $X":                         "game: x $A $B | game: x $A $X",
		"game: x\n\ngame: x\n$A":                                 "game: x | game: x $A",
		"game: x\n$A\n\n# rematch\nevent: y\ngame: x\n$A":        "game: x $A | event: y game: x {rematch} $A",
		"date: 1/5\n$A $B\n\ndate: 1/6\n$A":                      "date: 1/5 $A $B | date: 1/6 $A",
		"先手：東\n$A $B\n\n先手：西\n$A":                                "先手: 東 $A $B | 先手: 西 $A",
		"[Event \"a\"]\n\n1. $A 1-0\n\n[Event \"b\"]\n\n1. $A *": "event: a $A {1-0} | event: b $A",
		"$A $B 0-1\n$A $X 1-0":                                   "$A $B {0-1} | $A $X {1-0}",
		"$A $B\nresult: 0-1\n\n$A $X":                            "$A $B {result: 0-1} | $A $X",
		"$A $B\n後手の勝ち\n\n$A $X":                                  "$A $B {後手の勝ち} | $A $X",
		"第1局\n$A $B\n第２局\n$A $X\n【第三局】\n$A":                      "{第1局} $A $B | {第２局} $A $X | {【第三局】} $A",
		"# Game 1\n$A\n// Game 2\n$A $B":                         "{Game 1} $A | {Game 2} $A $B",
		"Game 1: $A $B $C\nGame 2: $A $X $Y":                     "{Game 1:} $A $B $C | {Game 2:} $A $X $Y",
		"一局目\n$A\n二局目\n$A\n3回戦\n$A\nMatch 4\n$A":                 "{一局目} $A | {二局目} $A | {3回戦} $A | {Match 4} $A",
		"先手：東\n$A $B\n先手：西\n$A":                                  "先手: 東 $A $B | 先手: 西 $A",
		"note: a b\n$A\nnote: c d\n$B":                           "note: a b $A {note: c d} $B",
		"1. $A 1-0\n2. $B\n\n---\n\n3. $C":                       "$A {1-0} $B $C",
		"$A $B 1-0 の場面\n$C":                                      "$A $B {1-0 の場面} $C",
		"棋譜1\n$A $B\n棋譜2\n$A $X":                                 "{棋譜1} $A $B | {棋譜2} $A $X",
		"$A $B\nまで2手で後手の勝ち\n$A $X":                               "$A $B {まで2手で後手の勝ち} | $A $X",
		"$A $B\n* * *\n$A $X":                                    "$A $B | $A $X",
		"$A $B\n-----\n$A $X":                                    "$A $B | $A $X",
		"$A\n$B\n===\n\n$A\n$X\n\n---":                           "$A $B | $A $X",
		"Ann vs Bo\n$A\n\nBo vs Ann\n$A\n\n2026/1/5\n$A":         "{Ann vs Bo} $A | {Bo vs Ann} $A | {2026/1/5} $A",
		"1. $A 2. $B\n1. $A 2. $X":                               "$A $B | $A $X",
		"1. $A $B\n\n1. $A $X":                                   "$A $B | $A $X",
		"1) $A 2) $B\n\n1) $A 2) $X":                             "$A $B | $A $X",
		"1 黒 $A\n2 白 $B\n\n1 黒 $A\n2 白 $X":                       "$A $B | $A $X",
		textfile.Stamp + "$A\n" + textfile.Stamp + "$A $B":       "$A | $A $B",
		"game: x\n$A ($B\ngame: x\n$A }\ngame: x\n$A": "game: x $A ($B) ✗ 2 open-variation | " +
			"game: x $A ✗ 4 stray-bracket | game: x $A",
		"$A $B これで後手の勝ち\n$C\n\n$D": "$A $B {これで後手の勝ち} $C $D",
	})
	ringSample.check(t, map[string]string{
		"1. 5 2. 3\n\n1. 動画より":              "5 3 {動画より}",
		"#,先手,後手\n1,5,3\n2,8,6":             "{,先手,後手} 5 3 8 6",
		"1 5\n2 3\n3 8\n\n1 5\n2 4":         "✗ 1 bare-numbers",
		"手数,指し手\n1,5\n2,3\n3,8\n\n1,5\n2,4": "{手数,指し手} 5 3 8 | 5 4",
	})
	record, err := game.ReadRecord(strings.NewReader("3 5 1-0\n4"))
	if fault, ok := errors.AsType[*game.Error](err); !ok || fault.Cause != game.SeveralGames || fault.Line != 2 {
		t.Errorf("got %q, %v", record, err)
	}
}

func TestAPositionAboveTheMovesIsTheStart(t *testing.T) {
	const (
		frame = "+---+---+---+---+\n"
		empty = "|   |   |   |   |\n" + frame
		grid  = frame + "|   | b |   |   |\n" + frame + "| A | B |   |   |\n" + frame + empty + empty
		rows  = "start: .b../AB../..../...."
	)
	dovesSample.check(t, map[string]string{
		"-b--;AB--;----;----":                         rows + " r",
		"-b--;AB--;----;----\n$B":                     rows + " g $B",
		"局面：-b--;AB--;----;---- r // a study\n$B":     rows + " r {a study} $B",
		"Board(\" b  ;AB  ;    ;    \")\n-A":          rows + " r -A",
		" b  ;AB  ;    ;    \n-A":                     rows + " r -A",
		".b..\nAB..\n....\n....\ng":                   rows + " g",
		grid:                                          rows + " r",
		"start:\n" + grid + "Next Player: Green\n":    rows + " g",
		"問題\n```\n" + grid + "```\n手番：緑":              rows + " g 手番: 緑 {問題}",
		"> " + strings.ReplaceAll(grid, "\n", "\n> "): rows + " r",
		"$A\n\n.b../AB../..../.... g":                 "$A {start: .b../AB../..../.... g}",
		"-b--;AB--;----;----\nb---;B---;----;---- g":  rows + " r | start: b.../B.../..../.... g",
		"-b--;AX--;----;----\n$A":                     "start: -b--;AX--;----;---- $A",
		"-A;-a;-Y;-y":                                 "-A -a -Y -y",
	})
	ringSample.check(t, map[string]string{
		"-/-/b/-/-/-/-/- w 3! ※研究\n4":     "start: -/-/b/-/-/-/-/- w 3! {研究} 4",
		"- / - / b / - / - / - / - / - w": "start: - / - / b / - / - / - / - / - w",
		"この局面 -/-/b/-/-/-/-/- w\n4":       "start: -/-/b/-/-/-/-/- w {この局面} 4",
	})
	oqSample.check(t, map[string]string{
		"k....../......./......./K...... f 0-0 -\na1-a2": "start: k....../......./......./K...... f 0-0 - a1-a2",
	})
}

func TestNamesOfGames(t *testing.T) {
	for name, want := range map[string]string{
		"Tokyo-Doves": "doves", "TOKYO DOVES": "doves", "tokyo_doves": "doves", "ﾄｳｷｮｳのﾊﾄ": "doves",
		"トウキョウのハト　エサバ・バトル": "doves", "ＯＱ": "oq", "O.Q.": "oq", "Second Best!": "secondbest",
		"セカンド・ベスト": "secondbest", "chess": "", "?": "",
	} {
		for _, s := range samples {
			if s.notation.IsNamed(name) != (s.notation.Name == want) {
				t.Errorf("%q is wrongly taken or refused by %s", name, s.notation.Name)
			}
		}
	}
}

// An earlier release took such a line for a tag, and saved it as one.
func TestASavedTagStaysATag(t *testing.T) {
	readings := oqSample.read(t, textfile.Stamp+"game: oq\nopening: $A $B\n$A")
	if record := readings[0].Record; record.Tag("opening") != "b2=O f3=W" || len(record.Root.Next[0].Next) > 0 {
		t.Errorf("got %q", record)
	}
}

func anyText(rng *rand.Rand) string {
	pieces := []string{
		"{", "}", "｛", "｝", "(", ")", "[", "]", "\"", "\\", "\\\"", "\n", "\r", "\t", " ", "　", "#", "//", ":", "\x00",
		"\x1b",
		"\xff", "\ufffd", "\u200b", "\ufeff", "👍\ufe0f", "か\u3099", "好手", "変化：2手", "game: oq", "1-0", "3", "5 6", "1. ",
		"d2=Q", "+AE1", "-A", "-/-/b/- w", "> ", "a", textfile.Stamp,
	}
	var text strings.Builder
	for range rng.IntN(6) {
		text.WriteString(pieces[rng.IntN(len(pieces))])
	}
	return text.String()
}

func TestAnyTextInACommentOrTagReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	keys := []string{"event", "black", "先手", "moves", "position", "opening"}
	for i := range 1500 {
		s := samples[i%len(samples)]
		move := &game.Node{Action: s.moves.Replace("$A"), Comment: anyText(rng)}
		record := &game.Record{Root: &game.Node{Comment: anyText(rng), Next: []*game.Node{move}}}
		record.Tags = []game.Tag{{Key: "game", Value: s.notation.Name}}
		record.SetTag(keys[rng.IntN(len(keys))], anyText(rng))
		for _, n := range []func(string) (*game.Record, error){
			s.notation.Parse,
			readRecord,
			func(text string) (*game.Record, error) {
				return s.notation.ReadOne(strings.NewReader(textfile.Stamp + text))
			},
		} {
			again, err := n(record.String())
			if err != nil || !slices.Equal(again.Tags, record.Tags) || !sameTree(again.Root, record.Root) {
				t.Fatalf("%q reads back as %q, %v", record, again, err)
			}
		}
	}
}

func TestWhatTheUserWroteSurvivesAnEdit(t *testing.T) {
	written := []string{"# 日曜の例会\n", "// 二行目\n", "{a (b) c} ", "?! ", "nice\n", "（長考）", "※注意\n", "note: 雨\n"}
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		s, text, kept := samples[i%len(samples)], "place: 東京\n", []string{"place: 東京", "1-0"}
		for _, move := range []string{"$A ", "$B\n", "$C "} {
			piece := written[rng.IntN(len(written))]
			text += move + piece
			kept = append(kept, strings.Trim(piece, "#/{}（）※ \n"))
		}
		record := s.read(t, text+"1-0")[0].Record
		first := record.Root.Next[0]
		first.Next = slices.Insert(first.Next, 0, &game.Node{Action: s.moves.Replace("$X")})
		saved := s.read(t, textfile.Stamp+record.String())[0].Record.String()
		for _, piece := range kept {
			if !strings.Contains(saved, piece) {
				t.Fatalf("%q is saved as %q, without %q", text, saved, piece)
			}
		}
	}
}

// FuzzNotation requires that no kana or kanji of a remark is lost, and that saving changes nothing.
func FuzzNotation(f *testing.F) {
	for _, text := range []string{
		"第1局\n1. $A 猫 2. $B?! [$X {猫} $Y] 1-0\n\n変化：2手\n$X // 猫", "先手：猫\n▲$A（猫）△$B ※猫\ngame: x\n1 $A\n2 $B",
		"-b--;AB--;----;---- g 猫\n[a \"猫\"]\nOpening: $A/$B 猫。$C", "-/-/b/- w\n(1) $A (2) $B 【猫】",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range samples {
			readings, err := s.notation.Read(strings.NewReader(s.moves.Replace(text)))
			all, whole := "", err == nil
			for _, reading := range readings {
				saved := reading.Record.String()
				all, whole = all+saved, whole && reading.Err == nil
				again, err := s.notation.Parse(saved)
				if reading.Err == nil && hasSoundActions(s, reading.Record.Root) && (err != nil || again.String() != saved) {
					t.Fatalf("%s: %q comes back as %q, %v", s.notation.Name, saved, again, err)
				}
			}
			if decoded, _, _ := textfile.Read(strings.NewReader(text), game.MaxRecordSize); whole &&
				strings.Count(all, "猫") < strings.Count(decoded, "猫") {
				t.Fatalf("%s: only %q is left", s.notation.Name, all)
			}
		}
	})
}

// hasSoundActions is false for a mistyped action, which no game would save.
func hasSoundActions(s sample, n *game.Node) bool {
	return !slices.ContainsFunc(n.Next, func(next *game.Node) bool {
		return s.notation.Syntax.Move.FindString(next.Action) != next.Action || !hasSoundActions(s, next)
	})
}
