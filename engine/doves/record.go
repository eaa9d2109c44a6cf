package doves

import (
	"cmp"
	"io"
	"regexp"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/internal/base/textfile"
)

const (
	maxRecordSize = 4 << 20

	// The diagrams: rows joined by ";", rows on lines of their own, and a framed grid.
	joinedRows = `(?:Board\(")?[BAYMHTbaymht. -]{0,4}(?:; ?[BAYMHTbaymht. -]{4}){2};(?:[BAYMHTbaymht. -]{1,5}"\))?` +
		`|[BAYMHTbaymht-]{4}(?: ?[/;] ?[BAYMHTbaymht-]{1,5})+|[BAYMHTbaymht-]{0,3}[Bb][BAYMHTbaymht-]{0,3};[\w;-]+`
	stackedRows = `[BAYMHTbaymht.-]{4}(?: *\n[ >]*[BAYMHTbaymht.-]{4}){3}`
	framedRows  = `(?:\+-+){4}\+(?:[\s>]*\|[^\n+]*[\s>]*(?:\+-+){4}\+)+`
	sideLine    = `(?: *\n[ >]*` + sideForm + ` *(?m:$))?`
)

var syntax = &game.Syntax{
	// A dove's letter alone is a removal too, but inside a remark it is only a letter.
	Move: regexp.MustCompile(`^(?:(!?[+-]?[A-Za-z]) ?([NSEWnsew]\d)(?: ?([NSEWnsew]\d))?|(!?[+-][BAYMHTbaymht]))`),
	Typo: regexp.MustCompile(`^!?(?:[+-]{1,2}[A-Za-z]\w{0,5}` +
		`|[+-]?[A-Za-z](?:\w{0,3}\d\w{0,3}|[NSEW][NSEWlIO]{0,3}|\w{0,3}[NSEW]\d\w{0,60})?)\b`),
	Diagram:  regexp.MustCompile(`^(?:` + joinedRows + `|` + stackedRows + `|` + framedRows + `)` + sideLine),
	SameSide: func(a, b string) bool { return isGreens(a) == isGreens(b) },
}

func isGreens(action string) bool { return strings.TrimLeft(action, "!+-") >= "a" }

// Notation returns the reader of Tokyo Doves' records, which takes up to 4 MB. Where the text
// does not say whose turn it is at the start, it is that of whoever acts first.
func Notation() game.Notation {
	return game.Notation{
		Name: "doves", Aliases: []string{"Tokyo Doves", "トウキョウのハト", "トウキョウのハト エサバ・バトル", "東京のハト", "エサバ・バトル"},
		Syntax: syntax, MaxSize: maxRecordSize, Complete: completeStart,
	}
}

// completeStart writes the start tag in full, or adds one if green opens.
func completeStart(record *game.Record) {
	opener := Red
	if len(record.Root.Next) > 0 {
		first, _ := scanAction(record.Root.Next[0].Action)
		opener = first.Colour
	}
	text := record.Tag("start")
	if text == "" {
		if opener == Green {
			record.SetTag("start", Rules{}.Start(Green).String())
		}
		return
	}
	start, err := Rules{}.ParsePosition(text)
	if err != nil {
		return // for the referee to refuse
	}
	if splitDiagram(text).side == "" {
		start.turn = opener
		if named := splitDiagram(cmp.Or(record.Tag("next player"), record.Tag("手番"))); named.side != "" {
			start.turn = named.setup().Turn
		}
	}
	record.SetTag("start", start.String())
}

// ReadRecord reads a file of one game as [Notation] does. It does not referee: a word that
// looks like a mistyped action stays an action, for [Replay] to find. Its errors are those
// of [game.ReadRecord].
func ReadRecord(in io.Reader) (*game.Record, error) { return Notation().ReadOne(in) }

// startOf returns the position that a record's tags describe.
func startOf(record *game.Record) (Position, error) {
	if name := record.Tag("game"); !Notation().IsNamed(name) {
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
