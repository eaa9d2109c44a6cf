package search

import "context"

// A Rating is an exact score at some depth.
type Rating struct {
	Score Score
	// Distance is the least depth at which the score is Win or -Win, and otherwise 0.
	Distance int
	Drawn    bool // the game ends in a draw at once
}

func (r Rating) settled() bool { return r.Distance > 0 || r.Drawn }

// An Option is a rated choice at the root.
type Option struct {
	Move
	Rating
	Faces [Faces]Rating // of a flip
	Line  []Move
}

// settled reports whether no deeper search could change the option.
func (o *Option) settled(b *Board) bool {
	if !o.Flips() {
		return o.Rating.settled()
	}
	for _, face := range faceOrder {
		if b.Hidden[face] > 0 && !o.Faces[face].settled() {
			return false
		}
	}
	return true
}

// rate returns an option of the root, searched again to a greater depth.
func (w *worker) rate(o Option, depth int) Option {
	b := &w.Board
	switch {
	case o.settled(b):
	case o.Flips():
		sum, distance := Score(0), 0
		for _, face := range faceOrder {
			if n := b.Hidden[face]; n > 0 {
				if !o.Faces[face].settled() {
					o.Faces[face] = w.rateAction(o.Move, face, depth)
				}
				sum += Score(n) * o.Faces[face].Score
				distance = max(distance, o.Faces[face].Distance)
			}
		}
		o.Rating, o.Line = Rating{Score: sum / Score(b.Hidden[A])}, []Move{o.Move}
		if o.Score == Win || o.Score == -Win {
			o.Distance = distance
		}
	default:
		o.Rating = w.rateAction(o.Move, A, depth)
		if o.Distance > 0 {
			depth = o.Distance
		}
		o.Line = w.principalLine(o.Move, o.Score, depth)
	}
	return o
}

func (w *worker) rateAction(m Move, face uint8, depth int) Rating {
	b := &w.Board
	r := Rating{Score: w.searchAction(b, m, face, depth, -Win, Win)}
	switch next := *b; r.Score {
	case Win, -Win:
		alpha := min(r.Score, Win-1)
		r.Distance = 1
		for r.Distance < depth && w.searchAction(b, m, face, r.Distance, alpha, alpha+1) != r.Score {
			r.Distance++
		}
	case 0:
		next.Play(m, face)
		r.Drawn = w.isDrawn(&next)
	}
	return r
}

// principalLine follows best play from a move of the root, as far as the first flip. The depth of
// a proven score must be its distance.
func (w *worker) principalLine(m Move, score Score, depth int) (line []Move) {
	for b := w.Board; m != noMove && !w.stopped; {
		line = append(line, m)
		depth--
		if depth == 0 || m.Flips() {
			break
		}
		kingOut := b.Play(m, A)
		if _, ended := b.Ended(); kingOut || ended || w.isDrawn(&b) {
			break
		}
		score = -score
		m = w.principalMove(&b, score, depth)
	}
	return line
}

// principalMove finds a choice that keeps a position's score. For a loser, that is one that is
// not yet lost a ply sooner.
func (w *worker) principalMove(b *Board, score Score, depth int) Move {
	_, _, hashMove := w.table.probe(b.keyAt(depth), w.scopeOf(b), depth)
	choices := w.choices(b, hashMove, 0) // a picker that no search uses
	if score == -Win {
		score, depth = score+1, depth-1
	}
	m := choices.next()
	for m != noMove && depth > 0 && !w.stopped && w.searchChoice(b, m, depth, score-1, score) < score {
		m = choices.next()
	}
	return m
}

// Wins returns the choices that force a win within some plies. If ctx ends, it may miss some.
func (t *Table) Wins(ctx context.Context, b Board, depth int) (wins []Move) {
	t.allocate()
	r := t.newRun(ctx, Job{Board: b, Threads: 1})
	r.stoppable = true
	r.inParallel(func(w *worker, i int) {
		if m := r.options[i].Move; w.searchChoice(&b, m, depth, Win-1, Win) == Win && !w.stopped {
			wins = append(wins, m)
		}
	})
	return wins
}
