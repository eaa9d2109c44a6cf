package progress

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"kaiseki/internal/app/puzzle"
)

const (
	// A clean solution counts one up, and a miss one down. These sums change the level.
	promotion, demotion = 3, -2
	// A missed puzzle comes back after so many others, or on a later day.
	restPuzzles = 3
)

// A Standing is how the player is doing at one game's puzzles.
type Standing struct {
	Solved, Hinted, Missed int
	Level                  int // from 1 to puzzle.Levels
	Learned                bool
	// Due are the puzzles that are to come back now, the longest waiting first. One goes
	// on coming back until it is solved with no hint and no wrong try.
	Due []puzzle.Puzzle

	form     int             // the sum since the level last changed
	finished map[string]bool // by Key; false for one that was only missed
	added    map[string]bool // by Key
}

// Finished reports whether a puzzle was ever solved, with help or without.
func (s Standing) Finished(id puzzle.ID) bool { return s.finished[id.Code()] }

// Added reports whether a puzzle came from one of the player's own games.
func (s Standing) Added(p puzzle.Puzzle) bool { return s.added[p.Key()] }

// A waiting puzzle is one that will come back.
type waiting struct {
	puzzle puzzle.Puzzle
	day    string // when it was last seen
	dueAt  int    // the count of results after which it is due that same day
}

// Standing replays a game's events.
func (l *Log) Standing(game string, now time.Time) Standing {
	s := Standing{Level: 1, finished: map[string]bool{}, added: map[string]bool{}}
	queue := map[string]waiting{}
	for _, e := range l.events() {
		if e.Puzzle.ID.Game != game {
			continue
		}
		key := e.Puzzle.Key()
		s.count(e, key)
		again, waits := queue[key]
		switch e.Kind {
		case Solved:
			delete(queue, key)
		case Added:
			queue[key] = waiting{e.Puzzle, e.Day, s.results()}
		case Missed:
			queue[key] = waiting{e.Puzzle, e.Day, s.results() + restPuzzles}
		case Hinted:
			if waits {
				queue[key] = waiting{again.puzzle, e.Day, s.results() + restPuzzles}
			}
		}
	}
	var due []waiting
	for _, w := range queue {
		if w.dueAt <= s.results() || w.day < now.Format(time.DateOnly) {
			due = append(due, w)
		}
	}
	slices.SortFunc(due, func(a, b waiting) int {
		return cmp.Or(a.dueAt-b.dueAt, strings.Compare(a.puzzle.Key(), b.puzzle.Key()))
	})
	for _, w := range due {
		s.Due = append(s.Due, w.puzzle)
	}
	return s
}

func (s *Standing) results() int { return s.Solved + s.Hinted + s.Missed }

func (s *Standing) count(e Event, key string) {
	finished, seen := s.finished[key]
	s.finished[key] = finished || e.Kind.finishes()
	// A puzzle that was seen before, or is not of about the player's level, says little.
	level, telling := e.Puzzle.ID.Level, !seen && e.Puzzle.ID.Generated()
	switch e.Kind {
	case Solved:
		s.Solved++
		if telling && level >= s.Level {
			s.form++
		}
	case Missed:
		s.Missed++
		if telling && level <= s.Level {
			s.form--
		}
	case Hinted:
		s.Hinted++
	case Added:
		s.added[key] = true
	case Learned:
		s.Learned = true
	}
	switch s.form {
	case promotion:
		s.Level, s.form = min(s.Level+1, puzzle.Levels), 0
	case demotion:
		s.Level, s.form = max(s.Level-1, 1), 0
	}
}

// Streak is the number of days in a row on which a puzzle of any game was solved. Today
// does not break it while it is still to be done.
func (l *Log) Streak(now time.Time) (days int) {
	solvedOn := map[string]bool{}
	for _, e := range l.events() {
		solvedOn[e.Day] = solvedOn[e.Day] || e.Kind.finishes()
	}
	day := time.Date(now.Year(), now.Month(), now.Day(), 12, 0, 0, 0, time.UTC)
	if !solvedOn[day.Format(time.DateOnly)] {
		day = day.AddDate(0, 0, -1)
	}
	for ; solvedOn[day.Format(time.DateOnly)]; day = day.AddDate(0, 0, -1) {
		days++
	}
	return days
}
