package mahjongapp

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

func mustGenerate(t testing.TB, seed uint64, level int) puzzle.Puzzle {
	p, err := Puzzles.Generate(t.Context(), seed, level)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Share codes depend on these.
func TestSeedsKeepTheirPuzzles(t *testing.T) {
	for i, want := range []string{
		"235* beat 3*52 6", "568/ beat 68/5 6",
		"4569*= equation 36", "1289^= equation 72",
		"11236-*= equation 120", "34579./ beat 974/3.5 180",
		"13568.^ beat 835^6.1 1440", "36679.^ beat 369.6^7 720",
		"345678/^ beat 4873/5^6 4800", "123577.^ beat 372.15^7 7200",
	} {
		p := mustGenerate(t, uint64(i), 1+i/2)
		if got := fmt.Sprint(p.Position, " ", p.Goal, " ", p.Difficulty); got != want {
			t.Errorf("seed %d: got %q, want %q", i, got, want)
		}
		if CheckPuzzle(i18n.English, p, p.Solution).Outcome != puzzle.Solved {
			t.Errorf("%+v is not solved by its solution", p)
		}
	}
}

func TestSeedsKeepTheirFullHands(t *testing.T) {
	for seed, want := range []string{"0123446778+-/=", "0012335557T+-=", "01224557899-*="} {
		p, err := FullHandPuzzle(t.Context(), uint64(seed))
		if err != nil || p.Position != want || CheckPuzzle(i18n.English, p, p.Solution).Outcome != puzzle.Solved {
			t.Errorf("seed %d: got %+v, %v, want %s", seed, p, err, want)
		}
	}
}

func permutations(tiles, placed []rune, visit func(string)) {
	if len(tiles) == 0 {
		visit(string(placed))
	}
	for i, tile := range tiles {
		if !slices.Contains(tiles[:i], tile) {
			permutations(slices.Concat(tiles[:i], tiles[i+1:]), append(placed, tile), visit)
		}
	}
}

func TestDifficultyIsWhatTheRefereeCounts(t *testing.T) {
	malformed := []mahjong.Cause{mahjong.NothingBefore, mahjong.NothingAfter, mahjong.LeadingSign, mahjong.BarePoint}
	for seed, level := range []int{1, 2, 3, 2, 1, 3, 2} {
		p := mustGenerate(t, uint64(seed), level)
		orders, answers := 0.0, 0.0
		permutations([]rune(p.Position), nil, func(order string) {
			if fault := scoreOf(order).Fault; fault != nil && slices.Contains(malformed, fault.Cause) {
				return
			}
			orders++
			if CheckPuzzle(i18n.English, p, order).Outcome == puzzle.Solved {
				answers++
			}
		})
		band := levels[level-1]
		if math.Round(orders/answers) != p.Difficulty || p.Difficulty < band.least || p.Difficulty > band.most {
			t.Errorf("%+v has %v answers in %v orders", p, answers, orders)
		}
	}
}

func TestVerdictsAndHints(t *testing.T) {
	equation := puzzle.Puzzle{Position: "1234*=", Goal: equationGoal, Solution: "3*4=12"}
	target := puzzle.Puzzle{Position: "1234*", Goal: beatGoal + "421*3", Solution: "32*41"}
	for _, c := range []struct {
		p       puzzle.Puzzle
		attempt string
		want    puzzle.Outcome
		text    string
	}{
		{equation, "１２＝４×３", puzzle.Solved, "Equation, 12. No order is stronger."},
		{equation, "3*4=21", puzzle.Wrong, "No legal reading: 12 ≠ 21"},
		{equation, "1=1", puzzle.Unfinished, "Use each of the tiles once."},
		{target, "4*321", puzzle.Solved, "Plain, 1,284. The best is 1,312."},
		{target, "3*421", puzzle.Wrong, "That makes 1,263, which is not enough."},
	} {
		if got := CheckPuzzle(i18n.English, c.p, c.attempt); got.Outcome != c.want || got.Text != c.text {
			t.Errorf("%s: got %+v", c.attempt, got)
		}
	}
	for grade, want := range map[puzzle.Grade]string{
		puzzle.Idea: "One answer has this shape: □×□=□□", puzzle.Piece: "One tile goes here: 3×□=□□",
		puzzle.Move: "One answer: 3×4=12",
	} {
		if got := PuzzleHint(i18n.English, equation, grade); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLessonStepsTakeTheBestAndAnswerAWrongTry(t *testing.T) {
	for _, step := range Puzzles.Lesson {
		p := step.Puzzle
		best, err := mahjong.Best(t.Context(), mahjong.Hand(p.Position), mahjong.Rules{}, mahjong.Options{}, nil)
		right, wrong := step.Check(i18n.English, p.Solution), step.Check(i18n.English, p.Position)
		if err != nil || best.Score.Compare(scoreOf(p.Solution)) != 0 || right.Outcome != puzzle.Solved ||
			wrong.Outcome != puzzle.Wrong || wrong.Text == "" {
			t.Errorf("%s: the best is %s; %+v, %+v, %v", step.Rule, best.Hand, right, wrong, err)
		}
	}
}

func BenchmarkPuzzle(b *testing.B) {
	run := func(name string, generate func(b *testing.B, seed uint64)) {
		b.Run(name, func(b *testing.B) {
			var worst time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				generate(b, seed)
				worst = max(worst, time.Since(start))
			}
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
	for level := 1; level <= puzzle.Levels; level++ {
		run(fmt.Sprint(level), func(b *testing.B, seed uint64) { mustGenerate(b, seed, level) })
	}
	run("full", func(b *testing.B, seed uint64) {
		if _, err := FullHandPuzzle(b.Context(), seed); err != nil {
			b.Fatal(err)
		}
	})
}
