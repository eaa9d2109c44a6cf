package search

// maxMoves is more than any position has.
const maxMoves = 192

// moveOrder is a worker's killer moves and history heuristic, and a picker for each depth.
type moveOrder struct {
	pickers [MaxDepth + 1]picker
	killers [MaxDepth + 1]Move
	history [2][squares][squares]int32
}

// A picker hands out a position's choices, likeliest first. It generates none until the
// table's move has failed to cause a cutoff.
type picker struct {
	order           *moveOrder
	board           Board
	hashMove        Move
	killer          Move
	tried           int
	moves           []Move
	buffer          [maxMoves]Move
	ranks           [maxMoves]int32
	hashMovePending bool
}

func (o *moveOrder) choices(b *Board, hashMove Move, depth int) *picker {
	p := &o.pickers[depth]
	p.order, p.board, p.hashMove, p.killer = o, *b, hashMove, o.killers[depth]
	p.tried, p.moves, p.hashMovePending = 0, nil, hashMove != noMove
	return p
}

// next returns noMove at the end.
func (p *picker) next() Move {
	if p.hashMovePending {
		p.hashMovePending = false
		return p.hashMove
	}
	if p.moves == nil {
		p.generate()
	}
	// Where this many have failed, all are likely to, and their order matters little.
	const sorted = 8
	for p.tried < len(p.moves) {
		i := p.tried
		p.tried++
		if i < sorted {
			top := i
			for j := i + 1; j < len(p.moves); j++ {
				if p.ranks[j] > p.ranks[top] {
					top = j
				}
			}
			p.moves[i], p.moves[top] = p.moves[top], p.moves[i]
			p.ranks[top] = p.ranks[i]
		}
		if p.moves[i] != p.hashMove {
			return p.moves[i]
		}
	}
	return noMove
}

const maxHistory = 1 << 16

var victimRank = [Faces]int32{A: 4, K: 99, Q: 9, R: 8, B: 6, G: 7, S: 6}

func (p *picker) generate() {
	b := &p.board
	p.moves = b.Moves(p.buffer[:0])
	enemies, odds, history := b.live(b.Turn^1), b.odds(), &p.order.history[b.Turn&1]
	for i, m := range p.moves {
		to, rank := set(1)<<(m.To%squares), history[m.From%squares][m.To%squares]
		if m == p.killer {
			rank += 3 * maxHistory
		}
		if m.Flips() {
			rank += (odds.struck(to, enemies) + 8*odds.struck(to, enemies&b.Tiles[K])) * (maxHistory / Unit)
		} else if to&enemies != 0 {
			rank += victimRank[b.faceAt(to)] * maxHistory
		}
		p.ranks[i] = rank
	}
}

// recordCutoff notes a choice that caused a cutoff, unless it is a capture.
func (o *moveOrder) recordCutoff(b *Board, m Move, depth int) {
	if set(1)<<m.To&b.Sides[b.Turn&1^1] != 0 {
		return
	}
	o.killers[depth] = m
	history := &o.history[b.Turn&1]
	history[m.From][m.To] += int32(depth * depth)
	if history[m.From][m.To] > maxHistory {
		for from := range history {
			for to := range history[from] {
				history[from][to] /= 2
			}
		}
	}
}
