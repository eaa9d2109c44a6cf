package doves

import (
	"errors"
	"io"
	"slices"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/internal/base/textfile"
)

const maxRecordSize = 4 << 20

var gameNames = []string{"", "doves", "tokyodoves", "トウキョウのハト", "トウキョウのハトエサバ・バトル"}

// ReadRecord reads a record of up to 4 MB as game.ReadRecord does, and also as people
// write one in a blog or a chat: it drops move numbers and footnote marks, and keeps
// remarks as comments. If green opens and there is no start tag, it adds one.
//
// It does not referee. A word that looks like a mistyped action stays an action, for
// [Replay] to find. With a *game.Error it returns all that it read before the fault.
func ReadRecord(in io.Reader) (*game.Record, error) {
	text, _, err := textfile.Read(in, maxRecordSize)
	if err != nil {
		return nil, err
	}
	tidy := tidyRecord(text)
	record, err := game.ReadRecord(&tidy.out)
	if record == nil {
		return nil, err
	}
	if e, ok := errors.AsType[*game.Error](err); ok {
		e.Column = tidy.sourceColumn(e.Line, e.Column)
	}
	for nodes := slices.Clone(record.Root.Next); len(nodes) > 0; {
		n := nodes[len(nodes)-1]
		n.Column = tidy.sourceColumn(n.Line, n.Column)
		nodes = append(nodes[:len(nodes)-1], n.Next...)
	}
	if len(record.Root.Next) > 0 && record.Tag("start") == "" {
		if a, ok := scanAction(record.Root.Next[0].Action); ok && a.Colour == Green {
			record.SetTag("start", Rules{}.Start(Green).String())
		}
	}
	return record, err
}

// startOf returns the position that a record's tags describe.
func startOf(record *game.Record) (Position, error) {
	if name := record.Tag("game"); !slices.Contains(gameNames, strings.ToLower(strings.ReplaceAll(fold(name), " ", ""))) {
		return Position{}, &Error{Cause: OtherGame, Text: textfile.Excerpt(name)}
	}
	rules, err := ParseRules(record.Tag("rules"))
	if err != nil {
		return Position{}, err
	}
	if start := record.Tag("start"); start != "" {
		return rules.ParsePosition(start)
	}
	return rules.Start(Red), nil
}
