package library

import (
	"cmp"
	"crypto/rand"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/atomicfile"
	"kaiseki/internal/base/journal"
	"kaiseki/internal/base/textfile"
)

const (
	// spareLines is how many outdated lines the index may have before it is rewritten.
	spareLines = 1000
	// deletedFor is how long a deleted entry stays on the disk, at least.
	deletedFor = 7 * 24 * time.Hour
)

// A Library is a folder with a text file for each entry, and an index in which an entry's
// last line counts. Every call reads and writes under the index's lock, so several windows
// may share it. Any goroutine may use it, but its methods wait for the disk.
type Library struct {
	folder string

	mu      sync.Mutex
	index   journal.Journal[Entry]
	entries map[string]Entry // by ID
	lines   int
}

// New returns the library under the user's folder. It reads nothing yet.
func New(folder string) *Library {
	folder = filepath.Join(folder, "library")
	return &Library{folder: folder, index: journal.Journal[Entry]{Path: filepath.Join(folder, "index.jsonl")}}
}

// locked calls use while entries is up to date, and no other window can change it.
func (l *Library) locked(use func() error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	unlock, err := l.index.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	added, whole, err := l.index.Read()
	if errors.Is(err, journal.ErrNewer) {
		return i18n.Errorf("store.newer", l.index.Path)
	}
	if err != nil {
		return err
	}
	if whole {
		l.entries, l.lines = make(map[string]Entry, len(added)), 0
	}
	for _, entry := range added {
		if entry.ID != "" {
			l.entries[entry.ID] = entry
		}
	}
	l.lines += len(added)
	return use()
}

func newestFirst(a, b Entry) int {
	return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.ID, b.ID))
}

// Entries lists the library, newest first.
func (l *Library) Entries() (entries []Entry, err error) {
	err = l.locked(func() error {
		entries = slices.SortedFunc(maps.Values(l.entries), newestFirst)
		return nil
	})
	return slices.DeleteFunc(entries, func(e Entry) bool { return !e.Deleted.IsZero() }), err
}

func (l *Library) path(id string) string { return filepath.Join(l.folder, filepath.Base(id)+".txt") }

// Text is an entry's work, as its tab gave it.
func (l *Library) Text(id string) (string, error) {
	data, err := os.ReadFile(l.path(id))
	return strings.TrimPrefix(string(data), textfile.Stamp), err
}

// Rename gives an entry a name, or with "" takes it away.
func (l *Library) Rename(id, name string) error {
	return l.change(id, func(e *Entry) { e.Name = name })
}

// Delete takes an entry off the list.
func (l *Library) Delete(id string, now time.Time) error {
	return l.change(id, func(e *Entry) { e.Deleted = now })
}

// Restore undoes Delete.
func (l *Library) Restore(id string) error {
	return l.change(id, func(e *Entry) { e.Deleted = time.Time{} })
}

// SetReview keeps the review of a text, unless the entry has changed since.
func (l *Library) SetReview(id, text string, review Review) error {
	return l.change(id, func(e *Entry) {
		if e.Sum == sum(text) {
			e.Review = &review
		}
	})
}

func (l *Library) change(id string, edit func(*Entry)) error {
	return l.locked(func() error {
		entry, found := l.entries[id]
		if !found {
			return nil
		}
		edit(&entry)
		return l.index.Append(entry)
	})
}

// keep stores a text in place of the one with the previous sum. If no entry holds that any
// more, as when another window has gone on with it, the text becomes a new entry. Going by
// content rather than by ID is what keeps two windows from overwriting each other.
func (l *Library) keep(previous string, entry Entry, text string) error {
	return l.locked(func() error {
		old, found := l.holding(entry, previous)
		if !found || !old.Deleted.IsZero() {
			old, found = l.holding(entry, entry.Sum)
		}
		entry.ID, entry.Name, entry.Deleted = old.ID, old.Name, old.Deleted
		if !found {
			entry.ID = rand.Text()
		}
		if old.Sum == entry.Sum {
			entry.Updated, entry.Review = old.Updated, cmp.Or(entry.Review, old.Review)
			entry.Cleared, entry.Title = entry.Cleared || old.Cleared, cmp.Or(entry.Title, old.Title)
			if entry.Result == nil { // the tab has not worked it out in this view
				entry.Result = old.Result
			}
			if reflect.DeepEqual(entry, old) {
				return nil
			}
		} else if err := atomicfile.Write(l.path(entry.ID), []byte(textfile.Stamp+text)); err != nil {
			return err
		}
		if l.lines > len(l.entries)+spareLines {
			return l.compact(entry)
		}
		return l.index.Append(entry)
	})
}

// holding finds the newest entry, of the same game and kind as another, whose text has a sum.
func (l *Library) holding(like Entry, sum string) (Entry, bool) {
	var found []Entry
	for _, e := range l.entries {
		if e.Sum == sum && e.Game == like.Game && e.Kind == like.Kind {
			found = append(found, e)
		}
	}
	if len(found) == 0 {
		return Entry{}, false
	}
	return slices.MinFunc(found, newestFirst), true
}

// compact rewrites the index with a line an entry, the given one included, and removes
// what was deleted long before it.
func (l *Library) compact(latest Entry) error {
	kept := []Entry{latest}
	for _, e := range l.entries {
		switch {
		case e.ID == latest.ID:
		case !e.Deleted.IsZero() && latest.Updated.Sub(e.Deleted) > deletedFor:
			_ = os.Remove(l.path(e.ID)) // if it stays, it only takes room
		default:
			kept = append(kept, e)
		}
	}
	return l.index.Rewrite(kept, atomicfile.Write)
}
