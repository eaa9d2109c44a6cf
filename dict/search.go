package dict

// Search returns, in order, the numbers of the words that match pattern, where
// ? stands for one letter and * for any number. The pattern is folded, and must
// match the whole word. Any other character is an *Error.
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
	for i, r := range []rune(foldTyped(pattern)) {
		switch {
		case r == '*':
			m.stay |= m.accept
			continue
		case r == '?':
			for c := range m.advance {
				m.advance[c] |= m.accept
			}
		case IsLetter(r):
			m.advance[code(r)] |= m.accept
		default:
			return nil, &Error{Cause: BadLetter, Column: i + 1, Text: string(r)}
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
