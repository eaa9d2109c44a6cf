package search

import (
	"math"
	"math/bits"
	"slices"
)

const (
	// shortList is how many fillings a list starts with. Few searches read further.
	shortList = 32
	// maxListBits sizes a listCache, at up to about 600 bytes a slot.
	maxListBits = 15
)

// A pattern is a line with some of its slots chosen.
type pattern struct {
	number int32 // of the filling that has those choices, and 0 for the others
	table  uint16
	open   uint16 // a bit for each place not chosen
}

// A rank orders the fillings of a line: by value, and then by number.
type rank int64

// noRank is under that of any filling.
const noRank rank = math.MinInt64

func rankOf(value int32, number int) rank { return rank(value)<<32 | rank(number) }

func (r rank) value() int  { return int(r >> 32) }
func (r rank) number() int { return int(uint32(r)) }

// A filling is one way to complete a pattern.
type filling struct {
	rank  rank
	tiles uint64 // that its open slots take from the rack
}

// A fillingList holds the best fillings of a pattern, best first.
type fillingList struct {
	pattern
	fillings []filling
	whole    bool  // it has them all
	wanted   int32 // the most words that the goal wants, in any of them all
}

// A listCache makes the lists as they are needed, and keeps the latest. Each thread has its own.
type listCache struct {
	*lineBounds
	lists      []fillingList
	ranks      []rank // the best so far, of the list being made
	floor      rank   // under which one is of no use to that list
	mostWanted int32  // in that list
	scanned    int    // how many fillings have been looked at
}

func newListCache(c *lineBounds) listCache {
	return listCache{lineBounds: c, lists: make([]fillingList, 1<<min(bits.Len(uint(c.size)), maxListBits))}
}

// An openLine is a line with the fillings that are still to be tried. They may stop short of the end.
type openLine struct {
	pattern
	fillings []filling
	wanted   int32 // as in a fillingList
}

// seek moves a line on to its best filling that ranks no higher than most and that the tiles
// allow, and reports whether it has one.
func (c *listCache) seek(line *openLine, most rank, tiles uint64) bool {
	if line.skipTo(most, tiles) {
		return true
	}
	p := line.pattern
	const goldenRatio = 0x9E3779B97F4A7C15
	key := (uint64(p.number)<<32 | uint64(p.table)<<16 | uint64(p.open)) * goldenRatio
	list := &c.lists[key>>(64-maxListBits)&uint64(len(c.lists)-1)]
	if list.pattern != p {
		*list = c.newList(p, shortList)
	}
	for {
		line.fillings, line.wanted = list.fillings, list.wanted
		if found := line.skipTo(most, tiles); found || list.whole {
			return found
		}
		*list = c.newList(p, 4*len(list.fillings))
	}
}

func (line *openLine) skipTo(most rank, tiles uint64) bool {
	for i, f := range line.fillings {
		if f.tiles&^tiles == 0 && f.rank <= most {
			line.fillings = line.fillings[i:]
			return true
		}
	}
	return false
}

// newList lists the n best fillings of a pattern.
func (c *listCache) newList(p pattern, n int) fillingList {
	c.ranks, c.floor, c.mostWanted = c.ranks[:0], noRank, 0
	c.scan(p, n)
	c.keepBest(n)
	list := fillingList{pattern: p, whole: c.floor == noRank, wanted: c.mostWanted}
	list.fillings = make([]filling, len(c.ranks))
	for i, r := range c.ranks {
		list.fillings[i] = filling{r, c.tilesOf(p, r.number())}
	}
	return list
}

// scan adds to ranks the fillings of a pattern that may be among the n best.
func (c *listCache) scan(p pattern, n int) {
	t, values := c.tables[p.table], c.values[p.table]
	s := t.slots[bits.TrailingZeros16(p.open)]
	p.open &= p.open - 1
	for range s.letters {
		if p.open != 0 {
			c.scan(p, n)
		} else if value := values[p.number]; value != infeasible {
			c.mostWanted = max(c.mostWanted, int32(t.wanted[p.number]))
			if r := rankOf(value, int(p.number)); r > c.floor {
				c.ranks = append(c.ranks, r)
			}
		}
		p.number += int32(s.sides[t.dir].weight)
	}
	c.scanned += len(s.letters)
	if len(c.ranks) > 2*n {
		c.keepBest(n)
	}
}

func (c *listCache) keepBest(n int) {
	slices.Sort(c.ranks)
	slices.Reverse(c.ranks)
	if len(c.ranks) > n {
		c.ranks, c.floor = c.ranks[:n], c.ranks[n]
	}
}

// tilesOf returns the tiles that a filling needs for the open slots of a pattern.
func (c *lineBounds) tilesOf(p pattern, number int) (tiles uint64) {
	t := c.tables[p.table]
	for open := p.open; open != 0; open &= open - 1 {
		s := t.slots[bits.TrailingZeros16(open)]
		if choice := s.choiceIn(t.dir, number); choice != 0 && c.pin[s.cell] == 0 {
			free := c.tilesFor[choice] &^ tiles
			tiles |= free & -free
		}
	}
	return tiles
}

// choiceIn returns the slot's choice in a filling of its line in one direction.
func (s *slot) choiceIn(dir, number int) int {
	return int(uint32(number) / uint32(s.sides[dir].weight) % uint32(len(s.letters)))
}
