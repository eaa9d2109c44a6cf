package wordlists

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"kaiseki/dict"
)

// A Verdict is what the user says of a word.
type Verdict string

// The verdicts.
const (
	Unmarked  Verdict = ""          // as the files have it
	Added     Verdict = "added"     // in the list, but not confirmed
	Confirmed Verdict = "confirmed" // the game has counted it, so it is certain
	Banned    Verdict = "banned"    // the game has refused it, or it is not wanted
)

// Verdicts are those that a file or a mark can give.
var Verdicts = []Verdict{Added, Confirmed, Banned}

// A Layer is a file whose every word has one verdict.
type Layer struct {
	Verdict Verdict
	List    *dict.Dictionary
}

// Lists is a base list under layers and marks. It never changes.
type Lists struct {
	Base      *dict.Dictionary
	All       *dict.Dictionary // what is played with
	Confirmed *dict.Dictionary // those of All that the game is known to count
	Banned    *dict.Dictionary // what is kept out of All
}

// byVerdict collects the entries and the words of each verdict.
type byVerdict struct {
	entries map[Verdict][]dict.Entry
	words   map[Verdict][]string
}

func newByVerdict() byVerdict { return byVerdict{map[Verdict][]dict.Entry{}, map[Verdict][]string{}} }

func (b byVerdict) add(verdict Verdict, entry dict.Entry) {
	b.entries[verdict] = append(b.entries[verdict], entry)
	b.words[verdict] = append(b.words[verdict], entry.Word)
}

// applyTo adds, bans and confirms the words in a list.
func (b byVerdict) applyTo(list *dict.Dictionary, name string) *dict.Dictionary {
	added := slices.Concat(b.entries[Added], b.entries[Confirmed])
	return list.Layer(name, added, b.words[Banned]).Confirm(b.words[Confirmed])
}

// Stack puts layers on a base. Among them a ban wins. All is named for the files, as
// "base + mine.txt - refused.txt".
func Stack(base *dict.Dictionary, layers []Layer) Lists {
	name, changes := base.Name(), newByVerdict()
	for _, layer := range layers {
		for i := range layer.List.Len() {
			entry := layer.List.Entry(i)
			if dict.Fold(entry.Spelling) == entry.Word && base.Contains(entry.Word) {
				entry.Spelling = "" // a bare reading does not replace the kanji
			}
			changes.add(layer.Verdict, entry)
		}
		if layer.Verdict == Banned {
			name += " - " + layer.List.Name()
		} else {
			name += " + " + layer.List.Name()
		}
	}
	return Lists{
		Base:      base,
		All:       changes.applyTo(base, name),
		Confirmed: dict.New("", changes.entries[Confirmed]).Layer("", nil, changes.words[Banned]),
		Banned:    dict.New("", changes.entries[Banned]),
	}
}

// StackOnTruth is Stack for a base that is all the words of an edition, each confirmed.
func StackOnTruth(truth *dict.Dictionary, layers []Layer) Lists {
	lists := Stack(truth, layers)
	lists.Confirmed = Stack(truth, slices.DeleteFunc(slices.Clone(layers), func(l Layer) bool {
		return l.Verdict == Added
	})).All
	return lists
}

// Correct puts marks, at most one for each word, above the files. All takes a new name.
func (l Lists) Correct(name string, marks map[string]Mark) Lists {
	changes := newByVerdict()
	for _, m := range marks {
		changes.add(m.Verdict, dict.Entry{Word: m.Word, Spelling: m.Spelling, Meaning: m.Meaning})
	}
	entries, words := changes.entries, changes.words
	return Lists{
		Base:      l.Base,
		All:       changes.applyTo(l.All, name),
		Confirmed: l.Confirmed.Layer("", entries[Confirmed], slices.Concat(words[Added], words[Banned])),
		Banned:    l.Banned.Layer("", entries[Banned], slices.Concat(words[Added], words[Confirmed])),
	}
}

// countChanges returns how many words the marks would add to All, and take from it.
func (l Lists) countChanges(marks map[string]Mark) (added, banned int) {
	for _, m := range marks {
		switch listed := l.All.Contains(m.Word); {
		case listed && m.Verdict == Banned:
			banned++
		case !listed && m.Verdict != Banned:
			added++
		}
	}
	return added, banned
}

// Verdict says how a word stands with the user, whether by a file or by a mark.
func (l Lists) Verdict(word string) Verdict {
	switch {
	case l.Banned.Contains(word):
		return Banned
	case l.Confirmed.Contains(word):
		return Confirmed
	case l.All.Contains(word) && !l.Base.Contains(word):
		return Added
	}
	return Unmarked
}

// ID names the words of a list, to tie a saved answer to them. It is a released format.
func ID(list *dict.Dictionary) string {
	text := make([]byte, 0, 16*list.Len())
	for i := range list.Len() {
		text = append(text, list.Word(i)...)
		text = append(text, '\n')
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:16])
}
