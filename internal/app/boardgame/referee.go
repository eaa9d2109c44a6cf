package boardgame

import (
	"slices"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

// A Fault is an action of a record that breaks a rule.
type Fault struct {
	Ply, Number  int // as a Node has them
	Line, Column int // in the file, or 0
	Err          error
	MainLine     bool
	// Kept says that the tree has the action all the same. It comes after a draw by repetition or by
	// a limit on moves, which players may have agreed to play through.
	Kept bool

	// A Mender sets these.
	Remedy    Phrase // the likeliest mend, or nil
	Forceable bool
}

// Located is the fault's error with its line and its move's number.
func (f Fault) Located() error {
	return &i18n.InputError{Line: f.Line, Err: &i18n.MoveError{Number: f.Number, Err: f.Err}}
}

// FirstLoss is the error of the first fault whose action a tree lacks, or nil.
func FirstLoss(faults []Fault) error {
	for _, f := range faults {
		if !f.Kept {
			return f.Located()
		}
	}
	return nil
}

// BuildTree referees a record and all its variations, and leaves the record as it is. The tree lacks
// each illegal action and what follows it. The faults are the first of each line, the main line's
// first. The error is about the tags game, rules and start.
func BuildTree(g Game, record *game.Record) (*Tree, []Fault, error) {
	info := g.Info()
	if name := record.Tag("game"); !info.Notation.IsNamed(name) {
		return nil, nil, i18n.Errorf("board.other-game", textfile.Excerpt(name))
	}
	rules, err := g.ParseRules(record.Tag("rules"))
	if err != nil {
		return nil, nil, err
	}
	text := record.Tag("start")
	if text == "" {
		text = info.Start
	}
	start, err := g.ParsePosition(rules, text)
	if err != nil {
		return nil, nil, err
	}
	r := referee{tree: newTree(g, rules, start, record.Tags), times: map[Position]int{}}
	r.walk(record.Root)
	r.tree.renumber()
	return r.tree, r.faults, nil
}

// A referee walks a record depth first, main lines first.
type referee struct {
	tree    *Tree
	faults  []Fault
	history []Position       // of the line being walked
	times   map[Position]int // how often each stands in history
}

// A pending is an action that the referee has yet to play.
type pending struct {
	action   *game.Node
	parent   *Node
	mainLine bool
}

func (r *referee) walk(root *game.Node) {
	var stack []pending // a record may be too long to recurse over
	enter := func(n *Node, from *game.Node, mainLine bool) {
		n.Comment = from.Comment
		r.extendHistory(n)
		for i, next := range slices.Backward(from.Next) {
			stack = append(stack, pending{next, n, mainLine && i == 0})
		}
	}
	enter(r.tree.Root(), root, true)
	for len(stack) > 0 {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		n, err := r.tree.child(p.parent, p.action.Action)
		if err != nil {
			r.report(p, err, false)
			continue
		}
		if p.parent.drawnByHistory {
			r.report(p, i18n.Errorf("board.after-draw", n.Action), true)
		}
		p.parent.Next = append(p.parent.Next, n)
		enter(n, p.action, p.mainLine)
	}
}

// extendHistory makes history that of n, and checks it for a draw.
func (r *referee) extendHistory(n *Node) {
	for _, left := range r.history[n.Ply:] {
		r.times[left]--
	}
	r.history = append(r.history[:n.Ply], n.Position)
	r.times[n.Position]++
	relevant := r.history
	if r.times[n.Position] < 3 { // so that a long game takes linear time
		relevant = relevant[max(len(relevant)-RecentPositions, 0):]
	}
	r.tree.checkDraw(n, relevant)
}

func (r *referee) report(p pending, err error, kept bool) {
	r.faults = append(r.faults, Fault{
		Ply: p.parent.Ply + 1, Number: r.tree.nextNumber(p.parent), Line: p.action.Line, Column: p.action.Column,
		Err: err, MainLine: p.mainLine, Kept: kept,
	})
}

// A Mender is a Game that can repair the main line of a record.
type Mender interface {
	// Diagnose lists all the faults of the main line, each with its remedy.
	Diagnose(*game.Record) []Fault
	// Repair changes the record at its first fault or at all that it can, and returns at how many.
	Repair(record *game.Record, how Repair, all bool) int
}

// A Repair is a way past a fault.
type Repair string

// The repairs.
const (
	Mend  Repair = "mend"  // take the likeliest mend
	Force Repair = "force" // play the action against the rules
)
