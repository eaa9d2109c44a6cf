package game

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kaiseki/internal/base/recordtext"
	"kaiseki/internal/base/textfile"
)

// MaxRecordSize is the most bytes in a file of records.
const MaxRecordSize = 8 << 20

// A Syntax says what is shaped like an action in one game.
type Syntax = recordtext.Syntax

// A Notation reads the records of one game. Each game's package has a function that returns its own.
type Notation struct {
	Name    string   // as written in the game tag
	Aliases []string // the game's other names
	Syntax  *Syntax
	MaxSize int64 // in bytes; 0 for MaxRecordSize
	// Complete, if not nil, adds to a record what its text only implies.
	Complete func(*Record)
}

// A Reading is one game of a file.
type Reading struct {
	Record *Record // all that came before any fault
	Line   int     // where the game starts, counted from 1
	// Ignored is the text that nothing marked as a comment and that was not read as
	// actions. Record keeps it all the same, in its comments and tags.
	Ignored []Ignored
	Err     error // an *Error, if reading stopped at a fault
}

// Ignored is some text that was not taken for actions.
type Ignored struct {
	Line int
	Text string
}

// IsNamed reports whether the value of a game tag is empty or names the game, in whatever
// case, width, spacing and punctuation.
func (n Notation) IsNamed(name string) bool {
	key := lettersOf(name)
	isAlias := func(alias string) bool { return lettersOf(alias) == key }
	return name == "" || key == n.Name || slices.ContainsFunc(n.Aliases, isAlias)
}

func lettersOf(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) || textfile.IsDash(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))
}

// Read reads each game of a file in any common Japanese encoding, as people write them:
// see docs/records.md. It does not referee, and a word that looks like a mistyped action
// stays an action.
//
// It returns at least one Reading, or else a *TextError, an *Error of the cause TooLong,
// or the error of in.
func (n Notation) Read(in io.Reader) ([]Reading, error) {
	data, err := textfile.Bytes(in, cmp.Or(n.MaxSize, MaxRecordSize))
	if err != nil {
		return nil, err
	}
	saved := bytes.HasPrefix(data, []byte(strings.TrimSpace(textfile.Stamp)))
	text, _, err := textfile.Read(textfile.NewSource(data, textfile.NamedEncoding(in)), int64(len(data)))
	if err != nil {
		return nil, err
	}
	return n.readText(text, saved)
}

// Parse reads the text that Record.String wrote. Its errors are those of ReadRecord.
func (n Notation) Parse(text string) (*Record, error) { return onlyGame(n.readText(text, true)) }

// ReadOne is Read for a file of one game. Its errors are those of ReadRecord.
func (n Notation) ReadOne(in io.Reader) (*Record, error) { return onlyGame(n.Read(in)) }

func (n Notation) readText(text string, saved bool) ([]Reading, error) {
	var readings []Reading
	for _, tokens := range n.Syntax.Games(text, saved) {
		reading := build(tokens)
		if fault, ok := reading.Err.(*Error); ok && fault.Cause == TooLong { //nolint:errorlint // never wrapped
			return nil, fault
		}
		if n.Complete != nil {
			n.Complete(reading.Record)
		}
		readings = append(readings, reading)
	}
	return readings, nil
}

func onlyGame(readings []Reading, err error) (*Record, error) {
	if err != nil {
		return nil, err
	}
	if len(readings) > 1 && readings[0].Err == nil {
		return readings[0].Record, &Error{SeveralGames, readings[1].Line, 1}
	}
	return readings[0].Record, readings[0].Err
}

// anyGame takes the usual shapes of a move for one, and outside a remark any other word
// that does not start as a title does.
var anyGame = Notation{Syntax: &Syntax{
	Move: regexp.MustCompile(`^((?:\d|!?[+*-][A-Za-z]|[a-z]\d[-=x]|!?[A-Za-z][NSEW]\d)(?:[\w=*→-]*[\w=])?)` +
		`(?:(!)| (!)(?: |(?m:$)))?`),
	Typo: regexp.MustCompile(`^[!+*-]*(?:[a-z\d]|[A-Z][A-Z\d]|[A-Z]\b)[^\s,;|(){}\[\]【】#?"、。「」]*`),
}}

// ReadRecord reads a record of no particular game, in any common Japanese encoding:
//
//	start: -/-/b/-/-/-/-/- w
//	1. 5 {a comment} 2. 3! (4 6) 4
//
// A game's own Notation tells actions from remarks better, and reads files of several games.
//
// With an *Error other than TooLong it returns all that it read before the fault. With
// that, a *TextError or the error of in, it returns nil.
func ReadRecord(in io.Reader) (*Record, error) { return anyGame.ReadOne(in) }
