package mojitab

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"kaiseki/engine/mojipittan"
)

// A record is the best play found for one question. Each has a file of its own,
// outside undo, so it is there whenever the question comes back. Its JSON is a
// released format.
type record struct {
	Question string  `json:"question"`
	Play     string  `json:"play"`
	Pinned   bool    `json:"pinned"`
	Proven   bool    `json:"proven"`
	Bound    int     `json:"bound,omitempty"` // only if a proof was asked for
	Seconds  float64 `json:"seconds"`         // of all searches together
	Curve    []point `json:"curve,omitempty"`

	moves []mojipittan.Move
	replay
}

// A point is when a score was first reached.
type point struct {
	Seconds float64 `json:"seconds"`
	Score   int     `json:"score"`
}

const maxPoints = 200

func recordName(question string) string {
	sum := sha256.Sum256([]byte(question))
	return fmt.Sprintf("best/%x", sum[:16])
}

// result is the record as the engine would give it.
func (r *record) result() mojipittan.Result {
	return mojipittan.Result{Turns: r.turns, Score: r.game.Score(), Cleared: r.game.Cleared(), Pinned: r.Pinned, Proven: r.Proven}
}

// saved returns the record in a file, or nil. Its play has yet to be refereed.
func (t *Tab) saved(question string) *record {
	if r, known := t.records[question]; known {
		return r
	}
	if len(t.records) > 100 {
		t.s.Store.Flush() // what is forgotten must be on the disk
		clear(t.records)
	}
	t.records[question] = nil
	err := t.s.Store.Load(recordName(question), func(data json.RawMessage) (err error) {
		var r record
		if err = json.Unmarshal(data, &r); err == nil {
			r.moves, err = mojipittan.ReadPlay(strings.NewReader(r.Play))
		}
		if err == nil {
			t.records[question] = &r
		}
		return err
	})
	if err != nil {
		t.s.Status.Fault = err
	}
	return t.records[question]
}

func (t *Tab) save(question string, r record) {
	r.Question, r.Play = question, mojipittan.FormatPlay(r.moves)
	t.records[question] = &r
	t.s.Store.Save(recordName(question), r)
}

// recordFor is nil until there is a play for the question. With a word list that it
// was never asked under, it is the last play found under another, as far as that holds.
func (t *Tab) recordFor(q question) *record {
	if q.list.Dictionary == nil || q.stage.Validate() != nil {
		return nil
	}
	if r := t.saved(q.text()); r != nil {
		if r.update(work{Stage: q.stage, Play: r.moves}, q.list.Dictionary); r.fault == nil {
			return r
		}
	}
	last := t.saved(q.underAnyList())
	if last == nil {
		return nil
	}
	last.update(work{Stage: q.stage, Play: last.moves}, q.list.Dictionary)
	whole := last.fault == nil
	if len(last.turns) == 0 || len(last.turns) < len(q.made) || !whole && t.state.Sure {
		return nil
	}
	return &record{Pinned: last.Pinned && (whole || len(q.pins) == 0), moves: last.game.Moves(), replay: last.replay}
}

// keep merges a result into the record of its question. seconds is how long that
// has been searched in all, or 0 if the result came from elsewhere.
func (t *Tab) keep(q question, found mojipittan.Result, seconds float64) {
	solves := func(r mojipittan.Result) bool { return q.reorder || r.Succeeds() }
	r, better := record{}, true
	if old := t.recordFor(q); old != nil {
		best := old.result()
		r, better = *old, solves(found) && !solves(best) || solves(found) == solves(best) && found.Score > best.Score
		if !better && seconds == 0 && (r.Proven || !found.Proven) {
			return
		}
	}
	r.Seconds, r.Proven = max(r.Seconds, seconds), r.Proven && !better || found.Proven
	if found.Bound > 0 && (r.Bound == 0 || found.Bound < r.Bound) {
		r.Bound = found.Bound
	}
	if better {
		r.moves, r.Pinned = found.Moves(), found.Pinned
	}
	r.update(work{Stage: q.stage, Play: r.moves}, q.list.Dictionary)
	if best := r.result(); solves(best) && (better || len(r.Curve) == 0) {
		r.Curve = append(thinned(r.Curve), point{r.Seconds, best.Score})
	}
	t.save(q.text(), r)
	if q.list == t.words.All && solves(r.result()) {
		t.save(q.underAnyList(), record{Pinned: r.Pinned, moves: r.moves})
	}
	if free := q.free(); better && free.text() != q.text() {
		t.offer(free, r.game)
	}
}

// offer enters a play that was not searched for, if it clears the stage.
func (t *Tab) offer(free question, game *mojipittan.Game) {
	if game != nil && game.Cleared() && len(game.Moves()) > 0 {
		t.keep(free, mojipittan.Result{Turns: game.Turns(), Score: game.Score(), Cleared: true, Pinned: true}, 0)
	}
}

// offerOwn lets the player's own play take the record.
func (t *Tab) offerOwn() {
	t.offer(t.question(wholeStage).free(), t.view.own.game)
	t.s.Changed(t.s, true)
}

// thinned drops every other point of a curve that is full.
func thinned(curve []point) (kept []point) {
	if len(curve) < maxPoints {
		return slices.Clone(curve)
	}
	for i := 1; i < len(curve); i += 2 {
		kept = append(kept, curve[i])
	}
	return kept
}
