package recordtext

import (
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// moveLength measures what is shaped like a move at the start of text.
func (s *scanner) moveLength(text string) int {
	const longestMove = 48 // bytes
	if textfile.IsJapanese(firstRune(text)) {
		return 0
	}
	n := len(s.Move.FindString(head(text, longestMove)))
	if n == 0 || isNumberedSide(text[:n]) || isDigit(text[0]) && (isFigure(text) || result.starts(text)) {
		return 0
	}
	if strings.HasPrefix(text[n-1:], "!?") { // a mark, and no call
		return len(s.Move.FindString(text[:n-1]))
	}
	if n < len(text) && text[n-1] != '!' && text[n-1] != ')' && continuesWord(text[n:], s.numeric) {
		return 0
	}
	return n
}

// isNumberedSide is true of the names of sides that are shaped like moves.
func isNumberedSide(word string) bool {
	isWord := func(side string) bool { return strings.EqualFold(side, word) }
	return slices.ContainsFunc([]string{"1p", "2p", "p1", "p2", "1st", "2nd"}, isWord)
}

// continuesWord reports whether text makes the move before it part of a longer word.
func continuesWord(text string, numeric bool) bool {
	arithmetic := numeric && len(text) > 1 && strings.ContainsRune("+*", rune(text[0])) && isDigit(text[1])
	return isLetter(text[0]) || isDigit(text[0]) || text[0] == '=' || arithmetic
}

// plainWord is how "a good start", "I'd" and "10 more" start.
var plainWord = prefix(`(?:[A-Za-z]|\d+)(?: [A-Za-z][a-z]+\b|['’][a-z])` +
	`|[A-Za-z][\p{Han}\p{Hiragana}\p{Katakana}]`)

// typoLength measures a word that was meant for a move.
func (s *scanner) typoLength(text string) int {
	n := len(s.Typo.FindString(window(text)))
	if n == 0 || isNumberedSide(text[:n]) {
		return 0
	}
	if plainWord.starts(text) || isFigure(text) || result.starts(text) || link.starts(text) {
		return 0
	}
	return n
}

func (s *scanner) readMove() bool {
	n := s.moveLength(s.rest)
	after := s.rest[n:]
	token := s.here(Move)
	if n > 0 && s.numeric && textfile.IsJapanese(firstRune(after)) && !judgement.starts(after) {
		n = 0 // "3に置く" may be a move or a sentence
	}
	if n > 0 {
		token.Text = strings.Join(s.Move.FindStringSubmatch(s.rest[:n])[1:], "")
	} else {
		n = s.typoLength(s.rest)
		token.Text = s.rest[:n]
	}
	switch {
	case n == 0:
		return false
	case s.opensSentence(s.rest[n:]) || s.mayBeDated():
		s.fail(LooseRemark)
	case s.moves == MaxMoves:
		s.fail(TooLong)
	default:
		s.addMove(token)
		s.take(n)
	}
	return true
}
