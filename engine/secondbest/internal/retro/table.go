package retro

import "kaiseki/engine/game"

// A Score is a value for the side to move, in a form where more is better: winScore
// less the distance for a win, the negative of that for a loss, and 0 for a draw.
type Score int16

const winScore Score = 1 << 14

// Value returns what the score stands for.
func (s Score) Value() game.Value {
	switch {
	case s > 0:
		return game.Value{Result: game.Win, Distance: int(winScore - s)}
	case s < 0:
		return game.Value{Result: game.Loss, Distance: int(winScore + s)}
	}
	return game.Value{Result: game.Draw}
}

// before is the score of the move that leads to a board of score s. The shifts give
// the sign of s without a branch.
func (s Score) before() Score { return (s>>15 - -s>>15) - s }

// A Table has a score for every board.
type Table struct {
	index  *index
	Scores []Score
}

// NewTable returns a table of draws.
func NewTable() *Table {
	x := theIndex()
	return &Table{x, make([]Score, x.size)}
}

// Entry returns where in Scores a board is.
func (t *Table) Entry(b Board) int { return t.index.entry(b) }

// Each visits one board of every set of symmetric ones.
func (t *Table) Each(visit func(s Score, bothLines bool)) {
	for _, blocks := range t.index.blocks {
		for _, k := range blocks {
			t.index.each(k, func(entry int, b Board) {
				s := t.Scores[entry]
				visit(s, s == -winScore && b.hasLine())
			})
		}
	}
}
