package search

// mostMoves is more than any position has.
const mostMoves = 192

// order is what a worker has learnt of which choices to try first.
type order struct {
	pickers [MaxDepth + 1]picker
	killers [MaxDepth + 1]Move
	history [2][squares][squares]int32
}

// A picker hands out a position's choices, likeliest first. It lists none until the
// table's has failed.
type picker struct {
	order       *order
	board       Board
	hint        Move
	killer      Move
	tried       int
	moves       []Move
	room        [mostMoves]Move
	ranks       [mostMoves]int32
	hintPending bool
}

func (o *order) choices(b *Board, hint Move, depth int) *picker {
	p := &o.pickers[depth]
	p.order, p.board, p.hint, p.killer = o, *b, hint, o.killers[depth]
	p.tried, p.moves, p.hintPending = 0, nil, hint != noMove
	return p
}

// next returns noMove at the end.
func (p *picker) next() Move {
	if p.hintPending {
		p.hintPending = false
		return p.hint
	}
	if p.moves == nil {
		p.list()
	}
	// Where this many have failed, all are likely to, and their order matters little.
	const sorted = 8
	for p.tried < len(p.moves) {
		i := p.tried
		if p.tried++; i < sorted {
			top := i
			for j := i + 1; j < len(p.moves); j++ {
				if p.ranks[j] > p.ranks[top] {
					top = j
				}
			}
			p.moves[i], p.moves[top], p.ranks[top] = p.moves[top], p.moves[i], p.ranks[i]
		}
		if p.moves[i] != p.hint {
			return p.moves[i]
		}
	}
	return noMove
}

const mostHistory = 1 << 16

var preyRank = [Faces]int32{A: 4, K: 99, Q: 9, R: 8, B: 6, G: 7, S: 6}

func (p *picker) list() {
	b := &p.board
	p.moves = b.Moves(p.room[:0])
	prey, odds, history := b.live(b.Turn^1), b.odds(), &p.order.history[b.Turn&1]
	for i, m := range p.moves {
		to, rank := set(1)<<(m.To%squares), history[m.From%squares][m.To%squares]
		if m == p.killer {
			rank += 3 * mostHistory
		}
		if m.Flips() {
			rank += (odds.struck(to, prey) + 8*odds.struck(to, prey&b.Tiles[K])) * (mostHistory / Unit)
		} else if to&prey != 0 {
			rank += preyRank[b.faceAt(to)] * mostHistory
		}
		p.ranks[i] = rank
	}
}

// reward notes a choice that refuted the one before it.
func (o *order) reward(b *Board, m Move, depth int) {
	if set(1)<<m.To&b.Sides[b.Turn&1^1] != 0 {
		return
	}
	o.killers[depth] = m
	history := &o.history[b.Turn&1]
	if history[m.From][m.To] += int32(depth * depth); history[m.From][m.To] > mostHistory {
		for from := range history {
			for to := range history[from] {
				history[from][to] /= 2
			}
		}
	}
}
