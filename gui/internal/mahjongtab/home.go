package mahjongtab

import (
	"slices"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/library"
	"kaiseki/internal/app/mahjongapp"
)

// Card implements tab.Game.
func (t *Tab) Card() tab.Card {
	return tab.Card{
		Cover: drawCover, Trainer: t.puzzle.trainer,
		Play: func() { t.setMode(playMode) }, Analyse: func() { t.setMode(checkMode) },
	}
}

func drawCover(pen *parts.Pen) {
	hand := mahjong.Hand("9532-9522=√100")
	pen.Fill(pen.Whole(), 10, rackColor)
	g := newGrid(pen.Whole().Inset(8), len(hand), 2, 2, pen.Size.Width)
	for i, tile := range hand {
		drawTile(pen, g.tile(i), tile)
	}
}

// Work implements tab.Keeper.
func (t *Tab) Work() library.Work {
	s := &t.state
	switch {
	case s.Mode == checkMode || s.Mode == adviceMode:
		return t.handWork()
	case s.Mode == sheetMode || s.Mode == playMode && s.gameOnSheet():
		return t.sheetWork()
	}
	return library.Work{}
}

func (t *Tab) handWork() library.Work {
	document, verdict := t.state.document(), t.view.Verdict
	work := library.Work{Kind: library.Hand}
	if document.Hand != "" && document.Hand != sample {
		if !document.Sheet.Blank() { // that is other work, and so are its comments
			document.Sheet, document.Comments = mahjong.NewSheet(), nil
		}
		work.Text, work.Title = mahjongapp.Text(document), mahjongapp.Signs(document.Hand)
	}
	if verdict.Counts() {
		work.Result = func(l i18n.Lang) string { return mahjongapp.Score(l, verdict.Score) }
	}
	return work
}

func (t *Tab) sheetWork() library.Work {
	sheet, result := t.state.Sheet.Sheet, t.view.result
	work := library.Work{Kind: library.Sheet}
	if slices.ContainsFunc(sheet.Rounds[:], mahjong.Round.HasHands) {
		work.Text = mahjongapp.Text(t.state.document())
	}
	for seat := range sheet.Players {
		work.Players = append(work.Players, mahjongapp.Name(t.s.Lang, &sheet, seat))
	}
	work.Result = func(l i18n.Lang) string {
		unranked := slices.IndexFunc(result.Rounds[:], func(r mahjong.RoundResult) bool { return r.Standings == nil })
		if unranked >= 0 {
			return l.T("mahjong-sheet.unfinished", unranked+1)
		}
		return mahjongapp.Winners(l, &sheet, &result)
	}
	return work
}
