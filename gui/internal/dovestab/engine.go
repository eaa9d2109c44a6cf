package dovestab

import (
	"context"

	"kaiseki/engine/doves"
	"kaiseki/gui/internal/board"
)

// engine implements board.Engine with the prover.
type engine struct {
	prover *doves.Engine
	rules  board.Rules
}

func (tokyoDoves) Prepare(_ context.Context, rules board.Rules, megabytes int, _ func(float64)) (board.Engine, error) {
	return engine{doves.NewEngine(ruled(rules), megabytes), rules}, nil
}

func (engine) Instant() bool { return false }

func (e engine) Puzzle(ctx context.Context, seed uint64, n int) (string, error) {
	p, err := e.prover.Puzzle(ctx, seed, n)
	return p.String(), err
}

func (e engine) Analyse(ctx context.Context, q board.Question, report func(board.Analysis)) board.Analysis {
	f := readField(q.Position)
	return f.analysis(e.prover.Analyse(ctx, parsed(e.rules, q.Position), doves.Options{EachAction: true}, func(a doves.Analysis) {
		report(f.analysis(a))
	}))
}

func rating(r doves.Rating) board.Rating {
	return board.Rating{Value: r.Value, Estimate: r.Estimate, Estimated: true}
}

func (f *field) analysis(found doves.Analysis) board.Analysis {
	a := board.Analysis{Rating: rating(found.Rating), Depth: found.Depth}
	for _, rated := range found.Actions {
		r := rating(rated.Rating)
		a.Options = append(a.Options, board.Option{Move: f.move(rated.Action), Rating: r, Ratings: []board.Rating{r}, Line: func(n int) (line []string) {
			for _, action := range rated.Line[:min(n, len(rated.Line))] {
				line = append(line, action.String())
			}
			return line
		}})
	}
	return a
}
