package search

import "slices"

// lineBounds holds the value of each filling: its best total of shares, less its costs under
// the final Lagrange multipliers. The values of a board's lines and the rack term add up to its
// total of shares or more. All threads share it, unchanged.
type lineBounds struct {
	*lineTables
	values   [][]int32 // by table and filling
	limit    int       // on the total of shares of any board
	rackTerm int
	cheapest []costedLetter // the rack, by rising cost

	// A set of tiles has a bit for each copy of a letter, and n copies are its lowest n. A rack
	// of over 64 has no bits for the rest, so the set may allow what the rack does not.
	tilesFor [numLetters + 1]uint64 // by choice
	stock    letterCounts           // by choice, which is the same on every slot without a pin
}

// A costedLetter is a letter of the rack, as a choice, with its multiplier.
type costedLetter struct{ choice, cost int }

func newLineBounds(a *lineTables, p *multipliers) *lineBounds {
	c := &lineBounds{lineTables: a, rackTerm: a.rackTerm(p)}
	c.limit = c.rackTerm
	for _, t := range a.tables {
		values := a.valuesOf(t, p)
		c.values = append(c.values, values)
		c.limit += int(slices.Max(values))
	}
	tiles := 0
	for choice, letters := 1, c.rack.letters(); !letters.empty(); choice++ {
		letter := letters.pop()
		n := c.supply(int(letter))
		c.cheapest = append(c.cheapest, costedLetter{choice, int(p.letter[letter])})
		c.stock[choice], c.tilesFor[choice] = int16(n), (1<<n-1)<<tiles
		tiles += n
	}
	slices.SortStableFunc(c.cheapest, func(a, b costedLetter) int { return a.cost - b.cost })
	return c
}

func (a *lineTables) valuesOf(t *table, p *multipliers) []int32 {
	values := slices.Clone(t.best)
	var c choices
	for f := range values {
		for i, s := range t.slots {
			if values[f] == infeasible || c[i] == 0 && s.needed {
				values[f] = infeasible
				break
			}
			values[f] -= a.cost(p, s, t.dir, int(c[i]))
		}
		c.advance(t)
	}
	return values
}
