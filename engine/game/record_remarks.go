package game

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

// longestAside bounds how far the reader looks ahead, in characters.
const longestAside = 1000

func endsWord(c rune) bool {
	return separates(c) && !textfile.IsInvisible(c) || strings.ContainsRune("(){}#※←【", narrow(c))
}

func wordLength(text []rune) int {
	if len(text) > 0 && text[0] == '【' {
		return 1 + wordLength(text[1:min(len(text), 20)])
	}
	if n := slices.IndexFunc(text, endsWord); n >= 0 {
		return n
	}
	return len(text)
}

// wordAt returns the word that starts text, narrowed, or "".
func wordAt(text []rune) string { return fold(string(text[:wordLength(text)])) }

// fold gives each character its usual width, and joins the voicing marks that macOS parts.
func fold(text string) string { return norm.NFC.String(width.Fold.String(textfile.Visible(text))) }

// afterWord returns the text from the next word on, or from whatever else comes first.
func afterWord(text []rune) []rune {
	text = text[wordLength(text):]
	for len(text) > 0 && text[0] != '\n' && separates(text[0]) {
		text = text[1:]
	}
	return text
}

var (
	// A single kana is no remark, but may be a move in another game's file.
	prose     = regexp.MustCompile(`^(?:[【■◆★☆→…・]*(?:\p{Han}|[\p{Hiragana}\p{Katakana}].)|\d+手目.)`)
	judgement = regexp.MustCompile(`(?:好手|良手|妙手|悪手|緩手|疑問手|勝負手|最善手?|絶妙手|大悪手|敗着|勝着)!*$`)
	particle  = regexp.MustCompile(`^(?:[はがをにでとものへ]|なら|より|だ|から)`)
)

func isProse(word string) bool {
	return strings.ContainsFunc(word, textfile.IsJapanese) && prose.MatchString(word)
}

// cutJudgement splits a word such as "3好手".
func cutJudgement(word string) (action, remark string) {
	if at := strings.IndexFunc(word, textfile.IsJapanese); at > 0 && judgement.FindString(word[at:]) == word[at:] {
		return word[:at], word[at:]
	}
	return word, ""
}

// aside reads a remark in brackets, and reports whether there is one.
func (r *recordReader) aside() bool {
	line := r.restOfLine(longestAside)
	if len(line) < 2 || markLength(line[1:]) > 0 || !isProse(wordAt(line[1:])) {
		return false
	}
	for at, open := 0, 0; at < len(line); at++ {
		switch narrow(line[at]) {
		case '(', '【':
			open++
		case ')', '】':
			if open--; open == 0 {
				r.comment(string(line[1:at]))
				r.skip(at + 1)
				return true
			}
		}
	}
	return false
}

// remark reads Japanese that nothing marks as a comment. It goes on to the end of the line
// or a bracket, unless the game plainly goes on sooner. It may speak of actions, as in
// "ここは 5 が良い", if words tie them in on both sides.
func (r *recordReader) remark() Cause {
	if r.followsLoneAction() && particle.MatchString(wordAt(r.text)) { // as in "5 が良かった"
		return LooseRemark
	}
	rest := r.text
	for {
		word := wordAt(rest)
		gap := rest[wordLength(rest):]
		rest = afterWord(rest)
		if isProse(wordAt(rest)) && markLength(rest) == 0 {
			continue
		}
		ended := slices.Contains(gap[:len(gap)-len(rest)], '。') || strings.HasSuffix(word, "!") || judgement.MatchString(word)
		if wordLength(rest) == 0 || rest[0] == '【' || markLength(rest) > 0 && !spokenOf(rest) || ended && !spokenOf(rest) {
			if len(gap) > 0 && gap[0] == '。' {
				gap = gap[1:]
			}
			r.comment(r.skip(len(r.text) - len(gap)))
			return ""
		}
		if !spokenOf(rest) || !ended && !particle.MatchString(lastLetter(word)) && markLength(rest) == 0 {
			return LooseRemark
		}
		for !strings.ContainsFunc(wordAt(rest), textfile.IsJapanese) {
			rest = afterWord(rest)
		}
	}
}

// spokenOf reports whether text starts with a few actions and then a particle.
func spokenOf(text []rune) bool {
	for range 8 {
		word := wordAt(text)
		if at := strings.IndexFunc(word, textfile.IsJapanese); at >= 0 || word == "" {
			return at >= 0 && particle.MatchString(word[at:])
		}
		text = afterWord(text)
	}
	return false
}

func lastLetter(word string) string {
	_, size := utf8.DecodeLastRuneInString(word)
	return word[len(word)-size:]
}

// followsLoneAction reports whether the line so far is one action with no number.
func (r *recordReader) followsLoneAction() bool {
	return !r.numbered && r.bracketed+r.bare == 0 && r.at.before != nil && r.at.last.Line == r.line && r.at.before.Line != r.line
}
