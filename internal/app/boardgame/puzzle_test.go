package boardgame_test

import (
	"strings"
	"testing"

	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// Players share codes, so a seed and a level must give the same puzzle in every release.
func TestCodesKeepTheirPuzzles(t *testing.T) {
	for _, c := range []struct {
		g     boardgame.Game
		level int
		want  string
	}{
		{doves, 2, "..hm/A..t/T.b./.Y.B g : tN1"},
		{doves, 3, "mb.y/YAB./...T/.... r : +HS2"},
		{oq, 1, "......./...A..k/A..Q.KW/Aw..... f 1-0 OOGW : f2-g3"},
		{oq, 3, ".W..qag/K.b..w./......./a...W.. s 0-0 KR : e4-c2"},
		{secondBest, 2, "-/w/-/-/ww/bwb/-/bb b 8! : 5"},
		{secondBest, 5, "-/-/ww/-/b/b/b/bww b 4! : 3"},
	} {
		p, err := boardgame.Puzzles(c.g, cacheFolder).Generate(t.Context(), 2026, c.level)
		if err != nil {
			t.Fatal(err)
		}
		first, _, _ := strings.Cut(p.Solution, " ")
		if got := p.Position + " : " + first; got != c.want {
			t.Errorf("%s, level %d: got %q", nameOf(c.g), c.level, got)
		}
		start, distance := position(t, c.g, p.Position), boardgame.ParseTask(p.Goal).Distance
		if distance > 3 {
			continue
		}
		for _, m := range start.Moves() {
			if moveForces(start, m, start.Turn(), distance) != m.Is(first) {
				t.Errorf("in %s, brute force disagrees about %s", start, m.Name)
			}
		}
	}
}

func TestEachLessonStepAcceptsItsSolutionAndAnswersAWrongTry(t *testing.T) {
	for _, g := range games {
		for _, step := range boardgame.Puzzles(g, "").Lesson {
			tree, err := boardgame.PuzzleTree(g, step.Puzzle)
			if err != nil {
				t.Errorf("%s: %v", step.Rule, err)
				continue
			}
			if v := step.Check(i18n.English, step.Puzzle.Solution); v.Outcome != puzzle.Solved {
				t.Errorf("%s refuses %s", step.Rule, step.Puzzle.Solution)
			}
			answer, offer := "", boardgame.ParseTask(step.Puzzle.Goal).Offer
			for _, m := range tree.Root().Position.Moves() {
				if v := step.Check(i18n.Japanese, m.Name); v.Outcome == puzzle.Wrong && (offer == "" || m.Name == offer) {
					answer = v.Text
				}
			}
			for _, text := range []string{answer, i18n.Japanese.T(step.Rule), i18n.Japanese.T(step.Task)} {
				if !strings.HasSuffix(text, "。") && !strings.HasSuffix(text, "？") {
					t.Errorf("%s has the text %q", step.Rule, text)
				}
			}
		}
	}
}
