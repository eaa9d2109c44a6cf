package dicttab

import (
	"bytes"
	"context"
	"path/filepath"

	"kaiseki/dict"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/i18n"
)

// A source names a list: a file's name and the store's copy of it, or neither for
// the built-in one.
type source struct{ name, copy string }

// Claims implements tab.Tab. No game's file is as large as a real dictionary,
// whose first words may come late. One word is more likely meant for an entry.
func (*Tab) Claims(_ string, data []byte) bool {
	if len(data) > 256<<10 {
		return true
	}
	list, err := dict.Read(bytes.NewReader(data), "")
	return err == nil && list.Len() > 1
}

// Open implements tab.Tab. The list is read in the background, and the one in use
// stays until that has worked. Save is not tied to the file, which holds more than
// this tab could write back.
func (t *Tab) Open(file tab.File) error {
	name := t.s.T("window.pasted")
	if file.Path != "" {
		name = filepath.Base(file.Path)
	}
	type opened struct {
		list    *dict.Dictionary
		copy    string
		notKept error
	}
	t.s.Say(t.s.T("dict.loading"))
	job.Start(t.opening, func(context.Context, func(opened)) (o opened, err error) {
		if o.list, err = dict.Read(bytes.NewReader(file.Data), name); err == nil {
			o.copy, o.notKept = t.s.Store.Keep(file.Data)
		}
		return o, err
	}, nil, func(o opened, err error) {
		t.s.Say("")
		if err != nil {
			t.s.Fail(&i18n.InputError{File: name, Err: err})
			return
		}
		t.loading.Cancel()
		t.wanted = &source{name, o.copy}
		t.words.Set(o.list, o.copy)
		t.s.Replace("", func() { t.state.Name, t.state.Copy = name, o.copy })
		if o.notKept != nil {
			t.s.Fail(i18n.Errorf("store.not-saved", t.s.Describe(o.notKept)))
		}
	})
	return nil
}

// load makes the list in use the one that the state names, after a start or an undo.
func (t *Tab) load() {
	wanted := source{t.state.Name, t.state.Copy}
	if t.wanted != nil && *t.wanted == wanted {
		return
	}
	t.wanted = &wanted
	t.words.Set(nil, "")
	job.Start(t.loading, func(context.Context, func(*dict.Dictionary)) (*dict.Dictionary, error) {
		if wanted.copy == "" {
			return dict.Builtin(), nil
		}
		data, err := t.s.Store.Kept(wanted.copy)
		if err != nil {
			return nil, err
		}
		return dict.Read(bytes.NewReader(data), wanted.name)
	}, nil, func(list *dict.Dictionary, err error) {
		if err != nil {
			t.s.Amend(func() { t.state.Name, t.state.Copy = "", "" })
			t.s.Fail(i18n.Errorf("dict.lost", wanted.name, t.s.Describe(err)))
			return
		}
		t.words.Set(list, wanted.copy)
		t.s.Changed(t.s, true)
	})
}
