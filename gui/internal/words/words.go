// Package words shares the word list in use between two tabs: the files that the
// Dictionary tab opens, under the user's marks from either tab.
package words

import (
	"kaiseki/dict"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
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

	// AskForList asks for a file to be the base list, and previews it over the tab of a
	// session, which stays in view. The Dictionary tab sets it.
	AskForList func(over *tab.Session)

	lang             i18n.Lang // of All's name
	edition          string
	files, corrected wordlists.Lists
	journal          *wordlists.Journal
	marks            map[string]Mark // those in force, by word
	editions         []string
	listeners        []func()
}

// New returns the marks that were saved, with no list under them yet.
func New(s *store.Store) *InUse {
	u := &InUse{lang: i18n.English}
	u.journal, u.Fault = wordlists.LoadJournal(s)
	return u
}

// Listen has changed called after each change of the lists.
func (u *InUse) Listen(changed func()) { u.listeners = append(u.listeners, changed) }

// Set changes the files, and the edition whose marks lie above them. With the zero Lists
// there is no list until the next Set.
func (u *InUse) Set(files wordlists.Lists, edition string) {
	u.files, u.edition = files, edition
	u.update()
}

// SetLanguage changes the language of the list's name.
func (u *InUse) SetLanguage(lang i18n.Lang) {
	if lang != u.lang {
		u.lang = lang
		u.update()
	}
}

// Edition is the name of the edition of the game that marks are kept for.
func (u *InUse) Edition() string { return wordlists.EditionName(u.edition) }

// MarkedEditions returns the editions that had marks when the lists last changed.
func (u *InUse) MarkedEditions() []string { return u.editions }

// Base is the list under all layers and marks, or nil while it loads.
func (u *InUse) Base() *dict.Dictionary { return u.files.Base }

// Verdict says how a word stands with the user, whether by a file or by a mark.
func (u *InUse) Verdict(word string) Verdict { return u.corrected.Verdict(word) }

// Marked reports whether a word has a mark in force.
func (u *InUse) Marked(word string) bool { return u.marks[word].Verdict != Unmarked }

// Held is how many of a tab's marks are in force: at the start, all of them.
func (u *InUse) Held(tabName string) int { return u.journal.Count(tabName) }

// Hold puts the first count of a tab's marks in force. The tab calls it with the count
// in its state, so that its undo covers its marks.
func (u *InUse) Hold(tabName string, count int) {
	if u.journal.SetCount(tabName, count) {
		u.update()
	}
}

// Write saves marks for the edition in use, in place of those that the tab has undone. It
// returns the count for the tab's state.
func (u *InUse) Write(tabName string, marks ...Mark) (count int) {
	for i := range marks {
		marks[i].Edition = u.edition
	}
	return u.journal.Write(tabName, marks...)
}

func (u *InUse) update() {
	u.All, u.Confirmed, u.Banned = List{}, List{}, nil
	u.marks, u.editions = u.journal.InForce(u.edition), u.journal.Editions()
	if u.files.Base != nil {
		u.corrected = u.files.Correct(wordlists.DescribeLists(u.lang, u.files, u.edition, u.marks), u.marks)
		u.All = List{u.corrected.All, wordlists.ID(u.corrected.All)}
		u.Confirmed = List{u.corrected.Confirmed, wordlists.ID(u.corrected.Confirmed)}
		u.Banned = u.corrected.Banned
	}
	for _, changed := range u.listeners {
		changed()
	}
}
