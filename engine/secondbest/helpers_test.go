package secondbest

import (
	"bytes"
	"context"
	"errors"
)

var bothRules = map[string]Rules{"call": {}, "no-call": {NoCall: true}}

var tables = map[Rules]*Table{}

// solved builds each table once for all the tests.
func solved(rules Rules) *Table {
	if tables[rules] == nil {
		tables[rules] = must(Solve(context.Background(), rules, Options{}))
	}
	return tables[rules]
}

func saved(t *Table) []byte {
	var data bytes.Buffer
	must(t.WriteTo(&data))
	return data.Bytes()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func at(text string) Position { return must(ParsePosition(text)) }

func move(text string) Move {
	m, _, err := ParseMove(text)
	return must(m, err)
}

func causeOf(err error) Cause {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Cause
	}
	return ""
}
