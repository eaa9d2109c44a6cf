package progress

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"kaiseki/internal/app/puzzle"
)

var monday = time.Date(2027, 1, 4, 21, 0, 0, 0, time.UTC)

func numbered(level int, seed uint32) puzzle.Puzzle {
	return puzzle.Puzzle{ID: puzzle.ID{Game: "oq", Level: level, Seed: seed}, Position: "a position"}
}

func TestLevelFollowsResults(t *testing.T) {
	log := New(t.TempDir())
	for i, step := range []struct {
		kind        Kind
		level, want int
	}{
		{Solved, 1, 1}, {Solved, 1, 1}, {Hinted, 1, 1}, {Solved, 1, 2},
		{Solved, 1, 2}, {Solved, 1, 2}, {Solved, 1, 2}, // too easy to count
		{Missed, 5, 2}, {Missed, 5, 2}, // too hard to count
		{Missed, 2, 2}, {Missed, 2, 1}, {Missed, 1, 1}, {Missed, 1, 1},
	} {
		log.Record(monday, step.kind, numbered(step.level, uint32(i)))
		if got := log.Standing("oq", monday).Level; got != step.want {
			t.Fatalf("after result %d the level is %d", i+1, got)
		}
	}
	if s := log.Standing("oq", monday); s.Solved != 6 || s.Hinted != 1 || s.Missed != 6 {
		t.Errorf("the counts are %+v", s)
	}
	for range 3 {
		log.Record(monday, Solved, numbered(1, 99))
	}
	if log.Standing("oq", monday).Level != 1 || log.Standing("dice", monday).Solved != 0 {
		t.Error("a repeated puzzle, or another game's, counts")
	}
}

func TestMissedPuzzleComesBackUntilSolvedCleanly(t *testing.T) {
	log, missed := New(t.TempDir()), numbered(1, 100)
	due := func(now time.Time, want bool) {
		t.Helper()
		got := log.Standing("oq", now).Due
		if (len(got) == 1 && got[0] == missed) != want {
			t.Fatalf("due: %v", got)
		}
	}
	log.Record(monday, Missed, missed)
	log.Record(monday, Corrected, missed)
	due(monday.AddDate(0, 0, 1), true)
	for seed := range uint32(restPuzzles) {
		due(monday, false)
		log.Record(monday, Solved, numbered(1, seed))
	}
	due(monday, true)
	log.Record(monday, Hinted, missed)
	due(monday, false)
	due(monday.AddDate(0, 0, 1), true)
	log.Record(monday, Solved, missed)
	due(monday.AddDate(0, 0, 1), false)

	missed = puzzle.Puzzle{ID: puzzle.ID{Game: "oq"}, Position: "from my game"}
	log.Record(monday, Added, missed)
	due(monday, true)
}

func TestStreak(t *testing.T) {
	log := New(t.TempDir())
	for day, kind := range []Kind{Solved, Missed, Hinted, Corrected, Solved} {
		log.Record(monday.AddDate(0, 0, day), kind, numbered(1, uint32(day)))
	}
	for day, want := range map[int]int{0: 1, 4: 3, 5: 3, 6: 0} {
		if got := log.Streak(monday.AddDate(0, 0, day)); got != want {
			t.Errorf("on day %d the streak is %d", day, got)
		}
	}
}

func TestTwoWindowsAndAFailedWriteLoseNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "kaiseki")
	first, second := New(folder), New(folder)
	if err := os.WriteFile(folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	first.Record(monday, Solved, numbered(1, 1))
	if first.Sync() == nil || os.Remove(folder) != nil {
		t.Fatal("a file in the folder's place gave no error")
	}
	second.Record(monday, Solved, numbered(1, 2))
	third := New(folder)
	for _, log := range []*Log{second, first, second, third} {
		if err := log.Sync(); err != nil {
			t.Fatal(err)
		}
	}
	for _, log := range []*Log{first, second, third} {
		if s := log.Standing("oq", monday); s.Solved != 2 || !s.Finished(numbered(1, 1).ID) {
			t.Errorf("the standing is %+v", s)
		}
	}
}
