package mojiapp

import (
	"strings"

	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

var lesson = []puzzle.Step{
	{
		Rule: "moji-lesson.word-rule", Task: "moji-lesson.word-task",
		Puzzle: lessonStage("rack: ぬこぺ\ngoal: fill\nboard:\nね.\n", "1 2 こ\n"),
		Check:  needsScore(20, "moji-lesson.word-wrong"),
	},
	{
		Rule: "moji-lesson.down-rule", Task: "moji-lesson.down-task",
		Puzzle: lessonStage("rack: ぬま\ngoal: fill\nboard:\n#く\nい.\n", "2 2 ま\n"),
		Check:  needsScore(80, "moji-lesson.down-wrong"),
	},
	{
		Rule: "moji-lesson.long-rule", Task: "moji-lesson.long-task",
		Puzzle: lessonStage("rack: らぎ\ngoal: fill\nboard:\nさく.\n", "1 3 ら\n"),
		Check:  needsScore(120, "moji-lesson.long-wrong"),
	},
	{
		Rule: "moji-lesson.order-rule", Task: "moji-lesson.order-task",
		Puzzle: lessonStage("rack: たご\ngoal: fill\nboard:\n.ま.\nい##\n", "1 3 ご\n1 1 た\n"),
		Check:  needsScore(260, "moji-lesson.order-wrong"),
	},
}

func lessonStage(stage, solution string) puzzle.Puzzle {
	return puzzle.Puzzle{ID: puzzle.ID{Game: "moji"}, Position: stage, Solution: solution}
}

// needsScore passes a play that clears its stage with so many points. The message for any
// other that is over gets its score and its words.
func needsScore(points int, wrongKey string) func(i18n.Lang, string) puzzle.Verdict {
	return func(l i18n.Lang, attempt string) puzzle.Verdict {
		game := replayAttempt(attempt)
		if game == nil || !game.Over() {
			return puzzle.Verdict{}
		}
		made := l.T("moji-lesson.made", game.Score(), wordList(l, game))
		if game.Cleared() && game.Score() >= points {
			return puzzle.Verdict{Outcome: puzzle.Solved, Text: made}
		}
		return puzzle.Verdict{Outcome: puzzle.Wrong, Text: made + " " + l.T(wrongKey)}
	}
}

func wordList(l i18n.Lang, game *mojipittan.Game) string {
	return strings.Join(WordsOf(game.Turns()...), l.T("word.comma"))
}
