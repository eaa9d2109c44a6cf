package boardgame

// Corrected returns a copy of a tree in which a node has another action, and that node. What followed
// is kept as far as it is still legal, and loss says why the rest is not.
func (t *Tree) Corrected(n *Node, action string) (tree *Tree, corrected *Node, loss, err error) {
	written, _, err := n.Parent.Position.Play(action)
	if err != nil {
		return nil, nil, nil, err
	}
	old := n.Action
	n.Action = written
	record := t.Record()
	n.Action = old
	tree, faults, err := BuildTree(t.Game, record)
	if err != nil {
		return nil, nil, nil, err
	}
	return tree, tree.Nodes[n.Index], FirstLoss(faults), nil // the nodes before it are unchanged
}
