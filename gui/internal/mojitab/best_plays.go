package mojitab

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"kaiseki/engine/mojipittan"
)

// A bestPlay is the best play found for one question. Each has a file of its own,
// outside undo, so it is there whenever the question comes back. Its JSON is a
// released format.
type bestPlay struct {
	Question string       `json:"question"`
	Play     string       `json:"play"`
	Pinned   bool         `json:"pinned"`
	Proven   bool         `json:"proven"`
	Bound    int          `json:"bound,omitempty"` // only if a proof was asked for
	Seconds  float64      `json:"seconds"`         // of all searches together
	Curve    []scorePoint `json:"curve,omitempty"`
	Seal     string       `json:"seal,omitempty"` // binds Proven and Bound to the question and the play

	moves []mojipittan.Move
	replay
}

// A scorePoint is when a score was first reached.
type scorePoint struct {
	Seconds float64 `json:"seconds"`
	Score   int     `json:"score"`
}

const maxPoints = 200

func bestPlayFile(question string) string {
	sum := sha256.Sum256([]byte(question))
	return fmt.Sprintf("best/%x", sum[:16])
}

func (r *bestPlay) seal() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %t %t %d", r.Question, r.Play, r.Pinned, r.Proven, r.Bound))
	return fmt.Sprintf("%x", sum[:16])
}

// claimHolds reports whether a refereed play is the one that its file's claim was made of.
// A file of release 1.0.0 has no seal, but its curve ends with the score of that play.
func (r *bestPlay) claimHolds(q question) bool {
	switch {
	case r.Question != q.key():
		return false
	case r.Seal != "":
		return r.Seal == r.seal()
	case len(r.Curve) == 0:
		return !q.isReorder() && !r.result().Succeeds()
	}
	return r.Curve[len(r.Curve)-1].Score == r.game.Score() && (q.isReorder() || r.result().Succeeds())
}

// result is the best play as the engine would give it.
func (r *bestPlay) result() mojipittan.Result {
	return mojipittan.Result{
		Turns: r.turns, Score: r.game.Score(), Cleared: r.game.Cleared(), Pinned: r.Pinned, Proven: r.Proven,
	}
}

// loadBestPlay returns the best play in a file, or nil. Its play has yet to be refereed.
func (t *Tab) loadBestPlay(question string) *bestPlay {
	if r, known := t.bestPlays[question]; known {
		return r
	}
	if len(t.bestPlays) > 100 {
		t.s.Store.Flush() // what is forgotten must be on the disk
		clear(t.bestPlays)
	}
	t.bestPlays[question] = nil
	err := t.s.Store.Load(bestPlayFile(question), func(data json.RawMessage) (err error) {
		var r bestPlay
		err = json.Unmarshal(data, &r)
		if err == nil {
			r.moves, err = mojipittan.ReadPlay(strings.NewReader(r.Play))
		}
		if err == nil {
			t.bestPlays[question] = &r
		}
		return err
	})
	if err != nil {
		t.s.Status.Fault = err
	}
	return t.bestPlays[question]
}

func (t *Tab) saveBestPlay(question string, r bestPlay) {
	r.Question, r.Play = question, mojipittan.FormatPlay(r.moves)
	r.Seal = r.seal()
	t.bestPlays[question] = &r
	t.s.Store.Save(bestPlayFile(question), r)
}

// bestPlayFor is nil until there is a play for the question. With a word list that it
// was never asked under, it is the last play found under another, as far as that holds.
func (t *Tab) bestPlayFor(q question) *bestPlay {
	if q.Words == nil || q.Stage.Validate() != nil {
		return nil
	}
	if r := t.loadBestPlay(q.key()); r != nil {
		r.update(work{Stage: q.Stage, Play: r.moves}, q.Words)
		if r.fault == nil && !r.claimHolds(q) {
			r.Proven, r.Bound, r.Seconds, r.Curve = false, 0, 0, nil
		}
		if r.fault == nil {
			return r
		}
	}
	last := t.loadBestPlay(q.keyUnderAnyList())
	if last == nil {
		return nil
	}
	last.update(work{Stage: q.Stage, Play: last.moves}, q.Words)
	whole := last.fault == nil
	if len(last.turns) == 0 || len(last.turns) < len(q.Made)+len(q.Reorder) || !whole && t.state.ConfirmedOnly {
		return nil
	}
	return &bestPlay{Pinned: last.Pinned && (whole || len(q.Pins) == 0), moves: last.game.Moves(), replay: last.replay}
}

// mergeResult merges a result into the best play of its question. seconds is how long that
// has been searched in all, or 0 if the result came from elsewhere.
func (t *Tab) mergeResult(q question, found mojipittan.Result, seconds float64) {
	solves := func(r mojipittan.Result) bool { return q.isReorder() || r.Succeeds() }
	r, better := bestPlay{}, true
	if old := t.bestPlayFor(q); old != nil {
		best := old.result()
		r, better = *old, solves(found)
		if solves(found) == solves(best) {
			game, _ := mojipittan.Replay(q.Stage, q.Words, found.Moves()) // the solver has had it refereed
			better = q.strategy.Merit(game) > q.strategy.Merit(old.game)
		}
		if !better && seconds == 0 && (r.Proven || !found.Proven) {
			return
		}
	}
	r.Seconds = max(r.Seconds, seconds)
	r.Proven = r.Proven && !better || found.Proven
	if found.Bound > 0 && (r.Bound == 0 || found.Bound < r.Bound) {
		r.Bound = found.Bound
	}
	if better {
		r.moves, r.Pinned = found.Moves(), found.Pinned
	}
	r.update(work{Stage: q.Stage, Play: r.moves}, q.Words)
	if solves(r.result()) && (better || len(r.Curve) == 0) {
		r.Curve = append(thinned(r.Curve), scorePoint{r.Seconds, int(q.strategy.Merit(r.game))})
	}
	t.saveBestPlay(q.key(), r)
	if q.Words == t.words.All.Dictionary && solves(r.result()) {
		t.saveBestPlay(q.keyUnderAnyList(), bestPlay{Pinned: r.Pinned, moves: r.moves})
	}
	if unconditional := q.unconditional(); better && unconditional.key() != q.key() {
		t.mergePlay(unconditional, r.game)
	}
}

// mergePlay enters a play that was not searched for, if it clears the stage.
func (t *Tab) mergePlay(unconditional question, game *mojipittan.Game) {
	if game != nil && game.Cleared() && len(game.Moves()) > 0 {
		played := mojipittan.Result{Turns: game.Turns(), Score: game.Score(), Cleared: true, Pinned: true}
		t.mergeResult(unconditional, played, 0)
	}
}

// ownBestKey is the same under every list, since each correction makes a new one.
func (t *Tab) ownBestKey() string {
	return "own\n" + t.question(wholeStage).unconditional().keyUnderAnyList()
}

// ownBestPlay is nil unless a play of the player's own clears the stage under the list in use.
func (t *Tab) ownBestPlay() *bestPlay {
	if t.view.own.game == nil {
		return nil
	}
	r := t.loadBestPlay(t.ownBestKey())
	if r == nil {
		return nil
	}
	r.update(work{Stage: t.view.Stage, Play: r.moves}, t.list().Dictionary)
	if r.fault != nil || !r.game.Cleared() {
		return nil
	}
	return r
}

// keepOwnBest keeps the player's play if it is their best, apart from the solver's.
func (t *Tab) keepOwnBest() {
	game, best := t.view.own.game, t.view.ownBest
	if game != nil && game.Cleared() && len(game.Moves()) > 0 && (best == nil || game.Score() > best.game.Score()) {
		t.saveBestPlay(t.ownBestKey(), bestPlay{Pinned: true, moves: game.Moves()})
		t.s.Changed(t.s, true)
	}
}

// thinned drops every other point of a curve that is full.
func thinned(curve []scorePoint) (kept []scorePoint) {
	if len(curve) < maxPoints {
		return slices.Clone(curve)
	}
	for i := 1; i < len(curve); i += 2 {
		kept = append(kept, curve[i])
	}
	return kept
}
