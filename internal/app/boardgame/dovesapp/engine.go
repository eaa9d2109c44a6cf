package dovesapp

import (
	"context"

	"kaiseki/engine/doves"
	"kaiseki/internal/app/boardgame"
)

// engine implements boardgame.Engine with the prover.
type engine struct{ prover *doves.Engine }

// NewEngine implements boardgame.Game.
func (Game) NewEngine(_ context.Context, rules boardgame.Rules, o boardgame.EngineOptions) (boardgame.Engine, error) {
	return engine{doves.NewEngine(engineRules(rules), o.Megabytes)}, nil
}

func (e engine) Puzzle(ctx context.Context, seed uint64, n int) (boardgame.Position, error) {
	p, err := e.prover.Puzzle(ctx, seed, n)
	return Position{p}, err
}

func (e engine) Analyse(ctx context.Context, q boardgame.Query, report func(boardgame.Analysis)) boardgame.Analysis {
	p := q.Position().(Position)
	f, options := p.Field(), doves.Options{Limits: q.Limits, EachAction: true}
	found := e.prover.Analyse(ctx, p.Position, options, func(a doves.Analysis) { report(analysis(f, a)) })
	return analysis(f, found)
}

func rating(r doves.Rating) boardgame.Rating {
	return boardgame.Rating{Value: r.Value, Estimate: r.Estimate, Estimated: true}
}

func analysis(f *Field, found doves.Analysis) boardgame.Analysis {
	a := boardgame.Analysis{Rating: rating(found.Rating), Depth: found.Depth}
	for _, rated := range found.Actions {
		r := rating(rated.Rating)
		a.Options = append(a.Options, boardgame.Option{
			Move: f.move(rated.Action), Rating: r, Ratings: []boardgame.Rating{r}, Line: boardgame.LineOf(rated.Line),
		})
	}
	return a
}
