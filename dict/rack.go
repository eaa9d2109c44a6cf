package dict

import "kaiseki/internal/base/textfile"

// Spellable returns those of words that a rack can spell, in the same order. Each
// letter of rack is used once, and each ? there stands for any one letter. The
// letters of unlimited never run out. Both are folded, and may have spaces and
// commas; any other character is an *Error.
func (d *Dictionary) Spellable(words []int, rack, unlimited string) ([]int, error) {
	var stock stock
	if err := stock.add(rack, 1); err != nil {
		return nil, err
	}
	if err := stock.add(unlimited, MaxLength); err != nil {
		return nil, err
	}
	var found []int
	for _, i := range words {
		if stock.spells(d.keys[i]) {
			found = append(found, i)
		}
	}
	return found, nil
}

// A stock counts letters by their code, and blanks at 0.
type stock [1 << letterBits]int8

func (s *stock) add(letters string, each int8) error {
	for i, r := range []rune(Fold(letters)) {
		if textfile.IsDash(r) {
			r = 'ー'
		}
		switch {
		case IsLetter(r) || r == '?':
			s[code(r)] = min(s[code(r)]+each, MaxLength)
		case !textfile.IsBlank(r) && r != ',' && r != '、':
			return &Error{Cause: BadLetter, Column: i + 1, Text: string(r)}
		}
	}
	return nil
}

// spells uses up its own copy of the stock.
func (s *stock) spells(k key) bool {
	left := *s
	for k != 0 {
		var c uint8
		c, k = k.cut()
		if left[c] == 0 {
			c = 0
		}
		left[c]--
		if left[c] < 0 {
			return false
		}
	}
	return true
}
