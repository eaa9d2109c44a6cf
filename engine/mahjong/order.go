package mahjong

import (
	"slices"
	"strconv"
	"strings"
)

// beautifulOrder lays tiles out as the largest beautiful number that they can
// make, or gives nil.
func beautifulOrder(tiles Hand, rules Rules) Hand {
	pairs := tiles.count(Open)
	tiles = slices.DeleteFunc(slices.Clone(tiles), func(t Tile) bool { return t == Open })
	for _, known := range beautifulNumbers {
		if number, ok := writeNumber(known.digits, tiles, rules, rules.smallestN(), rules.largestN()); ok {
			return withSpare(slices.Concat(slices.Repeat(Hand{Open}, pairs), number, slices.Repeat(Hand{Close}, pairs)), tiles)
		}
	}
	return nil
}

// writeNumber spells digits with the tiles, each n being from least to most. No
// beautiful number has a place for the 10 tile.
func writeNumber(digits string, tiles Hand, rules Rules, least, most int) (Hand, bool) {
	if digits == "" {
		return nil, len(tiles) == 0 || rules.Spare
	}
	place := func(t Tile, length, least, most int) (Hand, bool) {
		i := slices.Index(tiles, t)
		if i < 0 {
			return nil, false
		}
		rest, ok := writeNumber(digits[length:], slices.Delete(slices.Clone(tiles), i, i+1), rules, least, most)
		return append(Hand{t}, rest...), ok
	}
	if order, ok := place(Tile(digits[0]), 1, least, most); ok {
		return order, true
	}
	for length := 1; length <= min(2, len(digits)); length++ {
		n, err := strconv.Atoi(digits[:length])
		if err != nil || n < least || n > most || length == 2 && strings.HasPrefix(digits, "0") {
			continue
		}
		from, to := least, most
		if rules.NAlike {
			from, to = n, n
		}
		if order, ok := place(N, length, from, to); ok {
			return order, true
		}
	}
	return nil, false
}

// fallbackOrder lays tiles out in an order that usually has a value, for a search that is
// stopped before it finds one: a small number before each operator, and the rest last.
func fallbackOrder(tiles Hand, rules Rules) Hand {
	var numerals, operators, before, after Hand
	for _, t := range tiles.Sorted() {
		switch {
		case t == Root || t == Log || t == Open:
			before = append(before, t)
		case t == Factorial:
			after = append(after, t)
		case t.numeral() && t != Point:
			numerals = append(numerals, t)
		case t != Point:
			operators = append(operators, t)
		}
	}
	points, zeros := tiles.count(Point), tiles.count('0')
	if len(numerals) < len(operators)+1+points || points > len(operators)+1 || rules.TenAlone {
		return tiles
	}
	numerals = slices.Concat(numerals[zeros:], numerals[:zeros])
	var order Hand
	for _, op := range slices.Backward(operators) { // powers first, away from the long number
		number := numerals[:1]
		if points > 0 {
			number = Hand{numerals[0], Point, numerals[1]}
			numerals = numerals[1:]
			points--
		}
		order = slices.Concat(order, number, Hand{op})
		numerals = numerals[1:]
	}
	last := numerals.Sorted()
	slices.Reverse(last)
	if points > 0 {
		last = slices.Insert(last, len(last)-1, Point)
	}
	return slices.Concat(order, before, last, after)
}
