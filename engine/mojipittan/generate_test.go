package mojipittan_test

import (
	"math/rand/v2"
	"slices"
	"strings"

	"kaiseki/dict"
	moji "kaiseki/engine/mojipittan"
)

var goalKinds = []moji.GoalKind{
	moji.GoalNone, moji.GoalPlace, moji.GoalWords, moji.GoalLetter,
	moji.GoalWord, moji.GoalChain, moji.GoalFill, moji.GoalMarked,
}

// clearableStage makes a stage from a random play, whose deeds become the goal
// and whose letters, with spare more for every ten, become the rack.
func clearableStage(seed uint64, d *dict.Dictionary, rows, cols, spare int, kind moji.GoalKind) moji.Stage {
	r := rand.New(rand.NewPCG(seed, uint64(kind)))
	for {
		s := moji.Stage{Board: moji.NewBoard(rows, cols), Unlimited: dict.Letters}
		for range r.IntN(rows * cols / 2) {
			s.Board[r.IntN(rows)][r.IntN(cols)] = moji.Blocked
		}
		for range 1 + rows*cols/30 {
			s.Board[r.IntN(rows)][r.IntN(cols)] = moji.Cell(commonLetter(r, d))
		}
		turns := randomPlay(r, s, d)
		if len(turns) < rows*cols/3 {
			continue
		}
		s.Unlimited = ""
		for _, t := range turns {
			s.Rack += string(t.Letter)
		}
		for range len(turns) * spare / 10 {
			s.Rack += string(commonLetter(r, d))
		}
		setGoal(r, &s, kind, turns)
		return s
	}
}

// commonLetter draws a letter as often as words use it.
func commonLetter(r *rand.Rand, d *dict.Dictionary) rune {
	word := []rune(d.Word(r.IntN(d.Len())))
	return word[r.IntN(len(word))]
}

// randomPlay plays until the board is full or stuck, each time the best of a
// few legal moves.
func randomPlay(r *rand.Rand, s moji.Stage, d *dict.Dictionary) []moji.Turn {
	g, err := moji.NewGame(s, d)
	if err != nil {
		return nil
	}
	rows, cols := s.Board.Size()
	for {
		var best moji.Turn
		for tries, found := 0, 0; tries < 30*rows*cols && found < 4; tries++ {
			if t, err := g.Try(moji.Move{Row: r.IntN(rows), Col: r.IntN(cols), Letter: commonLetter(r, d)}); err == nil {
				found++
				if t.Score > best.Score {
					best = t
				}
			}
		}
		if _, err := g.Play(best.Move); err != nil {
			return g.Turns()
		}
	}
}

func setGoal(r *rand.Rand, s *moji.Stage, kind moji.GoalKind, turns []moji.Turn) {
	var words []string
	for _, t := range turns {
		for _, w := range t.Words {
			words = append(words, w.Text)
		}
	}
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	countWords := func(match func(string) bool) int {
		return len(slices.DeleteFunc(slices.Clone(words), func(w string) bool { return !match(w) }))
	}
	g := moji.Goal{Kind: kind}
	switch kind {
	case moji.GoalPlace:
		g.Count = len(turns) - r.IntN(len(turns)*3/4+1)
	case moji.GoalWords:
		g.Count = 1 + r.IntN(len(words))
		if r.IntN(2) == 0 {
			g.MinLength, g.MaxLength = len([]rune(words[len(words)/10])), 9
			g.Count = countWords(func(w string) bool { return len([]rune(w)) >= g.MinLength })
		}
	case moji.GoalLetter:
		g.Letter = turns[r.IntN(len(turns))].Letter
		g.Count = countWords(func(w string) bool { return strings.ContainsRune(w, g.Letter) })
	case moji.GoalWord:
		g.Words = []string{words[0], words[r.IntN(len(words))], words[len(words)/8]}
		g.Count = countWords(func(w string) bool { return slices.Contains(g.Words, w) })
	case moji.GoalChain:
		g.Chain = max(turns[r.IntN(len(turns))].Chain(), turns[len(turns)-1].Chain())
		g.Count = len(slices.DeleteFunc(slices.Clone(turns), func(t moji.Turn) bool { return t.Chain() < g.Chain }))
	case moji.GoalMarked:
		for _, t := range turns[max(0, len(turns)-3):] {
			s.Board[t.Row][t.Col] = moji.Marked
		}
	case moji.GoalFill:
		for row, cells := range s.Board {
			for col, cell := range cells {
				played := slices.ContainsFunc(turns, func(t moji.Turn) bool { return t.Row == row && t.Col == col })
				if cell == moji.Open && !played {
					cells[col] = moji.Blocked
				}
			}
		}
	}
	s.Goal = g
}

// openStage has no blocked cell, and letters drawn as often as words use them.
func openStage(seed uint64, rows, cols, open, rack int, goal moji.GoalKind) moji.Stage {
	r := rand.New(rand.NewPCG(seed, 0))
	s := moji.Stage{Board: moji.NewBoard(rows, cols), Goal: moji.Goal{Kind: goal}}
	for _, at := range r.Perm(rows * cols)[open:] {
		s.Board[at/cols][at%cols] = moji.Cell(commonLetter(r, dict.Builtin()))
	}
	for range rack {
		s.Rack += string(commonLetter(r, dict.Builtin()))
	}
	return s
}
