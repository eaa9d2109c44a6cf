package recordtext

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// lookAhead is the most bytes that a rule looks ahead, which keeps the time linear.
const lookAhead = 400

func window(text string) string { return head(text, lookAhead) }

// head is at most n bytes of text, in whole characters. A match that ended inside one would put
// the cursor's two texts out of step.
func head(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n]
}

// A pattern is a regular expression for the start of a text.
type pattern struct {
	*regexp.Regexp
	// key, unless empty, has every character that a match can have first after any digits
	// and a space. A dozen patterns are tried at each token, and this spares most of the tries.
	key string
}

func prefix(source string) pattern { return pattern{Regexp: regexp.MustCompile(`^(?:` + source + `)`)} }

func keyed(key, source string) pattern { return pattern{prefix(source).Regexp, key} }

func (p pattern) mayMatch(text string) bool {
	if p.key == "" {
		return true
	}
	text = strings.TrimPrefix(text[digitsLength(text):], " ")
	return strings.ContainsRune(p.key, firstRune(text))
}

// length returns how many bytes at the start of text match.
func (p pattern) length(text string) int {
	if !p.mayMatch(text) {
		return 0
	}
	return len(p.FindString(window(text)))
}

func (p pattern) starts(text string) bool { return p.mayMatch(text) && p.MatchString(window(text)) }

// groups returns the match and its groups, or nil.
func (p pattern) groups(text string) []string {
	if !p.mayMatch(text) {
		return nil
	}
	return p.FindStringSubmatch(window(text))
}

func digitsLength(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' }
