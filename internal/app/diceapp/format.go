// Package diceapp is what the window and the command line share of Dice Columbus' Egg:
// opening its files, its puzzles and lesson, and putting its results into words.
package diceapp

import (
	"strings"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// MaxFileSize is the most bytes in a table or a match.
const MaxFileSize = 256 << 10

// Format is that of a table or a match.
var Format = open.Format{
	Game:         "dice",
	Order:        60,
	Recognises:   func(head string, _ open.File) bool { return dice.LooksLikeFile(head) },
	Unmistakable: dice.IsUnmistakable,
	Inspect:      inspect,
}

// Read reads a table or a match.
func Read(file open.File) (dice.File, error) { return ReadUnder(file, dice.StandardRules()) }

// ReadUnder is Read with other rules for a single table that states none.
func ReadUnder(file open.File, rules dice.Rules) (dice.File, error) {
	text, err := file.Text(MaxFileSize)
	if err != nil {
		return dice.File{}, err
	}
	return dice.ParseFile(text, rules)
}

// Tables lists every table of a file that has a roll, in order.
func Tables(file dice.File) (tables []dice.Table) {
	rounds := []dice.Round{{Entries: []dice.Entry{file.Single}}}
	if file.Match != nil {
		rounds = file.Match.Rounds
	}
	for _, round := range rounds {
		for _, entry := range round.Entries {
			if entry.HasRoll() {
				tables = append(tables, entry.Table)
			}
		}
	}
	return tables
}

func inspect(file open.File) (open.Summary, error) {
	read, err := Read(file)
	if err != nil {
		return open.Summary{}, err
	}
	summary := open.Summary{Records: 1, Position: position(read)}
	for _, ignored := range read.Ignored {
		summary.Ignored = append(summary.Ignored, open.Ignored(ignored))
	}
	for _, table := range Tables(read) {
		for _, fault := range dice.Check(table).Faults {
			summary.Faults = append(summary.Faults, &equationError{table, fault})
		}
	}
	return summary, nil
}

// position is a file's text without its comments.
func position(file dice.File) string {
	bare := func(e dice.Entry) dice.Entry {
		e.Above, e.Below, e.Remark = nil, nil, ""
		return e
	}
	plain := dice.File{Single: bare(file.Single)}
	if file.Match != nil {
		plain.Match = &dice.Match{Players: file.Match.Players, Rounds: make([]dice.Round, len(file.Match.Rounds))}
		for i, round := range file.Match.Rounds {
			for _, entry := range round.Entries {
				plain.Match.Rounds[i].Entries = append(plain.Match.Rounds[i].Entries, bare(entry))
			}
		}
	}
	return strings.TrimSuffix(plain.String(), "\n")
}

// An equationError is a line of a table that breaks a rule.
type equationError struct {
	table dice.Table
	fault dice.Fault
}

func (e *equationError) Error() string { return i18n.English.Describe(e) }
