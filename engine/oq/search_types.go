package oq

import (
	"kaiseki/engine/game"
	"kaiseki/engine/oq/internal/search"
)

func (p *Position) board() search.Board {
	b := search.Board{
		Hidden: p.hidden, Hands: p.hands, Turn: uint8(p.turn),
		Left: search.NoLimit, RockIgnoresFlips: p.rules.RockIgnoresFlips,
	}
	b.Hidden[A] = uint8(p.Hidden(A))
	for s := range squares {
		if c := p.cell(s); c.full {
			b.Sides[c.Side] |= 1 << (8*s.Rank + s.File)
			b.Tiles[c.Face] |= 1 << (8*s.Rank + s.File)
		}
	}
	return b
}

// jobFor gives the search the last position, and what the draws need of the others.
func jobFor(history []Position) search.Job {
	last, quiet := history[len(history)-1], quietTail(history)
	job := search.Job{Board: last.board()}
	if !last.rules.NoPlyLimit {
		job.Board.Left = uint8(plyLimit + 1 - len(quiet))
	}
	if !last.rules.NoRepetition {
		times := map[Position]int{}
		for _, p := range quiet {
			times[p]++
			if times[p] == 2 {
				job.Twice = append(job.Twice, p.board())
			}
		}
	}
	return job
}

func choiceOf(m search.Move) Choice {
	from, to := Square{int(m.From % 8), int(m.From / 8)}, Square{int(m.To % 8), int(m.To / 8)}
	switch {
	case m.From == search.Hand:
		return Choice{Drop, to, to}
	case m.Flips():
		return Choice{Flip, to, to}
	}
	return Choice{Move, from, to}
}

func ratingOf(r search.Rating) Rating {
	value := game.Value{Distance: r.Distance}
	switch {
	case r.Drawn:
		value.Result = game.Draw
	case r.Score == search.Win:
		value.Result = game.Win
	case r.Score == -search.Win:
		value.Result = game.Loss
	}
	return Rating{game.Estimate(r.Score) / game.Estimate(search.Win), value}
}

func (p *Position) analysisOf(r search.Result) Analysis {
	a := Analysis{Rating: ratingOf(r.Rating), Depth: r.Depth, Nodes: r.Nodes}
	for _, o := range r.Options {
		c := RatedChoice{Choice: choiceOf(o.Move), Rating: ratingOf(o.Rating)}
		for _, m := range o.Line {
			c.Line = append(c.Line, choiceOf(m))
		}
		for f := O; f <= W && c.Kind == Flip; f++ {
			if p.hidden[f] > 0 {
				odds := float64(p.Hidden(f)) / float64(p.Hidden(A))
				c.Faces = append(c.Faces, RatedFace{f, odds, ratingOf(o.Faces[f])})
			}
		}
		a.Choices = append(a.Choices, c)
	}
	return a
}
