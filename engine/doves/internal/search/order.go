package search

// expand lists the boards that the mover's actions lead to.
func (r Rules) expand(b Board, l *frame) []child {
	n := 0
	for field := b.field & doveBits; field != 0; field &= field - 1 {
		place := first(field)
		cell := b.cells >> place & 15
		from := cellBit[cell]
		rest := shapeOf(b.all ^ from)
		for targets := reach(place/4, b.all, cell) & rest.landings(); targets != 0; targets &= targets - 1 {
			to := first(targets)
			l.children[n].Board = b.withDoveAt(place, from, to, rest|lines[to])
			n++
		}
		if place != 0 && rest&connected != 0 && !r.NoRemoving {
			l.children[n].Board = b.withoutDove(place, from, rest)
			n++
		}
	}
	if hand := ^b.field & doveBits; hand != 0 {
		s := shapeOf(b.all)
		for targets := b.puts(s); targets != 0; targets &= targets - 1 {
			to := first(targets)
			for doves := hand; doves != 0; doves &= doves - 1 {
				l.children[n].Board = b.withDoveAt(first(doves), 0, to, s|lines[to])
				n++
			}
		}
	}
	return l.children[:n]
}

// attacks lists the moves that may win within an odd depth, with their scores.
func (p *prover) attacks(b Board, depth int) []int32 {
	l, n := p.frames[depth], 0
	for _, next := range p.expand(b, l) {
		c := next.Board
		if depth-1 <= p.survivalBound && safe(c.all, c.myBoss(), depth-1) {
			continue
		}
		theirs, mine := c.liberties()
		if mine == 0 || theirs == 0 || p.canSurround(c, mine) {
			continue
		}
		score := -2 * count(theirs)
		if !safe(c.all, c.myBoss(), 2) {
			score++
		}
		if c.field>>32 < b.field&doveBits {
			score--
		}
		l.children[n].Board, l.order[n] = c, int32(score<<8|n)
		n++
	}
	p.prefetch(l.children[:n])
	return l.order[:n]
}

// defences lists the moves that may last beyond an even depth, with their scores, unless
// one is known to.
func (p *prover) defences(b Board, depth int) (order []int32, escapes bool) {
	l, n := p.frames[depth], 0
	children := p.expand(b, l)
	if depth-1 <= p.survivalBound {
		for i := range children {
			if c := &children[i]; safe(c.all, c.theirBoss(), depth-1) {
				return nil, true
			}
		}
	}
	for i := range children {
		c := children[i].Board
		theirs, mine := c.liberties()
		if mine == 0 || theirs == 0 {
			if p.ending(theirs, mine) != Lost {
				return nil, true
			}
		} else if !p.canSurround(c, mine) {
			children[n].Board, l.order[n] = c, int32(8*count(mine)-4*count(theirs))
			n++
		}
	}
	children = children[:n]
	if depth > 4 {
		p.prefetch(children)
		for i := range children {
			if p.table.probe(children[i].key, depth-1).low() >= depth-1 {
				return nil, true
			}
		}
	}
	for i := range children {
		l.order[i] = (l.order[i]+int32(p.defenceScore(b, children[i].Board, depth)))<<8 | int32(i)
	}
	return l.order[:n], false
}

// defenceScore is a move-ordering score. It guesses how little work it takes to show that a
// defence, from b to c, holds. Threats and a small flock leave the attacker few moves to try.
// The deeper the search that follows, the more it pays to look.
func (r Rules) defenceScore(b, c Board, depth int) (score int) {
	if before, after := b.field&doveBits, c.field>>32; after < before {
		score = 4
	} else if after > before {
		score = -4
	}
	if depth == 4 {
		return score
	}
	if safe(c.all, c.theirBoss(), 2) {
		score += 2
	}
	if r.winsIn1(c.nullMove()) {
		score += 16
	}
	score -= 3 * r.countMoves(c) / 2
	if depth == 6 {
		return score
	}
	var buffer [maxMoves]Move
	for _, m := range r.Moves(c, buffer[:0]) {
		if r.survives(c.Play(m)) {
			score -= 4
		}
	}
	return score + r.countMoves(c.nullMove())
}
