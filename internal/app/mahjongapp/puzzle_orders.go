package mahjongapp

import (
	"bytes"
	"iter"
	"math"
	"slices"
)

// These functions list every order of a puzzle's tiles in floats, which is far quicker than the
// referee. They know digits, the decimal point, = and the five signs that stand between numbers.

// valueCap is just below 10^18, so that rounding cannot let 10^18 itself through.
const valueCap = 1e18 - 1e6

func isDigit(tile byte) bool { return '0' <= tile && tile <= '9' }

func near(x, y float64) bool { return math.Abs(x-y) <= 1e-11*max(math.Abs(x), math.Abs(y)) }

// eachOrder yields the distinct orders in which every sign stands between digits. It reuses
// the slice that it yields.
func eachOrder(tiles []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) { placeFrom(slices.Clone(tiles), 0, yield) }
}

func placeFrom(order []byte, at int, yield func([]byte) bool) (goOn bool) {
	if at == len(order) {
		return yield(order)
	}
	signFits := at > 0 && at < len(order)-1 && isDigit(order[at-1])
	for i := at; i < len(order); i++ {
		if !signFits && !isDigit(order[i]) || bytes.IndexByte(order[at:i], order[i]) >= 0 {
			continue
		}
		order[at], order[i] = order[i], order[at]
		if !placeFrom(order, at+1, yield) {
			return false
		}
		order[at], order[i] = order[i], order[at]
	}
	return true
}

// countOrders counts those of eachOrder: the digits in any order, and each sign in a gap of its own.
func countOrders(tiles []byte) int {
	orders, digits := 1, 0
	for _, tile := range tiles {
		if isDigit(tile) {
			digits++
			orders *= digits
		}
	}
	for gaps := digits - 1; gaps > digits-1-(len(tiles)-digits); gaps-- {
		orders *= gaps
	}
	for i := range tiles {
		orders /= bytes.Count(tiles[:i+1], tiles[i:i+1]) // equal tiles give equal orders
	}
	return orders
}

// balances reports whether the sides of an order with one = may be equal.
func balances(order []byte) bool {
	var buffers [2][8]float64
	equals := bytes.IndexByte(order, '=')
	left, right := values(order[:equals], buffers[0][:0]), values(order[equals+1:], buffers[1][:0])
	return slices.ContainsFunc(left, func(x float64) bool {
		return slices.ContainsFunc(right, func(y float64) bool { return near(x, y) })
	})
}

// values appends the value of each bracketing of a side.
func values(side []byte, all []float64) []float64 {
	isNumber := true
	for i, sign := range side {
		if isDigit(sign) || sign == '.' {
			continue
		}
		isNumber = false
		start := len(all)
		all = values(side[:i], all)
		middle := len(all)
		all = values(side[i+1:], all)
		end := len(all)
		for _, x := range all[start:middle] {
			for _, y := range all[middle:end] {
				if z := operate(sign, x, y); math.Abs(z) < valueCap {
					all = append(all, z)
				}
			}
		}
		all = slices.Delete(all, start, end) // the operands
	}
	if isNumber {
		all = append(all, numberValue(side))
	}
	return all
}

func numberValue(number []byte) float64 {
	digits, scale := 0, 0
	for _, tile := range number {
		if tile == '.' {
			scale = 1
		} else {
			digits, scale = 10*digits+int(tile-'0'), 10*scale
		}
	}
	return float64(digits) / float64(max(scale, 1))
}

// operate gives NaN or an infinity where there is no value.
func operate(sign byte, x, y float64) float64 {
	switch sign {
	case '+':
		return x + y
	case '-':
		return x - y
	case '*':
		return x * y
	case '/':
		return x / y
	}
	if x == 0 && y <= 0 {
		return math.NaN()
	}
	return math.Pow(x, y)
}
