package board

import (
	"bytes"
	"path/filepath"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/i18n"
	"kaiseki/internal/textfile"
)

const maxFile = 8 << 20

// Claims implements tab.Tab.
func (t *Tab) Claims(head string, _ []byte) bool {
	record, _ := game.ReadRecord(strings.NewReader(head)) // a faulty one is claimed too
	if record != nil && record.Tag("game") != "" {
		return strings.EqualFold(record.Tag("game"), t.info.Name)
	}
	return t.game.Claims(head)
}

// Text implements tab.Tab. A move that waits is written as one that stands.
func (t *Tab) Text() string {
	if t.state.Mode == editMode {
		return t.state.Setup + "\n"
	}
	s := t.state.sheet()
	if offer := t.view.offer; offer != nil && !offer.byChance() {
		tree, _ := readTree(t.game, s.Record) // a copy, of a sound record
		follow(tree.nodes[s.At].Node, offer.Replies[0].Action)
		return tree.record.String()
	}
	return s.Record
}

// Open implements tab.Tab. It takes a position or a record. Of a faulty record it
// keeps the legal part, but not the tie to its file, which Save would cut short.
func (t *Tab) Open(file tab.File) error {
	text, _, err := textfile.Read(bytes.NewReader(file.Data), maxFile)
	if err != nil {
		return err
	}
	if line := strings.TrimSpace(text); line == "" {
		return i18n.Errorf("board.empty")
	} else if strings.Contains(line, "/") && !strings.ContainsAny(line, "\n:{") {
		position, err := t.game.Position(t.view.rules, line)
		if err != nil {
			return err
		}
		text = t.fresh(t.view.rules, position).Record
	}
	tree, fault := readTree(t.game, text)
	if tree == nil || fault != nil && len(tree.nodes) == 1 && tree.record.Tag("start") == "" {
		return fault
	}
	name := t.s.T("window.pasted")
	if file.Path != "" {
		name = filepath.Base(file.Path)
	}
	if fault != nil {
		file.Path, fault = "", &i18n.InputError{File: name, Err: fault}
	}
	line := tree.nodes[0].line()
	t.s.Replace(file.Path, func() {
		t.state.Mode, t.state.Setup = analyseMode, ""
		t.state.Game = sheet{Record: tree.record.String(), At: line[len(line)-1].index}
	})
	if fault != nil {
		t.s.Fail(i18n.Errorf("board.kept-start", t.s.Describe(fault)))
	}
	return nil
}
