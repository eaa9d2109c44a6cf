package secondbest

import (
	"context"

	"kaiseki/engine/game"
)

// Verify checks that the value of every distinct position follows, by the rules of
// Position, from the values after its moves. Distances count down to a finished game,
// so only the true table can pass. It shares nothing with the solver but the look-up.
//
// It returns how many positions it checked, or an *Error that names a wrong one.
func (t *Table) Verify(ctx context.Context, o Options) (positions int, err error) {
	counts, err := enumerate(ctx, o, func(p Position) error {
		if t.Value(p) != t.valueByRules(p) {
			return &Error{Cause: TableWrong, Text: p.String()}
		}
		return nil
	})
	for _, count := range counts {
		positions += count.Distinct
	}
	return positions, err
}

func (t *Table) valueByRules(p Position) game.Value {
	lost := game.Value{Result: game.Loss}
	moves := p.appendMoves(make([]Move, 0, 3*Spaces))
	if len(moves) == 0 {
		if winner, _ := p.Winner(); winner == p.Turn() {
			return lost.Reversed()
		}
		return lost
	}
	best, second := lost, lost
	for _, m := range moves {
		if v := t.Value(p.after(m)).Before(); v.Compare(best) > 0 {
			best, second = v, best
		} else if v.Compare(second) > 0 {
			second = v
		}
	}
	if t.rules.NoCall {
		return best
	}
	return second
}
