package boardgame

import (
	"slices"

	"kaiseki/engine/game"
)

// splitGames parts the games that only the rules tell apart, since no tag or heading does.
func splitGames(g Game, readings []game.Reading) (games []game.Reading) {
	for _, reading := range readings {
		for next := cutNextGame(g, reading.Record); next != nil; next = cutNextGame(g, next) {
			line := next.Root.Next[0].Line
			later := slices.IndexFunc(reading.Ignored, func(i game.Ignored) bool { return i.Line >= line })
			if later < 0 {
				later = len(reading.Ignored)
			}
			games = append(games, game.Reading{Record: reading.Record, Line: reading.Line, Ignored: reading.Ignored[:later]})
			reading = game.Reading{Record: next, Line: line, Ignored: reading.Ignored[later:], Err: reading.Err}
		}
		games = append(games, reading)
	}
	return games
}

// cutNextGame takes from a record the moves that cannot continue it but do open a game, or
// returns nil. They must start a paragraph or, once the game is over, a line.
func cutNextGame(g Game, record *game.Record) *game.Record {
	if record.Tag("game") != "" {
		return nil
	}
	o, err := legalPart(g, record)
	if err != nil || len(o.Faults) == 0 || !o.Faults[0].MainLine || o.End.Ply == 0 {
		return nil
	}
	last := record.Root
	for range o.End.Ply {
		last = last.Next[0]
	}
	if gap := last.Next[0].Line - last.Line; gap == 0 || gap == 1 && o.End.Ending == nil {
		return nil
	}
	next := &game.Record{Root: &game.Node{Next: last.Next}}
	next.SetTag("rules", record.Tag("rules"))
	if complete := g.Info().Notation.Complete; complete != nil {
		complete(next)
	}
	if !opensLegally(g, next) {
		return nil
	}
	last.Next = nil
	return next
}

// opensLegally reports whether a record has more legal moves than chance would give it.
func opensLegally(g Game, record *game.Record) bool {
	const fewestMoves = 2
	o, err := legalPart(g, record)
	return err == nil && o.End.Ply >= fewestMoves
}
