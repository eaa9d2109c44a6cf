// Package words holds the word list in use: the files that the Dictionary tab
// opens, under the user's corrections from either tab.
package words

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"kaiseki/dict"
	"kaiseki/internal/app/store"
)

// A List is a dictionary, with a name for its content that ties a saved answer to it.
type List struct {
	*dict.Dictionary // nil while it loads
	ID               string
}

func identify(d *dict.Dictionary) List {
	text := make([]byte, 0, 16*d.Len())
	for i := range d.Len() {
		text = append(append(text, d.Word(i)...), '\n')
	}
	sum := sha256.Sum256(text)
	return List{d, hex.EncodeToString(sum[:16])}
}

// InUse is the word list in use. It is for the UI thread.
type InUse struct {
	All       List             // what is played with
	Confirmed List             // those of All that the game is known to count
	Banned    *dict.Dictionary // what is kept out of All
	Fault     error            // from loading the corrections

	files     *Files
	marks     journal
	standing  map[string]Mark // by word
	listeners []func()
}

// New returns the corrections that were saved, with no list under them yet.
func New(s *store.Store) *InUse {
	u := &InUse{}
	u.marks, u.Fault = loadJournal(s)
	return u
}

// Listen has changed called after each change of the lists.
func (u *InUse) Listen(changed func()) { u.listeners = append(u.listeners, changed) }

// Set changes the files. With nil there is no list until the next Set.
func (u *InUse) Set(files *Files) {
	u.files = files
	u.update()
}

// Base is the list under all layers and corrections, or nil while it loads.
func (u *InUse) Base() *dict.Dictionary {
	if u.files == nil {
		return nil
	}
	return u.files.base
}

// Verdict says how a word stands with the user, whether by a file or by a mark.
func (u *InUse) Verdict(word string) Verdict {
	switch {
	case u.Banned.Contains(word):
		return Banned
	case u.Confirmed.Contains(word):
		return Confirmed
	case u.All.Contains(word) && !u.files.base.Contains(word):
		return Added
	}
	return Unmarked
}

func (u *InUse) update() {
	u.All, u.Confirmed, u.Banned = List{}, List{}, nil
	u.standing = u.marks.standing()
	if f := u.files; f != nil {
		entries, spelled := map[Verdict][]dict.Entry{}, map[Verdict][]string{}
		gained, lost := 0, 0
		for _, m := range u.standing {
			entries[m.Verdict] = append(entries[m.Verdict], dict.Entry{Word: m.Word, Spelling: m.Spelling, Meaning: m.Meaning})
			spelled[m.Verdict] = append(spelled[m.Verdict], m.Word)
			if listed := f.all.Contains(m.Word); listed && m.Verdict == Banned {
				lost++
			} else if !listed && m.Verdict != Banned {
				gained++
			}
		}
		name := f.all.Name()
		if gained+lost > 0 {
			name += fmt.Sprintf(" [+%d −%d]", gained, lost)
		}
		u.All = identify(f.all.Layer(name, append(entries[Added], entries[Confirmed]...), spelled[Banned]))
		u.Confirmed = identify(f.confirmed.Layer("", entries[Confirmed], append(spelled[Added], spelled[Banned]...)))
		u.Banned = f.banned.Layer("", entries[Banned], append(spelled[Added], spelled[Confirmed]...))
	}
	for _, changed := range u.listeners {
		changed()
	}
}
