package doves

import (
	"errors"
	"slices"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/internal/base/textfile"
)

// maxMends bounds the time spent on a record that is full of faults.
const maxMends = 200

// A Replayed is what came of refereeing a record.
type Replayed struct {
	Start    Position
	Position Position // before the first fault, or at the end
	Actions  int      // how many lead to Position
	// Faults are all the faults. After each, the replay goes on with its mend, or else
	// by forcing the action, or else without it. Only the first 200 get a mend.
	Faults []Fault
	// VariationFaults has the first fault of each variation that starts from Position or
	// before it, with no mend.
	VariationFaults []Fault
}

// A Fault is an action that cannot be read or played.
type Fault struct {
	Action       int // its number in its line as written, from 1
	Line, Column int // in the file, or 0
	Err          *Error
	Mend         *Mend // the likeliest, or nil
	Forceable    bool
}

// Replay referees a record, and changes nothing. Its error is about
// the tags game, rules and start.
func Replay(record *game.Record) (Replayed, error) {
	s, err := newMainLine(record)
	if err != nil {
		return Replayed{}, err
	}
	r := Replayed{Start: s.path[0]}
	s.advance()
	r.Position, r.Actions = s.position(), s.played()
	r.VariationFaults = s.variationFaults()
	for ; !s.done(); s.advance() {
		fault := s.steps[s.played()].faultAt(s.position())
		var e edit
		if len(r.Faults) < maxMends {
			e = s.bestEdit()
		}
		if e.kind != "" {
			fault.Mend = s.describe(e)
			s.apply(e)
		} else if !s.force() {
			s.path = append(s.path, s.position())
		}
		r.Faults = append(r.Faults, fault)
	}
	return r, nil
}

// MendFirst applies the mend of a record's first fault, if it has one. Comments and
// variations stay with their actions.
func MendFirst(record *game.Record) bool { return repair(record, 1, (*mainLine).mend) > 0 }

// ForceFirst marks the action of a record's first fault as forced, if it can be.
func ForceFirst(record *game.Record) bool { return repair(record, 1, (*mainLine).force) > 0 }

// MendAll mends faults until one has no mend, and returns how many it mended.
func MendAll(record *game.Record) int { return repair(record, maxMends, (*mainLine).mend) }

// ForceAll forces actions until one cannot be, and returns how many it forced.
func ForceAll(record *game.Record) int { return repair(record, maxRecordSize, (*mainLine).force) }

func repair(record *game.Record, most int, fix func(*mainLine) bool) (fixed int) {
	s, err := newMainLine(record)
	if err != nil {
		return 0
	}
	start := s.path[0]
	s.advance()
	for fixed < most && !s.done() && fix(s) {
		fixed++
		s.advance()
	}
	if fixed > 0 {
		s.writeTo(record)
	}
	if opener := s.path[0].turn; opener != start.turn {
		text := "" // red opens unless the tag says otherwise
		if opener == Green {
			text = s.path[0].String()
		}
		record.SetTag("start", text)
	}
	return fixed
}

// A mainLine is a copy of a record's main line that is being refereed and edited.
type mainLine struct {
	steps []step
	path  []Position // before each step, as far as they have been played
	notes string     // comments of steps that were dropped from the very start
}

// A step is one action of a mainLine.
type step struct {
	action   Action // as from scanAction
	readable bool
	*source
}

// A source is what the record says of a step.
type source struct {
	text, comment string
	number        int
	node          *game.Node
	variations    []*game.Node // the variations that replace it
}

func newStep(node *game.Node, number int, variations []*game.Node) step {
	action, readable := scanAction(node.Action)
	return step{action, readable, &source{node.Action, node.Comment, number, node, variations}}
}

func newMainLine(record *game.Record) (*mainLine, error) {
	start, err := startOf(record)
	s := &mainLine{path: []Position{start}}
	for n := record.Root; n != nil && len(n.Next) > 0; n = n.Next[0] {
		s.steps = append(s.steps, newStep(n.Next[0], len(s.steps)+1, n.Next[1:]))
	}
	return s, err
}

func (s *mainLine) writeTo(record *game.Record) {
	last := record.Root
	last.Comment = joinComments(last.Comment, s.notes)
	for _, st := range s.steps {
		st.node.Action, st.node.Comment = st.text, st.comment
		last.Next = append([]*game.Node{st.node}, st.variations...)
		last = st.node
	}
	last.Next = nil
}

func joinComments(a, b string) string { return strings.TrimSpace(a + "\n" + b) }

func (s *mainLine) played() int        { return len(s.path) - 1 }
func (s *mainLine) done() bool         { return s.played() == len(s.steps) }
func (s *mainLine) position() Position { return s.path[s.played()] }

func (st step) playedAt(p *Position) (Position, bool) {
	if !st.readable {
		return *p, false
	}
	next, cause := p.try(p.resolve(st.action))
	return next, cause == ""
}

// advance plays on to the next fault or the end.
func (s *mainLine) advance() {
	for !s.done() {
		next, ok := s.steps[s.played()].playedAt(&s.path[s.played()])
		if !ok {
			return
		}
		s.path = append(s.path, next)
	}
}

func (st step) faultAt(p Position) Fault {
	f := Fault{Action: st.number, Line: st.node.Line, Column: st.node.Column, Err: &Error{Cause: BadAction}}
	if st.readable {
		_, err := p.Play(p.resolve(st.action))
		f.Err, _ = errors.AsType[*Error](err)
	}
	f.Err.Text = textfile.Excerpt(st.text)
	st.action.Forced = true
	_, f.Forceable = st.playedAt(&p)
	return f
}

// variationFaults referees every variation on the steps played so far, and on the next one.
func (s *mainLine) variationFaults() (faults []Fault) {
	type pending struct {
		node   *game.Node
		from   Position
		number int
	}
	var stack []pending // a variation may be too long to recurse over
	push := func(nodes []*game.Node, from Position, number int) {
		for _, node := range slices.Backward(nodes) {
			stack = append(stack, pending{node, from, number})
		}
	}
	for i := min(s.played(), len(s.steps)-1); i >= 0; i-- {
		push(s.steps[i].variations, s.path[i], i+1)
	}
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		st := newStep(top.node, top.number, nil)
		if next, ok := st.playedAt(&top.from); ok {
			push(top.node.Next, next, top.number+1)
		} else {
			faults = append(faults, st.faultAt(top.from))
		}
	}
	return faults
}

func (s *mainLine) force() bool {
	st, p := s.steps[s.played()], s.position()
	st.action.Forced = true
	if _, ok := st.playedAt(&p); !ok {
		return false
	}
	st.text = p.resolve(st.action).String()
	s.steps[s.played()] = st
	return true
}

func (s *mainLine) mend() bool {
	e := s.bestEdit()
	if e.kind != "" {
		s.apply(e)
	}
	return e.kind != ""
}
