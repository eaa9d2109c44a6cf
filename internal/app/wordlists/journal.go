package wordlists

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"kaiseki/internal/app/store"
)

// The names under which a journal is saved.
const (
	journalName = "marks"
	sessionName = "marks-session"
)

// A Journal holds every mark in order, and saves them. Years of them would be too much to
// copy into each step of undo, so a tab's state holds only a count: so many of its own
// marks are in force, and its later ones are undone.
type Journal struct {
	store   *store.Store
	marks   []Mark
	counts  map[string]int // by tab
	atStart map[markKey]Mark
}

// A session is what the marks alone do not tell of a window, and what is needed to join
// the work of two. Its JSON is a released format.
type session struct {
	Counts  map[string]int `json:"counts"`
	Changes []Mark         `json:"changes"` // what the window came to change, its undos included
}

// LoadJournal returns a usable journal even with an error.
func LoadJournal(s *store.Store) (*Journal, error) {
	j := &Journal{store: s, counts: map[string]int{}}
	err := s.Load(journalName, func(data json.RawMessage) (err error) {
		j.marks, err = decodeMarks(data)
		return err
	})
	for _, m := range j.marks {
		j.counts[m.By]++
	}
	_ = s.Load(sessionName, func(data json.RawMessage) error { // without it, each tab still has its count
		var last session
		err := json.Unmarshal(data, &last)
		for tab, count := range last.Counts {
			if tab != "" {
				j.counts[tab] = count
			}
		}
		return err
	})
	j.atStart = j.allInForce()
	return j, cmp.Or(err, j.gather())
}

var errBadMark = errors.New("not a mark")

func decodeMarks(data json.RawMessage) (marks []Mark, err error) {
	if err := json.Unmarshal(data, &marks); err != nil {
		return nil, err
	}
	return marks, checkMarks(marks)
}

func checkMarks(marks []Mark) error {
	if slices.ContainsFunc(marks, func(m Mark) bool { return !m.valid() }) {
		return errBadMark
	}
	return nil
}

// gather adds what second windows changed. Those marks belong to no tab, since each tab's
// count is of one window's journal.
func (j *Journal) gather() error {
	var gathered []Mark
	hadSession, sessionErr := j.store.Gather(sessionName, func(data json.RawMessage, _ bool) error {
		var other session
		if err := errors.Join(json.Unmarshal(data, &other), checkMarks(other.Changes)); err != nil {
			return err
		}
		gathered = append(gathered, other.Changes...)
		return nil
	})
	hadJournal, err := j.store.Gather(journalName, func(data json.RawMessage, _ bool) error {
		marks, err := decodeMarks(data)
		if !hadSession { // a window of release 1.0.0 left only its journal
			gathered = append(gathered, afterCommonStart(marks, j.marks)...)
		}
		return err
	})
	if hadSession || hadJournal {
		// A tab may take the other window's count, which must not bring back what is undone here.
		j.marks = j.withoutUndone(func(string) bool { return true })
		for _, m := range gathered {
			m.By = ""
			j.marks = append(j.marks, m)
			j.counts[""]++
		}
		j.save()
	}
	return cmp.Or(sessionErr, err)
}

func afterCommonStart(marks, others []Mark) []Mark {
	n := 0
	for n < min(len(marks), len(others)) && marks[n] == others[n] {
		n++
	}
	return marks[n:]
}

func (j *Journal) save() {
	now := j.allInForce()
	var changes []Mark
	for key, m := range now {
		if m != j.atStart[key] {
			changes = append(changes, m)
		}
	}
	for key := range j.atStart {
		if _, stays := now[key]; !stays {
			changes = append(changes, Mark{Word: key.word, Edition: key.edition})
		}
	}
	j.store.SaveWork(journalName, j.marks)
	j.store.SaveWork(sessionName, session{maps.Clone(j.counts), changes})
}

// withoutUndone leaves out the undone marks of the tabs that match.
func (j *Journal) withoutUndone(of func(tab string) bool) (marks []Mark) {
	seen := map[string]int{}
	for _, m := range j.marks {
		seen[m.By]++
		if seen[m.By] <= j.counts[m.By] || !of(m.By) {
			marks = append(marks, m)
		}
	}
	return marks
}

func (j *Journal) allInForce() map[markKey]Mark {
	return latest(j.withoutUndone(func(string) bool { return true }))
}

// InForce returns the mark that holds for each word in an edition.
func (j *Journal) InForce(edition string) map[string]Mark {
	marks := map[string]Mark{}
	for key, m := range j.allInForce() {
		if key.edition == edition {
			marks[key.word] = m
		}
	}
	return marks
}

// Editions returns, sorted, those that have a mark in force.
func (j *Journal) Editions() []string {
	editions := map[string]bool{}
	for key := range j.allInForce() {
		editions[key.edition] = true
	}
	return slices.Sorted(maps.Keys(editions))
}

// Count is how many of a tab's marks are in force.
func (j *Journal) Count(tab string) int { return j.counts[tab] }

// SetCount puts the first count of a tab's marks in force, and reports whether that is a change.
func (j *Journal) SetCount(tab string, count int) bool {
	if count == j.counts[tab] {
		return false
	}
	j.counts[tab] = count
	j.save()
	return true
}

// Write saves marks in place of those that the tab has undone, and returns the count
// that puts them in force.
func (j *Journal) Write(tab string, marks ...Mark) (count int) {
	kept := j.withoutUndone(func(by string) bool { return by == tab })
	for _, m := range kept {
		if m.By == tab {
			count++
		}
	}
	// A count from another window, or of a journal that was lost, may be past the end.
	// Blank marks fill the gap, so that the tab's state changes and can be undone.
	const widestGap = 1 << 16
	gap := make([]Mark, min(max(j.counts[tab]-count, 0), widestGap))
	j.counts[tab] = count + len(gap)
	for _, m := range append(gap, marks...) {
		m.By = tab
		kept = append(kept, m)
	}
	j.marks = kept
	j.store.SaveWork(journalName, j.marks)
	return j.counts[tab] + len(marks)
}
