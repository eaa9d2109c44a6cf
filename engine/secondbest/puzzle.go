package secondbest

import (
	"math/rand/v2"

	"kaiseki/engine/game"
)

const (
	puzzleGames = 20_000 // played before giving up
	puzzleMoves = 60     // at most, in each
	nearEnd     = 3      // the players steer clear of an end that is this near
)

// Puzzle returns a position from a plausible game where exactly one move wins, in
// exactly this distance. With the call, the best move has just been called and is
// barred, since a win otherwise always has two moves. The same seed gives the same
// position. A distance that is too rare to find gives an *Error.
func (t *Table) Puzzle(seed uint64, distance int) (Position, error) {
	rng := rand.New(rand.NewPCG(seed, uint64(distance)))
	for i := 0; i < puzzleGames && distance > 0; i++ {
		if p, found := t.playForPuzzle(rng, game.Value{Result: game.Win, Distance: distance}); found {
			return p, nil
		}
	}
	return Position{}, &Error{Cause: NoPuzzle, Got: distance}
}

// playForPuzzle plays one game, until some move would leave a puzzle.
func (t *Table) playForPuzzle(rng *rand.Rand, goal game.Value) (Position, bool) {
	p := Start()
	for range puzzleMoves {
		moves := p.Moves()
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		quiet := p
		for _, m := range moves {
			next := p.after(m)
			v := t.Value(next)
			if v == goal {
				if puzzle, ok := t.asPuzzle(next); ok {
					return puzzle, true
				}
			}
			if v.Result == game.Draw || v.Distance > nearEnd {
				quiet = next
			}
		}
		if quiet == p {
			break
		}
		p = quiet
	}
	return Position{}, false
}

// asPuzzle takes a won position, and reports whether it has one answer and some wrong move.
func (t *Table) asPuzzle(p Position) (Position, bool) {
	moves := t.Moves(p)
	if !t.rules.NoCall {
		p, moves = p.barring(moves[0].Move), moves[1:]
	}
	return p, len(moves) > 1 && moves[1].Value.Result != game.Win
}
