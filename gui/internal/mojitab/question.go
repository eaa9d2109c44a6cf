package mojitab

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"kaiseki/engine/game"
	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/mojiapp"
)

// A scope is what Solve does with the player's own moves.
type scope string

const (
	wholeStage scope = "whole"
	afterOwn   scope = "after"
	reorderOwn scope = "reorder"
)

var scopes = []scope{wholeStage, afterOwn, reorderOwn}

// A question is one with the ID of its word list, under which its best play is saved.
type question struct {
	mojiapp.Question
	listID   string
	strategy mojipittan.Strategy // Certain for a list with no chances
}

// list is the word list that the tab plays with.
func (t *Tab) list() words.List {
	if t.state.Mode == puzzleMode {
		return words.List{Dictionary: t.puzzleWords, ID: "puzzle"}
	}
	if t.state.ConfirmedOnly {
		return t.words.Confirmed
	}
	return t.words.All
}

func (t *Tab) question(s scope) question { return t.questionIn(&t.state, t.view.work, s) }

func (t *Tab) questionIn(state *state, w work, s scope) question {
	q := question{Question: mojiapp.Question{Stage: w.Stage}, strategy: state.Strategy}
	if state.Exact {
		q.strategy = mojipittan.Certain
	}
	own := slices.Clone(w.Play)
	switch {
	case s == reorderOwn && len(own) > 0:
		q.Reorder = own
	case s == afterOwn:
		q.Made, q.Pins = own, state.pins()
	default:
		q.Pins = state.pins()
	}
	return q.under(t.list())
}

func (q question) under(list words.List) question {
	q.Words, q.listID = list.Dictionary, list.ID
	if q.Words == nil || !q.Words.HasChances() {
		q.strategy = mojipittan.Certain
	}
	return q
}

func (q question) unconditional() question {
	q.Made, q.Pins, q.Reorder = nil, nil, nil
	return q
}

func (q question) isReorder() bool { return len(q.Reorder) > 0 }

// key is the same for the same question, in every release.
func (q question) key() string {
	q.Stage.Name = ""
	text := q.Stage.String() + "list: " + q.listID + "\n"
	if q.strategy != mojipittan.Certain {
		text += fmt.Sprintln("strategy:", int(q.strategy))
	}
	for _, pin := range q.Pins {
		text += "pin: " + mojipittan.FormatPin(pin) + "\n"
	}
	switch {
	case q.isReorder():
		text += "reorder:\n" + mojipittan.FormatPlay(q.Reorder)
	case len(q.Made) > 0:
		text += "after:\n" + mojipittan.FormatPlay(q.Made)
	}
	return text
}

func (q question) keyUnderAnyList() string {
	q.listID, q.strategy = "any", mojipittan.Certain
	return q.key()
}

// options has a new seed each time, so that asking again can gain.
func (q question) options(from []mojipittan.Move) mojipittan.Options {
	return q.Options(mojipittan.Options{Limits: game.Limits{Seed: rand.Uint64()}, From: from, Strategy: q.strategy})
}
