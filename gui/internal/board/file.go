package board

import (
	"bytes"
	"cmp"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

// Recognises implements tab.Tab.
func (t *Tab) Recognises(head string, _ []byte) bool {
	record, _ := game.ReadRecord(strings.NewReader(head)) // a faulty one is claimed too
	if record != nil && record.Tag("game") != "" {
		return t.info.isNamed(record.Tag("game"))
	}
	return t.game.Recognises(head)
}

// Text implements tab.Tab. In analysis, a move that waits is written as one that stands.
func (t *Tab) Text() string {
	if t.state.Mode == editMode {
		return t.state.Setup + "\n"
	}
	s := t.state.sheet()
	if accept, waits := t.view.accepting(); waits && t.state.Mode == analyseMode {
		tree, _ := readTree(t.game, s.Record) // a copy, of a sound record
		follow(tree.nodes[s.At].Node, accept.Action)
		return tree.record.String()
	}
	return s.Record
}

// Open implements tab.Tab. It takes a position or a record, and reads a long one in the
// background.
func (t *Tab) Open(file open.File) error {
	rules := t.view.rules
	if len(file.Data) > tab.Short {
		tab.Load(t.s, file, func() (opened, error) { return readFile(t.game, file, rules) }, func(o opened) { t.take(o, file) })
		return nil
	}
	o, err := readFile(t.game, file, rules)
	if err == nil {
		t.take(o, file)
	}
	return err
}

// opened is a record that has been refereed.
type opened struct {
	tree   *tree  // its legal part
	text   string // of that part
	faulty string // all of it, if the game offers to mend it
	fault  error  // otherwise, why the rest is left out
}

// readFile gives the rules in use to a pasted text that names none.
func readFile(g Game, file open.File, rules Rules) (opened, error) {
	text, err := textfile.ReadRecord(bytes.NewReader(file.Data))
	if err != nil {
		return opened{}, err
	}
	record, fault := readRecord(g, text)
	if record == nil {
		return opened{}, fault
	}
	if file.Path == "" && record.Tag("game") == "" && record.Tag("rules") == "" {
		record.SetTag("rules", string(rules))
	}
	stated := record.Tag("game") != "" || record.Tag("start") != ""
	o := referee(g, record, fault)
	if o.tree == nil || o.faulty == "" && len(o.tree.nodes) == 1 && record.Tag("start") == "" && (o.fault != nil || !stated) {
		return opened{}, cmp.Or(o.fault, i18n.Errorf("board.empty"))
	}
	return o, nil
}

// referee takes a record, and the fault at which reading it stopped, if any.
func referee(g Game, record *game.Record, unread error) (o opened) {
	if unread == nil {
		o.tree, o.faulty = mendable(g, record)
	}
	if o.tree == nil {
		o.tree, o.fault = newTree(g, record)
		o.fault = cmp.Or(o.fault, unread)
	}
	if o.tree != nil {
		o.text = o.tree.record.String()
	}
	return o
}

// take makes a record the game. A faulty one is not tied to its file, which Save would
// cut short.
func (t *Tab) take(o opened, from open.File) {
	path := from.Path
	if o.fault != nil || o.faulty != "" {
		path = ""
	}
	t.remember(o.text, o.tree)
	t.s.Replace(path, func() {
		t.state.Mode, t.state.Setup = analyseMode, ""
		t.state.Game, t.state.Faulty = sheet{Record: o.text, At: o.tree.last().index}, o.faulty
	})
	if o.fault != nil && from.Data != nil {
		o.fault = &i18n.InputError{File: t.s.NameOf(from), Err: o.fault}
	}
	if o.fault != nil {
		t.s.Fail(i18n.Errorf("board.kept-start", t.s.Describe(o.fault)))
	}
}

func readRecord(g Game, text string) (*game.Record, error) {
	if mending, ok := g.(Mending); ok {
		return mending.ReadRecord(text)
	}
	return game.ReadRecord(strings.NewReader(text))
}

// Format implements tab.Tab.
func (t *Tab) Format() open.Format {
	recognises := func(head string, file open.File) bool { return t.Recognises(head, file.Data) }
	return open.Format{Game: t.info.Name, Order: map[string]int{"oq": 20, "doves": 30, "secondbest": 50}[t.info.Name], Recognises: recognises}
}
