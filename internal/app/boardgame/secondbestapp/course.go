package secondbestapp

import "kaiseki/internal/app/boardgame"

// withoutCall starts a record for the steps that come before the call is taught.
const withoutCall = "rules: no-call\nstart: "

var course = boardgame.Course{
	Levels: [...]boardgame.Level{
		{Distance: 1}, {Distance: 3, To: 6}, {Distance: 5, From: 6, To: 9},
		{Distance: 7, From: 9, To: 12}, {Distance: 11, From: 12},
	},
	Lesson: []boardgame.LessonStep{
		{
			Key: "secondbest-lesson.stack-", Position: withoutCall + "bb/-/w/-/-/w/-/- b", Solution: "1",
			Accepts: boardgame.WinsAtOnce,
		},
		{
			Key: "secondbest-lesson.row-", Position: withoutCall + "b/b/w/b/-/w/w/- b", Solution: "3",
			Accepts: boardgame.WinsAtOnce,
		},
		{
			Key: "secondbest-lesson.call-", Position: "bb/-/ww/-/b/-/-/- w", Offer: "3", Solution: "3!",
			Accepts: boardgame.Facts.SentBack,
		},
		{
			Key: "secondbest-lesson.two-", Position: "bb/-/w/-/b/-/w/w b", Solution: "5",
			Accepts: func(f boardgame.Facts) bool { return len(f.Threats) > 1 },
		},
		{
			Key: "secondbest-lesson.move-", Position: withoutCall + "bb/ww/bw/wb/wb/bw/wb/bw b", Solution: "5-1",
			Accepts: boardgame.WinsAtOnce,
		},
	},
}
