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

// An Option is a rated choice.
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
				sum, distance = sum+Score(n)*o.Faces[face].Score, max(distance, o.Faces[face].Distance)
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
		o.Line = w.line(o.Move, o.Score, depth)
	}
	return o
}

func (w *worker) rateAction(m Move, face uint8, depth int) Rating {
	b := &w.Board
	r := Rating{Score: w.after(b, m, face, depth, -Win, Win)}
	switch next := *b; r.Score {
	case Win, -Win:
		alpha := min(r.Score, Win-1)
		for r.Distance = 1; r.Distance < depth && w.after(b, m, face, r.Distance, alpha, alpha+1) != r.Score; {
			r.Distance++
		}
	case 0:
		next.Play(m, face)
		r.Drawn = w.isDrawn(&next)
	}
	return r
}

// line follows best play from a move of the root, as far as the first flip. The depth of
// a proven score must be its distance.
func (w *worker) line(m Move, score Score, depth int) (line []Move) {
	for b := w.Board; m != noMove && !w.stopped; {
		line = append(line, m)
		if depth--; depth == 0 || m.Flips() || b.Play(m, A) {
			break
		}
		if _, ended := b.Ended(); ended || w.isDrawn(&b) {
			break
		}
		score = -score
		m = w.keeper(&b, score, depth)
	}
	return line
}

// keeper finds a choice that keeps a position's score. For a loser, that is one that is
// not yet lost a ply sooner.
func (w *worker) keeper(b *Board, score Score, depth int) Move {
	_, _, hint := w.table.probe(b.keyAt(depth), w.historyOf(b), depth)
	choices := w.choices(b, hint, 0) // a picker that no search uses
	if score == -Win {
		score, depth = score+1, depth-1
	}
	m := choices.next()
	for m != noMove && depth > 0 && !w.stopped && w.choice(b, m, depth, score-1, score) < score {
		m = choices.next()
	}
	return m
}

// Wins returns the choices that force a win within some plies. If ctx ends, it may miss some.
func (t *Table) Wins(ctx context.Context, b Board, depth int) (wins []Move) {
	t.allocate()
	r := t.newRun(ctx, Job{Board: b, Threads: 1})
	r.stoppable = true
	r.share(func(w *worker, i int) {
		if m := r.options[i].Move; w.choice(&b, m, depth, Win-1, Win) == Win && !w.stopped {
			wins = append(wins, m)
		}
	})
	return wins
}
