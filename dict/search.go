package dict

import "slices"

// Search returns, in order, the numbers of the words that match pattern, where ? stands
// for one letter, * for any number, [あか] for either letter and [^あか] for any other. The
// pattern is folded, and must match the whole word. Any other character is an *Error.
func (d *Dictionary) Search(pattern string) ([]int, error) {
	m, err := compile(pattern)
	if err != nil {
		return nil, err
	}
	var found []int
	for i, k := range d.keys {
		if m.matches(k) {
			found = append(found, i)
		}
	}
	return found, nil
}

// A matcher follows every way of matching at once. Bit n of a state says that n
// letters of the pattern have matched.
type matcher struct {
	advance [1 << letterBits]uint16 // by letter, the states that it may leave
	stay    uint16                  // the states at a *
	accept  uint16
}

func compile(pattern string) (*matcher, error) {
	m := &matcher{accept: 1}
	runes := []rune(foldTyped(pattern))
	for at := 0; at < len(runes); at++ {
		first, last, negated := at, at, false
		switch runes[at] {
		case '*':
			m.stay |= m.accept
			continue
		case '?':
			first, negated = at+1, true
		case '[', '「': // which is what an IME makes of that key
			length := slices.IndexFunc(runes[at:], func(r rune) bool { return r == ']' || r == '」' })
			if length < 2 {
				return nil, &Error{Cause: OpenSet, Column: at + 1, Text: string(runes[at])}
			}
			first, last, negated = at+1, at+length-1, runes[at+1] == '^'
			if negated {
				first++
			}
			at += length
		}
		var listed [1 << letterBits]bool
		for i := first; i <= last; i++ {
			if !IsLetter(runes[i]) {
				return nil, &Error{Cause: BadLetter, Column: i + 1, Text: string(runes[i])}
			}
			listed[code(runes[i])] = true
		}
		for c := range m.advance {
			if listed[c] != negated {
				m.advance[c] |= m.accept
			}
		}
		m.accept <<= 1 // a pattern too long for any word shifts out, and accepts none
	}
	return m, nil
}

func (m *matcher) matches(k key) bool {
	state := uint16(1)
	for k != 0 && state != 0 {
		var c uint8
		c, k = k.cut()
		state = (state&m.advance[c])<<1 | state&m.stay
	}
	return state&m.accept != 0
}

// ByLength returns words sorted by falling length. Equals keep their order.
func (d *Dictionary) ByLength(words []int) []int {
	var byRank [MaxLength][]int
	for _, i := range words {
		rank := MaxLength - d.keys[i].length()
		byRank[rank] = append(byRank[rank], i)
	}
	return slices.Concat(byRank[:]...)
}
