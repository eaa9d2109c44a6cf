package dice

import (
	"math/big"
	"strings"
)

// A Rule is one that an equation can break.
type Rule string

// The rules. An equation that breaks several is given the first in this order.
const (
	RulePieces      Rule = "pieces"       // it needs a piece that the player does not have
	RuleSign        Rule = "sign"         // + or - stands before a number, with none before it
	RuleSyntax      Rule = "syntax"       // it is not numbers with an operator or "=" between them
	RuleLeadingZero Rule = "leading-zero" // a number of two or more digits starts with 0
	RuleZeroOperand Rule = "zero-operand" // 0 stands beside * or /
	RuleFraction    Rule = "fraction"     // a division is not whole, under Rules.WholeDivision
	RuleUnequal     Rule = "unequal"      // two sides differ
)

// A Fault is a rule broken by one line of a table.
type Fault struct {
	Equation   int // index into Table.Equations
	Rule       Rule
	Start, End int // the pieces at fault are line[Start:End]

	// For RuleUnequal, the values of the first side and of the side at fault,
	// such as "-3" or "7/2".
	First, Other string
}

// A Verdict is the referee's ruling on a table.
type Verdict struct {
	Unused int     // pieces outside true equations
	Faults []Fault // at most one a line, in order
}

// Valid reports whether every line is a true equation.
func (v Verdict) Valid() bool { return len(v.Faults) == 0 }

// Check referees a table. Empty lines are ignored.
func Check(t Table) Verdict {
	tray := t.Roll.Pieces()
	verdict := Verdict{Unused: len(tray)}
	for i, line := range t.Equations {
		if line == "" {
			continue
		}
		rest, fault := takeLine(tray, line, t.Roll.rules)
		if fault == nil {
			tray = rest
			fault = checkEquation(line, t.Roll.rules)
		}
		if fault == nil {
			verdict.Unused -= len(line)
			continue
		}
		fault.Equation = i
		verdict.Faults = append(verdict.Faults, *fault)
	}
	return verdict
}

// takeLine removes the pieces of a line from the tray.
func takeLine(tray, line string, rules Rules) (rest string, fault *Fault) {
	for at, piece := range []byte(line) {
		if !isDigit(piece) && !isOperator(piece) && piece != '=' {
			return "", &Fault{Rule: RuleSyntax, Start: at, End: at + 1}
		}
	}
	for at, piece := range []byte(line) {
		var ok bool
		tray, ok = rules.take(tray, piece)
		if !ok {
			return "", &Fault{Rule: RulePieces, Start: at, End: at + 1}
		}
	}
	return tray, nil
}

// A number is a run of digits in a line, and the pieces on either side of it.
// Each end of the line counts as "=".
type number struct {
	start, end    int
	before, after byte
}

// numbersOf cuts a line at every operator and "=". A number is empty where two
// of those meet.
func numbersOf(line string) []number {
	var numbers []number
	next := number{before: '='}
	for at, piece := range []byte(line + "=") {
		if !isDigit(piece) {
			next.end, next.after = at, piece
			numbers = append(numbers, next)
			next = number{start: at + 1, before: piece}
		}
	}
	return numbers
}

// inProduct reports whether * or / stands beside the number.
func (n number) inProduct() bool { return strings.ContainsAny(string([]byte{n.before, n.after}), "*/") }

// checkEquation returns the first rule that a line of pieces breaks, or nil.
func checkEquation(line string, rules Rules) *Fault {
	numbers := numbersOf(line)
	for i, n := range numbers {
		if n.start < n.end {
			continue
		}
		if (n.after == '+' || n.after == '-') && numbers[i+1].start < numbers[i+1].end {
			return &Fault{Rule: RuleSign, Start: n.end, End: numbers[i+1].end}
		}
		return &Fault{Rule: RuleSyntax, Start: max(n.start-1, 0), End: min(n.end+1, len(line))}
	}
	if !strings.Contains(line, "=") {
		return &Fault{Rule: RuleSyntax, End: len(line)}
	}
	for _, n := range numbers {
		if line[n.start] == '0' && n.end-n.start > 1 {
			return &Fault{Rule: RuleLeadingZero, Start: n.start, End: n.end}
		}
	}
	for _, n := range numbers {
		if line[n.start] == '0' && n.inProduct() {
			return &Fault{Rule: RuleZeroOperand, Start: n.start, End: n.end}
		}
	}
	return compareSides(line, numbers, rules)
}

// compareSides works each side out from left to right, * and / first.
func compareSides(line string, numbers []number, rules Rules) (unequal *Fault) {
	var first, side, term *big.Rat
	var sideStart, termStart int
	for _, n := range numbers {
		value, _ := new(big.Rat).SetString(line[n.start:n.end])
		switch n.before {
		case '=':
			side, sideStart = new(big.Rat), n.start
			term, termStart = value, n.start
		case '+':
			term, termStart = value, n.start
		case '-':
			term, termStart = value.Neg(value), n.start
		case '*':
			term.Mul(term, value)
		case '/':
			term.Quo(term, value)
			if rules.WholeDivision && !term.IsInt() {
				return &Fault{Rule: RuleFraction, Start: termStart, End: n.end}
			}
		}
		if n.after != '*' && n.after != '/' {
			side.Add(side, term)
		}
		switch {
		case n.after != '=':
		case first == nil:
			first = side
		case unequal == nil && side.Cmp(first) != 0:
			unequal = &Fault{Rule: RuleUnequal, Start: sideStart, End: n.end}
			unequal.First, unequal.Other = first.RatString(), side.RatString()
		}
	}
	return unequal
}
