package hometab

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/library"
	"kaiseki/internal/app/open"
)

func (t *Tab) reopen(entry library.Entry) {
	if _, known := t.game(entry.Game); !known {
		return
	}
	read := func() (string, error) { return t.frame.Library.Text(entry.ID) }
	tab.Load(t.s, open.File{Path: entry.ID + ".txt"}, read, func(text string) {
		// With no path, Save asks for a name rather than write into the library.
		t.frame.OpenIn(entry.Game, open.File{Data: []byte(text)})
	})
}

// rename leaves the list as it is, since the entry may no longer match the search.
func (t *Tab) rename(id, name string) {
	for _, entries := range [][]library.Entry{t.entries, t.library.listed} {
		if i := slices.IndexFunc(entries, func(e library.Entry) bool { return e.ID == id }); i >= 0 {
			entries[i].Name = name
		}
	}
	t.library.list.Refresh()
	t.s.Store.Run("rename "+id, func() error { return t.frame.Library.Rename(id, name) })
}

func (t *Tab) delete(entry library.Entry) {
	p, now := &t.library, t.s.Now()
	p.deleted = append(p.deleted, entry.ID)
	if row := t.chosenRow(); row+1 < len(p.listed) {
		t.choose(row + 1)
	} else {
		t.choose(row - 1)
	}
	t.s.Store.Run("delete "+entry.ID, func() error { return t.frame.Library.Delete(entry.ID, now) })
	t.reload()
}

func (t *Tab) restore() {
	p := &t.library
	if len(p.deleted) == 0 {
		return
	}
	id := p.deleted[len(p.deleted)-1]
	p.chosen, p.deleted = id, p.deleted[:len(p.deleted)-1]
	t.s.Store.Run("delete "+id, func() error { return t.frame.Library.Restore(id) })
	t.reload()
}

// FileName implements tab.Namer.
func (t *Tab) FileName() (name, extension string) { return t.library.exported, "" }

func (t *Tab) export(entry library.Entry) {
	t.library.exported = cmp.Or(entry.Name, entry.Title, t.s.T("tab."+entry.Game)+" "+entry.Day())
	t.library.exported = strings.TrimSuffix(t.library.exported, ".txt") // the title may be its file's name
	t.s.Export("library.export", ".txt", func() ([]byte, error) { return t.frame.Library.Export(entry) })
}

func (t *Tab) exportListed() {
	entries := slices.Clone(t.library.listed)
	t.library.exported = t.s.T("library.title") + " " + t.s.Now().Format(time.DateOnly)
	t.s.Export("library.export-all", ".zip", func() ([]byte, error) { return t.frame.Library.ExportZip(entries) })
}

func (t *Tab) reviewer(entry library.Entry) tab.Reviewer {
	g, _ := t.game(entry.Game)
	reviewer, _ := g.tab.(tab.Reviewer)
	return reviewer
}

func (t *Tab) canReview(entry library.Entry) bool {
	return entry.Review == nil && t.reviewer(entry) != nil
}

func (t *Tab) unreviewed() []library.Entry {
	return slices.DeleteFunc(slices.Clone(t.library.listed), func(e library.Entry) bool { return !t.canReview(e) })
}

// review goes through games in the background. Stopping it keeps the reviews that are
// whole, and a game that cannot be reviewed does not hold up the others.
func (t *Tab) review(entries []library.Entry) {
	lang := t.s.Lang
	tab.Run(t.s, tab.Search[int]{
		Label: t.s.T("library.reviewing", len(entries)),
		Work: func(ctx context.Context, report func(int)) (done int, fault error) {
			for _, entry := range entries {
				err := t.reviewOne(ctx, entry)
				if ctx.Err() != nil {
					break
				}
				if err != nil {
					fault = &i18n.InputError{File: entry.Label(lang), Err: err}
				}
				done++
				report(done)
			}
			return done, fault
		},
		Answer: func(done int, _ float64) {
			if t.s.Busy() {
				t.s.Status.Done = float64(done) / float64(len(entries))
			}
			t.reload()
		},
	})
}

func (t *Tab) reviewOne(ctx context.Context, entry library.Entry) error {
	text, err := t.frame.Library.Text(entry.ID)
	if err != nil {
		return err
	}
	review, err := t.reviewer(entry).ReviewText(ctx, text)
	if err != nil || ctx.Err() != nil {
		return err
	}
	return t.frame.Library.SetReview(entry.ID, text, review)
}
