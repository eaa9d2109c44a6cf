package oqtab

import (
	"context"

	"kaiseki/engine/oq"
	"kaiseki/gui/internal/board"
)

// engine implements board.Engine with the expectimax search.
type engine struct {
	search *oq.Engine
	rules  board.Rules
}

func (hiddenFaces) Prepare(_ context.Context, rules board.Rules, megabytes int, _ func(float64)) (board.Engine, error) {
	return engine{oq.NewEngine(ruled(rules), megabytes), rules}, nil
}

func (engine) Instant() bool { return false }

func (e engine) Puzzle(ctx context.Context, seed uint64, n int) (string, error) {
	p, err := e.search.Puzzle(ctx, seed, n)
	return p.String(), err
}

func (e engine) Analyse(ctx context.Context, q board.Question, report func(board.Analysis)) board.Analysis {
	since := history(e.rules, append(q.Before, q.Position))
	p, options := since[len(since)-1], oq.Options{EachChoice: true}
	if q.ToPlay {
		options.Edge = 1 // against a person, it plays for more than a draw or a gamble
	}
	return analysis(p, e.search.Analyse(ctx, since, options, func(a oq.Analysis) { report(analysis(p, a)) }))
}

func rating(r oq.Rating) board.Rating {
	return board.Rating{Value: r.Value, Estimate: r.Estimate, Estimated: true}
}

func analysis(p oq.Position, found oq.Analysis) board.Analysis {
	a := board.Analysis{Rating: rating(found.Rating), Depth: found.Depth}
	for _, rated := range found.Choices {
		o := board.Option{Move: move(p, rated.Choice), Rating: rating(rated.Rating), Line: func(n int) (line []string) {
			for _, choice := range rated.Line[:min(n, len(rated.Line))] {
				line = append(line, choice.String())
			}
			return line
		}}
		for _, face := range rated.Faces {
			o.Ratings = append(o.Ratings, rating(face.Rating))
		}
		if o.Ratings == nil {
			o.Ratings = []board.Rating{o.Rating}
		}
		a.Options = append(a.Options, o)
	}
	return a
}
