package search

import (
	"math"
	"math/bits"

	"kaiseki/engine/mahjong/internal/bound"
)

const maxDigits = 18

var powersOfTen = func() (t [maxDigits + 1]int64) {
	t[0] = 1
	for i := 1; i < len(t); i++ {
		t[i] = 10 * t[i-1]
	}
	return t
}()

// A format is one way to lay out a bag with no operator.
type format struct {
	length     int8 // digits in all
	places     int8 // digits after the point
	twoDigitNs int8 // how many n write two digits
	bounds     bound.Range
}

func (s *bagSpace) formats(b *bag) (all []format) {
	tiles := b.sum(0, anyN)
	if s.TenAlone && b.counts[ten] > 0 && tiles > 1 {
		return nil
	}
	for wide := range int(b.counts[anyN]) + 1 {
		length := tiles + int(b.counts[ten]) + wide
		if wide > 0 && s.MostN < 10 || length > maxDigits {
			break
		}
		for places := range length {
			if (places > 0) == (b.counts[point] > 0) {
				all = append(all, format{length: int8(length), places: int8(places), twoDigitNs: int8(wide)})
			}
		}
	}
	return all
}

// digitsIn gives the strings of digits, as whole numbers, whose values may lie in w.
func (f *format) digitsIn(w bound.Range) (least, most int64) {
	if f.places > 0 {
		scale := float64(powersOfTen[f.places])
		w = bound.Range{Lo: w.Lo * scale * (1 - 0x1p-51), Hi: w.Hi * scale * (1 + 0x1p-51)}
	}
	least, most = 0, powersOfTen[f.length]-1
	if w.Lo > bound.Cap || w.Hi < 0 {
		return 1, 0
	}
	if w.Lo > 0 {
		least = int64(math.Ceil(w.Lo))
	}
	if w.Hi < bound.Cap {
		most = min(most, int64(w.Hi))
	}
	return least, most
}

func (f *format) value(digits int64) bound.Range {
	return bound.Fraction(digits, powersOfTen[f.places])
}

// A numberBuilder finds the highest or the lowest number in a range that a bag can write.
type numberBuilder struct {
	left          [anyN + 1]uint8 // the tiles not yet placed; anyN counts the n of one digit
	twoDigitNs    uint8
	leastN, mostN int64
	places        int
	highFirst     bool
	placed        [maxDigits + 1]byte // the tile that starts with this many digits to go
}

func (s *bagSpace) newNumberBuilder(b *bag, f *format, highFirst bool) numberBuilder {
	p := numberBuilder{
		twoDigitNs: uint8(f.twoDigitNs), leastN: int64(s.LeastN), mostN: int64(s.MostN),
		places: int(f.places), highFirst: highFirst,
	}
	copy(p.left[:], b.counts[:])
	p.left[anyN] -= p.twoDigitNs
	return p
}

// build places the last length digits, which must make a number from least to most.
func (p *numberBuilder) build(length int, least, most int64) (digits int64, ok bool) {
	if length == 0 {
		return 0, true
	}
	unit := powersOfTen[length-1]
	low, high := max(least, 0)/unit, min(most/unit, 9)
	d, step := low, int64(1)
	if p.highFirst {
		d, step = high, -1
	}
	for ; d >= low && d <= high; d += step {
		// A digit tile goes before an n, which could stand for it later just as well.
		k := d
		if p.left[d] == 0 && d >= p.leastN && d <= p.mostN {
			k = anyN
		}
		pairs := d > 0 && length >= 2 && length-1 != p.places && (p.twoDigitNs > 0 || d == 1 && p.left[ten] > 0)
		lo, hi := least-d*unit, most-d*unit
		if pairs {
			digits, ok = p.buildFromPair(length, d, lo, hi)
			if ok && p.highFirst {
				lo = digits + 1
			} else if ok {
				hi = digits - 1
			}
		}
		if p.left[k] > 0 && lo <= hi && hi >= 0 && lo < unit {
			kept := p.placed
			p.left[k]--
			rest, found := p.build(length-1, lo, hi)
			p.left[k]++
			if found {
				p.placed[length] = kinds[k]
				return d*unit + rest, true
			}
			p.placed = kept
		}
		if ok {
			return d*unit + digits, true
		}
	}
	return 0, false
}

// buildFromPair is build for a first tile that writes two digits, of which first is one.
func (p *numberBuilder) buildFromPair(length int, first, least, most int64) (digits int64, ok bool) {
	unit := powersOfTen[length-2]
	low, high := max(least, 0)/unit, min(most/unit, 9)
	d, step := low, int64(1)
	if p.highFirst {
		d, step = high, -1
	}
	for ; d >= low && d <= high; d += step {
		left, tile, n := &p.twoDigitNs, byte('n'), 10*first+d
		if n == 10 && p.left[ten] > 0 {
			left, tile = &p.left[ten], 'T'
		} else if p.twoDigitNs == 0 || n < p.leastN || n > p.mostN {
			continue
		}
		*left--
		rest, found := p.build(length-2, least-d*unit, most-d*unit)
		*left++
		if found {
			p.placed[length], p.placed[length-1] = tile, 0
			return d*unit + rest, true
		}
	}
	return 0, false
}

// list appends the numbers that start with some digits and have length more. A number comes twice if
// tiles of two digits can write it in two ways. Without such tiles they come in rising order.
func (p *numberBuilder) list(all []int64, length int, digits int64) []int64 {
	if length == 0 {
		return append(all, digits)
	}
	var writable uint
	for d, count := range p.left[:ten] {
		writable |= uint(min(count, 1)) << d
	}
	if p.left[anyN] > 0 {
		writable |= (2<<min(p.mostN, 9) - 1) >> p.leastN << p.leastN
	}
	for ; writable != 0; writable &= writable - 1 {
		d := bits.TrailingZeros(writable)
		left := &p.left[d]
		if *left == 0 {
			left = &p.left[anyN]
		}
		all = p.listAfter(all, left, length-1, digits*10+int64(d))
	}
	if length < 2 || length-1 == p.places {
		return all
	}
	for n := max(p.leastN, 10); n <= p.mostN && p.twoDigitNs > 0; n++ {
		all = p.listAfter(all, &p.twoDigitNs, length-2, digits*100+n)
	}
	if p.left[ten] > 0 {
		all = p.listAfter(all, &p.left[ten], length-2, digits*100+10)
	}
	return all
}

// listAfter is list after one of the tiles that left counts.
func (p *numberBuilder) listAfter(all []int64, left *uint8, length int, digits int64) []int64 {
	if length == 0 {
		return append(all, digits)
	}
	*left--
	all = p.list(all, length, digits)
	*left++
	return all
}

// tiles writes out the number that build has just found.
func (p *numberBuilder) tiles(length int) string {
	var text []byte
	for ; length > 0; length-- {
		if length == p.places {
			text = append(text, '.')
		}
		if p.placed[length] != 0 {
			text = append(text, p.placed[length])
		}
	}
	return string(text)
}
