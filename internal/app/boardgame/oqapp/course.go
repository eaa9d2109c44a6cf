package oqapp

import (
	"strings"

	"kaiseki/engine/oq"
	"kaiseki/internal/app/boardgame"
)

var course = boardgame.Course{
	Levels: [...]boardgame.Level{
		{Distance: 1}, {Distance: 3, To: 5.5}, {Distance: 3, From: 5.5},
		{Distance: 5, To: 8.5}, {Distance: 5, From: 8.5},
	},
	Lesson: []boardgame.LessonStep{
		{
			Key: "oq-lesson.flip-", Position: oq.Rules{}.Start().String(), Solution: "d2=W",
			Accepts: func(f boardgame.Facts) bool { return f.Move.ByChance() },
		},
		{
			Key: "oq-lesson.strike-", Position: "......a/.a.a.../..A..../A.....A f 0-0 KQBOOO", Solution: "c2=B",
			Accepts: func(f boardgame.Facts) bool { return f.Move.Name == "c2=" },
		},
		{
			Key: "oq-lesson.take-", Position: ".a...a./......./......./.R...A. f 0-0 OOK", Solution: "b1-b4",
			Accepts: func(f boardgame.Facts) bool { return f.After.(Position).Hand(oq.First) > 0 },
		},
		{
			Key: "oq-lesson.drop-", Position: ".R...a./......./......./.....A. f 1-0 OOK", Solution: "*e3",
			Accepts: func(f boardgame.Facts) bool { return strings.HasPrefix(f.Action, "*") },
		},
		{
			Key: "oq-lesson.king-", Position: "a...k.a/......./......./.B...A. f 0-0 OOK", Solution: "b1-e4",
			Accepts: boardgame.WinsAtOnce,
		},
	},
}
