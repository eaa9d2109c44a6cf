package kirby

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Go's parser and the expression libraries each bind some operator otherwise than C does.

var formulaToken = regexp.MustCompile(`[\w.]+|<<|>>|[<>=!]=|&&|\|\||//|/\*|\*\*|\S`)

const relational = 6

// precedence is C's. ^ is left out, since people write it for a power.
var precedence = map[string]int{
	"||": 1, "or": 1, "&&": 2, "and": 2, "|": 3, "&": 4, "==": 5, "!=": 5,
	"<": relational, "<=": relational, ">": relational, ">=": relational,
	"<<": 7, ">>": 7, "+": 8, "-": 8, "*": 9, "/": 9, "%": 9,
}

// A formulaParser compiles tokens to closures by precedence climbing. After its first fault it sees
// no more tokens.
type formulaParser struct {
	source string
	tokens [][]int // the start and end of each that is left
	depth  int
	fault  *Error
}

func (p *formulaParser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.source[p.tokens[0][0]:p.tokens[0][1]]
}

// take moves past the next token if it is that one.
func (p *formulaParser) take(token string) bool {
	found := token != "" && p.peek() == token
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

// errorHere is a fault at the next token.
func (p *formulaParser) errorHere(cause Cause) *Error {
	at := len(p.source)
	if len(p.tokens) > 0 {
		at = p.tokens[0][0]
	}
	return &Error{Cause: cause, Column: utf8.RuneCountInString(p.source[:at]) + 1, Text: p.peek()}
}

func (p *formulaParser) fail(e *Error) term {
	if p.fault == nil {
		p.fault = e
	}
	p.tokens = nil
	return nil
}

// expect takes a token, where "" is the end.
func (p *formulaParser) expect(token string) {
	if p.peek() != token {
		p.unexpected()
	}
	p.take(token)
}

var wellFormed = regexp.MustCompile(`^([vr()?:,!~]|\d+|)$`)

func (p *formulaParser) unexpected() term {
	if precedence[p.peek()] > 0 || wellFormed.MatchString(p.peek()) {
		return p.fail(p.errorHere(FormulaSyntax))
	}
	return p.fail(p.errorHere(FormulaUnknown))
}

func (p *formulaParser) conditional() term {
	condition := p.binary(1)
	if !p.take("?") {
		return condition
	}
	yes := p.conditional()
	p.expect(":")
	no := p.conditional()
	return func(s *scope) int {
		if condition(s) != 0 {
			return yes(s)
		}
		return no(s)
	}
}

// binary reads operators that bind at least so tightly.
func (p *formulaParser) binary(least int) term {
	left, previous := p.unary(), 0
	for precedence[p.peek()] >= least {
		operator := p.peek()
		level := precedence[operator]
		if level == relational && previous == relational { // 0 < v < 5 means one thing in C, and another in mathematics
			return p.fail(p.errorHere(FormulaAmbiguous))
		}
		p.take(operator)
		left, previous = binary(operator, left, p.binary(level+1)), level
	}
	return left
}

func (p *formulaParser) unary() term {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		return p.fail(&Error{Cause: FormulaTooDeep, Limit: maxDepth})
	}
	token := p.peek()
	switch token {
	case "+", "-", "!", "~", "not":
		p.take(token)
		return unary(token, p.unary())
	case "(":
		p.take(token)
		inner := p.conditional()
		p.expect(")")
		return inner
	case "v":
		p.take(token)
		return func(s *scope) int { return s.v }
	case "r":
		p.take(token)
		return func(s *scope) int { return s.r }
	case "abs", "sign", "min", "max", "bitand", "bitor", "bitxor":
		return p.call()
	}
	return p.number()
}

func (p *formulaParser) call() term {
	misused := p.errorHere(FormulaUnknown)
	name := p.peek()
	p.take(name)
	p.expect("(")
	arguments := []term{p.conditional()}
	for p.take(",") {
		arguments = append(arguments, p.conditional())
	}
	p.expect(")")
	if t := call(name, arguments); t != nil {
		return t
	}
	return p.fail(misused)
}

func (p *formulaParser) number() term {
	token := p.peek()
	n, err := strconv.ParseInt(token, 0, 32)
	octal := len(token) > 1 && token[0] == '0' && !strings.ContainsAny(token, "xbo") // in C, but seldom meant so
	switch {
	case token == "" || token[0] < '0' || token[0] > '9':
		return p.unexpected()
	case err != nil || octal:
		return p.fail(p.errorHere(FormulaUnknown))
	}
	p.take(token)
	return func(*scope) int { return int(n) }
}
