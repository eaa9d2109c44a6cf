package dice

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

// The words of a file.
const (
	rulesKey   = "rules"
	roundKey   = "round"
	playerKey  = "player"
	absentWord = "absent"
	countWord  = "left"
)

// bars part a player's name from their entry.
const bars = "|｜"

var (
	labelledCount = regexp.MustCompile(`^[\s\p{Zs}]*(?i:` + countWord + `|残り)[\s\p{Zs}]*([0-9０-９]+)[\s\p{Zs}]*個?[,、，]?`)
	loneCount     = regexp.MustCompile(`^([0-9]{1,2}) ?個?$`)
)

// ParseLine reads one line of a file by itself, for a caller that answers lines as they come.
// The entry has the line's table, if it has one, and the rules for the lines after it.
func ParseLine(text string, rules Rules) (entry Entry, err error) {
	switch key, value := cutKey(text); {
	case key == rulesKey:
		value, _ = cutComment(value)
		entry.Rules, err = parseRules(value)
	case key == playerKey:
		_, entry, err = parsePlayer(text, value, rules)
	case key == roundKey || isComment(text):
		entry.Rules = rules
	default:
		entry, err = parseTableEntry(text, rules)
	}
	return entry, err
}

// fold is the form in which words are compared.
func fold(text string) string {
	return strings.ToLower(width.Fold.String(strings.TrimFunc(text, isPadding)))
}

// isPadding reports whether r is blank, or what a spreadsheet writes for empty cells.
func isPadding(r rune) bool { return textfile.IsBlank(r) || r == ',' || r == ';' }

// cutKey splits "key: value", in either width. The key is "" unless it is one of a file's.
func cutKey(line string) (key, value string) {
	at := strings.IndexAny(line, ":：")
	if at < 0 {
		return "", line
	}
	key = fold(textfile.Unquoted(line[:at]))
	if key != rulesKey && key != roundKey && key != playerKey {
		return "", line
	}
	_, size := utf8.DecodeRuneInString(line[at:])
	return key, line[at+size:]
}

// cutComment splits a line before any "#".
func cutComment(line string) (rest, comment string) {
	if at := strings.IndexAny(line, "#＃"); at >= 0 {
		return line[:at], strings.TrimSpace(line[at:])
	}
	return line, ""
}

// isComment reports whether a line is empty or all remark.
func isComment(line string) bool {
	key, _ := cutKey(line)
	return key == "" && strings.TrimFunc(stripLine(line), isPadding) == ""
}

// SplitRemark parts a line into what ParseTable reads, which keeps its columns, and the label
// and remark that it passes over. Quotation marks and a chat's ">" are neither.
func SplitRemark(line string) (data, remark string) {
	data = stripLine(line)
	if data == line {
		return data, ""
	}
	letters := []rune(textfile.Unquoted(line))
	end := min(utf8.RuneCountInString(data), len(letters))
	start := max(end-utf8.RuneCountInString(strings.TrimLeftFunc(data, textfile.IsBlank)), 0)
	isNoise := func(r rune) bool { return isPadding(r) || textfile.IsQuote(r) || r == '。' }
	label := strings.TrimFunc(string(letters[:start]), isNoise)
	remark = strings.TrimLeftFunc(string(letters[end:]), isNoise)
	return data, strings.TrimSpace(label + " " + remark)
}

func parseRules(text string) (Rules, error) {
	r := StandardRules()
	counts := map[string]*int{"digits": &r.Digits, "operators": &r.Operators, "chips": &r.Chips}
	switches := map[string]*bool{"whole-division": &r.WholeDivision, "turn-six": &r.TurnSix}
	words := strings.FieldsFunc(fold(text), func(r rune) bool { return isPadding(r) || r == '、' })
	for i := 0; i < len(words); i++ {
		word := words[i]
		if on := switches[word]; on != nil {
			*on = true
			continue
		}
		i++
		if counts[word] == nil || i == len(words) {
			return r, &Error{Cause: UnknownRule, Text: textfile.Excerpt(word)}
		}
		n, err := strconv.Atoi(words[i])
		if err != nil {
			return r, &Error{Cause: UnknownRule, Text: word}
		}
		*counts[word] = n
	}
	return r, r.Validate()
}

// parsePlayer reads the value of a "player:" line. A name or a remark may have a bar in it
// too, so if the last bar gives no entry, the first is tried.
func parsePlayer(line, value string, rules Rules) (name string, entry Entry, err error) {
	last := strings.LastIndexAny(value, bars)
	if last < 0 {
		return "", Entry{}, &Error{Cause: PlayerWithoutBar}
	}
	for _, bar := range []int{last, strings.IndexAny(value, bars)} {
		text := strings.TrimLeft(value[bar:], bars)
		entry, fault := parsePlayerEntry(text, rules)
		if fault == nil {
			return unquoteName(strings.TrimSpace(value[:bar])), entry, nil
		}
		if err == nil {
			err = shiftColumn(fault, line, text)
		}
	}
	return "", Entry{}, err
}

// parsePlayerEntry reads a count, a table, both, the word for absence, or nothing.
func parsePlayerEntry(text string, rules Rules) (Entry, error) {
	if match := labelledCount.FindStringSubmatch(text); match != nil {
		rest := text[len(match[0]):]
		entry, err := parseTableEntry(rest, rules)
		if err != nil {
			return entry, shiftColumn(err, text, rest)
		}
		return withCount(entry, match[1])
	}
	entry, err := parseTableEntry(text, rules)
	if err == nil {
		return entry, nil
	}
	data, _ := SplitRemark(text)
	if match := loneCount.FindStringSubmatch(fold(data)); match != nil {
		return withCount(entry, match[1])
	}
	if fold(data) == absentWord {
		entry.Absent = true
		return entry, nil
	}
	return entry, err
}

func withCount(entry Entry, digits string) (Entry, error) {
	count, _ := strconv.Atoi(fold(digits)) // too large a number comes out as the largest, which is refused
	err := entry.SetCount(count)
	return entry, err
}

// parseTableEntry reads a table, or nothing, and any remark.
func parseTableEntry(text string, rules Rules) (entry Entry, err error) {
	data, remark := SplitRemark(text)
	entry = Entry{Rules: rules, Remark: asComment(remark)}
	if strings.TrimFunc(data, isPadding) != "" {
		entry.Table, err = ParseTable(data, rules)
	}
	return entry, err
}

// shiftColumn makes an error in the end of a line count its column from the line's start.
func shiftColumn(err error, line, end string) error {
	if fault, ok := errors.AsType[*Error](err); ok && fault.Column > 0 {
		fault.Column += utf8.RuneCountInString(line) - utf8.RuneCountInString(end)
	}
	return err
}

// A name is written in Go's quoted form only if it would not otherwise read back the same, so
// other quotation marks are part of the name.

func quoteName(name string) string {
	if !needsQuotes(name) {
		return name
	}
	return strings.ReplaceAll(strconv.QuoteToGraphic(name), textfile.Replacement, `\ufffd`)
}

func unquoteName(text string) string {
	if name, err := strconv.Unquote(text); err == nil && text[0] == '"' && needsQuotes(name) {
		return name
	}
	return text
}

func needsQuotes(name string) bool {
	return name != strings.TrimSpace(name) || strings.ContainsFunc(name, isUnwritable) || unquoteName(name) != name
}

// isUnwritable reports whether r would end a line, or pass for damage to the file.
func isUnwritable(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || r == utf8.RuneError || r == '\ufeff'
}
