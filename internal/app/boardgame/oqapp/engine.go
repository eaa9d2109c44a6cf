package oqapp

import (
	"context"

	"kaiseki/engine/oq"
	"kaiseki/internal/app/boardgame"
)

// engine implements boardgame.Engine with the expectimax search.
type engine struct{ search *oq.Engine }

// NewEngine implements boardgame.Game.
func (Game) NewEngine(_ context.Context, rules boardgame.Rules, o boardgame.EngineOptions) (boardgame.Engine, error) {
	return engine{oq.NewEngine(engineRules(rules), o.Megabytes)}, nil
}

func (e engine) Puzzle(ctx context.Context, seed uint64, n int) (boardgame.Position, error) {
	p, err := e.search.Puzzle(ctx, seed, n)
	return Position{p}, err
}

func (e engine) Analyse(ctx context.Context, q boardgame.Query, report func(boardgame.Analysis)) boardgame.Analysis {
	p, options := q.Position().(Position), oq.Options{Limits: q.Limits, EachChoice: true}
	if q.ToPlay {
		options.Edge = 1 // against a person, it plays for more than a draw or a gamble
	}
	found := e.search.Analyse(ctx, relevantHistory(q.History), options, func(a oq.Analysis) { report(analysis(p, a)) })
	return analysis(p, found)
}

func rating(r oq.Rating) boardgame.Rating {
	return boardgame.Rating{Value: r.Value, Estimate: r.Estimate, Estimated: true}
}

func analysis(p Position, found oq.Analysis) boardgame.Analysis {
	a := boardgame.Analysis{Rating: rating(found.Rating), Depth: found.Depth}
	for _, rated := range found.Choices {
		o := boardgame.Option{Move: p.move(rated.Choice), Rating: rating(rated.Rating), Line: boardgame.LineOf(rated.Line)}
		for _, face := range rated.Faces {
			o.Ratings = append(o.Ratings, rating(face.Rating))
		}
		if o.Ratings == nil {
			o.Ratings = []boardgame.Rating{o.Rating}
		}
		a.Options = append(a.Options, o)
	}
	return a
}
