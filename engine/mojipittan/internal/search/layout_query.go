package search

import (
	"math/bits"
	"slices"
)

// through returns the words in one direction that hold a cell, whoever makes them.
func (e *editor) through(dir int, cell uint8) (t wordSum) {
	if e.hasLarge {
		return e.branchingWords(&e.grid, dir, cell)
	}
	cells, at := e.lineAt(dir, cell)
	for start := at; start >= 0 && start < len(cells) && e.grid[cells[start]] != 0; start-- {
		ends := e.ends[dir][cells[start]] &^ (1<<(at-start+1) - 1)
		t += wordSum(ends>>1) + wordSum(bits.OnesCount16(ends))*oneWord
	}
	return t
}

// worth returns what a cell would score if it came last.
func (e *editor) worth(cell uint8) int { return (e.through(0, cell) + e.through(1, cell)).score() }

// window returns when the other cells of a word through a cell are first in
// place, and when those of all such words are. Words that wait for a timestamp of
// never or more are left out; if all are, first is never.
// A reliable word is preferred for first.
func (e *editor) window(cell uint8) (first, all timestamp) {
	if e.hasLarge {
		return e.branchingWindow(cell)
	}
	first, all = e.windowIn(&e.ends, cell)
	if e.hasDoubts && first < never {
		if reliable, _ := e.windowIn(&e.names.reliable, cell); reliable < never {
			first = reliable
		}
	}
	return first, all
}

func (e *editor) windowIn(words *[2][maxCells]uint16, cell uint8) (first, all timestamp) {
	first = never
	for dir := range 2 {
		cells, at := e.lineAt(dir, cell)
		var before timestamp
		for start := at; start >= 0 && start < len(cells) && e.grid[cells[start]] != 0; start-- {
			if start < at {
				before = max(before, e.when[cells[start]])
			}
			ready := before
			for end, ends := at, words[dir][cells[start]]>>(at-start+1); ends != 0; end, ends = end+1, ends>>1 {
				if end > at {
					ready = max(ready, e.when[cells[end]])
				}
				if ends&1 != 0 && ready < never {
					first, all = min(first, ready), max(all, ready)
				}
			}
		}
	}
	return first, all
}

// latest returns the timestamp of the last move.
func (e *editor) latest() (t timestamp) {
	for _, when := range e.when[e.open[0] : e.open[len(e.open)-1]+1] {
		t = max(t, when)
	}
	return t
}

// overshoot returns by how many steps the goal ends the stage before its last move.
func (e *editor) overshoot() int {
	if e.Limit == 0 || e.done < e.Limit {
		return 0
	}
	return max(0, e.done-int(e.step[e.latest().cell()])-e.Limit+1)
}

// order returns the moves of the layout.
func (e *editor) order() []move {
	times := make([]timestamp, 0, maxCells)
	for _, cell := range e.open {
		if e.grid[cell] != 0 {
			times = append(times, e.when[cell])
		}
	}
	slices.Sort(times)
	moves := make([]move, len(times))
	for i, t := range times {
		moves[i] = move{t.cell(), e.grid[t.cell()]}
	}
	return moves
}
