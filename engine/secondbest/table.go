package secondbest

import (
	"context"
	"slices"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest/internal/retro"
	"kaiseki/internal/base/workgroup"
)

// Options say how to work through all the positions. They never change the result.
type Options struct {
	Limits   game.Limits         // of which only Threads counts
	Progress func(share float64) // if not nil, told a rising share up to 1, one call at a time

	// Deprecated: use Limits.Threads.
	Threads int
}

func (o Options) withDefaults() Options {
	o.Limits = o.Limits.Or(game.Limits{Threads: o.Threads})
	if o.Limits.Threads <= 0 {
		o.Limits.Threads = workgroup.Cores()
	}
	if o.Progress == nil {
		o.Progress = func(float64) {}
	}
	return o
}

// A Table holds the exact value of every position under one set of rules. It never
// changes, so goroutines may share it.
type Table struct {
	rules  Rules
	solved *retro.Table
}

// Solve builds the table. If ctx ends first, it returns no table and ctx's error.
func Solve(ctx context.Context, rules Rules, o Options) (*Table, error) {
	o = o.withDefaults()
	solved, err := retro.Solve(ctx, !rules.NoCall, o.Limits.Threads, o.Progress)
	if err != nil {
		return nil, err
	}
	return &Table{rules, solved}, nil
}

// Rules returns the rules that the table was solved under.
func (t *Table) Rules() Rules { return t.rules }

// Value returns the value for the side to move. Its distance counts the moves that
// stand. Once a move is barred, it is the value of the best of the rest.
func (t *Table) Value(p Position) game.Value {
	if !p.called {
		return t.solved.Scores[t.entry(&p)].Value()
	}
	if moves := t.Moves(p); len(moves) > 0 {
		return moves[0].Value
	}
	return game.Value{Result: game.Loss}
}

// cells has the solver's form of each stack, by side to move, height and whites.
var cells = func() (cells [2][Height + 1][1 << Height]uint8) {
	for _, turn := range []Colour{Black, White} {
		for _, s := range allStacks() {
			cell := uint8(1)
			for level := range s.height {
				cell <<= 1
				if s.at(level) == turn {
					cell |= 1
				}
			}
			cells[turn][s.height][s.whites] = cell
		}
	}
	return cells
}()

func (t *Table) entry(p *Position) int {
	var b retro.Board
	for _, s := range p.stacks {
		b = b<<4 | retro.Board(cells[p.turn][s.height][s.whites])
	}
	return t.solved.Entry(b)
}

// A Rated is a move and its value, for the player who makes it, if it stands.
type Rated struct {
	Move  Move
	Value game.Value
}

// Moves rates the legal moves, best first. Equal ones keep the order of p.Moves.
func (t *Table) Moves(p Position) []Rated {
	moves := p.Moves()
	rated := make([]Rated, len(moves))
	for i, m := range moves {
		rated[i] = Rated{m, t.Value(p.after(m)).Before()}
	}
	slices.SortStableFunc(rated, func(a, b Rated) int { return b.Value.Compare(a.Value) })
	return rated
}

// Distances count the positions by their value for the side to move. Those that differ
// only by a symmetry, or by swapping the colours and the turn, count once.
type Distances struct {
	Wins, Losses []int // by distance, from 0 to the longest
	Draws        int
	BothLines    int // the part of Losses[0] where both players have a line
}

// Distances goes through the whole table, which takes a fraction of a second.
func (t *Table) Distances() Distances {
	var d Distances
	t.solved.Each(func(s retro.Score, bothLines bool) {
		switch v := s.Value(); v.Result {
		case game.Win:
			d.Wins = tally(d.Wins, v.Distance)
		case game.Loss:
			d.Losses = tally(d.Losses, v.Distance)
		default:
			d.Draws++
		}
		if bothLines {
			d.BothLines++
		}
	})
	return d
}

func tally(counts []int, i int) []int {
	for len(counts) <= i {
		counts = append(counts, 0)
	}
	counts[i]++
	return counts
}
