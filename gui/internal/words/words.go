// Package words shares the word list in use between two tabs: the files that the
// Dictionary tab opens, under the user's marks from either tab.
package words

import (
	"fmt"

	"kaiseki/dict"
	"kaiseki/internal/app/store"
	"kaiseki/internal/app/wordlists"
)

type (
	// A Mark is a correction of one word.
	Mark = wordlists.Mark
	// A Verdict is what a Mark says.
	Verdict = wordlists.Verdict
)

// The verdicts.
const (
	Unmarked  = wordlists.Unmarked
	Added     = wordlists.Added
	Confirmed = wordlists.Confirmed
	Banned    = wordlists.Banned
)

// A List is a dictionary, with its wordlists.ID.
type List struct {
	*dict.Dictionary // nil while it loads
	ID               string
}

// InUse is the word list in use. It is for the UI thread.
type InUse struct {
	All       List             // what is played with
	Confirmed List             // those of All that the game is known to count
	Banned    *dict.Dictionary // what is kept out of All
	Fault     error            // from loading the marks

	files, corrected wordlists.Lists
	journal          *wordlists.Journal
	marks            map[string]Mark // those in force, by word
	listeners        []func()
}

// New returns the marks that were saved, with no list under them yet.
func New(s *store.Store) *InUse {
	u := &InUse{}
	u.journal, u.Fault = wordlists.LoadJournal(s)
	return u
}

// Listen has changed called after each change of the lists.
func (u *InUse) Listen(changed func()) { u.listeners = append(u.listeners, changed) }

// Set changes the files. With the zero value there is no list until the next Set.
func (u *InUse) Set(files wordlists.Lists) {
	u.files = files
	u.update()
}

// Base is the list under all layers and marks, or nil while it loads.
func (u *InUse) Base() *dict.Dictionary { return u.files.Base }

// Verdict says how a word stands with the user, whether by a file or by a mark.
func (u *InUse) Verdict(word string) Verdict { return u.corrected.Verdict(word) }

// Marked reports whether a word has a mark in force.
func (u *InUse) Marked(word string) bool { return u.marks[word].Verdict != Unmarked }

// Held is how many of a tab's marks are in force: at the start, all of them.
func (u *InUse) Held(tab string) int { return u.journal.Count(tab) }

// Hold puts the first count of a tab's marks in force. The tab calls it with the count
// in its state, so that its undo covers its marks.
func (u *InUse) Hold(tab string, count int) {
	if u.journal.SetCount(tab, count) {
		u.update()
	}
}

// Write saves marks in place of those that the tab has undone, and returns the count
// for its state.
func (u *InUse) Write(tab string, marks ...Mark) (count int) { return u.journal.Write(tab, marks...) }

func (u *InUse) update() {
	u.All, u.Confirmed, u.Banned = List{}, List{}, nil
	u.marks = u.journal.InForce()
	if u.files.Base != nil {
		name := u.files.All.Name()
		if added, banned := u.files.CountChanges(u.marks); added+banned > 0 {
			name += fmt.Sprintf(" [+%d −%d]", added, banned)
		}
		u.corrected = u.files.Correct(name, u.marks)
		u.All = List{u.corrected.All, wordlists.ID(u.corrected.All)}
		u.Confirmed = List{u.corrected.Confirmed, wordlists.ID(u.corrected.Confirmed)}
		u.Banned = u.corrected.Banned
	}
	for _, changed := range u.listeners {
		changed()
	}
}
