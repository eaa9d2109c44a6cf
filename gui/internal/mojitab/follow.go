package mojitab

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"kaiseki/engine/mojipittan"
)

// A followedPlan is the play that the player has begun to step through. It is part of the
// state, so no later search takes it away, and Undo brings it back.
type followedPlan struct {
	Play     string `json:"play"`
	Question string `json:"question"` // as planKey gives it
}

// planKey leaves the word list out, since a plan stays in view through a correction of that.
func (t *Tab) planKey(s *state) string {
	q := t.questionIn(s, s.work(), s.Scope)
	sum := sha256.Sum256(fmt.Append(nil, q.keyUnderAnyList(), s.ConfirmedOnly, s.Strategy))
	return fmt.Sprintf("%x", sum[:8])
}

// follow is for use inside a change of the state.
func (t *Tab) follow(moves []mojipittan.Move) {
	t.state.Followed = followedPlan{mojipittan.FormatPlay(moves), t.planKey(&t.state)}
}

// followedMoves is nil unless a plan for the question in view is being followed.
func (t *Tab) followedMoves() []mojipittan.Move {
	if t.state.Followed.Play == "" || t.state.Followed.Question != t.planKey(&t.state) {
		return nil
	}
	moves, _ := mojipittan.ReadPlay(strings.NewReader(t.state.Followed.Play)) // a damaged one is no plan
	return moves
}

// planInView is the followed plan as far as it holds, or else the best play.
func (t *Tab) planInView(q question) *bestPlay {
	best, moves := t.bestPlayFor(q), t.followedMoves()
	if moves == nil || q.Words == nil || best != nil && slices.Equal(best.moves, moves) {
		return best
	}
	followed := &t.view.followed
	followed.update(work{Stage: q.Stage, Play: moves}, q.Words)
	if len(followed.turns) == 0 {
		return best
	}
	return &bestPlay{Pinned: len(q.Pins) == 0, moves: followed.game.Moves(), replay: *followed}
}

// showsPlan reports whether the solver's play, not the player's own, is being stepped through.
func (t *Tab) showsPlan() bool {
	return t.state.Mode == stepMode && t.view.best != nil && t.shownPlay() == &t.view.best.replay
}

// madeOfPlan is the part of the plan that the player has copied, if they are partway through it.
func (t *Tab) madeOfPlan() []mojipittan.Move {
	if !t.showsPlan() || t.followedMoves() == nil || t.state.Scope == reorderOwn || t.step() == 0 {
		return nil
	}
	plan, made := t.view.best, t.step()
	if t.state.Scope == afterOwn {
		made = max(made, len(t.view.Play))
	}
	if made > len(plan.moves) || made == len(plan.moves) && plan.fault == nil {
		return nil
	}
	return slices.Clone(plan.moves[:made])
}

func hasPrefix(play, prefix []mojipittan.Move) bool {
	return len(prefix) <= len(play) && slices.Equal(play[:len(prefix)], prefix)
}

// copying reports whether the player is partway through a plan that is too long for its
// list. What set the question then gives its room to the list.
func (t *Tab) copying() bool {
	const shortPlan = 4
	return t.showsPlan() && t.step() > 0 && len(t.view.best.turns) > shortPlan && t.view.best.fault == nil
}
