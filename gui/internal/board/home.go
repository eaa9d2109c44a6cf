package board

import (
	"cmp"
	"context"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/library"
)

// Card implements tab.Game.
func (t *Tab) Card() tab.Card {
	cover := Scene{
		Setup:    t.treeOf(t.config.Sample).End().Position.String(),
		Selected: boardgame.NoSpot, Dragged: boardgame.NoSpot, Over: true,
	}
	return tab.Card{
		Cover:   func(pen *parts.Pen) { t.config.Drawing.Draw(pen, cover) },
		Trainer: t.trainer,
		Play:    func() { t.setMode(playMode) },
		Analyse: func() { t.setMode(analyseMode) },
	}
}

// Work implements tab.Keeper.
func (t *Tab) Work() library.Work {
	if m := t.state.mode(); m != analyseMode && m != playMode {
		return library.Work{}
	}
	tree := t.treeOf(t.state.Game.Record)
	if t.state.Game.Record == t.config.Sample || len(tree.Nodes) == 1 && tree.Tag("start") == "" {
		return library.Work{Kind: library.Game}
	}
	work := library.Work{
		Kind: library.Game, Text: t.state.Game.Record, Title: cmp.Or(tree.Tag("title"), tree.Tag("event")),
	}
	for _, side := range t.info.Sides {
		if name := tree.Tag(side.ID); name != "" {
			work.Players = append(work.Players, name)
		}
	}
	end := tree.End()
	if ending := cmp.Or(end.Ending, t.resignation(end)); ending != nil {
		work.Result = func(l i18n.Lang) string { return t.info.Result(l, *ending) }
	} else if end.Ply > 0 {
		work.Result = func(l i18n.Lang) string { return l.T("board.unfinished", end.Ply) }
	}
	wholeGame := len(t.review.Line) == end.Ply+1 && t.review.Line[end.Ply] == end
	if wholeGame && t.review.Complete() && !t.s.Busy() {
		review := libraryReview(t.review.Review)
		work.Review = &review
	}
	return work
}

// ReviewText implements tab.Reviewer.
func (t *Tab) ReviewText(ctx context.Context, text string) (library.Review, error) {
	const megabytes = 64
	tree, err := boardgame.ParseTree(t.game, text)
	if err != nil {
		return library.Review{}, err
	}
	options := boardgame.EngineOptions{Megabytes: megabytes, CacheFolder: t.config.CacheFolder}
	engine, err := t.game.NewEngine(ctx, tree.Rules, options)
	if err != nil {
		return library.Review{}, err
	}
	line := tree.End().Path()
	lookup := boardgame.AnalyseLine(ctx, engine, line, game.Limits{Depth: t.info.ReviewDepth}, func(int) {})
	return libraryReview(boardgame.NewReview(t.game, line, lookup)), ctx.Err()
}

func libraryReview(r boardgame.Review) library.Review {
	review := library.Review{Mistakes: []library.Mistake{}}
	for _, m := range r.Mistakes {
		mistake := library.Mistake{Action: m.Node.Ply, Move: m.Node.Action, Better: m.Best.Text()}
		review.Mistakes = append(review.Mistakes, mistake)
	}
	return review
}
