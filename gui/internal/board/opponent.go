package board

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/parts"
)

type strength string

const (
	person   strength = "person" // two people play
	beginner strength = "beginner"
	casual   strength = "casual"
	strong   strength = "strong"
	perfect  strength = "full"
)

var strengths = []strength{person, beginner, casual, strong, perfect}

// sight is how many actions ahead a weaker engine sees a win or a loss, and how far
// off its estimates are.
var sight = map[strength]struct {
	horizon int
	blur    float64
}{beginner: {2, 0.6}, casual: {5, 0.3}, strong: {11, 0.1}}

// pause lets the player see their own move before the engine's.
const pause = 450 * time.Millisecond

func (s strength) sees(r Rating, random *rand.Rand) Rating {
	eye, weak := sight[s]
	if weak && (r.Result == game.Unknown || r.Result == game.Draw || r.Distance > eye.horizon) {
		return Rating{Estimate: r.Estimate/2 + game.Estimate(eye.blur*(random.Float64()-0.5))}
	}
	return r
}

// pick is the index of the rating that looks best. Equals are drawn by lot.
func (s strength) pick(ratings []Rating, random *rand.Rand) int {
	seen := make([]Rating, len(ratings))
	for i, r := range ratings {
		seen[i] = s.sees(r, random)
	}
	return slices.MaxFunc(random.Perm(len(seen)), func(i, j int) int { return seen[i].compare(seen[j]) })
}

// choices rates what the decider can choose: the replies to an offer, or else the moves.
func choices(a Analysis, offer *Move) (ratings []Rating) {
	for _, o := range a.Options {
		if offer == nil {
			ratings = append(ratings, o.worth())
		} else if o.Name == offer.Name {
			for _, r := range o.Ratings {
				ratings = append(ratings, r.reversed())
			}
		}
	}
	return ratings
}

func byLot(replies []Reply, random *rand.Rand) int {
	left := random.Float64()
	for i, r := range replies {
		if left -= r.Odds; left < 0 {
			return i
		}
	}
	return len(replies) - 1
}

// deals reports whether the app draws what chance decides, or else is told of it.
func (t *Tab) deals() bool { return !t.prefs.Follow || t.state.Mode == puzzleMode }

// deal draws a reply. One that the record has already is drawn again, so that stepping
// back is no way to change one's luck.
func (t *Tab) deal(m Move) Reply {
	s := t.state.sheet()
	for _, next := range t.treeOf(s.Record).nodes[s.At].next {
		if i := m.replyIndex(next.Action); i >= 0 {
			return m.Replies[i]
		}
	}
	return m.Replies[byLot(m.Replies, rand.New(rand.NewPCG(rand.Uint64(), 0)))]
}

// engineHas reports whether the engine chooses for a side.
func (t *Tab) engineHas(side int) bool {
	if side < 0 {
		return false
	}
	if t.state.Mode == puzzleMode {
		return side != t.view.nodes[0].side
	}
	return t.state.Mode == playMode && t.state.Opponent != person && side != t.state.Side
}

// enginesTurn is false while the player looks back through the game.
func (t *Tab) enginesTurn() bool {
	v := &t.view
	looksBack := len(v.at.next) > 0 && v.offer == nil && t.hand.movedTo != *t.state.sheet()
	return v.ending == nil && !looksBack && t.engineHas(v.decider())
}

// reply makes the engine's choice after a pause. It is no step of its own, so that
// Undo goes back to the player's.
func (t *Tab) reply() {
	if !t.enginesTurn() || t.mind.replying.Busy() {
		return
	}
	t.mind.awaited = *t.state.sheet()
	f, _ := t.finding(t.view.at)
	job.Start(t.mind.replying, func(ctx context.Context, _ func(struct{})) (none struct{}, _ error) {
		select {
		case <-ctx.Done():
		case <-time.After(pause - f.spent):
		}
		return none, nil
	}, nil, func(struct{}, error) {
		level := t.state.Opponent
		if t.state.Mode == puzzleMode {
			level = perfect
		}
		t.choose(level, t.s.Update)
	})
}

// choose makes the decider's choice as an engine of some strength would.
func (t *Tab) choose(level strength, step func(change func())) {
	a, _ := t.analysis(t.view.at)
	random := rand.New(rand.NewPCG(rand.Uint64(), 0))
	switch offer, ratings := t.view.offer, choices(a, t.view.offer); {
	case offer != nil && offer.byChance():
		step(func() { t.settle(t.deal(*offer)) })
	case len(ratings) == 0:
	case offer != nil:
		step(func() { t.settle(offer.Replies[level.pick(ratings, random)]) })
	default:
		// The move that is best if it stands is never a worse offer, and tests the reply.
		for i, o := range a.Options {
			ratings[i] = o.Rating
		}
		step(func() { t.propose(a.Options[level.pick(ratings, random)].Move) })
	}
}

type playPane struct {
	box      *fyne.Container
	opponent *parts.Select[strength]
	side     *parts.Select[int]
	review   *parts.Button
}

func (t *Tab) buildPlay() fyne.CanvasObject {
	set := func(change func()) {
		t.hand.movedTo = *t.state.sheet()
		t.s.Update(change)
		parts.Focus(t.board)
	}
	p := playPane{
		opponent: parts.NewSelect(strengths, func(s strength) string { return t.s.T("board-strength." + string(s)) }, func(s strength) {
			set(func() { t.state.Opponent = s })
		}),
		side: parts.NewSelect([]int{0, 1}, t.side, func(side int) { set(func() { t.state.Side = side }) }),
		review: parts.NewButton(t.s.T("board.review-game"), theme.SearchIcon(), func() {
			t.s.Cancel()
			t.s.Update(func() { t.state.Mode, t.state.Review = analyseMode, true })
		}),
	}
	p.box = container.NewVBox(
		parts.Wrap(p.opponent, parts.Row(widget.NewLabel(t.s.T("board.my-side")), p.side, nil)),
		parts.Wrap(parts.NewButton(t.s.T("board.new-game"), theme.ViewRefreshIcon(), t.Clear), p.review),
	)
	t.play = p
	return p.box
}

func (t *Tab) showPlay() {
	p := t.play
	parts.Reveal(t.state.Mode == playMode, p.box)
	p.opponent.Put(t.state.Opponent)
	p.side.Put(t.state.Side)
	parts.Enable(t.state.Opponent != person, p.side)
	p.review.Stress(t.view.ending != nil)
}
