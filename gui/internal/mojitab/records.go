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

// recordFor is nil until there is a play for the question. The referee replays a
// saved one.
func (t *Tab) recordFor(q question) *record {
	if q.list.Dictionary == nil || q.stage.Validate() != nil {
		return nil
	}
	text := q.text()
	if r, known := t.records[text]; known {
		return r
	}
	if len(t.records) > 100 {
		t.s.Store.Flush() // what is forgotten must be on the disk
		clear(t.records)
	}
	t.records[text] = nil
	err := t.s.Store.Load(recordName(text), func(data json.RawMessage) error {
		var r record
		if err := json.Unmarshal(data, &r); err != nil {
			return err
		}
		moves, err := mojipittan.ReadPlay(strings.NewReader(r.Play))
		if err != nil {
			return err
		}
		if r.update(work{q.stage, moves}, q.list.Dictionary); r.fault == nil {
			t.records[text] = &r
		}
		return r.fault
	})
	if err != nil {
		t.s.Status.Fault = err
	}
	return t.records[text]
}

// keep merges a result into the record of its question. seconds is how long that
// has been searched in all, or 0 if the result came from elsewhere.
func (t *Tab) keep(q question, found mojipittan.Result, seconds float64) {
	solves := func(r mojipittan.Result) bool { return q.reorder || r.Cleared && r.Pinned }
	r, better := record{Question: q.text()}, true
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
		r.Play, r.Pinned = mojipittan.FormatPlay(found.Moves()), found.Pinned
		r.update(work{q.stage, found.Moves()}, q.list.Dictionary)
		if solves(found) {
			r.Curve = append(thinned(r.Curve), point{r.Seconds, found.Score})
		}
	}
	t.records[r.Question] = &r
	t.s.Store.Save(recordName(r.Question), r)
	if free := q.free(); better && free.text() != r.Question {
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
