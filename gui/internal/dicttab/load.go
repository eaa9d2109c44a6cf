package dicttab

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/wordlists"
)

// A stack is the files that make the list in use.
type stack struct {
	sources []source // the base, and then the layers
	isTruth bool
	edition string
}

func (s stack) equals(other stack) bool {
	return slices.Equal(s.sources, other.sources) && s.isTruth == other.isTruth && s.edition == other.edition
}

// load makes the list in use the one that the state names.
func (t *Tab) load() {
	base, isTruth := t.state.base()
	wanted := stack{append([]source{base}, t.state.layers()...), isTruth, t.state.Edition}
	if wanted.equals(t.wanted) {
		return
	}
	if t.wanted.sources != nil { // a file may be in preview when the tab first comes into view
		t.s.CloseDialog()
	}
	t.wanted = wanted
	t.words.Set(wordlists.Lists{}, wanted.edition)
	type result struct {
		lists  wordlists.Lists
		loaded map[source]*dict.Dictionary
		lost   source
	}
	known := maps.Clone(t.loaded)
	job.Start(t.loading, func(context.Context, func(result)) (r result, err error) {
		r.loaded = map[source]*dict.Dictionary{}
		var layers []wordlists.Layer
		for _, from := range wanted.sources {
			list := known[from.file()]
			if list == nil {
				list, err = t.read(from)
			}
			if err != nil {
				return result{lost: from}, err
			}
			r.loaded[from.file()] = list
			layers = append(layers, wordlists.Layer{Verdict: from.Verdict, List: list})
		}
		if isTruth {
			r.lists = wordlists.StackOnTruth(layers[0].List, layers[1:])
		} else {
			r.lists = wordlists.Stack(layers[0].List, layers[1:])
		}
		return r, nil
	}, nil, func(r result, err error) {
		if err != nil {
			t.reportLost(r.lost, err)
			return
		}
		t.loaded = r.loaded
		t.words.Set(r.lists, wanted.edition)
	})
}

// read may be called from any goroutine.
func (t *Tab) read(from source) (*dict.Dictionary, error) {
	if from.Copy == "" {
		return wordlists.Source{Builtin: cmp.Or(from.Builtin, wordlists.IPADIC)}.Load()
	}
	data, err := t.s.Store.Kept(from.Copy)
	if err != nil {
		return nil, err
	}
	return from.withData(data).Reload()
}

// reportLost goes on without a list whose copy cannot be read. Scores change with the list,
// so the user is told in whichever tab they are.
func (t *Tab) reportLost(lost source, err error) {
	t.s.Update(func() { t.state.remove(lost) })
	fault := i18n.Errorf("dict.lost", lost.Name, err)
	t.s.Fail(fault)
	if !t.s.InView(t.s.Name) {
		note := parts.NewNote(widget.DangerImportance).Put(t.s.Describe(fault))
		note.Resize(fyne.NewSize(460*look.Scale(), 0)) // its height follows from its width
		t.s.Dialog(t.s.T("tab.dict"), parts.Wide(460, note))
	}
}
