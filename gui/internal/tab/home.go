package tab

import (
	"context"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/library"
	"kaiseki/internal/app/progress"
	"kaiseki/internal/app/puzzle"
)

// A Game is a tab that the home page lists.
type Game interface{ Card() Card }

// A Card is a game on the home page. Its functions but Cover are called with the tab built
// and in view.
type Card struct {
	// Cover draws a typical position in about 200 by 110, whatever the tab's state.
	Cover   func(*parts.Pen)
	Trainer Trainer
	// These go to a mode of the tab. Play is nil if it has none to play in.
	Play, Analyse func()
}

// A Trainer sets a tab's lesson and puzzles.
type Trainer interface {
	HasPuzzles() bool
	Learn()
	// Resume shows the unfinished puzzle, or else the next.
	Resume()
	Start(puzzle.ID)
}

// A Keeper is a tab whose work goes in the library. The window asks for it after every
// change. New work must come through Session.Replace, or it takes the old work's place.
type Keeper interface{ Work() library.Work }

// A Reviewer is a Keeper whose games the library can have reviewed.
type Reviewer interface {
	// ReviewText takes the Text of some Work. It reads no state, so any goroutine may call it.
	ReviewText(ctx context.Context, text string) (library.Review, error)
}

// RecordProgress notes what became of a puzzle, and saves it in the background.
func (e *Env) RecordProgress(kind progress.Kind, p puzzle.Puzzle) {
	e.Progress.Record(e.Now(), kind, p)
	e.Store.Run("progress", e.Progress.Sync)
}
