package mojipittan

import (
	"cmp"
	"slices"

	"kaiseki/dict"
)

// A Word is one dictionary word that a move made.
type Word struct {
	Text     string // folded
	Row, Col int    // of its first letter
	Down     bool   // else it runs across

	path string // on a stage with large cells, the number of a square of each letter
}

// Value returns what the word is worth before the chain multiplies it.
func (w Word) Value() int { return 5 << len([]rune(w.Text)) }

func scoreOf(words []Word) (score int) {
	for _, w := range words {
		score += len(words) * w.Value()
	}
	return score
}

// A run is the letters on a chain of touching cells.
type run struct {
	text, path string // as in a Word
	length     int
	end        Area // the cell that it was last extended to
}

// runsThrough returns the matching runs of 2 to 9 letters that a move completes, in the
// order of Turn.Words.
func (g *Game) runsThrough(m Move, match func(string) bool) (words []Word) {
	area := g.stage.AreaAt(m.Row, m.Col)
	for _, down := range []bool{false, true} {
		heads := g.extend(nil, run{string(m.Letter), g.pathOf(area), 1, area}, down, -1)
		tails := g.extend(nil, run{end: area}, down, 1)
		slices.SortStableFunc(heads, func(a, b run) int { return cmp.Or(a.end.Row-b.end.Row, a.end.Col-b.end.Col) })
		slices.SortStableFunc(tails, func(a, b run) int { return a.length - b.length })
		for _, head := range heads {
			for _, tail := range tails {
				if n := head.length + tail.length; validLengths(n, n) && match(head.text+tail.text) {
					words = append(words, Word{head.text + tail.text, head.end.Row, head.end.Col, down, head.path + tail.path})
				}
			}
		}
	}
	return words
}

// extend appends r to runs, and every run that it grows into over filled cells, forwards
// (way is 1) or backwards (way is -1).
func (g *Game) extend(runs []run, r run, down bool, way int) []run {
	runs = append(runs, r)
	var previous Area
	for i := 0; i < r.end.Size && r.length < dict.MaxLength; i++ {
		beyond := -1
		if way > 0 {
			beyond = r.end.Size
		}
		row, col := r.end.Row+i, r.end.Col+beyond
		if down {
			row, col = r.end.Row+beyond, r.end.Col+i
		}
		if !g.stage.Board.contains(row, col) || !g.stage.Board[row][col].IsLetter() || previous.Contains(row, col) {
			continue
		}
		previous = g.stage.AreaAt(row, col)
		letter, square := string(g.stage.Board[row][col]), g.pathOf(previous)
		longer := run{r.text + letter, r.path + square, r.length + 1, previous}
		if way < 0 {
			longer.text, longer.path = letter+r.text, square+r.path
		}
		runs = g.extend(runs, longer, down, way)
	}
	return runs
}

func (g *Game) pathOf(a Area) string {
	if len(g.stage.Large) == 0 {
		return ""
	}
	return string([]byte{byte(a.Row*MaxColumns + a.Col)})
}

// Unlisted returns the runs of letters that a move would complete and that the
// dictionary lacks: what the real game may have counted besides.
func (g *Game) Unlisted(m Move) []Word {
	if !g.canHold(m) {
		return nil
	}
	return g.runsThrough(m, func(text string) bool { return !g.dict.Contains(text) })
}

func (g *Game) canHold(m Move) bool {
	return g.stage.Board.contains(m.Row, m.Col) && g.stage.Board[m.Row][m.Col].IsEmpty() && dict.IsLetter(m.Letter)
}

// counted drops the repeats that the rules do not count.
func (g *Game) counted(words []Word) []Word {
	rules := g.stage.Rules
	if !rules.OncePerMove && !rules.OncePerStage {
		return words
	}
	var kept []Word
	for _, w := range words {
		if !hasText(kept, w.Text) && (!rules.OncePerStage || !g.made[w.Text]) {
			kept = append(kept, w)
		}
	}
	return kept
}

func hasText(words []Word, text string) bool {
	return slices.ContainsFunc(words, func(w Word) bool { return w.Text == text })
}

// groupByText returns the words with the copies of each together, in the order of their first.
func groupByText(words []Word) (groups [][]Word) {
	for _, w := range words {
		i := slices.IndexFunc(groups, func(group []Word) bool { return group[0].Text == w.Text })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], w)
	}
	return groups
}
