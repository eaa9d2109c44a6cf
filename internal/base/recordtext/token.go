// Package recordtext splits the text of board game records into tokens. It knows no game:
// a Syntax says what is shaped like a move.
//
// Every character ends up in a token, or is noise from this list:
//
//   - separators, bullets, rulers, quotation marks, and a chat's ">" and code fences
//   - move numbers: 1. 1... 1: 1) (1) [1] ① 1手目 第1手 No.1, or a number alone
//   - the name of a side before a move: ▲ 黒 先手： Red:, and the labels 棋譜： and moves:
//   - footnote marks: *2 ※2 [1]
//
// Words that nothing marks as a comment are a Remark. One ends at whatever is shaped like a
// move, which is then read if the game plainly goes on, and is otherwise a Fault.
// docs/records.md has the rules with examples.
package recordtext

import "regexp"

// The limits of a text.
const (
	MaxMoves = 100_000 // and games
	MaxDepth = 1000    // of variations inside one another
)

// A Syntax is what a game tells the tokenizer. Its patterns start with ^, and meet text in
// half-width characters with "-" for any dash and " " for any space.
type Syntax struct {
	// Move matches what is shaped like a move. Its groups, joined, are the token's Text.
	Move *regexp.Regexp
	// Typo matches a word that was meant for a move, so that the referee can refuse it.
	// It is not looked for inside a remark.
	Typo *regexp.Regexp
	// Diagram, if not nil, matches the game's positions other than rows joined by slashes.
	Diagram *regexp.Regexp
	// SameSide, if not nil, reports whether two moves name the same player.
	SameSide func(a, b string) bool
}

// A Kind is a class of tokens.
type Kind uint8

// The kinds, with the fields of Token that each fills.
const (
	Tag     Kind = iota // Key, Text; a position with no key gets the Key "start"
	Move                // Text, and Number if it has one
	Comment             // Text: in braces or after # or //, a mark such as ?!, or a result
	Remark              // Text
	Open                // a variation on the last move starts
	Close               // and ends
	Branch              // Number: the moves that follow are a variation from that move on
	Fault               // Text: one of the causes. It is the last token of its game.
)

// The causes of a Fault.
const (
	OpenComment       = "open-comment"
	OpenVariation     = "open-variation"
	StrayBracket      = "stray-bracket"
	EarlyVariation    = "early-variation"
	TooLong           = "too-long"
	TooDeep           = "too-deep"
	LooseRemark       = "loose-remark"
	BareNumbers       = "bare-numbers"
	UnplacedVariation = "unplaced-variation"
	SkippedTurn       = "skipped-turn"
)

// A Token is one piece of a record.
type Token struct {
	Kind         Kind
	HoldsMove    bool  // of a Tag: there is something shaped like a move, even a mistyped one, in its Text
	Line, Column int32 // counted from 1, in characters
	Number       int32
	Key, Text    string
}

// Games returns the tokens of each game in a text, and at least one list. If the text is
// as Kaiseki saved it, a "key: value" line is a tag whatever its value looks like.
func (syntax *Syntax) Games(text string, saved bool) [][]Token {
	s := scanner{Syntax: syntax, cursor: newCursor(text), saved: saved}
	s.numeric = s.moveLength("1") > 0
	for s.rest != "" {
		s.next()
	}
	s.endText()
	return s.games
}
