package kirby

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
)

// The limits of a formula.
const (
	maxFormula = 400 // characters
	maxDepth   = 32
)

// A Formula gives the next frame's speed from v and r, in whole numbers. It has C's
// + - * / % << >>, comparisons, && || ! and ?:, and the functions abs, sign, min, max,
// bitand, bitor and bitxor. Division rounds toward zero, and >> rounds down.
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

var formulaSigns = strings.NewReplacer("×", "*", "·", "*", "÷", "/", "≦", "<=", "≤", "<=", "≧", ">=", "≥", ">=", "≠", "!=", "、", ",")

// ParseFormula reads a formula, which may start with "v =".
func ParseFormula(text string) (*Formula, error) {
	if utf8.RuneCountInString(text) > maxFormula {
		return nil, &Error{Cause: FormulaTooLong, Limit: maxFormula}
	}
	text = formulaSigns.Replace(fold(text))
	source := text
	if name, rest, found := strings.Cut(text, "="); found && strings.TrimSpace(name) == "v" && !strings.HasPrefix(rest, "=") {
		source = strings.Repeat(" ", len(text)-len(rest)) + rest
	}
	if strings.TrimSpace(source) == "" {
		return nil, &Error{Cause: NoFormula}
	}
	// The parser would drop what follows "//", which is division in Python.
	for _, banned := range []string{"//", "/*", ".."} {
		if before, _, found := strings.Cut(source, banned); found {
			return nil, &Error{Cause: FormulaUnknown, Column: utf8.RuneCountInString(before) + 1, Text: banned}
		}
	}
	// It has no shifts, but its range operator binds just as they do in C.
	tree, err := parser.Parse(strings.NewReplacer(">>", "..", "<<", "..").Replace(source))
	if err != nil {
		fault := &Error{Cause: FormulaSyntax}
		if e, ok := errors.AsType[*file.Error](err); ok {
			fault.Column = e.From + 1
		}
		return nil, fault
	}
	c := compiler{source: []rune(source)}
	root := c.compile(tree.Node, 1)
	if c.fault != nil {
		return nil, c.fault
	}
	return &Formula{text, root}, nil
}

// A compiler turns the parser's tree into closures, since the library's own evaluator
// divides in floating point.
type compiler struct {
	source []rune
	fault  *Error
}

func (c *compiler) written(node ast.Node) string {
	at := node.Location()
	return string(c.source[min(at.From, len(c.source)):min(max(at.To, at.From), len(c.source))])
}

func (c *compiler) compile(node ast.Node, depth int) term {
	if depth > maxDepth {
		c.fault = &Error{Cause: FormulaTooDeep, Limit: maxDepth}
		return nil
	}
	inner := func(nodes ...ast.Node) (terms []term) {
		for _, n := range nodes {
			terms = append(terms, c.compile(n, depth+1))
		}
		return terms
	}
	var t term
	name := c.written(node)
	switch n := node.(type) {
	case *ast.IntegerNode:
		if n.Value <= math.MaxInt32 {
			t = func(*scope) int { return n.Value }
		}
	case *ast.IdentifierNode:
		t = map[string]term{"v": func(s *scope) int { return s.v }, "r": func(s *scope) int { return s.r }}[n.Value]
	case *ast.ConditionalNode:
		parts := inner(n.Cond, n.Exp1, n.Exp2)
		t = func(s *scope) int {
			if parts[0](s) != 0 {
				return parts[1](s)
			}
			return parts[2](s)
		}
	case *ast.UnaryNode:
		t = unary(n.Operator, inner(n.Node)[0])
	case *ast.BinaryNode:
		if n.Operator != ".." {
			name = n.Operator
		}
		parts := inner(n.Left, n.Right)
		t = binary(name, parts[0], parts[1])
	case *ast.BuiltinNode:
		name, t = n.Name, call(n.Name, inner(n.Arguments...))
	case *ast.CallNode:
		name = c.written(n.Callee)
		t = call(name, inner(n.Arguments...))
	}
	if t == nil && c.fault == nil {
		c.fault = &Error{Cause: FormulaUnknown, Column: node.Location().From + 1, Text: name}
	}
	return t
}
