package dicetab

import (
	"slices"
	"strings"
	"time"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/open"
)

// Format implements tab.Tab.
func (*Tab) Format() open.Format { return diceapp.Format }

// Text implements tab.Tab.
func (t *Tab) Text() string {
	if t.state.Mode == matchMode {
		return dice.File{Match: &t.state.Match.Match}.String()
	}
	return dice.File{Single: *t.state.editor().Entry}.String()
}

// FileName proposes the date and the players for a match, and the digits for a table.
func (t *Tab) FileName() (name, extension string) {
	if t.state.Mode == matchMode && len(t.namedPlayers()) > 0 {
		return t.s.Now().Format(time.DateOnly) + " " + strings.Join(t.namedPlayers(), " "), ""
	}
	if editor := t.state.editor(); t.state.Mode != matchMode && editor.HasRoll() {
		return "dice " + editor.Table.Roll.Pieces()[:editor.Rules.Digits], ""
	}
	return "", ""
}

// Open implements tab.Tab.
func (t *Tab) Open(file open.File) error {
	rules := dice.StandardRules()
	if file.Path == "" { // a pasted table is under the rules in use
		rules = t.state.editor().Rules
	}
	read := func() (dice.File, error) { return diceapp.ReadUnder(file, rules) }
	take := func(content dice.File) { t.takeFile(content, file.Path) }
	if len(file.Data) > tab.Short && len(file.Data) <= diceapp.MaxFileSize {
		tab.Load(t.s, file, read, take)
		return nil
	}
	content, err := read()
	if err == nil {
		take(content)
	}
	return err
}

func (t *Tab) takeFile(file dice.File, path string) {
	t.input = newInputState()
	editor, table := t.state.editor(), file.Single
	switch {
	case file.Match != nil:
		t.s.Replace(path, func() { t.state.Mode, t.state.Match = matchMode, newMatchState(*file.Match) })
	case path == "" && t.state.Mode == matchMode && !t.state.Match.idle && table.Rules == editor.Rules:
		t.s.Edit(func() { // a paste is the chosen player's
			editor.setTable(table.Table)
			editor.Above, editor.Below = slices.Concat(editor.Above, table.Above), slices.Concat(editor.Below, table.Below)
			editor.Remark = strings.TrimSpace(editor.Remark + " " + table.Remark)
		})
	default:
		t.s.Replace(path, func() { t.state.Mode, t.state.Free = freeMode, tableState{Entry: table} })
	}
	if len(file.Ignored) > 0 {
		t.s.Say(t.s.T("dice.ignored", file.Ignored[0].Line, file.Ignored[0].Text))
	}
}
