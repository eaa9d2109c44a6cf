package doves

import (
	"slices"

	"kaiseki/engine/game"
	"kaiseki/internal/base/textfile"
)

// A MendKind is a way to change a record.
type MendKind string

// The kinds of mend.
const (
	Swap    MendKind = "swap"    // exchange the two actions of each of Pairs pairs
	Replace MendKind = "replace" // read From as To
	Drop    MendKind = "drop"    // leave From out
	Insert  MendKind = "insert"  // add To before the action
)

// A Mend is a small change after which a record plays on. It may lie before the fault,
// since a slip can be a legal action.
type Mend struct {
	Kind      MendKind
	Action    int // the number, as written, of the first action concerned
	Pairs     int
	From, To  string
	NewOpener bool // the game then opens with the other colour, which is Opener
	Opener    Colour
}

// An edit is a Mend in terms of a mainLine.
type edit struct {
	kind   MendKind
	at     int // an index of steps
	pairs  int
	action Action
	cost   float64 // how unlikely the slip is
}

// edited returns the steps that an edit puts in the place of the next n.
func (e edit) edited(steps []step) (fresh []step, n int) {
	switch e.kind {
	case Swap:
		for i := e.at; i < e.at+2*e.pairs; i += 2 {
			fresh = append(fresh, steps[i+1], steps[i])
		}
		return fresh, len(fresh)
	case Drop:
		return nil, 1
	case Replace:
		n = 1
	}
	return []step{{action: e.action, readable: true}}, n
}

// opened returns the position in which the steps from e.at on are played. A game from
// the start position is opened by whoever acts first.
func (s *mainLine) opened(e edit, first step) Position {
	p := s.path[e.at]
	if e.at == 0 && first.readable && p == p.rules.Start(p.turn) {
		p.turn = first.action.Colour
	}
	return p
}

func (s *mainLine) apply(e edit) {
	fresh, n := e.edited(s.steps)
	old := s.steps[e.at].source
	switch e.kind {
	case Replace:
		changed := *old
		changed.text = e.action.String()
		fresh[0].source = &changed
	case Insert:
		fresh[0].source = &source{text: e.action.String(), number: old.number, node: &game.Node{}}
	case Drop:
		s.moveNotesFrom(e.at)
	}
	s.steps = slices.Replace(s.steps, e.at, e.at+n, fresh...)
	if e.at < len(s.steps) {
		s.path[e.at] = s.opened(e, s.steps[e.at])
	}
	s.path = s.path[:e.at+1]
}

// moveNotesFrom hands the comment and variations of a step to its neighbours.
func (s *mainLine) moveNotesFrom(at int) {
	old := s.steps[at].source
	if at == 0 {
		s.notes = joinComments(s.notes, old.comment)
	} else {
		s.steps[at-1].comment = joinComments(s.steps[at-1].comment, old.comment)
	}
	if at+1 < len(s.steps) {
		s.steps[at+1].variations = slices.Concat(old.variations, s.steps[at+1].variations)
	} else if at > 0 {
		s.steps[at-1].variations = slices.Concat(s.steps[at-1].variations, old.variations)
	}
}

func (s *mainLine) describe(e edit) *Mend {
	st := s.steps[e.at]
	m := &Mend{Kind: e.kind, Action: st.number, Pairs: e.pairs}
	if e.kind == Replace || e.kind == Drop {
		m.From = textfile.Excerpt(st.text)
	}
	if e.kind == Replace || e.kind == Insert {
		m.To = e.action.String()
	}
	fresh, n := e.edited(s.steps)
	if len(fresh) == 0 {
		fresh = s.steps[e.at+n:]
	}
	if len(fresh) > 0 {
		if turn := s.opened(e, fresh[0]).turn; turn != s.path[e.at].turn {
			m.NewOpener, m.Opener = true, turn
		}
	}
	return m
}
