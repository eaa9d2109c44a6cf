package wordlists

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"kaiseki/internal/app/store"
)

const journalName = "marks"

// A Journal holds every mark in order, and saves them. Years of them would be too much to
// copy into each step of undo, so a tab's state holds only a count: so many of its own
// marks are in force, and its later ones are undone.
type Journal struct {
	store  *store.Store
	marks  []Mark
	counts map[string]int // by tab
}

// LoadJournal returns a usable journal even with an error.
func LoadJournal(s *store.Store) (*Journal, error) {
	j := &Journal{store: s, counts: map[string]int{}}
	err := s.Load(journalName, func(data json.RawMessage) (err error) {
		j.marks, err = decodeMarks(data)
		return err
	})
	found, otherErr := s.Gather(journalName, j.merge)
	if found {
		s.SaveWork(journalName, j.marks)
	}
	for _, m := range j.marks {
		j.counts[m.By]++
	}
	return j, cmp.Or(err, otherErr)
}

var errBadMark = errors.New("not a mark")

func decodeMarks(data json.RawMessage) (marks []Mark, err error) {
	if err := json.Unmarshal(data, &marks); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(marks, func(m Mark) bool { return !m.valid() }) {
		return nil, errBadMark
	}
	return marks, nil
}

// merge adds the marks that a second window made. They belong to no tab, since each
// tab's count is of one window's journal.
func (j *Journal) merge(data json.RawMessage, _ bool) error {
	marks, err := decodeMarks(data)
	shared := 0
	for shared < min(len(marks), len(j.marks)) && marks[shared] == j.marks[shared] {
		shared++
	}
	for _, m := range marks[shared:] {
		m.By = ""
		j.marks = append(j.marks, m)
	}
	return err
}

// withoutUndone leaves out the undone marks of the tabs that match.
func (j *Journal) withoutUndone(of func(tab string) bool) (marks []Mark, counts map[string]int) {
	counts = map[string]int{}
	for _, m := range j.marks {
		if counts[m.By] < j.counts[m.By] || !of(m.By) {
			marks = append(marks, m)
			counts[m.By]++
		}
	}
	return marks, counts
}

// InForce returns the mark that holds for each word.
func (j *Journal) InForce() map[string]Mark {
	marks, _ := j.withoutUndone(func(string) bool { return true })
	return latest(marks)
}

// Count is how many of a tab's marks are in force: at the start, all of them.
func (j *Journal) Count(tab string) int { return j.counts[tab] }

// SetCount puts the first count of a tab's marks in force, and reports whether that is a change.
func (j *Journal) SetCount(tab string, count int) bool {
	changed := count != j.counts[tab]
	j.counts[tab] = count
	return changed
}

// Write saves marks in place of those that the tab has undone, and returns the count
// that puts them in force.
func (j *Journal) Write(tab string, marks ...Mark) (count int) {
	kept, counts := j.withoutUndone(func(by string) bool { return by == tab })
	for _, m := range marks {
		m.By = tab
		kept = append(kept, m)
	}
	// The tab's count may be past the end of a journal that was lost.
	j.marks, j.counts[tab] = kept, counts[tab]
	j.store.SaveWork(journalName, j.marks)
	return counts[tab] + len(marks)
}
