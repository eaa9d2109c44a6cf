package mahjongtab

import (
	"context"
	"errors"
	"slices"
	"time"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/job"
	"kaiseki/internal/app/i18n"
)

// atOnce is how long the UI thread may spend on scores before it leaves them to a job.
const atOnce = 10 * time.Millisecond

type question struct {
	hand  string
	rules mahjong.Rules
}

// A reading is what the referee makes of a hand's text.
type reading struct {
	hand     mahjong.Hand
	unread   bool  // the text goes on with something that is no tile
	fault    error // why it is no hand; a fault of its formula is in the score
	score    mahjong.Score
	isScored bool
}

// counts reports whether the hand can be ranked.
func (r reading) counts() bool { return r.fault == nil && r.isScored }

// blamed is the fault that a tile is marked for, or nil.
func (r reading) blamed() *mahjong.Error {
	if e, ok := errors.AsType[*mahjong.Error](r.fault); ok {
		return e
	}
	return r.score.Fault
}

func (r reading) isShort() bool {
	return r.fault != nil && r.blamed() != nil && r.blamed().Cause == mahjong.TooFewTiles
}

// A referee scores hands, the slow ones in the background, and remembers them.
type referee struct {
	scores  map[question]mahjong.Score
	waiting []question
	job     *job.Runner
	until   time.Time // of this update of the view
}

func (t *Tab) read(text string) (r reading) {
	rules := t.state.Rules
	if r.hand, r.fault = mahjong.ParseHand(text); r.fault != nil {
		r.unread = true
		return r
	}
	if r.fault = rules.CheckSupply(r.hand); r.fault != nil {
		return r
	}
	if r.fault = rules.CheckSize(r.hand); len(r.hand) > 0 && (r.fault == nil || r.isShort()) {
		r.score, r.isScored = t.referee.score(question{r.hand.String(), rules})
	}
	return r
}

func (q question) answer(ctx context.Context) (mahjong.Score, error) {
	hand, _ := mahjong.ParseHand(q.hand) // it was written from a hand
	return mahjong.ScoreHand(ctx, hand, q.rules)
}

func (r *referee) score(q question) (mahjong.Score, bool) {
	if score, known := r.scores[q]; known || slices.Contains(r.waiting, q) {
		return score, known
	}
	ctx, cancel := context.WithDeadline(context.Background(), r.until)
	defer cancel()
	score, err := job.Guarded(func() (mahjong.Score, error) { return q.answer(ctx) })
	if err != nil {
		r.waiting = append(r.waiting, q)
		return mahjong.Score{}, false
	}
	r.scores[q] = score
	return score, true
}

func (r *referee) begin() {
	if r.waiting, r.until = nil, time.Now().Add(atOnce); len(r.scores) > 1000 {
		clear(r.scores)
	}
}

// finishScores starts on the hands that the view is waiting for.
func (t *Tab) finishScores() {
	r := &t.referee
	if r.job.Cancel(); len(r.waiting) == 0 {
		return
	}
	q := r.waiting[0]
	job.Start(r.job, func(ctx context.Context, _ func(mahjong.Score)) (mahjong.Score, error) { return q.answer(ctx) }, nil, func(score mahjong.Score, err error) {
		if err != nil {
			t.s.Fail(err)
			return
		}
		r.scores[q] = score
		t.s.Changed(t.s, true)
	})
}

// A result is a round of the sheet, refereed.
type result struct {
	readings  []reading
	standings []mahjong.Standing // nil until every hand counts
}

func (t *Tab) judgeRound(r *round) (res result) {
	var hands []mahjong.Hand
	for _, s := range r.Seats[:t.state.Sheet.Players] {
		read := t.read(s.Hand)
		if read.fault == nil {
			read.fault = checkShown(read.hand, s.Shown)
		}
		res.readings, hands = append(res.readings, read), append(hands, read.hand)
	}
	if e, ok := errors.AsType[*mahjong.Error](t.state.Rules.CheckSupply(hands...)); ok && e.Cause == mahjong.TooManyAtTable {
		// Any of the hands that hold the tile may be the wrong one.
		for i, read := range res.readings {
			if at := lastIndex(read.hand, e.Tile); at >= 0 && (read.fault == nil || read.isShort()) {
				res.readings[i].fault = &mahjong.Error{Cause: e.Cause, Index: at, Tile: e.Tile, Got: e.Got, Want: e.Want}
			}
		}
	}
	var scores []mahjong.Score
	for _, read := range res.readings {
		if !read.counts() {
			return res
		}
		scores = append(scores, read.score)
	}
	res.standings, _ = mahjong.Rank(scores, t.state.Rules) // a valid sheet has two to four
	return res
}

func lastIndex(hand mahjong.Hand, tile mahjong.Tile) int {
	for i, held := range slices.Backward(hand) {
		if held == tile {
			return i
		}
	}
	return -1
}

// checkShown holds a player to the called signs that they showed, which cannot be discarded.
func checkShown(hand mahjong.Hand, text string) error {
	shown, err := mahjong.ParseHand(text)
	if err != nil {
		return &i18n.FieldError{Key: "mahjong-tab.shown", Err: err}
	}
	left := slices.Clone(hand)
	for _, tile := range shown {
		if at := slices.Index(left, tile); at >= 0 {
			left = slices.Delete(left, at, at+1)
		} else if tile.ShownWhenCalled() {
			return &mahjong.Error{Cause: mahjong.NotHeld, Index: -1, Tile: tile}
		}
	}
	return nil
}

// A view is what follows from the state.
type view struct {
	reading
	results [mahjong.Rounds]result // in the sheet's mode
	totals  [mostPlayers]mahjong.Points
}

func (t *Tab) updateView() {
	t.referee.begin()
	v, s := view{reading: t.read(*t.state.hand())}, &t.state.Sheet
	if t.state.Mode == sheetMode {
		for i := range s.Rounds {
			v.results[i] = t.judgeRound(&s.Rounds[i])
			for seat, standing := range v.results[i].standings {
				v.totals[seat] += standing.Points
			}
		}
		v.reading = v.results[s.Round].readings[s.Seat]
	}
	t.view = v
	t.finishScores()
}
