package search

// An evaluator takes an equation a piece at a time and gives up at the first piece
// that makes it false, so that a search over edits is cut early.
type evaluator struct {
	first     fraction // the value of the first side; its den is 0 until that ends
	sum, term fraction // of the side so far, without the number being read
	number    int64
	length    int  // of number
	before    byte // the piece before number
}

func newEvaluator() evaluator {
	return evaluator{sum: fraction{0, 1}, term: fraction{1, 1}, before: '='}
}

// read takes one piece, and reports whether the equation can still be true.
func (e *evaluator) read(piece byte, rules Rules) bool {
	if '0' <= piece && piece <= '9' {
		leadingZero := e.length > 0 && e.number == 0
		e.number = 10*e.number + int64(piece-'0')
		e.length++
		return !leadingZero
	}
	inTerm := piece == '*' || piece == '/'
	if e.length == 0 || e.number == 0 && (inTerm || e.before == '*' || e.before == '/') {
		return false
	}
	if e.before == '/' {
		e.term.den *= e.number
		if rules.WholeDivision && !e.term.whole() {
			return false
		}
	} else {
		e.term.num *= e.number
	}
	e.number, e.length, e.before = 0, 0, piece
	if inTerm {
		return true
	}
	e.sum, e.term = e.sum.add(e.term), fraction{1, 1}
	switch piece {
	case '-':
		e.term.num = -1
	case '=':
		side := e.sum
		e.sum = fraction{0, 1}
		if e.first.den != 0 {
			return side.num*e.first.den == e.first.num*side.den
		}
		e.first = side
	}
	return true
}

// finish reports whether what was read is a whole true equation.
func (e *evaluator) finish(rules Rules) bool { return e.first.den != 0 && e.read('=', rules) }

// IsTrue reports whether a line of at most 16 digits is a true equation.
func IsTrue(line []byte, rules Rules) bool {
	e := newEvaluator()
	for _, piece := range line {
		if !e.read(piece, rules) {
			return false
		}
	}
	return e.finish(rules)
}
