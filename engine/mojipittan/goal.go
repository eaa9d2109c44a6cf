package mojipittan

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"kaiseki/dict"
)

// GoalKind is what a stage asks for.
type GoalKind int

// The kinds of goal, with the fields of Goal that each uses.
const (
	GoalNone   GoalKind = iota // always cleared, and never ends the stage
	GoalPlace                  // place Count letters
	GoalWords                  // make Count words, of MinLength to MaxLength letters unless both are 0
	GoalLetter                 // make Count words that contain Letter
	GoalWord                   // make any of Words, Count times in all
	GoalChain                  // make Count moves of Chain or more words
	GoalFill                   // fill every open cell
	GoalMarked                 // fill every marked cell
)

// maxNumber is the largest number in a goal or a move.
const maxNumber = 9999

// A Goal says when a stage is cleared. The zero value is GoalNone.
type Goal struct {
	Kind                 GoalKind
	Count                int
	MinLength, MaxLength int
	Letter               rune
	Words                []string // folded
	Chain                int
}

func (g Goal) check() *Error {
	badNumber := func(n int) *Error {
		if n < 1 || n > maxNumber {
			return &Error{Cause: BadNumber, Text: strconv.Itoa(n), Limit: maxNumber}
		}
		return nil
	}
	switch g.Kind {
	case GoalNone, GoalFill, GoalMarked:
		return nil
	case GoalPlace:
	case GoalWords:
		if g.hasLengths() && !validLengths(g.MinLength, g.MaxLength) {
			return &Error{Cause: BadLength, Text: g.lengths()}
		}
	case GoalLetter:
		if !dict.IsLetter(g.Letter) {
			return &Error{Cause: BadLetter, Text: string(g.Letter)}
		}
	case GoalWord:
		if len(g.Words) == 0 {
			return g.Kind.formError()
		}
		for _, word := range g.Words {
			if checkLetters(word) != nil || !isWordLength(word) {
				return &Error{Cause: BadWord, Text: word}
			}
		}
	case GoalChain:
		if err := badNumber(g.Chain); err != nil {
			return err
		}
	default:
		return &Error{Cause: UnknownGoal, Text: g.Kind.String()}
	}
	return badNumber(g.Count)
}

func validLengths(shortest, longest int) bool {
	return dict.MinLength <= shortest && shortest <= longest && longest <= dict.MaxLength
}

func isWordLength(text string) bool {
	n := utf8.RuneCountInString(text)
	return validLengths(n, n)
}

func (g Goal) hasLengths() bool { return g.MinLength != 0 || g.MaxLength != 0 }

// needed returns how many steps clear the goal, from the stage as it is set.
func (g Goal) needed(s Stage) int {
	switch g.Kind {
	case GoalNone:
		return 0
	case GoalFill:
		return s.count(Cell.IsEmpty)
	case GoalMarked:
		return s.count(isMarked)
	default:
		return g.Count
	}
}

// steps returns how far a move that made words on a cell advances the goal.
func (g Goal) steps(cell Cell, words []Word) int {
	if g.Kind == GoalPlace || g.Kind == GoalFill ||
		g.Kind == GoalMarked && cell == Marked || g.Kind == GoalChain && len(words) >= g.Chain {
		return 1
	}
	n := 0
	for _, w := range words {
		if g.wants(w.Text) {
			n++
		}
	}
	return n
}

// wants reports whether making word advances the goal.
func (g Goal) wants(word string) bool {
	switch g.Kind {
	case GoalWords:
		n := utf8.RuneCountInString(word)
		return !g.hasLengths() || g.MinLength <= n && n <= g.MaxLength
	case GoalLetter:
		return strings.ContainsRune(word, g.Letter)
	case GoalWord:
		return slices.Contains(g.Words, word)
	default:
		return false
	}
}
