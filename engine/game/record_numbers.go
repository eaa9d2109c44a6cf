package game

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"kaiseki/internal/base/textfile"
)

// numbering is what the reader knows of the move numbers so far.
type numbering struct {
	numbered  bool // there has been one
	bracketed int  // the last of those written "1)" or "(1)"
	bare      int  // the next of those that are only a number at the start of a line, or 0
}

var (
	moveNumber = regexp.MustCompile(`^(?:\d+[.…]+|\d+:|\[\d+\]|[①-⑳㉑-㉟]|(?:第\d+手目?|\d+手目|No\. ?\d+)[.:]?)`)
	// bracketedNumber is also how a variation of one action is written.
	bracketedNumber = regexp.MustCompile(`^(?:\((\d+)\)|(\d+)\))`)
	side            = regexp.MustCompile(`^(?:[▲△☗☖●○]|[黒白赤緑]番?|[先後]手番?)[:：]?`)
)

// ahead returns the next few characters, narrowed.
func ahead(text []rune) string {
	var b strings.Builder
	for _, c := range text[:min(len(text), 16)] {
		b.WriteRune(narrow(c))
	}
	return b.String()
}

// markLength counts the characters of the move number or the name of a side that starts text.
func markLength(text []rune) int {
	if c := text[0]; c < utf8.RuneSelf && c != 'N' && c != '[' && (c < '0' || c > '9') {
		return 0
	}
	next := ahead(text)
	mark := moveNumber.FindString(next)
	if mark == "" {
		mark = side.FindString(next)
	}
	// "3手目は" and "黒の勝ち" are remarks.
	if rest := next[len(mark):]; startsJapanese(mark[max(len(mark)-3, 0):]) && startsJapanese(rest) && !side.MatchString(rest) {
		return 0
	}
	return utf8.RuneCountInString(mark)
}

// skipNumber skips a move number or the name of a side, and reports whether there was one.
func (r *recordReader) skipNumber() bool {
	first := narrow(r.text[0])
	isDigit := first >= '0' && first <= '9'
	// "1)" is a number only in a record that counts that way from its start.
	if (isDigit || first == '(') && len(r.outer) == 0 && (r.bracketed > 0 || r.actions == 0) {
		if match := bracketedNumber.FindStringSubmatch(ahead(r.text)); match != nil && match[1]+match[2] == strconv.Itoa(r.bracketed+1) {
			r.bracketed++
			r.skip(len(match[0]))
			return true
		}
	}
	n := markLength(r.text)
	// In "5 2 3." the stop may only end the sentence.
	if n == 0 || isDigit && !r.numbered && r.actions > 0 && strings.TrimSpace(string(r.restOfLine(n + 16)[n:])) == "" {
		return false
	}
	r.numbered = r.numbered || isDigit
	r.skip(n)
	return true
}

// findBareNumbers looks at the first line of actions, and those below it, for a column of
// numbers from 1. Where actions are numbers too, a short column may be either.
func (r *recordReader) findBareNumbers() Cause {
	const doubtful, sure, longest = 3, 9, 60
	// The lines that String writes are longer, unless a comment breaks them.
	first := string(r.restOfLine(longest))
	if r.bare > 0 || wordAt(r.text) != "1" || len(first) >= longest || strings.Count(first, "{") != strings.Count(first, "}") {
		r.skipBareNumber()
		return ""
	}
	count, lettered := 0, false
	for text := r.text; len(text) > 0 && count < sure; {
		end := slices.Index(text, '\n')
		if end < 0 {
			end = len(text)
		}
		line := text[:min(end, longestAside)]
		line, text = line[marksBefore(line):], text[min(end+1, len(text)):]
		number, next := wordAt(line), wordAt(afterWord(line))
		if number == strconv.Itoa(count+1) && next != "" {
			count++
			lettered = lettered || next[0] >= 'A' && next[0] <= 'z' || side.MatchString(next) && !isProse(next[len(side.FindString(next)):])
		} else if _, err := strconv.Atoi(number); err == nil && !lettered {
			return "" // the column goes on, but does not count
		} else if len(line) > 0 {
			break
		}
	}
	switch {
	case lettered && count > 1 || count == sure:
		r.bare = 1
		r.skipBareNumber()
	case count >= doubtful:
		return BareNumbers
	}
	return ""
}

func (r *recordReader) skipBareNumber() {
	if r.bare > 0 && wordAt(r.text) == strconv.Itoa(r.bare) {
		r.bare++
		r.skip(wordLength(r.text))
	}
}

func startsJapanese(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return textfile.IsJapanese(first)
}
