package kirbyapp

import (
	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// The kinds of step in the lesson, as their puzzle's Goal. The Position of CountFrames is an aim for
// LessonStroke, and the others look at LessonShot.
const (
	CountFrames = "count"
	ReadLoss    = "loss"
	ReadSpeed   = "speed"
)

// Game has a lesson, and no puzzles.
var Game = puzzle.Game{Name: "kirby", Lesson: []puzzle.Step{
	lessonStep("plus", puzzle.Puzzle{Goal: CountFrames, Position: "0", Solution: "363"}, checkCount(0)),
	lessonStep("minus", puzzle.Puzzle{Goal: CountFrames, Position: "180", Solution: "335"}, checkCount(180)),
	lessonStep("loss", puzzle.Puzzle{Goal: ReadLoss, Position: "363,335", Solution: "12"}, checkLoss),
	lessonStep("speed", puzzle.Puzzle{Goal: ReadSpeed, Position: "363,335", Solution: "4354"}, checkSpeed),
}}

// LessonStroke is the grounder that was measured in the game, at some aim.
func LessonStroke(aim int) kirby.Stroke {
	return kirby.Stroke{Power: kirby.MaxGrounderPower, Aim: aim, Side: kirby.NoSpin, Top: kirby.NoSpin}
}

// LessonShot has the counts of LessonStroke toward +x and −x.
func LessonShot() (shot kirby.Shot) {
	for d := range shot.Frames {
		frames := lessonFrames(180 * d)
		shot.Frames[d] = &kirby.Span{Min: frames, Max: frames}
	}
	return shot
}

func lessonFrames(aim int) int {
	played, _ := LessonStroke(aim).Play() // it is valid
	return len(played.Path) - 1
}

// lessonStep takes a function that says why a number is wrong, or "" if it is right.
func lessonStep(name string, p puzzle.Puzzle, objection func(i18n.Lang, int) string) puzzle.Step {
	check := func(l i18n.Lang, attempt string) puzzle.Verdict {
		n, err := kirby.ParseNumber("", attempt, 1, kirby.MaxSpeed)
		if err != nil {
			return puzzle.Verdict{Text: l.T("kirby-lesson.type-a-number")}
		}
		if text := objection(l, n); text != "" {
			return puzzle.Verdict{Outcome: puzzle.Wrong, Text: text}
		}
		return puzzle.Verdict{Outcome: puzzle.Solved, Text: l.T("kirby-lesson-done." + name)}
	}
	return puzzle.Step{Rule: "kirby-lesson-rule." + name, Task: "kirby-lesson-task." + name, Puzzle: p, Check: check}
}

func checkCount(aim int) func(i18n.Lang, int) string {
	return func(l i18n.Lang, n int) string {
		switch frames := lessonFrames(aim); {
		case n < frames:
			return l.T("kirby-lesson.too-early", n)
		case n > frames:
			return l.T("kirby-lesson.too-late", n)
		}
		return ""
	}
}

// lessonSpeeds is what each count allows at some r.
func lessonSpeeds(r int) (plus, minus kirby.Span) {
	allowed := func(loss, frames int) kirby.Span { return kirby.Span{Min: loss*(frames-1) + 1, Max: loss * frames} }
	return allowed(r, lessonFrames(0)), allowed(r+1, lessonFrames(180))
}

func checkLoss(l i18n.Lang, r int) string {
	plus, minus := lessonSpeeds(r)
	if plus.Min <= minus.Max && minus.Min <= plus.Max {
		return ""
	}
	return l.T("kirby-lesson.no-overlap", r, Span(l, plus), Span(l, minus))
}

func checkSpeed(l i18n.Lang, v0 int) string {
	if plus, minus := lessonSpeeds(kirby.GameLoss); plus.Holds(v0) && minus.Holds(v0) {
		return ""
	}
	plus, _ := kirby.Model{}.Roll(kirby.GameLoss, v0)
	minus, _ := kirby.Model{}.Roll(kirby.GameLoss, -v0)
	return l.T("kirby-lesson.other-counts", v0, len(plus), len(minus))
}
