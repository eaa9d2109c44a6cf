package search

// A reader takes an equation a piece at a time and gives up at the first piece
// that makes it false, so that a search over edits is cut early.
type reader struct {
	first     fraction // the value of the first side; its den is 0 until that ends
	sum, term fraction // of the side so far, without the number being read
	number    int64
	length    int  // of number
	before    byte // the piece before number
}

func newReader() reader { return reader{sum: fraction{0, 1}, term: fraction{1, 1}, before: '='} }

// read takes one piece, and reports whether the equation can still be true.
func (r *reader) read(piece byte, rules Rules) bool {
	if '0' <= piece && piece <= '9' {
		leadingZero := r.length > 0 && r.number == 0
		r.number = 10*r.number + int64(piece-'0')
		r.length++
		return !leadingZero
	}
	inTerm := piece == '*' || piece == '/'
	if r.length == 0 || r.number == 0 && (inTerm || r.before == '*' || r.before == '/') {
		return false
	}
	if r.before == '/' {
		r.term.den *= r.number
		if rules.WholeDivision && !r.term.whole() {
			return false
		}
	} else {
		r.term.num *= r.number
	}
	r.number, r.length, r.before = 0, 0, piece
	if inTerm {
		return true
	}
	r.sum, r.term = r.sum.add(r.term), fraction{1, 1}
	switch piece {
	case '-':
		r.term.num = -1
	case '=':
		side := r.sum
		r.sum = fraction{0, 1}
		if r.first.den != 0 {
			return side.num*r.first.den == r.first.num*side.den
		}
		r.first = side
	}
	return true
}

// ends reports whether what was read is a whole true equation.
func (r *reader) ends(rules Rules) bool { return r.first.den != 0 && r.read('=', rules) }

// True reports whether a line of at most 16 digits is a true equation.
func True(line []byte, rules Rules) bool {
	r := newReader()
	for _, piece := range line {
		if !r.read(piece, rules) {
			return false
		}
	}
	return r.ends(rules)
}
