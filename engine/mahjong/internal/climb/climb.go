// Package climb finds a good order of Formula Mahjong tiles in a few milliseconds, by
// iterated local search in floats. Package search needs longer than that for its first find.
//
// It proves nothing, and knows only the usual rules and tiles, so the referee must score what
// it finds. Of equations it finds only those with a whole number alone on one side. Tiles are
// written as in package search.
package climb

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"kaiseki/engine/mahjong/internal/bound"
)

// A Problem is tiles to put in order.
type Problem struct {
	Tiles    string
	Discards string // if not "", one of these tiles is left out
	Tries    int
}

// Found is an order of the tiles.
type Found struct {
	Order   string
	Discard byte // or 0
}

// How many tries without progress make a local optimum, and how many moves leave one.
const (
	plainPatience    = 250
	equationPatience = 25
	kickMoves        = 3
)

var illegal = math.Inf(1)

// Search returns each order that was the best so far, the best last. They are equations if
// it finds any. The same problem always gives the same answer.
func Search(ctx context.Context, p Problem) []Found {
	c := &climber{Problem: p, best: math.Inf(-1), rng: rand.NewPCG(1, 1)}
	equals := strings.Count(p.Tiles, "=")
	leastEquals := equals
	if strings.Contains(p.Discards, "=") {
		leastEquals--
	}
	if equals >= 1 && leastEquals <= 1 {
		c.run(ctx, c.equationCost, equationPatience)
	}
	if c.found == nil && leastEquals == 0 {
		c.Tries /= 4 // a plain hand improves smoothly, so it needs fewer
		c.run(ctx, c.plainCost, plainPatience)
	}
	return c.found
}

type climber struct {
	Problem
	rng   *rand.PCG
	best  float64
	found []Found
}

// run minimises a cost, which keeps the best orders that it is asked about.
func (c *climber) run(ctx context.Context, cost func([]piece) float64, patience int) {
	current := make([]piece, len(c.Tiles))
	for i := range current {
		current[i] = piece{c.Tiles[i], 9}
	}
	next, currentCost := slices.Clone(current), cost(current)
	stale, kicks := 0, 0
	for try := 0; try < c.Tries && (try%1024 != 0 || ctx.Err() == nil); try++ {
		copy(next, current)
		c.mutate(next)
		nextCost := cost(next)
		stale++
		if nextCost < currentCost {
			stale = 0
		}
		if stale > patience {
			stale, kicks = 0, kickMoves
		}
		if nextCost <= currentCost || kicks > 0 && nextCost < illegal {
			current, next, currentCost = next, current, nextCost
			kicks = max(kicks-1, 0)
		}
	}
}

// mutate swaps two pieces, moves one, or changes one's setting.
func (c *climber) mutate(pieces []piece) {
	random := c.rng.Uint64()
	i, j := int(uint16(random))%len(pieces), int(uint16(random>>16))%len(pieces)
	switch kind := uint8(random>>32) % 4; {
	case kind == 0 && pieces[i].hasSetting():
		pieces[i].setting = 1 + uint8(random>>40)%9
	case kind == 1:
		moved := pieces[i]
		_ = slices.Insert(slices.Delete(pieces, i, i+1), j, moved) // in place
	default:
		pieces[i], pieces[j] = pieces[j], pieces[i]
	}
}

func (c *climber) mayDiscard(tile byte) bool { return strings.IndexByte(c.Discards, tile) >= 0 }

// plainCost is the distance from the cap, on either side of it. The last piece is the discard.
func (c *climber) plainCost(pieces []piece) float64 {
	var discard byte
	if c.Discards != "" {
		discard, pieces = pieces[len(pieces)-1].tile, pieces[:len(pieces)-1]
		if !c.mayDiscard(discard) {
			return illegal
		}
	}
	value := evaluate(pieces)
	if !(value > 0) {
		return illegal
	}
	if value > c.best && value < bound.Cap {
		c.best = value
		c.found = append(c.found, Found{tilesOf(pieces), discard})
	}
	return max(value/bound.Cap, bound.Cap/value)
}

// The costs of a side whose value is of no use, as numbers of wrong tiles.
const (
	tooLowCost   = 3
	fractionCost = 8
)

// equationCost is how far the pieces after the = are from writing the value of those before it.
func (c *climber) equationCost(pieces []piece) float64 {
	equals := slices.IndexFunc(pieces, func(p piece) bool { return p.tile == '=' })
	value := evaluate(pieces[:equals])
	if math.IsNaN(value) {
		return illegal
	}
	whole := math.Round(value)
	if value < 0 || value > 1e15 || math.Abs(value-whole) > min(1e-13*value, 1e-3) {
		return fractionCost
	}
	var buffer [2][32]byte
	number, left, missing := writeNumber(int64(whole), pieces[equals+1:], buffer[0][:0], buffer[1][:0])
	discard, surplus := c.chooseDiscard(left)
	switch {
	case whole <= c.best:
		return float64(missing + surplus + tooLowCost)
	case missing+surplus == 0:
		c.best = whole
		zeros := strings.Repeat("0", len(pieces[equals+1:])-len(number)-min(len(c.Discards), 1))
		c.found = append(c.found, Found{tilesOf(pieces[:equals]) + "=" + zeros + string(number), discard})
	}
	return float64(missing + surplus)
}

// chooseDiscard picks one of the tiles that a number leaves, and counts the others that cannot
// be its leading zeros.
func (c *climber) chooseDiscard(left []byte) (discard byte, surplus int) {
	for _, tile := range left {
		if tile != '0' {
			surplus++
		}
		if c.mayDiscard(tile) && (discard == 0 || discard == '0') {
			discard = tile
		}
	}
	switch {
	case discard == 0 && c.Discards != "":
		surplus++
	case discard != 0 && discard != '0':
		surplus--
	}
	return discard, surplus
}
