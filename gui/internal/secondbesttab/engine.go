package secondbesttab

import (
	"context"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest"
	"kaiseki/gui/internal/board"
	"kaiseki/internal/app/tablecache"
)

// drawnLine is how far a line goes that never ends.
const drawnLine = 20

// engine implements board.Engine by looking up the solved table.
type engine struct {
	table *secondbest.Table
	calls bool
}

func (g secondBest) Prepare(ctx context.Context, rules board.Rules, _ int, progress func(float64)) (board.Engine, error) {
	table, err := tablecache.SecondBest(ctx, g.cache, secondbest.Rules{NoCall: rules.Has(noCall)}, secondbest.Options{Progress: progress})
	if err != nil {
		return nil, err
	}
	return &engine{table, !rules.Has(noCall)}, nil
}

func (*engine) Instant() bool { return true }

func (e *engine) Puzzle(_ context.Context, seed uint64, n int) (string, error) {
	p, err := e.table.Puzzle(seed, n)
	return p.String(), err
}

func (e *engine) Analyse(_ context.Context, q board.Question, _ func(board.Analysis)) board.Analysis {
	p := parsed(q.Position)
	a := board.Analysis{Rating: board.Rating{Value: e.table.Value(p)}}
	for _, rated := range e.table.Moves(p) {
		o := board.Option{Move: offer(p, rated.Move, e.calls), Rating: board.Rating{Value: rated.Value}}
		o.Ratings = []board.Rating{o.Rating}
		if called, err := p.Call(rated.Move); err == nil && e.calls {
			o.Ratings = append(o.Ratings, board.Rating{Value: e.table.Value(called)})
		}
		o.Line = func(n int) []string {
			if rated.Value.Result == game.Draw {
				n = min(n, drawnLine)
			}
			return e.line(p, rated.Move, n)
		}
		a.Options = append(a.Options, o)
	}
	return a
}

// line lets the first move stand. After it each side offers its best move, which is
// called whenever that gains.
func (e *engine) line(p secondbest.Position, first secondbest.Move, n int) []string {
	line := []string{first.String()}
	p, _ = p.Play(first) // every move here is the table's own
	for moves := e.table.Moves(p); len(moves) > 0 && len(line) < n; moves = e.table.Moves(p) {
		best := moves[0]
		if called, err := p.Call(best.Move); err == nil && e.calls && (len(moves) == 1 || best.Value != moves[1].Value) {
			line, p = append(line, best.Move.String()+"!"), called
		} else {
			line = append(line, best.Move.String())
			p, _ = p.Play(best.Move)
		}
	}
	return line
}
