package doves

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The bytes that stand for classes of characters in a record's shape.
const (
	counter  = 0x01 // of moves, as in 第1手目
	side     = 0x02 // as in 赤 or 先手
	particle = 0x03 // ties an action into a Japanese sentence
	foreign  = 0x04 // any other character outside ASCII
)

// shapeOf folds a character to one byte, so that patterns can count in characters.
func shapeOf(r rune) byte {
	if r == '\n' {
		return '\n'
	}
	switch r = foldRune(r); {
	case strings.ContainsRune("、。・→⇒•●○▲△▼▽☗☖…|;"+quotes, r), unicode.Is(unicode.No, r):
		return ','
	case r >= ' ' && r < utf8.RuneSelf:
		return byte(r)
	case strings.ContainsRune("※†注", r):
		return '*'
	case strings.ContainsRune("第手目", r):
		return counter
	case strings.ContainsRune("赤緑先後", r):
		return side
	case strings.ContainsRune("はがをにでとものへやならばか", r):
		return particle
	case r == '【':
		return '['
	case r == '】':
		return ']'
	}
	return foreign
}

var (
	wellFormed = regexp.MustCompile(`^!?[+-]?[BAYMHTbaymht](?: ?[NSEWnsew]\d){0,2}`)
	// mistyped matches what was surely meant for an action, and must not pass as a remark.
	mistyped = regexp.MustCompile(`^!?(?:[+-]{1,2}[A-Za-z]\w{0,5}|[+-]?[A-Za-z](?:\w{0,3}\d\w{0,3}|[NSEW][NSEWlIO]{0,3}|\w{0,3}[NSEW]\d\w{0,60})?)\b`)
	// numbering is a move number, the name of a side, or both.
	numbering = regexp.MustCompile(`^(?:(?:\(\d+\)|\[\d+\]|(?:\x01|No\.? ?)?\d+ ?\x01{0,2}[.:)]*)[ ,]*)?(?:\(?(?:\x02\x01?|[Rr]ed\b|[Gg]reen\b)\)?[ :]*)?`)
	// filler is separators, bullets, footnote marks and judgements such as "!?".
	filler = regexp.MustCompile(`^(?:[ ,]+|[(\[](?:\*\d*|\^?\d+)[)\]]|\*\d+|[-+*.:/>=!?~_])`)
)

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// actionLength measures the action, well formed or not, that starts a shape.
func actionLength(shape string) int {
	n := len(wellFormed.FindString(shape))
	if n == 0 || n < len(shape) && (isLetter(shape[n]) || shape[n] >= '0' && shape[n] <= '9') {
		n = len(mistyped.FindString(shape))
	}
	if n == 1 && len(shape) > 1 { // a bare letter may be a word of a remark
		next := strings.TrimLeft(shape[1:], " ")
		if shape[1] == particle || shape[1] == foreign || startsWord(next) {
			return 0
		}
	}
	return n
}

var word = regexp.MustCompile(`^[A-Za-z][a-z]+\b`)

func startsWord(shape string) bool { return word.MatchString(shape) }

// actionAfter returns the end of the action that follows the first n bytes, or 0.
func actionAfter(shape string, n int) int {
	rest := strings.TrimLeft(shape[n:], " ")
	if length := actionLength(rest); length > 0 {
		return len(shape) - len(rest) + length
	}
	return 0
}

// numberLength measures the numbering that starts a shape, unless it starts a remark.
func numberLength(shape string) int {
	n := len(numbering.FindString(shape))
	if n == 0 || n == len(shape) || actionAfter(shape, n) > 0 || strings.IndexByte("\n{#(.-+,", shape[n]) >= 0 {
		return n
	}
	return 0
}

// opensVariation tells what follows the bracket of a variation from a remark in brackets.
func opensVariation(shape string) bool {
	shape = strings.TrimLeft(shape, " \n")
	end := actionAfter(shape, numberLength(shape))
	return shape == "" || shape[0] == '{' || end > 0 && !strings.HasPrefix(strings.TrimLeft(shape[end:], " "), string(rune(particle)))
}
