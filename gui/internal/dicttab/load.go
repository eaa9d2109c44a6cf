package dicttab

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"kaiseki/dict"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/wordlists"
)

// A source names a list: a file's name and the store's copy of it, or neither for
// the built-in one.
type source struct {
	Name    string        `json:"name,omitempty"`
	Copy    string        `json:"copy,omitempty"`
	Verdict words.Verdict `json:"verdict,omitempty"` // of a layer's words
}

// Open implements tab.Tab. Save is not tied to the file, which holds more than this
// tab could write back.
func (t *Tab) Open(file open.File) error {
	t.open(file, words.Unmarked)
	return nil
}

// open takes a file as the base or, with a verdict, as a layer. It is read in the
// background, and the list in use stays until that has worked.
func (t *Tab) open(file open.File, verdict words.Verdict) {
	name := t.s.NameOf(file)
	type opened struct {
		list    *dict.Dictionary
		copy    string
		notKept error
	}
	t.s.Say(t.s.T("dict.loading"))
	job.Start(t.opening, func(context.Context, func(opened)) (o opened, err error) {
		if o.list, err = dict.Read(file.Reader(), name); err == nil {
			o.copy, o.notKept = t.s.Store.Keep(file.Data)
		}
		return o, err
	}, nil, func(o opened, err error) {
		t.s.Say("")
		if err != nil {
			t.s.Fail(&i18n.InputError{File: name, Err: err})
			return
		}
		from := source{name, o.copy, verdict}
		t.loaded[from] = o.list
		t.s.Replace("", func() {
			if verdict == words.Unmarked {
				t.state.Base = from
			} else if !slices.Contains(t.state.Layers, from) {
				t.state.Layers = append(t.state.Layers, from)
			}
		})
		if o.notKept != nil {
			t.s.Fail(i18n.Errorf("store.not-saved", t.s.Describe(o.notKept)))
		}
	})
}

// load makes the list in use the one that the state names.
func (t *Tab) load() {
	wanted := append([]source{t.state.Base}, t.state.Layers...)
	if slices.Equal(wanted, t.wanted) {
		return
	}
	t.wanted = wanted
	t.s.CloseDialog()
	t.words.Set(wordlists.Lists{})
	type stack struct {
		files wordlists.Lists
		lists map[source]*dict.Dictionary
		lost  source
	}
	known := maps.Clone(t.loaded)
	job.Start(t.loading, func(context.Context, func(stack)) (s stack, err error) {
		s.lists = map[source]*dict.Dictionary{}
		var layers []wordlists.Layer
		for _, from := range wanted {
			if s.lists[from] = known[from]; known[from] == nil {
				if s.lists[from], err = t.read(from); err != nil {
					return stack{lost: from}, err
				}
			}
			layers = append(layers, wordlists.Layer{Verdict: from.Verdict, List: s.lists[from]})
		}
		s.files = wordlists.Stack(layers[0].List, layers[1:])
		return s, nil
	}, nil, func(s stack, err error) {
		if err != nil {
			t.drop(s.lost)
			t.s.Fail(i18n.Errorf("dict.lost", s.lost.Name, t.s.Describe(err)))
			return
		}
		t.loaded = s.lists
		t.words.Set(s.files)
	})
}

// read may be called from any goroutine.
func (t *Tab) read(from source) (*dict.Dictionary, error) {
	if from == (source{}) {
		return dict.Builtin(), nil
	}
	data, err := t.s.Store.Kept(from.Copy)
	if err != nil {
		return nil, err
	}
	return dict.Read(bytes.NewReader(data), from.Name)
}

func (t *Tab) drop(lost source) {
	t.s.Update(func() {
		t.state.Layers = slices.DeleteFunc(t.state.Layers, func(layer source) bool { return layer == lost })
		if t.state.Base == lost {
			t.state.Base = source{}
		}
	})
}

// Format implements tab.Tab.
func (t *Tab) Format() open.Format { return wordlists.Format }
