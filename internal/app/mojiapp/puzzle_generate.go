package mojiapp

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/puzzle"
)

const (
	// everydayChance is that of the standard list's common nouns.
	everydayChance = 0.99
	// A stage grows on an open square of this side, around one given word.
	canvasSide = 5
	// beamWidth is how many plays the search for the targets keeps at each move.
	beamWidth = 24
)

// everydayWords are the only words that a puzzle's targets need.
var everydayWords = sync.OnceValue(func() *dict.Dictionary {
	all := dict.Standard()
	var entries []dict.Entry
	for i := range all.Len() {
		if all.Chance(i) >= everydayChance {
			entries = append(entries, dict.Entry{Word: all.Word(i)})
		}
	}
	return dict.New("everyday", entries)
})

// generate uses the referee alone, so that tuning the solver changes no puzzle. A level has
// two more open cells than its number, and so many letters to spare, less one.
func generate(ctx context.Context, seed uint64, level int) (puzzle.Puzzle, error) {
	rng := rand.New(rand.NewPCG(seed, uint64(level)))
	for ctx.Err() == nil {
		stage, grown := growStage(rng, level+2)
		if !grown {
			continue
		}
		addDecoys(rng, &stage, level-1)
		plays := clearingPlays(stage)
		if len(plays) < 2 {
			continue
		}
		best, worst := plays[0], plays[len(plays)-1]
		// The first target is within reach of any clearing play found; the last takes the best.
		low := min(worst.Score(), best.Score()/30*10)
		if 2*best.Score() < 3*worst.Score() && level < 3 {
			continue // the order of the moves hardly matters
		}
		return puzzle.Puzzle{
			Position: stage.String(), Solution: mojipittan.FormatPlay(best.Moves()),
			Goal:       fmt.Sprint(low, (low+best.Score())/20*10, best.Score()),
			Difficulty: bitsOfChoice(stage, best.Moves()),
		}, nil
	}
	return puzzle.Puzzle{}, ctx.Err()
}

// growStage plays good moves with any letters on an open board, and then blocks the cells
// that it did not use. So the stage can be cleared.
func growStage(rng *rand.Rand, moves int) (mojipittan.Stage, bool) {
	words := everydayWords()
	given := []rune(words.Word(rng.IntN(words.Len())))
	if len(given) > 3 {
		return mojipittan.Stage{}, false
	}
	canvas := mojipittan.Stage{Unlimited: dict.Letters, Board: mojipittan.NewBoard(canvasSide, canvasSide)}
	for i, letter := range given {
		canvas.Board[canvasSide/2][1+i] = mojipittan.Cell(letter)
	}
	game, _ := mojipittan.NewGame(canvas, words) // it has letters and open cells
	for range moves {
		turns := game.Legal()
		if len(turns) == 0 {
			return mojipittan.Stage{}, false
		}
		rng.Shuffle(len(turns), func(i, j int) { turns[i], turns[j] = turns[j], turns[i] })
		slices.SortStableFunc(turns, func(a, b mojipittan.Turn) int { return b.Score - a.Score })
		_, _ = game.Play(turns[rng.IntN(min(len(turns), 4))].Move) // it is legal
	}

	stage := mojipittan.Stage{Goal: mojipittan.Goal{Kind: mojipittan.GoalFill}, Board: game.Board()}
	for _, row := range stage.Board {
		for col := range row {
			if row[col] == mojipittan.Open {
				row[col] = mojipittan.Blocked
			}
		}
	}
	for _, move := range game.Moves() {
		stage.Board[move.Row][move.Col] = mojipittan.Open
		stage.Rack += string(move.Letter)
	}
	stage.Board = cropped(stage.Board)
	return stage, true
}

// cropped leaves out the blocked rows and columns around a board.
func cropped(board mojipittan.Board) (inner mojipittan.Board) {
	left, right := canvasSide, 0
	for _, row := range board {
		used := false
		for col, cell := range row {
			if cell != mojipittan.Blocked {
				left, right, used = min(left, col), max(right, col), true
			}
		}
		if used {
			inner = append(inner, row)
		}
	}
	for i, row := range inner {
		inner[i] = row[left : right+1]
	}
	return inner
}

// addDecoys adds letters as often as words have them, and sorts the rack so that its order
// gives nothing away.
func addDecoys(rng *rand.Rand, stage *mojipittan.Stage, count int) {
	rack, words := []rune(stage.Rack), everydayWords()
	for range count {
		word := []rune(words.Word(rng.IntN(words.Len())))
		rack = append(rack, word[rng.IntN(len(word))])
	}
	slices.Sort(rack)
	stage.Rack = string(rack)
}

// clearingPlays is what a beam search finds, best first.
func clearingPlays(stage mojipittan.Stage) []*mojipittan.Game {
	type candidate struct {
		moves []mojipittan.Move
		score int
	}
	start, _ := mojipittan.NewGame(stage, everydayWords()) // a grown stage is valid
	beam := []*mojipittan.Game{start}
	for len(beam) > 0 && !beam[0].Cleared() {
		var candidates []candidate
		for _, game := range beam {
			for _, turn := range game.Legal() {
				candidates = append(candidates, candidate{append(game.Moves(), turn.Move), game.Score() + turn.Score})
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return b.score - a.score })
		beam = nil
		seen := map[string]bool{} // by board, of which the best order is enough
		for _, c := range candidates {
			game, _ := mojipittan.Replay(stage, everydayWords(), c.moves) // each move was legal
			if board := game.Board().String(); !seen[board] || game.Cleared() {
				seen[board], beam = true, append(beam, game)
			}
			if len(beam) == beamWidth {
				break
			}
		}
	}
	return beam
}

// bitsOfChoice is the binary logarithm of the product of the numbers of legal moves along a play.
func bitsOfChoice(stage mojipittan.Stage, moves []mojipittan.Move) (bits float64) {
	game, _ := mojipittan.NewGame(stage, everydayWords())
	for _, move := range moves {
		bits += math.Log2(float64(len(game.Legal())))
		_, _ = game.Play(move)
	}
	return math.Round(10*bits) / 10
}
