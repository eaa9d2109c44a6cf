package mahjongapp

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kaiseki/engine/game"
	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
)

// The steps of search for the final tiles, for a better discard, and for what a discard left.
const (
	finalWork  = 30_000_000
	betterWork = 1_000_000
	keptWork   = 6_000_000
)

const mostMistakes = 3

// A Review is what the user could have made of a round.
type Review struct {
	Shown    mahjong.Score       // of the final hand, as the user ordered it
	Best     mahjong.Arrangement // of the same tiles
	Mistakes []Mistake           // the costliest first
	Complete bool                // every discard has been looked at
}

// A Mistake is a discard that left less than another would have, with no thought of later
// draws. If Kept is not proven, a class or half the value was lost as far as the search found.
type Mistake struct {
	Number  int // among the user's discards, from 1
	Discard mahjong.Tile
	Kept    mahjong.Arrangement
	Better  mahjong.Change
}

func (m Mistake) classesLost() mahjong.Class { return m.Better.Best.Score.Class - m.Kept.Score.Class }

func (m Mistake) ratio() float64 {
	return m.Better.Best.Score.Value.Float() / max(m.Kept.Score.Value.Float(), math.SmallestNonzeroFloat64)
}

func compareCost(a, b Mistake) int {
	return cmp.Or(cmp.Compare(a.classesLost(), b.classesLost()), cmp.Compare(a.ratio(), b.ratio()))
}

// Reviewer returns the work of reviewing the round in view, which must be over. Any goroutine
// may run it. It reports as it goes on, and returns what it has when ctx ends.
func (g *Game) Reviewer() func(ctx context.Context, report func(Review)) (Review, error) {
	played, final := *g, g.View().Hand
	return func(ctx context.Context, report func(Review)) (review Review, err error) {
		review.Shown, err = mahjong.ScoreHand(context.WithoutCancel(ctx), final, played.Rules)
		if err == nil {
			review.Best, err = mahjong.Best(ctx, final, played.Rules, withWork(finalWork), nil)
		}
		if err != nil {
			return Review{}, err
		}
		report(review)
		return played.reviewDiscards(ctx, review, report)
	}
}

// withWork takes one thread, so that a round is always reviewed alike.
func withWork(work int64) mahjong.Options {
	return mahjong.Options{Limits: game.Limits{Work: work, Threads: 1}}
}

func (g *Game) reviewDiscards(ctx context.Context, review Review, report func(Review)) (Review, error) {
	var views []mahjong.View
	var discards []mahjong.Tile
	_, err := g.replay(g.Round, func(table *mahjong.Table, action mahjong.Action) {
		actor, _ := table.Turn()
		if actor == UserSeat && (action.Kind == mahjong.Discard || action.Kind == mahjong.Declare) {
			views = append(views, table.View(UserSeat))
			discards = append(discards, action.Tile)
		}
	})
	searched := map[string]mahjong.Arrangement{review.Best.Hand.Tiles(g.Rules).Sorted().String(): review.Best}
	for i := 0; i < len(views) && err == nil && ctx.Err() == nil; i++ {
		var mistake *Mistake
		mistake, err = judgeDiscard(ctx, views[i], discards[i], searched)
		if mistake != nil {
			mistake.Number = i + 1
			all := slices.Concat(review.Mistakes, []Mistake{*mistake})
			slices.SortStableFunc(all, func(a, b Mistake) int { return compareCost(b, a) })
			review.Mistakes = all[:min(len(all), mostMistakes)]
			report(review)
		}
	}
	review.Complete = ctx.Err() == nil
	return review, err
}

// judgeDiscard returns nil unless another discard left more. searched holds the best of each
// set of tiles, since a player who discards the drawn tile keeps the same ones.
func judgeDiscard(
	ctx context.Context, view mahjong.View, discard mahjong.Tile, searched map[string]mahjong.Arrangement,
) (*Mistake, error) {
	position := mahjong.Position{Hand: view.Hand, Shown: view.Players[view.Seat].Shown}
	better, err := mahjong.BestDiscard(ctx, position, view.Rules, withWork(betterWork))
	if err != nil || better.Discard == discard {
		return nil, err
	}
	at := slices.Index(view.Hand, discard)
	tiles := slices.Concat(view.Hand[:at], view.Hand[at+1:]).Sorted()
	kept, known := searched[tiles.String()]
	if !known {
		kept, err = mahjong.Best(ctx, tiles, view.Rules, withWork(keptWork), nil)
		searched[tiles.String()] = kept
	}
	mistake := &Mistake{Discard: discard, Kept: kept, Better: better}
	worthSaying := kept.Proven ||
		kept.Score.Class != mahjong.None && (mistake.classesLost() > 0 || mistake.ratio() >= 2)
	if err != nil || ctx.Err() != nil || kept.Score.Compare(better.Best.Score) >= 0 || !worthSaying {
		return nil, err
	}
	return mistake, nil
}

// ReviewLines puts a review into words.
func ReviewLines(l i18n.Lang, r Review) []string {
	reading, score := Reading(r.Best.Hand, r.Best.Score), Arrangement(l, r.Best)
	var lines []string
	switch missed := r.Best.Score.Compare(r.Shown) > 0; {
	case missed && r.Best.Proven:
		lines = append(lines, l.T("mahjong-review.best"), "    "+reading, "    "+score)
	case missed:
		lines = append(lines, l.T("mahjong-review.better"), "    "+reading, "    "+score)
	case r.Best.Proven:
		lines = append(lines, l.T("mahjong-review.matched"))
	default:
		lines = append(lines, l.T("mahjong-review.none-better"))
	}
	if len(r.Mistakes) > 0 {
		lines = append(lines, l.T("mahjong-review.mistakes"))
	} else if r.Complete {
		lines = append(lines, l.T("mahjong-review.no-mistakes"))
	}
	for _, m := range r.Mistakes {
		better := m.Better.Best
		reading, score := Reading(better.Hand, better.Score), Score(l, better.Score)
		key := "mahjong-review.likely-mistake"
		if m.Kept.Proven {
			key = "mahjong-review.mistake"
		}
		lines = append(lines,
			"• "+l.T(key, m.Number, m.Discard.Face(), Arrangement(l, m.Kept)),
			"    "+l.T("mahjong-review.instead", m.Better.Discard.Face(), reading),
			"    "+score)
	}
	return lines
}
