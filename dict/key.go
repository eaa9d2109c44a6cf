package dict

import (
	"math/bits"
	"strings"
)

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
	return k.aligned(n)
}

// aligned moves n letters from the low end to their places.
func (k key) aligned(n int) (key, Cause) {
	switch {
	case n < MinLength:
		return 0, TooShort
	case n > MaxLength:
		return 0, TooLong
	}
	return k << (letterBits * (MaxLength - n)), ""
}

// foldAndPack is pack for any spelling. It folds only what needs it.
func foldAndPack(text string) (k key, word string, cause Cause) {
	k, cause = pack(text)
	if cause != BadLetter {
		return k, text, cause
	}
	word = foldTyped(text)
	k, cause = pack(word)
	return k, word, cause
}

// plainCodes is codes for the kana that fold to one letter whatever is beside them.
var plainCodes = func() (table [len(codes)]uint8) {
	for r := firstKana; r <= 'ー'; r++ {
		if !needsNormalizing(r) && hiragana(r) != 'ゔ' {
			table[r-firstKana] = code(large(hiragana(r)))
		}
	}
	return table
}()

// longestFolded spares folding a whole file that is one line.
const longestFolded = 4 << 10

// keyOf is foldAndPack without the folded text, which most words can do without.
func keyOf(text string) (key, Cause) {
	var k key
	for _, r := range text {
		if r < firstKana || r > 'ー' || plainCodes[r-firstKana] == 0 {
			if len(text) > longestFolded {
				return 0, BadLetter
			}
			k, _, cause := foldAndPack(text)
			return k, cause
		}
		k = k<<letterBits | key(plainCodes[r-firstKana])
	}
	return k.aligned(len(text) / letterSize)
}

// writeTo spells the word.
func (k key) writeTo(b *strings.Builder) {
	for k != 0 {
		var c uint8
		c, k = k.cut()
		b.WriteString(Letters[int(c-1)*letterSize:][:letterSize])
	}
}

// prefix returns the key of the first n letters.
func (k key) prefix(n int) key { return k &^ (1<<(letterBits*(MaxLength-n)) - 1) }

// cut returns the code of the first letter and the key of the rest.
func (k key) cut() (uint8, key) {
	return uint8(k >> firstShift), k & (1<<firstShift - 1) << letterBits
}

func (k key) length() int { return MaxLength - bits.TrailingZeros64(uint64(k))/letterBits }
