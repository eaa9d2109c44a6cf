package secondbest

import (
	"math/rand/v2"

	"kaiseki/engine/game"
)

const (
	puzzleGames = 20_000 // played before giving up
	puzzleMoves = 60     // in each
	foresight   = 3      // the players see a loss that is this near
)

// Puzzle returns a position from a plausible game where exactly one move wins, in
// exactly this distance. With the call, the best move has just been called and is
// barred, since a win otherwise always has two moves. The same seed gives the same
// position. A distance that is too rare to find gives an *Error.
func (t *Table) Puzzle(seed uint64, distance int) (Position, error) {
	random := rand.New(rand.NewPCG(seed, uint64(distance)))
	goal := game.Value{Result: game.Win, Distance: distance}
	for i := 0; i < puzzleGames && distance > 0; i++ {
		if line := t.playForPuzzle(random, goal); line != nil {
			return t.asPuzzle(line[len(line)-1], goal)
		}
	}
	return Position{}, &Error{Cause: NoPuzzle, Got: distance}
}

// playForPuzzle plays one game, and returns its positions if a move can make a puzzle.
func (t *Table) playForPuzzle(random *rand.Rand, goal game.Value) []Position {
	line := []Position{Start()}
	for range puzzleMoves {
		p := line[len(line)-1]
		moves := p.Moves()
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		var quiet []Position
		for _, m := range moves {
			next := p.after(m)
			v := t.Value(next)
			if v == goal {
				if _, err := t.asPuzzle(next, goal); err == nil {
					return append(line, next)
				}
			}
			if v.Result == game.Draw || v.Distance > foresight {
				quiet = append(quiet, next)
			}
		}
		if len(quiet) == 0 {
			return nil
		}
		line = append(line, quiet[0])
	}
	return nil
}

// asPuzzle takes a position whose value is the goal.
func (t *Table) asPuzzle(p Position, goal game.Value) (Position, error) {
	moves := t.Moves(p)
	answer := 1
	if t.rules.NoCall {
		answer = 0
	}
	// With nothing else to choose, there is nothing to solve.
	if len(moves) < answer+2 || moves[answer+1].Value.Result == game.Win {
		return Position{}, &Error{Cause: NoPuzzle, Got: goal.Distance}
	}
	if t.rules.NoCall {
		return p, nil
	}
	return p.Call(moves[0].Move)
}
