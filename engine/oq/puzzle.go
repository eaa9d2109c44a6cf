package oq

import (
	"context"
	"math/rand/v2"

	"kaiseki/engine/game"
)

// Puzzle returns a position from a seeded game that is won in exactly n plies whatever
// is flipped, and by only one choice. n is 1, 3 or 5. If ctx ends first, it returns ctx's
// error.
func (e *Engine) Puzzle(ctx context.Context, seed uint64, n int) (Position, error) {
	if n != 1 && n != 3 && n != 5 {
		return Position{}, &Error{Cause: NoPuzzle, Got: n}
	}
	const longestGame = 100
	rng := rand.New(rand.NewPCG(seed, uint64(n)))
	for {
		p := e.rules.Start()
		for ply := 0; ply < longestGame && !p.Outcome().Over(); ply++ {
			found := e.isPuzzle(ctx, p, n)
			if err := ctx.Err(); err != nil {
				return Position{}, err
			}
			if found {
				return p, nil
			}
			p = e.playPlausibly(ctx, p, rng)
		}
	}
}

// playPlausibly makes a choice that looks about as good as any at first sight.
func (e *Engine) playPlausibly(ctx context.Context, p Position, rng *rand.Rand) Position {
	const margin = 0.1
	options := Options{Limits: game.Limits{Depth: 1, Threads: 1}, EachChoice: true}
	choices := e.Analyse(ctx, []Position{p}, options, nil).Choices
	good := 1
	for good < len(choices) && choices[good].Estimate > choices[0].Estimate-margin {
		good++
	}
	a := Action{Choice: choices[rng.IntN(good)].Choice}
	if a.Kind == Flip {
		for tile := rng.IntN(p.Hidden(A)); tile >= 0; tile -= p.Hidden(a.Face) {
			a.Face++
		}
	}
	return p.after(a)
}

// isPuzzle lets the search find a win, and the plain rules confirm it.
func (e *Engine) isPuzzle(ctx context.Context, p Position, n int) bool {
	const fewestChoices = 5
	if len(p.Choices()) < fewestChoices || !p.quickWinLikely(n) {
		return false
	}
	if n > 1 && len(e.table.Wins(ctx, p.board(), n-1)) > 0 {
		return false
	}
	wins := e.table.Wins(ctx, p.board(), n)
	if len(wins) != 1 {
		return false
	}
	r := referee{ctx, p.turn}
	for _, c := range p.Choices() {
		if r.choiceWins(p, c, n) != (c == choiceOf(wins[0])) {
			return false
		}
	}
	return !r.wins(p, n-1)
}

// quickWinLikely spares the search where a quick win is unlikely: the opponent has no king up,
// and more tiles than there are turns to take them in.
func (p *Position) quickWinLikely(plies int) bool {
	tiles := p.Hand(p.turn.Other())
	for s := range squares {
		if c := p.cell(s); c.takeableBy(p.turn) {
			tiles++
			if c.Face == K {
				return true
			}
		}
	}
	return tiles <= (plies+1)/2
}

// A referee decides by the plain rules whether a side can force a win. Its answer means
// nothing once ctx has ended.
type referee struct {
	ctx  context.Context
	side Side
}

func (r referee) wins(p Position, plies int) bool {
	if outcome := p.Outcome(); outcome.Over() || plies == 0 || r.ctx.Err() != nil {
		return outcome.Over() && outcome.Winner == r.side
	}
	mine := p.turn == r.side
	for c := range p.choices {
		if r.choiceWins(p, c, plies) == mine {
			return mine
		}
	}
	return !mine
}

func (r referee) choiceWins(p Position, c Choice, plies int) bool {
	var buffer [W]Action
	for _, a := range p.appendActions(buffer[:0], c) {
		if !r.wins(p.after(a), plies-1) {
			return false
		}
	}
	return true
}
