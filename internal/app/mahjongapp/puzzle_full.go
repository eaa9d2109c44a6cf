package mahjongapp

import (
	"context"
	"math/rand/v2"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/puzzle"
)

// FullHandPuzzle deals full hands until one makes an equation. It has no level and no difficulty,
// since the orders of 14 tiles are too many to count. The same seed always gives the same tiles.
func FullHandPuzzle(ctx context.Context, seed uint64) (puzzle.Puzzle, error) {
	deals, oneThread := rand.NewPCG(seed, 0), mahjong.Options{Limits: game.Limits{Threads: 1}}
	for ctx.Err() == nil {
		tiles := mahjong.Deal(mahjong.Rules{}, deals.Uint64()).Sorted()
		if !quickToProve(tiles.String()) {
			continue
		}
		best, err := mahjong.Best(ctx, tiles, mahjong.Rules{}, oneThread, nil)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		if best.Proven && best.Score.Class == mahjong.Equation && best.Score.Value.Float() > 0 {
			p := puzzle.Puzzle{Position: tiles.String(), Goal: equationGoal, Solution: best.Hand.String()}
			p.ID.Game = Puzzles.Name
			return p, nil
		}
	}
	return puzzle.Puzzle{}, ctx.Err()
}

// quickToProve goes by the tiles and not by a limit of work, so that a faster search deals the same
// puzzles. It wants one = and two or three of the four basic signs.
func quickToProve(tiles string) bool {
	signs := 0
	for _, sign := range "+-*/" {
		signs += strings.Count(tiles, string(sign))
	}
	return strings.Count(tiles, "=") == 1 && !strings.ContainsAny(tiles, "^√n.") && (signs == 2 || signs == 3)
}
