package climb

import (
	"bytes"
	"math"
	"slices"
	"strconv"

	"kaiseki/engine/mahjong/internal/bound"
)

// A piece is a tile with a setting from 1 to 9: the digit of an n, or the precedence of an
// operator. Precedences stand in for brackets.
type piece struct {
	tile    byte
	setting uint8
}

func (p piece) binary() bool {
	return p.tile == '+' || p.tile == '-' || p.tile == '*' || p.tile == '/' || p.tile == '^'
}

func (p piece) hasSetting() bool { return p.binary() || p.tile == 'r' || p.tile == 'n' }

func tilesOf(pieces []piece) string {
	tiles := make([]byte, len(pieces))
	for i, p := range pieces {
		tiles[i] = p.tile
	}
	return string(tiles)
}

// evaluate gives NaN for pieces that have no value. It lets the last result alone pass the cap.
func evaluate(pieces []piece) float64 {
	last := -1
	for i, p := range pieces {
		if (p.binary() || p.tile == 'r' && i == 0) && (last < 0 || p.setting <= pieces[last].setting) {
			last = i
		}
	}
	if last < 0 {
		return number(pieces)
	}
	op, y := pieces[last].tile, evaluate(pieces[last+1:])
	if !(math.Abs(y) < bound.Cap) {
		return math.NaN()
	}
	if op == 'r' {
		return math.Sqrt(y)
	}
	switch x := evaluate(pieces[:last]); {
	case !(math.Abs(x) < bound.Cap):
	case op == '+':
		return x + y
	case op == '-':
		return x - y
	case op == '*':
		return x * y
	case op == '/' && y != 0:
		return x / y
	case op == '^' && (x != 0 || y > 0):
		if power := math.Pow(x, y); power != 0 || x == 0 { // an underflow would pass for 0
			return power
		}
	}
	return math.NaN()
}

func number(pieces []piece) float64 {
	if len(pieces) == 0 {
		return math.NaN()
	}
	digits, scale := 0.0, 0.0
	for i, p := range pieces {
		switch {
		case p.tile >= '0' && p.tile <= '9':
			digits, scale = 10*digits+float64(p.tile-'0'), 10*scale
		case p.tile == 'n':
			digits, scale = 10*digits+float64(p.setting), 10*scale
		case p.tile == 'T':
			digits, scale = 100*digits+10, 100*scale
		case p.tile == '.' && scale == 0 && i > 0 && i < len(pieces)-1:
			scale = 1
		default:
			return math.NaN()
		}
	}
	return digits / max(scale, 1)
}

// writeNumber writes a value with some pieces. It appends the tiles that it takes to taken and
// the others to left, and counts the digits that it has no tile for.
func writeNumber(value int64, pieces []piece, taken, left []byte) (_, _ []byte, missing int) {
	for _, p := range pieces {
		left = append(left, p.tile)
	}
	take := func(tile byte) bool {
		i := bytes.IndexByte(left, tile)
		if i >= 0 {
			left, taken = slices.Delete(left, i, i+1), append(taken, tile)
		}
		return i >= 0
	}
	var buffer [20]byte
	for digits := strconv.AppendInt(buffer[:0], value, 10); len(digits) > 0; digits = digits[1:] {
		switch {
		case bytes.HasPrefix(digits, []byte("10")) && take('T'):
			digits = digits[1:]
		case take(digits[0]), digits[0] != '0' && take('n'):
		default:
			missing++
		}
	}
	return taken, left, missing
}
