package words

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"kaiseki/dict"
	"kaiseki/internal/app/store"
)

// A Verdict is what the user says of a word.
type Verdict string

// The verdicts.
const (
	Unmarked  Verdict = ""          // as the files have it
	Added     Verdict = "added"     // in the list, but not confirmed
	Confirmed Verdict = "confirmed" // the game has counted it
	Banned    Verdict = "banned"    // the game has refused it, or it is not wanted
)

// Verdicts are those that a file or a mark can give.
var Verdicts = []Verdict{Added, Confirmed, Banned}

// A Mark is one correction. Its JSON is a released format.
type Mark struct {
	Word     string  `json:"word"`
	Verdict  Verdict `json:"verdict"`
	Spelling string  `json:"spelling,omitempty"`
	Meaning  string  `json:"meaning,omitempty"`
	By       string  `json:"by"` // the tab; Write fills it in
}

const journalName = "marks"

// A journal holds every mark in order. Years of them would be too much to copy
// into each step of undo, so a tab's state holds only how many of its own stand.
type journal struct {
	store *store.Store
	marks []Mark
	held  map[string]int // by tab
}

func readMarks(data json.RawMessage) (marks []Mark, err error) {
	err = json.Unmarshal(data, &marks)
	for _, m := range marks {
		if word, _ := dict.ParseWord(m.Word); word != m.Word || m.Verdict != Unmarked && !slices.Contains(Verdicts, m.Verdict) {
			err = errors.New("not a mark")
		}
	}
	if err != nil {
		return nil, err
	}
	return marks, nil
}

func loadJournal(s *store.Store) (journal, error) {
	j := journal{store: s, held: map[string]int{}}
	err := s.Load(journalName, func(data json.RawMessage) (err error) {
		j.marks, err = readMarks(data)
		return err
	})
	found, otherErr := s.Gather(journalName, j.merge)
	if found {
		s.SaveWork(journalName, j.marks)
	}
	for _, m := range j.marks {
		j.held[m.By]++
	}
	return j, cmp.Or(err, otherErr)
}

// merge adds the marks that a second window made. They belong to no tab, since each
// tab's count is of one window's journal.
func (j *journal) merge(data json.RawMessage, _ bool) error {
	marks, err := readMarks(data)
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

// live leaves out the undone marks of the tabs that match.
func (j *journal) live(of func(tab string) bool) (marks []Mark, counts map[string]int) {
	counts = map[string]int{}
	for _, m := range j.marks {
		if counts[m.By] < j.held[m.By] || !of(m.By) {
			marks = append(marks, m)
			counts[m.By]++
		}
	}
	return marks, counts
}

// standing is the last live mark of each word. A bare verdict keeps the earlier
// spelling and meaning.
func (j *journal) standing() map[string]Mark {
	last := map[string]Mark{}
	marks, _ := j.live(func(string) bool { return true })
	for _, m := range marks {
		if m.Verdict != Added && m.Spelling == "" && m.Meaning == "" {
			m.Spelling, m.Meaning = last[m.Word].Spelling, last[m.Word].Meaning
		}
		if last[m.Word] = m; m.Verdict == Unmarked {
			delete(last, m.Word)
		}
	}
	return last
}

// Held is how many of a tab's marks stand: at the start, all of them.
func (u *InUse) Held(tab string) int { return u.marks.held[tab] }

// Hold lets the first count of a tab's marks stand. The tab calls it with the count
// in its state, so that its undo covers its marks.
func (u *InUse) Hold(tab string, count int) {
	if count != u.marks.held[tab] {
		u.marks.held[tab] = count
		u.update()
	}
}

// Write saves marks in place of those that the tab has undone, and returns the count
// for its state.
func (u *InUse) Write(tab string, marks ...Mark) (count int) {
	j := &u.marks
	kept, counts := j.live(func(by string) bool { return by == tab })
	for _, m := range marks {
		m.By = tab
		kept = append(kept, m)
	}
	// The count held may be past the end of a journal that was lost.
	j.marks, j.held[tab] = kept, counts[tab]
	j.store.SaveWork(journalName, j.marks)
	return counts[tab] + len(marks)
}

// Marked reports whether a word has a mark that stands.
func (u *InUse) Marked(word string) bool {
	_, marked := u.standing[word]
	return marked
}
