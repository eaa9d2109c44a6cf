package library

import (
	"fmt"
	"reflect"
	"time"
)

// A Recorder follows the work in one window's tabs, and keeps the library up to date with
// it. It is for one goroutine.
type Recorder struct {
	library *Library
	run     func(name string, write func() error)
	pieces  map[pieceKey]*piece
	count   int
}

type pieceKey struct {
	game   string
	kind   Kind
	serial uint32
}

// A piece is one piece of work through its changes.
type piece struct {
	name  string // of its writes
	text  string
	entry Entry // as last sent to the library; zero if it has not been

	stored string // the sum that the library has for it; only its writes touch this
}

// NewRecorder takes a function that runs writes in order, on one other goroutine. That
// may drop a waiting write for a later one of the same name.
func NewRecorder(library *Library, run func(name string, write func() error)) *Recorder {
	return &Recorder{library: library, run: run, pieces: map[pieceKey]*piece{}}
}

// A Change is a tab's work after some change of its state.
type Change struct {
	Game string
	Work Work
	// Serial differs between one piece of work and the new one that replaced it.
	Serial uint32
	// Edited is false for a sample that was never touched, and after Undo: going back
	// through a game must not shorten its entry.
	Edited bool
	At     time.Time
}

// Note takes a change, and stores the work in the background if it differs.
func (r *Recorder) Note(c Change) {
	key := pieceKey{c.Game, c.Work.Kind, c.Serial}
	if c.Work.Kind == "" || c.Work.Text == "" {
		if c.Edited {
			delete(r.pieces, key) // what is entered next is other work
		}
		return
	}
	p := r.pieces[key]
	if p == nil {
		r.count++
		p = &piece{name: fmt.Sprint("library ", r.count), stored: sum(c.Work.Text)}
		r.pieces[key] = p
	}
	entry, text := describe(c.Game, c.Work), c.Work.Text
	if !c.Edited || text == p.text && reflect.DeepEqual(entry, p.entry) {
		return
	}
	p.text, p.entry = text, entry
	entry.Updated = c.At.UTC()
	r.run(p.name, func() error {
		entry.Sum = sum(text)
		err := r.library.keep(p.stored, entry, text)
		if err == nil {
			p.stored = entry.Sum
		}
		return err
	})
}
