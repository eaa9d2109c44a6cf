package mojiapp

import (
	"fmt"
	"slices"
	"strings"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// Puzzles are small stages to clear, each with three target scores. An attempt is the stage
// and its play as text, and counts every word of PuzzleWords, whatever list is in use.
var Puzzles = puzzle.Game{Name: "moji", Generate: generate, Lesson: lesson}

// PuzzleWords may take a moment on its first call.
func PuzzleWords() *dict.Dictionary { return dict.Standard() }

// Targets are a puzzle's scores for one, two and three stars.
func Targets(p puzzle.Puzzle) (targets [3]int) {
	_, _ = fmt.Sscan(p.Goal, &targets[0], &targets[1], &targets[2]) // a lesson's step has none
	return targets
}

// Solution is the play that reaches a puzzle's highest target.
func Solution(p puzzle.Puzzle) []mojipittan.Move {
	moves, _ := mojipittan.ReadPlay(strings.NewReader(p.Solution)) // a damaged one is no play
	return moves
}

// replayAttempt returns nil for a text that is no stage.
func replayAttempt(attempt string) *mojipittan.Game {
	d, err := mojipittan.ReadDocument(strings.NewReader(attempt))
	if err != nil {
		return nil
	}
	game, _ := mojipittan.Replay(d.Stage, PuzzleWords(), d.Play) // its legal part counts
	return game
}

// CheckPuzzle accepts any play that clears the stage with the first target or more.
func CheckPuzzle(l i18n.Lang, p puzzle.Puzzle, attempt string) puzzle.Verdict {
	game, targets := replayAttempt(attempt), Targets(p)
	switch {
	case game == nil || !game.Over():
		return puzzle.Verdict{}
	case !game.Cleared():
		return puzzle.Verdict{Outcome: puzzle.Wrong, Text: l.T("moji-puzzle.stuck")}
	}
	stars := 0
	for stars < len(targets) && game.Score() >= targets[stars] {
		stars++
	}
	marks := strings.Repeat("★", stars) + strings.Repeat("☆", len(targets)-stars)
	switch stars {
	case 0:
		return puzzle.Verdict{Outcome: puzzle.Wrong, Text: l.T("moji-puzzle.short", game.Score(), targets[0])}
	case len(targets):
		return puzzle.Verdict{Outcome: puzzle.Solved, Text: l.T("moji-puzzle.all-stars", marks, game.Score())}
	}
	return puzzle.Verdict{Outcome: puzzle.Solved, Text: l.T("moji-puzzle.stars", marks, game.Score(), targets[stars])}
}

// PuzzleHint is about the next move of the solution, once any moves that left it are taken back.
func PuzzleHint(l i18n.Lang, p puzzle.Puzzle, made []mojipittan.Move, grade puzzle.Grade) string {
	game := replayAttempt(p.Position + "play:\n" + p.Solution)
	if game == nil || len(game.Turns()) == 0 {
		return ""
	}
	turns := game.Turns()
	if grade == puzzle.Idea {
		best := slices.MaxFunc(turns, func(a, b mojipittan.Turn) int { return a.Score - b.Score })
		return l.T("moji-puzzle.hint-idea", strings.Join(WordsOf(best), l.T("word.comma")))
	}
	shared := 0
	for shared < min(len(made), len(turns)-1) && made[shared] == turns[shared].Move {
		shared++
	}
	next := turns[shared]
	hint := l.T("moji-puzzle.hint-letter", string(next.Letter))
	if grade == puzzle.Move {
		hint = l.T("moji-puzzle.hint-move", string(next.Letter), next.Row+1, next.Col+1)
	}
	if back := len(made) - shared; back > 0 {
		return l.T("moji-puzzle.hint-back", back, hint)
	}
	return hint
}

// PuzzleTask says what a puzzle asks.
func PuzzleTask(l i18n.Lang, p puzzle.Puzzle) string {
	targets := Targets(p)
	return l.T("moji-puzzle.task", targets[0], targets[1], targets[2])
}
