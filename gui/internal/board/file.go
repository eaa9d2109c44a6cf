package board

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/i18n"
	"kaiseki/internal/textfile"
)

const maxFile = 8 << 20

// bareStart matches a first line that is a position with no "start:" before it, and
// any remark after it.
var bareStart = regexp.MustCompile(`\A(\s*)([^\n:：{(#]*[/／][^\n:：{#]*)(#.*)?`)

// Claims implements tab.Tab.
func (t *Tab) Claims(head string, _ []byte) bool {
	record, _ := game.ReadRecord(strings.NewReader(head)) // a faulty one is claimed too
	if record != nil && record.Tag("game") != "" {
		return t.info.isNamed(record.Tag("game"))
	}
	return t.game.Claims(head)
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

// Open implements tab.Tab. It takes a position or a record. Of a faulty record it
// keeps the legal part, but not the tie to its file, which Save would cut short.
func (t *Tab) Open(file tab.File) error {
	text, _, err := textfile.Read(bytes.NewReader(file.Data), maxFile)
	if err != nil {
		return err
	}
	record, fault := t.readRecord(bareStart.ReplaceAllString(text, "${1}start: $2"))
	if record == nil {
		return fault
	}
	if file.Path == "" && record.Tag("game") == "" && record.Tag("rules") == "" {
		record.SetTag("rules", string(t.view.rules))
	}
	stated := record.Tag("game") != "" || record.Tag("start") != ""
	if fault == nil && t.offerMends(record) {
		return nil
	}
	tree, illegal := newTree(t.game, record)
	if fault = cmp.Or(illegal, fault); tree == nil || len(tree.nodes) == 1 && record.Tag("start") == "" && (fault != nil || !stated) {
		return cmp.Or(fault, i18n.Errorf("board.empty"))
	}
	name := t.s.NameOf(file)
	if fault != nil {
		file.Path, fault = "", &i18n.InputError{File: name, Err: fault}
	}
	t.s.Replace(file.Path, func() {
		t.state.Mode, t.state.Setup = analyseMode, ""
		t.start(t.atEnd(tree))
	})
	if fault != nil {
		t.s.Fail(i18n.Errorf("board.kept-start", t.s.Describe(fault)))
	}
	return nil
}

func (t *Tab) readRecord(text string) (*game.Record, error) {
	if mending, ok := t.game.(Mending); ok {
		return mending.ReadRecord(text)
	}
	return game.ReadRecord(strings.NewReader(text))
}
