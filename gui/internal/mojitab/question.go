package mojitab

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/words"
)

// A scope is what Solve does with the player's own moves.
type scope string

const (
	wholeStage scope = "whole"
	afterOwn   scope = "after"
	reorderOwn scope = "reorder"
)

var scopes = []scope{wholeStage, afterOwn, reorderOwn}

// A question is all that a best play depends on.
type question struct {
	stage   mojipittan.Stage
	list    words.List
	made    []mojipittan.Move
	reorder bool // of made, rather than a play that starts with it
	pins    []mojipittan.Word
}

// list is the word list that the tab plays with.
func (t *Tab) list() words.List {
	if t.state.Sure {
		return t.words.Confirmed
	}
	return t.words.All
}

func (t *Tab) question(s scope) question {
	q := question{stage: t.view.Stage, list: t.list(), pins: t.state.pins()}
	if s != wholeStage {
		q.made = slices.Clone(t.view.Play)
	}
	if q.reorder = s == reorderOwn && len(q.made) > 0; q.reorder {
		q.pins = nil
	}
	return q
}

// free is the question with no condition.
func (q question) free() question { return question{stage: q.stage, list: q.list} }

// text is the same for the same question, in every release.
func (q question) text() string {
	q.stage.Name = ""
	var text strings.Builder
	text.WriteString(q.stage.String() + "list: " + q.list.ID + "\n")
	for _, pin := range q.pins {
		text.WriteString("pin: " + mojipittan.FormatPin(pin) + "\n")
	}
	if q.reorder {
		text.WriteString("reorder:\n")
	} else if len(q.made) > 0 {
		text.WriteString("after:\n")
	}
	return text.String() + mojipittan.FormatPlay(q.made)
}

func (q question) underAnyList() string {
	q.list.ID = "any"
	return q.text()
}

// options has a new seed each time, so that asking again can gain.
func (q question) options(from []mojipittan.Move) mojipittan.Options {
	return mojipittan.Options{Seed: rand.Uint64(), Made: q.made, Pins: q.pins, From: from}
}

func (q question) solve(ctx context.Context, o mojipittan.Options) (mojipittan.Result, error) {
	if q.reorder {
		o.Made = nil
		return mojipittan.Reorder(ctx, q.stage, q.list.Dictionary, q.made, o)
	}
	return mojipittan.Solve(ctx, q.stage, q.list.Dictionary, o)
}
