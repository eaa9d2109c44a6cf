package search

import (
	"cmp"
	"slices"
)

// A beamSearch finds plays for an ordered rack, where the annealer's changes would nearly
// always break the order. It goes move by move, and keeps the most promising positions.
type beamSearch struct {
	*problem
	rng
	best       play
	goalWeight float64 // of a step towards the goal, in score; it rises while rounds fail to clear
	optimism   float64 // the weight, in this round, of the moves that a position offers
	branching  float64 // the steps that one position took in the last round
}

// A beamNode is a position that the beam keeps.
type beamNode struct {
	position
	key  hash
	pull float64 // how near its moves came to the cells that must be filled
}

// A candidate is a move from a node, ranked before its position is built.
type candidate struct {
	from *beamNode
	move
	key        hash
	rank, pull float64
}

func newBeamSearch(p *problem, seed uint64, thread int) *beamSearch {
	return &beamSearch{problem: p, rng: newRNG(seed, thread), best: p.blank(), branching: float64(len(p.open)) / 2}
}

// round searches once, from the start or from a part of the best play, with a width that
// takes about the given steps. It reports false if the steps ran out.
func (b *beamSearch) round(steps int, counter *stepCounter, report func(play)) bool {
	root := &beamNode{position: *newPosition(b.problem)}
	if b.best.cleared && b.chance(beamRestartChance) {
		for _, m := range b.best.moves[:b.below(len(b.best.moves)+1)*2/3] {
			root.make(m, root.wordsOf(m))
		}
	}
	b.optimism = leastOptimism + (1-leastOptimism)*b.fraction()
	width := 1 + int(float64(steps)/b.branching/float64(b.mostMoves()-len(root.moves)+1))
	beam, cleared := []*beamNode{root}, false
	nodes, before := 0, counter.left
	for len(beam) > 0 {
		var candidates []candidate
		for _, node := range beam {
			var ok bool
			candidates, ok = b.expand(candidates, node, counter, &cleared)
			if !ok {
				return false
			}
		}
		nodes += len(beam)
		beam = keepBest(candidates, min(width, widestBeam))
		report(b.best)
	}
	b.branching = float64(before-counter.left) / float64(nodes)
	if cleared {
		b.goalWeight /= 2
	} else {
		b.goalWeight = min(4*b.goalWeight+1, maxPenalty)
	}
	return true
}

// expand appends the moves from a node that leave the stage open, and notes the plays that
// they end. It reports false if the steps ran out.
func (b *beamSearch) expand(all []candidate, n *beamNode, counter *stepCounter, cleared *bool) ([]candidate, bool) {
	upcoming := n.within(b.Queue + beamHorizon)
	var offers [maxCells]int
	offered := 0
	for _, cell := range b.open {
		offers[cell] = n.bestScoreAt(cell, upcoming)
		offered += offers[cell]
	}
	for _, cell := range b.open {
		if offers[cell] == 0 {
			continue
		}
		for f := n.fitsAt(&n.grid, cell, n.playable(cell)); !f.letters.empty() && counter.spend(); {
			m := move{cell, f.letters.pop()}
			u, legal := n.make(m, f.words[m.letter])
			if !legal {
				continue
			}
			if found := (play{score: n.score, loss: n.loss(), cleared: n.cleared()}); found.beats(&b.best) {
				b.best = n.play()
			}
			*cleared = *cleared || n.cleared()
			if !n.ended() {
				all = append(all, b.rate(n, m, offered+n.changeInOffers(cell, upcoming, &offers)))
			}
			n.takeBack(u)
		}
	}
	return all, counter.spend()
}

// rate ranks the move that has just been made on n.
func (b *beamSearch) rate(n *beamNode, m move, offered int) candidate {
	c := candidate{from: n, move: m, key: n.key.xor(keys().cell[m.cell][m.letter])}
	c.rank = float64(n.score) - n.loss() + b.optimism*n.forecast.reached*float64(offered) + b.fraction()
	if b.goalWeight > 0 {
		c.pull = n.pull + n.pullAt(m.cell)
		c.rank += b.goalWeight * (float64(min(n.done, b.Need)-n.pinsLeft) + c.pull)
	}
	return c
}

// keepBest builds the positions of the best candidates, each board once.
func keepBest(candidates []candidate, width int) (beam []*beamNode) {
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.rank, a.rank) })
	seen := map[hash]bool{}
	for _, c := range candidates {
		key := c.key.xor(keys().count[0].times(c.from.done))
		if len(beam) == width || seen[key] {
			continue
		}
		seen[key] = true
		n := &beamNode{c.from.position, c.key, c.pull}
		n.moves, n.made = slices.Clone(n.moves), slices.Clone(n.made)
		n.make(c.move, n.wordsOf(c.move))
		beam = append(beam, n)
	}
	return beam
}

// bestScoreAt returns the most that one of the letters scores on a cell, or 0 if it is filled.
func (s *position) bestScoreAt(cell uint8, letters set) (best int) {
	if s.grid[cell] != 0 {
		return 0
	}
	for f := s.fitsAt(&s.grid, cell, s.allowed(cell).and(letters)); !f.letters.empty(); {
		best = max(best, f.words[f.letters.pop()].score())
	}
	return best
}

// changeInOffers returns by how much a move on a cell has changed the sum of bestScoreAt.
func (s *position) changeInOffers(cell uint8, letters set, offers *[maxCells]int) int {
	change := -offers[cell]
	for ends := s.runEnds(cell); !ends.empty(); {
		end := ends.pop()
		change += s.bestScoreAt(end, letters) - offers[end]
	}
	return change
}

// runEnds returns the empty cells at the ends of the runs through a cell.
func (s *position) runEnds(cell uint8) (ends set) {
	for _, links := range [...]*[maxCells]neighbours{&s.next[0], &s.next[1], &s.previous[0], &s.previous[1]} {
		for run := only(cell); !run.empty(); {
			for _, next := range links[run.pop()].all() {
				if s.grid[next] == 0 {
					ends.add(next)
				} else {
					run.add(next)
				}
			}
		}
	}
	return ends
}

// pullAt is larger the nearer a cell is to an empty one that is pinned or counts.
func (s *position) pullAt(cell uint8) (pull float64) {
	for _, target := range s.open {
		if s.grid[target] == 0 && (s.counts[target] || s.pin[target] != 0) {
			rows, columns := int(cell/stride)-int(target/stride), int(cell%stride)-int(target%stride)
			pull = max(pull, 1/float64(1+max(rows, -rows)+max(columns, -columns)))
		}
	}
	return pull
}
