package kirbytab

import (
	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/library"
)

// Card implements tab.Game.
func (t *Tab) Card() tab.Card {
	var ground groundCache
	cover := func(pen *parts.Pen) {
		played, _ := kirby.Stroke{Power: 3600, Aim: 25, Fly: true, Side: 4, Top: 5}.Play() // it is valid
		view := projection{pen.Whole(), float64(pen.Size.Width) / 330}
		ground.draw(pen, view, kirby.Slope{})
		view.box = view.box.Moved(-8*16*float32(view.zoom), 2*16*float32(view.zoom)) // by whole squares
		scene{projection: view, pen: pen}.trajectory(played, 30)
	}
	return tab.Card{Cover: cover, Trainer: t.trainer, Analyse: func() { t.setMode(shotMode) }}
}

// Work implements tab.Keeper. A sample is not the user's work.
func (t *Tab) Work() library.Work {
	if !t.state.Mode.hasTable() {
		return library.Work{}
	}
	work := library.Work{Kind: library.Table, Title: t.title()}
	if len(t.state.Table.Rows) > 0 && !t.state.isSample() {
		work.Text = t.document().Text()
	}
	if a := t.answers[fitMode]; a != nil && a.ready && a.question == t.question() {
		work.Result = func(l i18n.Lang) string {
			headline, _ := a.Verdict(l)
			return headline
		}
	}
	return work
}
