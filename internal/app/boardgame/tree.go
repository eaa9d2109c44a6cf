package boardgame

import (
	"cmp"
	"hash/maphash"
	"slices"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

// A Tree is a record whose every action is legal, with the position after each.
type Tree struct {
	Game  Game
	Rules Rules
	// Nodes are in the order of a walk that takes main lines first. The first is the start.
	Nodes []*Node

	tags []game.Tag
}

// A Node is an action of a tree, and what it leads to.
type Node struct {
	Action, Comment string
	Parent          *Node
	Next            []*Node // the main line first

	Position Position
	Ending   *Ending // nil while the game goes on
	Index    int     // in Tree.Nodes
	Ply      int     // how many actions lead to it
	Number   int     // of its turn, which a move that was sent back does not end
	PathHash uint64  // of the positions before it

	drawnByHistory bool
	pastTheEnd     bool // the game was drawn before it
}

// firstTags are written before any others, the last of them first.
var firstTags = []string{"start", "rules", "game"}

// NewTree returns an empty record from a position.
func NewTree(g Game, rules Rules, start Position) *Tree {
	var record game.Record
	record.SetTag("rules", string(rules))
	return newTree(g, rules, start, record.Tags)
}

func newTree(g Game, rules Rules, start Position, tags []game.Tag) *Tree {
	record := game.Record{Tags: slices.Clone(tags)}
	record.SetTag("game", g.Info().Notation.Name)
	if start.String() != g.Info().Start {
		record.SetTag("start", start.String())
	}
	slices.SortStableFunc(record.Tags, func(a, b game.Tag) int {
		return slices.Index(firstTags, b.Key) - slices.Index(firstTags, a.Key)
	})
	root := &Node{Position: start}
	if ending, over := start.Ending(); over {
		root.Ending = &ending
	}
	return &Tree{Game: g, Rules: rules, Nodes: []*Node{root}, tags: record.Tags}
}

// ParseTree reads what Tree.String wrote. It fails if any action cannot be played.
func ParseTree(g Game, text string) (*Tree, error) {
	record, err := g.Info().Notation.Parse(text)
	if err != nil {
		return nil, err
	}
	tree, faults, err := BuildTree(g, record)
	if err := cmp.Or(err, FirstLoss(faults)); err != nil {
		return nil, err
	}
	return tree, nil
}

// Root is the start.
func (t *Tree) Root() *Node { return t.Nodes[0] }

// Tag is the value of a key, or "".
func (t *Tree) Tag(key string) string { return (&game.Record{Tags: t.tags}).Tag(key) }

// End is where the main line stops, or where it is drawn if it goes on after that.
func (t *Tree) End() *Node {
	n := t.Root()
	for len(n.Next) > 0 && !n.drawnByHistory {
		n = n.Next[0]
	}
	return n
}

// Record returns a copy of the tree as a plain record.
func (t *Tree) Record() *game.Record {
	copies := make([]game.Node, len(t.Nodes))
	for i, n := range t.Nodes {
		copies[i] = game.Node{Action: n.Action, Comment: n.Comment}
		if n.Parent != nil {
			parent := &copies[n.Parent.Index]
			parent.Next = append(parent.Next, &copies[i])
		}
	}
	return &game.Record{Tags: slices.Clone(t.tags), Root: &copies[0]}
}

// String is the record as it is saved.
func (t *Tree) String() string { return t.Record().String() }

// renumber lists the nodes again after a change.
func (t *Tree) renumber() {
	stack := []*Node{t.Root()} // a record may be too long to recurse over
	t.Nodes = make([]*Node, 0, len(t.Nodes)+1)
	for len(stack) > 0 {
		n := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		n.Index = len(t.Nodes)
		t.Nodes = append(t.Nodes, n)
		for _, next := range slices.Backward(n.Next) {
			stack = append(stack, next)
		}
	}
}

var pathSeed = maphash.MakeSeed()

// child plays an action, and returns its node without adding it to the parent's.
func (t *Tree) child(parent *Node, action string) (*Node, error) {
	written, p, err := parent.Position.Play(action)
	if err != nil {
		return nil, err
	}
	type step struct {
		before uint64
		at     Position
	}
	n := &Node{
		Action: written, Parent: parent, Position: p, Ply: parent.Ply + 1, Number: t.nextNumber(parent),
		PathHash:   maphash.Comparable(pathSeed, step{parent.PathHash, parent.Position}),
		pastTheEnd: parent.pastTheEnd || parent.drawnByHistory,
	}
	if ending, over := p.Ending(); over {
		n.Ending = &ending
	}
	return n, nil
}

func (t *Tree) nextNumber(n *Node) int {
	if t.Game.Info().Retakes && n.Parent != nil && n.Turn() == n.Parent.Turn() {
		return n.Number
	}
	return n.Number + 1
}

// checkDraw takes the positions that lead to a node, itself included.
func (t *Tree) checkDraw(n *Node, history []Position) {
	if n.Ending != nil || n.pastTheEnd {
		return
	}
	if ending, drawn := t.Game.DrawByHistory(history); drawn {
		n.Ending, n.drawnByHistory = &ending, true
	}
}

// Play returns the node that some actions lead to from n, and adds those that the tree lacks. It
// stops where the game ends, and at an action that is illegal or that the record has no room for.
func (t *Tree) Play(n *Node, actions ...string) (*Node, error) {
	defer t.renumber()
	history := n.History()
	for i, action := range actions {
		next := n.Child(action)
		if next == nil && n.Ending != nil {
			break
		}
		if next == nil {
			if len(t.Nodes)+i > game.MaxActions {
				return n, i18n.Errorf("record-error.too-long")
			}
			var err error
			next, err = t.child(n, action)
			if err != nil {
				return n, err
			}
			t.checkDraw(next, append(history, next.Position))
			n.Next = append(n.Next, next)
		}
		n = next
		history = append(history, n.Position)
	}
	return n, nil
}

// Promote makes the path to n the main line.
func (t *Tree) Promote(n *Node) {
	for ; n.Parent != nil; n = n.Parent {
		n.detach()
		n.Parent.Next = slices.Insert(n.Parent.Next, 0, n)
	}
	t.renumber()
}

// Remove deletes n and all that follows it.
func (t *Tree) Remove(n *Node) {
	n.detach()
	t.renumber()
}

func (n *Node) detach() {
	n.Parent.Next = slices.DeleteFunc(n.Parent.Next, func(next *Node) bool { return next == n })
}

// Turn is the side to move after the node's action.
func (n *Node) Turn() int { return n.Position.Turn() }

// Child is the node after an action, or nil.
func (n *Node) Child(action string) *Node {
	for _, next := range n.Next {
		if next.Action == action {
			return next
		}
	}
	return nil
}

// Path is the nodes from the start to n.
func (n *Node) Path() []*Node {
	nodes := make([]*Node, n.Ply+1)
	for ; n != nil; n = n.Parent {
		nodes[n.Ply] = n
	}
	return nodes
}

// Actions are those that lead from the start to n.
func (n *Node) Actions() (actions []string) {
	for _, step := range n.Path()[1:] {
		actions = append(actions, step.Action)
	}
	return actions
}

// History is the positions from the start to n.
func (n *Node) History() []Position {
	positions := make([]Position, n.Ply+1)
	for ; n != nil; n = n.Parent {
		positions[n.Ply] = n.Position
	}
	return positions
}

// Leaf is the end of the main line from n.
func (n *Node) Leaf() *Node {
	for len(n.Next) > 0 {
		n = n.Next[0]
	}
	return n
}

// InVariation reports whether n is off the main line.
func (n *Node) InVariation() bool {
	for n.Parent != nil && n.Parent.Next[0] == n {
		n = n.Parent
	}
	return n.Parent != nil
}

// Sibling is the next or, with -1, the previous action at the nearest fork at or before n, or nil.
func (n *Node) Sibling(by int) *Node {
	for ; n.Parent != nil; n = n.Parent {
		if all := n.Parent.Next; len(all) > 1 {
			return all[(slices.Index(all, n)+by+len(all))%len(all)]
		}
	}
	return nil
}
