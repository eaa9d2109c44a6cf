package dice

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

// maxText is far more characters than any table needs, however it is spaced.
const maxText = 1000

// spellings holds the other ways that people write a piece or a separator, once
// full-width forms are narrowed.
var spellings = map[byte]string{
	'*': "×xX✕✖⨯∗",
	'/': "÷∕⁄➗",
	'+': "➕",
	',': "、､;\n",
}

// illegalSigns are signs of arithmetic that the game does not have. On a table they
// break a rule, where any other character is bad input.
const illegalSigns = "()[]{}.^"

// Piece returns the piece that a typed character stands for, such as * for ×.
func Piece(typed rune) (piece byte, ok bool) {
	c := toASCII(typed)
	return c, isDigit(c) || isOperator(c) || c == '='
}

// toASCII is the ASCII form of a character, a space for anything blank, or 0.
func toASCII(typed rune) byte {
	if narrow := width.LookupRune(typed).Narrow(); narrow != 0 {
		typed = narrow
	}
	for c, others := range spellings {
		if strings.ContainsRune(others, typed) {
			return c
		}
	}
	switch {
	case textfile.IsDash(typed):
		return '-'
	case textfile.IsBlank(typed):
		return ' '
	case typed < utf8.RuneSelf:
		return byte(typed)
	}
	return 0
}

// stripPasted returns text without what a blog or a chat puts around each line. The rest keeps
// its columns.
func stripPasted(text string) ([]rune, error) {
	if utf8.RuneCountInString(text) > maxText {
		return nil, &Error{Cause: TooLong, Column: maxText + 1, Want: maxText}
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = fmt.Sprintf("%-*s", utf8.RuneCountInString(line), textfile.Bare(line))
	}
	return []rune(strings.Join(lines, "\n")), nil
}

// ParseRoll reads digits and operators, in any order and spacing. It ignores the
// numbering, quotation marks and remark of a line from a blog or a chat.
func ParseRoll(text string, rules Rules) (Roll, error) {
	typed, err := stripPasted(text)
	if err != nil {
		return Roll{}, err
	}
	return parseRoll(typed, rules)
}

func parseRoll(text []rune, rules Rules) (Roll, error) {
	if err := rules.Validate(); err != nil {
		return Roll{}, err
	}
	var dice []byte
	digits := diceCounter{cause: DigitCount, want: rules.Digits}
	ops := diceCounter{cause: OperatorCount, want: rules.Operators}
	for i, typed := range text {
		switch c := toASCII(typed); {
		case isDigit(c):
			dice = append(dice, c)
			digits.count(i + 1)
		case isOperator(c):
			dice = append(dice, c)
			ops.count(i + 1)
		case c == '=':
			return Roll{}, &Error{Cause: EqualsInRoll, Column: i + 1, Text: string(typed)}
		case c != ' ' && c != ',':
			return Roll{}, &Error{Cause: UnknownPiece, Column: i + 1, Text: string(typed)}
		}
	}
	for _, t := range []diceCounter{digits, ops} {
		if t.got != t.want {
			return Roll{}, t.fault(max(digits.last, ops.last))
		}
	}
	return newRoll(dice, rules), nil
}

// A diceCounter counts the dice of one kind, and remembers where to point if the
// count is wrong.
type diceCounter struct {
	cause           Cause
	got, want       int
	last, firstOver int // columns
}

func (t *diceCounter) count(column int) {
	t.got++
	t.last = column
	if t.got == t.want+1 {
		t.firstOver = column
	}
}

func (t *diceCounter) fault(end int) *Error {
	column := t.firstOver
	if t.got == 0 {
		column = end + 1
	} else if t.got < t.want {
		column = t.last + 1
	}
	return &Error{Cause: t.cause, Column: column, Got: t.got, Want: t.want}
}

// ParseTable reads a roll and, after a colon, equations with commas between
// them. It does not judge the equations: Check does.
func ParseTable(text string, rules Rules) (Table, error) {
	typed, err := stripPasted(text)
	if err != nil {
		return Table{}, err
	}
	colon := slices.IndexFunc(typed, func(r rune) bool { return toASCII(r) == ':' })
	if colon < 0 {
		colon = len(typed)
	}
	roll, err := parseRoll(typed[:colon], rules)
	if err != nil {
		return Table{}, err
	}
	var laid []byte
	for i := colon + 1; i < len(typed); i++ {
		c, isPiece := Piece(typed[i])
		if !isPiece && strings.IndexByte(" ,"+illegalSigns, c) < 0 {
			return Table{}, &Error{Cause: UnknownPiece, Column: i + 1, Text: string(typed[i])}
		}
		laid = append(laid, c)
	}
	table := Table{Roll: roll}
	for part := range strings.SplitSeq(string(laid), ",") {
		table.Equations = append(table.Equations, splitAtSpaces(part)...)
	}
	return table, nil
}

// splitAtSpaces drops the spaces of an equation. Where they part two numbers and
// every part has its own "=", as in "1=1 2=2", they part equations.
func splitAtSpaces(text string) []string {
	var parts []string
	for word := range strings.FieldsSeq(text) {
		last := len(parts) - 1
		if last < 0 || isDigit(word[0]) && isDigit(parts[last][len(parts[last])-1]) {
			parts = append(parts, word)
		} else {
			parts[last] += word
		}
	}
	if slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(part, "=") }) {
		return []string{strings.Join(parts, "")}
	}
	return parts
}

// String is the text that ParseRoll reads, such as "001234466679 *+-".
func (r Roll) String() string { return strings.TrimSpace(r.digits + " " + r.operators) }

// String is the text that ParseTable reads. Empty lines are left out.
func (t Table) String() string {
	laid := slices.DeleteFunc(slices.Clone(t.Equations), func(line string) bool { return line == "" })
	if len(laid) == 0 {
		return t.Roll.String()
	}
	return t.Roll.String() + " : " + strings.Join(laid, ", ")
}
