// Package search finds and proves high-scoring Mojipittan plays. It keeps its
// own board and scoring, so that the referee is a real check on it.
//
// Inside it, letters are numbered from 1, with 0 for none, and scores are in
// tens of points.
package search

import (
	"context"

	"kaiseki/dict"
)

const (
	stride     = 14 // a row's cells and one to spare
	maxCells   = 128
	maxLine    = 13
	maxWord    = dict.MaxLength
	numLetters = 72
	plenty     = 1000 // the stock of an unlimited letter
	pointsUnit = 10
)

// A Cell is an unblocked cell of a stage, or a move.
type Cell struct {
	Row, Col int
	Letter   rune // 0 if empty
	Counts   bool // filling it is a step towards the goal
}

// A Stage is a valid stage whose goal is Need steps. A step is a filled cell
// that Counts, a word that Wants accepts, or a move of Chain or more words.
type Stage struct {
	Cells           []Cell
	Rack, Unlimited string

	Need  int
	Wants func(word string) bool // nil if no word is a step
	Chain int                    // 0 if no chain is a step
	Ends  bool                   // the move that reaches Need is the last

	OncePerMove, OncePerStage bool
}

type (
	grid  [maxCells]uint8       // the letter on each cell
	stock [numLetters + 1]int16 // how many of each letter
)

// A line is an unbroken run of two or more cells, across (0) or down (1).
type line struct {
	dir   int
	cells []uint8
}

// A problem is a stage made ready for search. All threads share it, unchanged.
type problem struct {
	Stage
	given  grid
	counts [maxCells]bool
	open   []uint8
	rack   stock
	pieces int // the letters in the rack
	lines  []line
	lineOf [2][maxCells]int8 // -1 for none
	place  [2][maxCells]uint8
	*lexicon
}

var letterRunes = append([]rune{0}, []rune(dict.Letters)...)

var letterNumbers = func() (table [256]uint8) {
	for n, r := range letterRunes[1:] {
		table[r&0xFF] = uint8(n + 1) // the letters differ in their low byte
	}
	return table
}()

func letterNumber(r rune) uint8 { return letterNumbers[r&0xFF] }

// newProblem lays out the board. The lexicon is left to index.
func newProblem(s Stage) *problem {
	p := &problem{Stage: s}
	var exists [maxCells + stride]bool
	for _, c := range s.Cells {
		at := uint8(c.Row*stride + c.Col)
		exists[at], p.given[at], p.counts[at] = true, letterNumber(c.Letter), c.Counts
		if c.Letter == 0 {
			p.open = append(p.open, at)
		}
	}
	for _, r := range s.Rack {
		p.rack[letterNumber(r)]++
	}
	for _, r := range s.Unlimited {
		p.rack[letterNumber(r)] = plenty
	}
	for _, n := range p.rack {
		p.pieces += int(n)
	}
	for dir, step := range []int{1, stride} {
		for at := range maxCells {
			p.lineOf[dir][at] = -1
		}
		for first := range maxCells {
			if !exists[first] || !exists[first+step] || p.lineOf[dir][first] >= 0 {
				continue
			}
			l := line{dir: dir}
			for at := first; exists[at]; at += step {
				p.lineOf[dir][at], p.place[dir][at] = int8(len(p.lines)), uint8(len(l.cells))
				l.cells = append(l.cells, uint8(at))
			}
			p.lines = append(p.lines, l)
		}
	}
	return p
}

// index builds the lexicon of the words that the stage has the letters and the
// room for. It reports false if ctx ended first.
func (p *problem) index(ctx context.Context, d *dict.Dictionary) bool {
	supply, longest := p.rack, 0
	for _, letter := range p.given {
		supply[letter]++
	}
	for _, l := range p.lines {
		longest = max(longest, len(l.cells))
	}
	p.lexicon = newLexicon(ctx, d, &supply, longest, p.Wants)
	return p.lexicon != nil
}

// lineAt returns the cells of the line through a cell, and its place in them.
func (p *problem) lineAt(dir int, cell uint8) ([]uint8, int) {
	if i := p.lineOf[dir][cell]; i >= 0 {
		return p.lines[i].cells, int(p.place[dir][cell])
	}
	return nil, 0
}

// steps returns how far a move with the words t advances the goal.
func (p *problem) steps(cell uint8, t tally) int {
	if p.counts[cell] || p.Chain > 0 && t.chain() >= p.Chain {
		return 1
	}
	return t.wanted()
}

// A tally sums words: their value, their number, and how many the goal wants.
type tally uint32

const (
	oneWord   tally = 1 << 16
	oneWanted tally = 1 << 24
)

func wordTally(length int) tally { return oneWord | 1<<(length-1) }

func (t tally) value() int  { return int(t & 0xFFFF) }
func (t tally) chain() int  { return int(t >> 16 & 0xFF) }
func (t tally) wanted() int { return int(t >> 24) }
func (t tally) score() int  { return t.chain() * t.value() }
