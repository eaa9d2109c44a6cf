package board

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

// A tree is a record whose every action is legal, with the position after each.
type tree struct {
	game    Game
	record  *game.Record
	rules   Rules
	retakes bool
	nodes   []*node // in the order of a walk that takes main lines first
}

type node struct {
	*game.Node
	parent   *node
	next     []*node
	position string
	index    int    // in tree.nodes
	number   int    // of the turn that the action belongs to
	side     int    // to move after it
	trail    uint64 // a hash of the positions before it
}

// firstTags are written before any others, the last of them first.
var firstTags = []string{"start", "rules", "game"}

// readTree keeps the legal part of a record, and returns its first fault. It returns
// nil only if not even the start can be used.
func readTree(g Game, text string) (*tree, error) {
	record, fault := game.ReadRecord(strings.NewReader(text))
	if record == nil {
		return nil, fault
	}
	t, err := newTree(g, record)
	return t, cmp.Or(err, fault)
}

func newTree(g Game, record *game.Record) (_ *tree, fault error) {
	info := g.Info()
	if name := record.Tag("game"); name != "" && !info.isNamed(name) {
		return nil, i18n.Errorf("board.other-game", name)
	}
	switches := strings.Fields(strings.ReplaceAll(strings.ToLower(record.Tag("rules")), ",", " "))
	for _, id := range switches {
		if !slices.ContainsFunc(info.Switches, func(s Named) bool { return s.ID == id }) {
			return nil, i18n.Errorf("board.unknown-rule", id)
		}
	}
	if both := slices.DeleteFunc(slices.Clone(info.Exclusive), func(id string) bool { return !slices.Contains(switches, id) }); len(both) > 1 {
		return nil, i18n.Errorf("board.clashing-rules", both[0], both[1])
	}
	t := &tree{game: g, retakes: info.Retakes, record: record, rules: Rules(strings.Join(switches, " "))}
	start := info.Start
	if text := record.Tag("start"); text != "" {
		if start, fault = g.Position(t.rules, text); fault != nil {
			return nil, fault
		}
	}
	record.SetTag("game", info.Name)
	if start != info.Start {
		record.SetTag("start", start)
	}
	slices.SortStableFunc(record.Tags, func(a, b game.Tag) int { return slices.Index(firstTags, b.Key) - slices.Index(firstTags, a.Key) })
	return t, t.grow(node{Node: record.Root, position: start, side: g.Turn(start)})
}

// regrown is the tree after its record has changed. Only new actions are played.
func (t *tree) regrown() *tree {
	grown := &tree{game: t.game, retakes: t.retakes, record: t.record, rules: t.rules, nodes: make([]*node, 0, len(t.nodes)+1)}
	_ = grown.grow(*t.nodes[0]) // the change left every action legal
	return grown
}

// grow adds the nodes from a root on, and drops each illegal action with what follows
// it. A node that is copied from an older tree still lists its old children.
func (t *tree) grow(root node) (fault error) {
	// A stack, since a record may be too long to recurse over.
	for stack := []*node{&root}; len(stack) > 0; {
		n := stack[len(stack)-1]
		n.index, t.nodes, stack = len(t.nodes), append(t.nodes, n), stack[:len(stack)-1]
		old := n.next
		n.next = nil
		n.Next = slices.DeleteFunc(n.Next, func(next *game.Node) bool {
			if i := slices.IndexFunc(old, func(o *node) bool { return o.Node == next }); i >= 0 {
				kept := *old[i]
				kept.parent, n.next = n, append(n.next, &kept)
				return false
			}
			err := t.attach(n, next)
			if err != nil && fault == nil {
				fault = &i18n.InputError{Line: next.Line, Err: &i18n.MoveError{Number: t.nextNumber(n), Err: err}}
			}
			return err != nil
		})
		for _, next := range slices.Backward(n.next) {
			stack = append(stack, next)
		}
	}
	return fault
}

var trailSeed = maphash.MakeSeed()

func (t *tree) attach(parent *node, action *game.Node) error {
	written, position, err := t.game.Apply(t.rules, parent.position, action.Action)
	if err == nil {
		action.Action = written
		parent.next = append(parent.next, &node{
			Node: action, parent: parent, position: position, number: t.nextNumber(parent), side: t.game.Turn(position),
			trail: maphash.Comparable(trailSeed, subject{position: parent.position, trail: parent.trail}),
		})
	}
	return err
}

// nextNumber stays the same after a move that was sent back.
func (t *tree) nextNumber(n *node) int {
	if t.retakes && n.parent != nil && n.side == n.parent.side {
		return n.number
	}
	return n.number + 1
}

// path is the nodes from the start to n.
func (n *node) path() (nodes []*node) {
	for ; n != nil; n = n.parent {
		nodes = append(nodes, n)
	}
	slices.Reverse(nodes)
	return nodes
}

// line is the path to n, and on along its main line.
func (n *node) line() []*node {
	for len(n.next) > 0 {
		n = n.next[0]
	}
	return n.path()
}

// last is the end of the main line.
func (t *tree) last() *node {
	line := t.nodes[0].line()
	return line[len(line)-1]
}

func (n *node) positions() (positions []string) {
	for _, step := range n.path() {
		positions = append(positions, step.position)
	}
	return positions
}

func (t *tree) ending(n *node) (Ending, bool) { return t.game.Ending(t.rules, n.positions()) }

// follow returns the node after some actions, adding those that the record lacks.
func follow(n *game.Node, actions ...string) *game.Node {
	for _, action := range actions {
		i := slices.IndexFunc(n.Next, func(next *game.Node) bool { return next.Action == action })
		if i < 0 {
			i, n.Next = len(n.Next), append(n.Next, &game.Node{Action: action})
		}
		n = n.Next[i]
	}
	return n
}

// promote makes the path to n the main line.
func (n *node) promote() {
	for ; n.parent != nil; n = n.parent {
		n.remove()
		n.parent.Next = slices.Insert(n.parent.Next, 0, n.Node)
	}
}

func (n *node) remove() {
	n.parent.Next = slices.DeleteFunc(n.parent.Next, func(next *game.Node) bool { return next == n.Node })
}

func (n *node) inVariation() bool {
	return slices.ContainsFunc(n.path()[1:], func(step *node) bool { return step.parent.next[0] != step })
}
