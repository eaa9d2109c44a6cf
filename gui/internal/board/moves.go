package board

import (
	"math/rand/v2"
	"strings"

	"kaiseki/internal/app/boardgame"
)

// A move has two halves: it is offered, and then the opponent or chance replies. A move with only one
// possible reply needs no second half.

func newRNG() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), 0)) }

// deals reports whether the app draws what chance decides, or else is told of it.
func (t *Tab) deals() bool { return !t.prefs.Follow || t.inExercise() || t.state.mode() == guideMode }

// offerMove, settle and applyChoice are for use inside an edit.
func (t *Tab) offerMove(m boardgame.Move) {
	c := t.state.cursor()
	switch {
	case len(m.Replies) == 1, !m.ByChance() && (t.singleChoice() || t.state.mode() == guideMode):
		t.settle(m.Replies[0].Action)
	case m.ByChance() && t.deals():
		t.settle(t.deal(t.nodeAt(*c), m))
	default:
		c.Offer = m.Name
	}
}

// deal is the action that chance makes of a move. A lesson has its solution's result, which shows its rule.
func (t *Tab) deal(at *boardgame.Node, m boardgame.Move) string {
	if t.inLesson() {
		solution := t.trainer.Puzzle().Solution
		taught, _ := boardgame.FindMove(at.Position, solution)
		if action := m.Name + strings.TrimPrefix(solution, taught.Name); m.ReplyIndex(action) >= 0 {
			return action
		}
	}
	return boardgame.Deal(at, m, newRNG()).Action
}

func (t *Tab) settle(action string) {
	t.addActions(action)
	t.input.movedTo = *t.state.cursor()
}

func (t *Tab) applyChoice(c boardgame.Choice) {
	if c.Reply != nil {
		t.settle(c.Reply.Action)
	} else {
		t.offerMove(c.Move)
	}
}

// makeChoice plays the player's choice, and reports whether another can follow at once.
func (t *Tab) makeChoice(c boardgame.Choice) bool {
	switch t.state.mode() {
	case puzzleMode:
		return t.tryInPuzzle(c)
	case retryMode:
		t.tryAgain(c)
		return false
	}
	t.s.Edit(func() {
		if t.state.mode() == playMode && !t.state.Playing {
			t.beginPlay()
		}
		t.applyChoice(c)
	})
	return true
}

func (t *Tab) makeReply(i int) bool {
	offer := t.view.offer
	if offer == nil || t.enginesTurn() {
		return false
	}
	return t.makeChoice(boardgame.Choice{Move: *offer, Reply: &offer.Replies[i]})
}

// makeMove first accepts the move that waits, if one does.
func (t *Tab) makeMove(m boardgame.Move) {
	if t.view.offer != nil {
		if accepted := t.makeReply(0); !accepted {
			return
		}
	}
	t.makeChoice(boardgame.Choice{Move: m})
}

// enterChanceResult takes the user's word for what chance did, or says why it cannot have.
func (t *Tab) enterChanceResult(action string) {
	written, _, err := t.view.at.Position.Play(action)
	if err != nil {
		t.refuse(t.s.Describe(err))
		return
	}
	t.s.Edit(func() { t.settle(written) })
}

// makeEngineChoice decides as an engine of some strength would, in an Edit or an Update.
func (t *Tab) makeEngineChoice(strength boardgame.Strength, step func(change func())) {
	v := &t.view
	if v.awaitsChance() {
		step(func() { t.settle(boardgame.Deal(v.at, *v.offer, newRNG()).Action) })
		return
	}
	a, _ := t.analysis(v.at)
	if choice, found := strength.Choose(a, v.offer, newRNG()); found {
		step(func() { t.applyChoice(choice) })
	}
}

// playLine plays actions from the position on the board. The last may be a move whose reply is not known.
func (t *Tab) playLine(actions []string) {
	if t.view.awaitsChance() {
		return
	}
	if accept, waits := t.view.accepting(); waits {
		actions = append([]string{accept.Action}, actions...)
	}
	last := actions[len(actions)-1]
	t.s.Edit(func() {
		t.addActions(actions[:len(actions)-1]...)
		m, legal := boardgame.FindMove(t.nodeAt(*t.state.cursor()).Position, last)
		if legal && m.ReplyIndex(last) < 0 {
			t.offerMove(m)
		} else if legal {
			t.addActions(last)
		}
	})
}

// goTo shows a node, unless it is nil. In analysis a move that waits is kept, as one
// that stands; in a game it is taken back.
func (t *Tab) goTo(n *boardgame.Node) {
	if n == nil || t.singleChoice() {
		return
	}
	t.s.Cancel()
	t.previews = previews{}
	t.input.movedTo = cursor{}
	t.s.Update(func() {
		if accept, waits := t.view.accepting(); waits && t.state.mode() == analyseMode {
			t.addActions(accept.Action) // which gives n its new index
		}
		c := t.state.cursor()
		c.At, c.Offer = n.Index, ""
	})
}
