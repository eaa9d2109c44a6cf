package doves

import (
	"context"
	"math/rand/v2"

	"kaiseki/engine/doves/internal/search"
)

const longestPuzzle = 9

// Puzzle returns a position in which the side to move wins in exactly n actions, which is
// 1, 3, 5, 7 or 9, and just one action wins within n. The same rules, seed and n always
// give the same puzzle. If ctx ends first, it returns ctx's error.
func (e *Engine) Puzzle(ctx context.Context, seed uint64, n int) (Position, error) {
	if n < 1 || n > longestPuzzle || n%2 == 0 {
		return Position{}, &Error{Cause: NoPuzzle, Got: n}
	}
	run := search.NewRun(ctx, e.tableFor(e.rules), 1, 0)
	rng := rand.New(rand.NewPCG(seed, uint64(n)))
	for p := e.rules.Start(Red); ctx.Err() == nil; {
		moves := run.Moves(p.board(), nil)
		_, p = p.playLine([]search.Move{moves[rng.IntN(len(moves))]})
		if p.Outcome().Over {
			p = e.rules.Start(Red)
		} else if isPuzzle(run, p.board(), n) && ctx.Err() == nil {
			return p, nil
		}
	}
	return Position{}, ctx.Err()
}

func isPuzzle(run *search.Run, b search.Board, n int) bool {
	for depth := 1; depth <= n; depth += 2 {
		if wins, _ := run.Ends(b, depth); wins != (depth == n) {
			return false
		}
	}
	moves, winners := run.Moves(b, nil), 0
	for _, m := range moves {
		if ending := run.Ending(b.Play(m)); ending == search.Won {
			winners++
		} else if ending == search.GoesOn && n > 1 {
			if loses, _ := run.Ends(b.Play(m), n-1); loses {
				winners++
			}
		}
	}
	return winners == 1 && len(moves) > 1
}
