package dovesapp

import (
	"strings"

	"kaiseki/internal/app/boardgame"
)

var course = boardgame.Course{
	Levels: [...]boardgame.Level{
		{Distance: 1}, {Distance: 3, To: 6}, {Distance: 5, From: 6, To: 9},
		{Distance: 7, From: 9, To: 10.5}, {Distance: 9, From: 10.5},
	},
	Lesson: []boardgame.LessonStep{
		{Key: "doves-lesson.put-", Position: "b.../B.../..../.... r", Solution: "+AS1", Accepts: startsWith("+")},
		{Key: "doves-lesson.move-", Position: "ab../.B../H.../.... r", Solution: "HE1", Accepts: startsWith("H")},
		{
			Key: "doves-lesson.surround-", Position: ".a../yb../.BA./.... r", Solution: "AN1E1",
			Accepts: boardgame.WinsAtOnce,
		},
		{Key: "doves-lesson.wall-", Position: "aby./.B../.Y../.... r", Solution: "+AS2", Accepts: boardgame.WinsAtOnce},
		{
			Key: "doves-lesson.escape-", Position: ".b../YBh./..a./.... r", Solution: "-Y",
			Accepts: func(f boardgame.Facts) bool {
				_, over := f.After.Ending()
				return !over && len(f.Allowed) == 0
			},
		},
	},
}

func startsWith(prefix string) func(boardgame.Facts) bool {
	return func(f boardgame.Facts) bool { return strings.HasPrefix(f.Action, prefix) }
}
