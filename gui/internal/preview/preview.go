// Package preview shows what was understood of a file that holds a table, and lets the
// user correct its encoding and the roles of its columns before it counts.
package preview

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// MaxRoles is the most roles that a Request may have.
const MaxRoles = 6

// Columns are counted from 1. These stand for no single one.
const (
	Automatic = 0  // in a Choice: left to the reader
	None      = -1 // an optional role that no column has
	Every     = -2 // a role that all the columns have
)

// A Choice is the user's corrections. The zero value leaves everything to the reader. Its
// JSON is a released format.
type Choice struct {
	Encoding string        `json:"encoding,omitempty"` // one of textfile.Encodings
	Columns  [MaxRoles]int `json:"columns"`            // for each role
}

// A Role is what a column can hold.
type Role struct {
	Name     string
	Optional bool
	Every    string // what to call the choice of all columns; "" if there is none
}

// A Table is what a reader made of a file under one Choice.
type Table struct {
	Format   string   // in words
	Encoding string   // as textfile names it; "" if there is none to choose, as in a workbook
	Names    []string // of the columns, "" where one has none; nil if they cannot be chosen
	Rows     []Row    // the first of the file
	Columns  []int    // for each role: its column, None, or Automatic if that is undecided

	Kept, Skipped int
	Notes         []string // on the first of what was passed over
	Warning       string   // shown prominently

	// Fault keeps the file from being accepted. If the first reading of a file has neither
	// Names nor an Encoding to correct, the tab shows the fault and no dialog opens.
	Fault error
}

// A Row is a line of a Table.
type Row struct {
	Line    int
	Cells   []string
	Skipped bool // it is no data, as a header is not
}

// A Request is a file to preview, whose reader makes a T of it.
type Request[T any] struct {
	File  open.File
	Roles []Role
	// Over, if not nil, is the tab in view, which shows the status in place of the Previewer's.
	Over *tab.Session
	// Read is called in the background: at first, and after each correction.
	Read func(Choice) (T, Table)
	// Accept is given the value once the user agrees. Pasted text of which nothing was
	// passed over is accepted without asking.
	Accept func(T, Choice)
}

// A Previewer shows one tab's previews, and remembers the Choice for each file.
type Previewer struct {
	s       *tab.Session
	reading *job.Runner
	answers []answer // the oldest first; nil until they are needed
}

// An answer is the Choice that was accepted for a file. Its JSON is a released format.
type answer struct {
	Path string `json:"path"`
	Choice
}

const maxAnswers = 200

// New returns a tab's Previewer. The tab's Close must call Cancel.
func New(s *tab.Session) *Previewer { return &Previewer{s: s, reading: job.NewRunner(s.Post)} }

// Cancel drops the file that is being read, if any.
func (p *Previewer) Cancel() { p.reading.Cancel() }

// Show reads a file as it was last accepted, and opens its preview.
func Show[T any](p *Previewer, request Request[T]) {
	s, name := cmp.Or(request.Over, p.s), p.s.NameOf(request.File)
	choice := p.recall(request.File.Path)
	if request.File.Encoding != "" {
		choice.Encoding = request.File.Encoding
	}
	s.Say(s.T("status.opening", name))
	read(p, request, choice, func(value T, table Table) {
		s.Say("")
		switch {
		case table.Fault != nil && table.Names == nil && table.Encoding == "":
			s.Fail(&i18n.InputError{File: name, Err: table.Fault})
			return
		case table.Fault == nil && request.File.Path == "" && table.Skipped == 0:
			request.Accept(value, choice)
			return
		}
		v := &view{s: s, roles: request.Roles, choice: choice}
		v.corrected = func() {
			read(p, request, v.choice, func(reread T, table Table) {
				value = reread
				v.show(table)
			})
		}
		v.open(name, table, func() {
			p.remember(request.File.Path, v.choice)
			request.Accept(value, v.choice)
		})
	})
}

func read[T any](p *Previewer, request Request[T], choice Choice, done func(T, Table)) {
	type result struct {
		value T
		table Table
	}
	job.Start(p.reading, func(context.Context, func(result)) (r result, _ error) {
		r.value, r.table = request.Read(choice)
		return r, nil
	}, nil, func(r result, panicked error) {
		if panicked != nil {
			r.table.Fault = panicked
		}
		done(r.value, r.table)
	})
}

func (p *Previewer) storeName() string { return "imports-" + p.s.Name }

func (p *Previewer) recall(path string) Choice {
	if p.answers == nil {
		p.answers = []answer{}
		// If they are lost, the preview only asks again.
		_ = p.s.Store.Load(p.storeName(), func(data json.RawMessage) error { return json.Unmarshal(data, &p.answers) })
	}
	if i := slices.IndexFunc(p.answers, func(a answer) bool { return a.Path == path }); i >= 0 {
		return p.answers[i].Choice
	}
	return Choice{}
}

func (p *Previewer) remember(path string, choice Choice) {
	if path == "" || choice == p.recall(path) {
		return
	}
	others := slices.DeleteFunc(p.answers, func(a answer) bool { return a.Path == path })
	p.answers = slices.Concat(others[max(len(others)-maxAnswers, 0):], []answer{{path, choice}})
	p.s.Store.Save(p.storeName(), p.answers)
}
