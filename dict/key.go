package dict

// A key is a folded word packed into one number, first letter highest, so that
// keys sort as the words do.
type key uint64

const (
	letterBits = 7
	firstShift = letterBits * (MaxLength - 1)
)

// pack returns the key of a folded word, or why it is not a usable word.
func pack(word string) (key, Cause) {
	var k key
	n := 0
	for _, r := range word {
		c := code(r)
		if c == 0 {
			return 0, BadLetter
		}
		k = k<<letterBits | key(c)
		n++
	}
	switch {
	case n < MinLength:
		return 0, TooShort
	case n > MaxLength:
		return 0, TooLong
	}
	return k << (letterBits * (MaxLength - n)), ""
}

// cut returns the code of the first letter and the key of the rest.
func (k key) cut() (uint8, key) {
	return uint8(k >> firstShift), k & (1<<firstShift - 1) << letterBits
}
