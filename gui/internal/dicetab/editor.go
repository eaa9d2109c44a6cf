package dicetab

import (
	"slices"
	"strings"

	"kaiseki/engine/dice"
)

// A draft is what the tab keeps of a table beyond what a file does.
type draft struct {
	Typed string     `json:"typed,omitempty"` // the text field's content, if it is not the table's own text
	Best  *bestState `json:"best,omitempty"`
	Hint  *hintState `json:"hint,omitempty"`
}

type bestState struct {
	Tables  [][]string `json:"tables"`
	Proven  bool       `json:"proven"`
	Seconds float64    `json:"seconds"`
	NoMore  bool       `json:"no_more,omitempty"` // fewer tables were found than asked for
}

type hintState struct {
	Moves  int        `json:"moves"`
	Lines  []string   `json:"lines"`
	Trick  dice.Trick `json:"trick,omitempty"`
	Proven bool       `json:"proven"`
	Shown  bool       `json:"shown,omitempty"`
}

// A tableState is a table that is in no match.
type tableState struct {
	dice.Entry
	draft
}

func newTableState(rules dice.Rules) tableState { return tableState{Entry: dice.Entry{Rules: rules}} }

func (s *tableState) editor() editor { return editor{&s.Entry, &s.draft} }

// An editor changes one table of the state. Undo replaces the state, so none is kept for later.
type editor struct {
	*dice.Entry
	*draft
}

// setTable drops the answers that the table outdates.
func (e editor) setTable(table dice.Table) {
	table.Equations = slices.DeleteFunc(slices.Clone(table.Equations), func(line string) bool { return line == "" })
	if table.Roll != e.Table.Roll {
		e.Best = nil
	}
	if table.String() != e.Table.String() {
		e.Hint = nil
	}
	e.Table, e.Typed = table, ""
}

// setText takes the text field's content. A faulty one leaves the table as it was.
func (e editor) setText(text string) {
	if table, remark, err := e.parse(text); err == nil {
		e.setTable(table)
		e.Remark = remark
	}
	e.Typed = ""
	if text != e.Text() {
		e.Typed = text
	}
}

// parse takes a blank text for no table.
func (e editor) parse(text string) (table dice.Table, remark string, err error) {
	data, remark := dice.SplitRemark(text)
	if strings.TrimSpace(data) != "" {
		table, err = dice.ParseTable(data, e.Rules)
	}
	return table, remark, err
}

// text is the text field's content.
func (e editor) text() string {
	if e.Typed != "" {
		return e.Typed
	}
	return e.Text()
}

// fault is what is wrong with that.
func (e editor) fault() error {
	_, _, err := e.parse(e.Typed)
	return err
}

// setRules keeps the text, even if it is faulty under the new rules.
func (e editor) setRules(rules dice.Rules) {
	text := e.text()
	e.setTable(dice.Table{})
	e.Rules = rules
	e.Count = min(e.Count, rules.Size())
	e.setText(text)
}

// unused is the score of other equations from the same roll.
func (e editor) unused(equations []string) int {
	return dice.Check(dice.Table{Roll: e.Table.Roll, Equations: equations}).Unused
}
