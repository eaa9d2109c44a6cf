package textfile

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// These functions take from a line what a blog or a chat has put around it. What they
// take from its start becomes spaces, so that the rest keeps its columns.

var (
	fence = regexp.MustCompile("^(```+|~~~+)\\w*$")
	// listMark is a bullet or a number. It must not match the start of "1.5" or "1 2",
	// nor a sign of arithmetic.
	listMark = regexp.MustCompile(`^(?:[•●○◆◇▶►①-⑳]|[(（\[【]?\p{Nd}{1,3}(?:[.)\]][\s\p{Zs}]|[．）】])|` +
		`\p{Nd}{1,2}(?::\s|：)|\p{Nd}{1,3}手目[.:：．]?)`)
	// label is such as "Q1.", "第2問" or "出目：".
	label = regexp.MustCompile(`^(?:[【\[]?第\p{Nd}{1,3}[問手局回]目?[】\].:：．]?|【[^】]{1,20}】|` +
		`(?:[Qq]|\pL{2,20}|\p{Han})\.? ?\p{Nd}{0,3}[.)）．:：])`)
	// remarkMark takes "//" only before words, since it may be two dice.
	remarkMark = regexp.MustCompile(`[#＃※←]|(?://|\s//\s[^:：=＝]{1,6})[\s　]*` +
		`(?:\p{Han}|\p{Hiragana}|\p{Katakana}|[A-Za-z]{3})`)
	bracketedRemark = regexp.MustCompile(`[(（【][^(（【)）】]*(?:\p{Han}|\p{Hiragana}|\p{Katakana}|[A-Za-z]{3})` +
		`[^(（【)）】]*[)）】][\s　]*$`)
)

func blankTo(line string, end int) string {
	return strings.Repeat(" ", utf8.RuneCountInString(line[:end])) + line[end:]
}

// Unquoted blanks the ">" before a quoted line, and all of a line that fences code.
func Unquoted(line string) string {
	rest := strings.TrimLeftFunc(line, func(r rune) bool { return IsBlank(r) || r == '>' || r == '＞' })
	if rest != "" && (rest[0] == '`' || rest[0] == '~') && fence.MatchString(strings.TrimSpace(rest)) {
		return ""
	}
	marks := line[:len(line)-len(rest)]
	if last := strings.LastIndexAny(marks, ">＞"); last >= 0 {
		_, size := utf8.DecodeRuneInString(marks[last:])
		return blankTo(line, last+size) // a tab after it may be a cell
	}
	return line
}

// Unlisted blanks the bullet or the number of an item in a list.
func Unlisted(line string) string { return blankMatch(line, listMark) }

func blankMatch(line string, mark *regexp.Regexp) string {
	rest := strings.TrimLeftFunc(line, IsBlank)
	if n := len(mark.FindString(rest)); n > 0 {
		return blankTo(line, len(line)-len(rest)+n)
	}
	return line
}

// WithoutQuotes blanks every quotation mark.
func WithoutQuotes(line string) string {
	return strings.Map(func(r rune) rune {
		if IsQuote(r) {
			return ' '
		}
		return r
	}, line)
}

// WithoutRemark cuts off a remark that follows #, //, ※ or ←, or that ends the line with
// words in brackets.
func WithoutRemark(line string) string {
	for _, remark := range []*regexp.Regexp{remarkMark, bracketedRemark} {
		if at := remark.FindStringIndex(line); at != nil {
			line = line[:at[0]]
		}
	}
	return line
}

// Bare does all of those to a line in a notation that has no Japanese in it. It also takes
// a label from the start, and unmarked Japanese from the end unless a digit or a Latin
// letter follows it: then more of the notation may follow too.
func Bare(line string) string {
	line = WithoutRemark(WithoutQuotes(blankMatch(Unlisted(Unquoted(line)), label)))
	if at := strings.IndexFunc(line, IsJapanese); at > 0 {
		notation, remark := strings.TrimSpace(line[:at]), strings.TrimSpace(line[at:])
		mayBeNotation := func(r rune) bool { return unicode.IsDigit(r) || unicode.Is(unicode.Latin, r) }
		if notation != "" && utf8.RuneCountInString(remark) > 1 && !strings.ContainsFunc(remark, mayBeNotation) {
			line = line[:at]
		}
	}
	return strings.TrimRightFunc(line, func(r rune) bool { return IsBlank(r) || r == '。' })
}
