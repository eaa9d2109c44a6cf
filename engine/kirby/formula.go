package kirby

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// The limits of a formula.
const (
	maxFormula = 400 // characters
	maxDepth   = 32
)

// A Formula gives the next frame's speed from v and r, in whole numbers. It has C's
// + - * / % << >> & | ~, comparisons, && || ! and ?:, which bind as in C, and the functions abs,
// sign, min, max, bitand, bitor and bitxor. Division rounds toward zero, and >> rounds down.
type Formula struct {
	text string
	root term
}

// A scope holds a formula's variables, and the first fault in evaluating it.
type scope struct {
	v, r  int
	fault *Error
}

type term func(*scope) int

func (s *scope) fail(cause Cause) int {
	if s.fault == nil {
		s.fault = &Error{Cause: cause, Text: fmt.Sprintf("v = %d, r = %d", s.v, s.r)}
	}
	return 0
}

// bounded keeps every value within 32 bits, so that no product can wrap.
func (s *scope) bounded(n int) int {
	if n != int(int32(n)) {
		return s.fail(FormulaOverflow)
	}
	return n
}

func (f *Formula) at(s *scope, v int) int {
	s.v = v
	return f.root(s)
}

func (f *Formula) String() string { return f.text }

var (
	formulaSigns = strings.NewReplacer("×", "*", "·", "*", "÷", "/", "、", ",",
		"≦", "<=", "≤", "<=", "≧", ">=", "≥", ">=", "≠", "!=")
	assignment = regexp.MustCompile(`^v *=($|[^=])`)
)

// ParseFormula reads a formula, which may start with "v =".
func ParseFormula(text string) (*Formula, error) {
	if utf8.RuneCountInString(text) > maxFormula {
		return nil, &Error{Cause: FormulaTooLong, Limit: maxFormula}
	}
	text = formulaSigns.Replace(fold(text))
	p := formulaParser{source: text, tokens: formulaToken.FindAllStringIndex(text, -1)}
	if assignment.MatchString(text) {
		p.tokens = p.tokens[2:]
	}
	if len(p.tokens) == 0 {
		return nil, &Error{Cause: NoFormula}
	}
	root := p.conditional()
	p.expect("")
	if p.fault != nil {
		return nil, p.fault
	}
	return &Formula{text, root}, nil
}
