package dice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kaiseki/internal/base/textfile"
)

// maxText is far more characters than any table needs, however it is spaced.
const maxText = 1000

// written holds every character of a valid table as String writes it.
const written = "0123456789+-*/=:, "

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
	if strings.ContainsRune(written, typed) {
		return byte(typed)
	}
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
		lines[i] = fmt.Sprintf("%-*s", utf8.RuneCountInString(line), stripLine(line))
	}
	return []rune(strings.Join(lines, "\n")), nil
}

// stripLine is textfile.Bare, but quick on the lines that String writes, of which a long match
// has thousands. Three digits cannot be the number of an item in a list.
func stripLine(line string) string {
	rest := strings.TrimLeft(line, " ")
	if len(rest)-len(strings.TrimLeft(rest, "0123456789")) >= 3 && strings.Trim(rest, written) == "" {
		return line
	}
	return textfile.Bare(line)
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
//
// The roll may be left out if the leftover dice follow the equations, as in
// "30*7=210, 6=6=6+4-4, 9": all the dice of the text are then the roll.
func ParseTable(text string, rules Rules) (Table, error) {
	typed, err := stripPasted(text)
	if err != nil {
		return Table{}, err
	}
	colon, equals := indexOf(typed, ':'), indexOf(typed, '=')
	switch {
	case colon >= 0:
	case equals < 0 || countDigits(typed[:equals]) > rules.Digits: // a roll, even if its colon is missing
		colon = len(typed)
	default:
		return parseWithoutRoll(typed, rules)
	}
	roll, err := parseRoll(typed[:colon], rules)
	if err != nil {
		return Table{}, err
	}
	laid, err := parseLaid(typed, colon+1)
	if err != nil {
		return Table{}, err
	}
	table := Table{Roll: roll}
	for part := range strings.SplitSeq(laid, ",") {
		// Spaces part equations, as in "1=1 2=2", only if each then has its own "=".
		equations := splitBetweenNumbers(part)
		if slices.ContainsFunc(equations, lacksEquals) {
			equations = []string{strings.Join(equations, "")}
		}
		table.Equations = append(table.Equations, equations...)
	}
	return table, nil
}

func parseWithoutRoll(typed []rune, rules Rules) (Table, error) {
	laid, err := parseLaid(typed, 0)
	if err != nil {
		return Table{}, err
	}
	dice := []rune(laid)
	for i, c := range []byte(laid) {
		if !isDigit(c) && !isOperator(c) {
			dice[i] = ' '
		}
	}
	roll, err := parseRoll(dice, rules)
	if fault, ok := errors.AsType[*Error](err); ok {
		causes := map[Cause]Cause{DigitCount: LaidDigitCount, OperatorCount: LaidOperatorCount}
		fault.Cause = cmp.Or(causes[fault.Cause], fault.Cause)
		return Table{}, fault
	}
	table := Table{Roll: roll}
	for part := range strings.SplitSeq(laid, ",") {
		table.Equations = append(table.Equations, splitBetweenNumbers(part)...)
	}
	isLeftover := func(part string) bool { return lacksEquals(part) || strings.Trim(part, "=") == "" }
	table.Equations = slices.DeleteFunc(table.Equations, isLeftover)
	if len(table.Equations) == 0 {
		table.Equations = nil
	}
	return table, nil
}

// parseLaid returns the ASCII form of the equations that start at an index.
func parseLaid(typed []rune, start int) (string, error) {
	var laid []byte
	for i := start; i < len(typed); i++ {
		c, isPiece := Piece(typed[i])
		if !isPiece && strings.IndexByte(" ,"+illegalSigns, c) < 0 {
			return "", &Error{Cause: UnknownPiece, Column: i + 1, Text: string(typed[i])}
		}
		laid = append(laid, c)
	}
	return string(laid), nil
}

// splitBetweenNumbers cuts a text where a space parts two numbers, and drops its other spaces.
func splitBetweenNumbers(text string) []string {
	var parts []string
	for word := range strings.FieldsSeq(text) {
		last := len(parts) - 1
		if last < 0 || isDigit(word[0]) && isDigit(parts[last][len(parts[last])-1]) {
			parts = append(parts, word)
		} else {
			parts[last] += word
		}
	}
	return parts
}

func lacksEquals(part string) bool { return !strings.Contains(part, "=") }

func indexOf(typed []rune, c byte) int {
	return slices.IndexFunc(typed, func(r rune) bool { return toASCII(r) == c })
}

func countDigits(typed []rune) (digits int) {
	for _, r := range typed {
		if isDigit(toASCII(r)) {
			digits++
		}
	}
	return digits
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
