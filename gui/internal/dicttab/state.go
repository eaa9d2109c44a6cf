package dicttab

import (
	"slices"

	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/store"
	"kaiseki/internal/app/wordlists"
)

// state is all that is saved and undone. Its JSON is a released format.
type state struct {
	Base    source   `json:"base"`
	Layers  []source `json:"layers,omitempty"`
	Truths  []source `json:"truths,omitempty"` // each is all the words of an edition, in place of Base
	Edition string   `json:"edition,omitempty"`
	Marks   int      `json:"marks"` // how many of this tab's marks are in force
	Search  search   `json:"search"`
}

// A source names a list: a built-in one, or a file's name and the store's copy of it, with
// the user's answers on how to read it. The zero source is IPADIC.
type source struct {
	Builtin  string        `json:"builtin,omitempty"`
	Name     string        `json:"name,omitempty"`
	Copy     string        `json:"copy,omitempty"`
	Encoding string        `json:"encoding,omitempty"`
	Reading  string        `json:"reading,omitempty"`
	Spelling string        `json:"spelling,omitempty"`
	Meaning  string        `json:"meaning,omitempty"`
	Verdict  words.Verdict `json:"verdict,omitempty"` // of a layer's words
	Edition  string        `json:"edition,omitempty"` // of a layer or a truth
}

var standard, ipadic = source{Builtin: wordlists.Standard}, source{}

// A search picks the words in view.
type search struct {
	Query    string        `json:"query,omitempty"`
	Text     string        `json:"text,omitempty"`
	Rack     string        `json:"rack,omitempty"`
	View     words.Verdict `json:"view,omitempty"` // Unmarked is every word
	ByChain  bool          `json:"by_chain,omitempty"`
	ByLength bool          `json:"by_length,omitempty"`
}

func (s *state) valid() bool {
	isBadLayer := func(l source) bool { return !slices.Contains(wordlists.Verdicts, l.Verdict) }
	return slices.Contains(views, s.Search.View) && !slices.ContainsFunc(s.Layers, isBadLayer)
}

// defaultBase is for a tab that has saved nothing. If there is Mojipittan work all the same,
// it is from release 1.0.0, and was done with IPADIC.
func defaultBase(s *store.Store) source {
	if s.Has("moji") {
		return ipadic
	}
	return standard
}

// base returns the list under the layers, and whether it is the edition's whole truth.
func (s *state) base() (base source, isTruth bool) {
	if i := slices.IndexFunc(s.Truths, s.isOfEdition); i >= 0 {
		return s.Truths[i], true
	}
	return s.Base, false
}

func (s *state) isOfEdition(list source) bool { return list.Edition == s.Edition }

// layers returns those of the edition in use.
func (s *state) layers() []source {
	return slices.DeleteFunc(slices.Clone(s.Layers), func(l source) bool { return !s.isOfEdition(l) })
}

// setBase also gives up the edition's truth, which would hide the change.
func (s *state) setBase(base source) {
	s.Base, s.Truths = base, slices.DeleteFunc(s.Truths, s.isOfEdition)
}

func (s *state) setTruth(truth source) {
	truth.Edition = s.Edition
	s.Truths = append(slices.DeleteFunc(s.Truths, s.isOfEdition), truth)
}

func (s *state) addLayer(layer source, verdict words.Verdict) {
	layer.Verdict, layer.Edition = verdict, s.Edition
	if !slices.Contains(s.Layers, layer) {
		s.Layers = append(s.Layers, layer)
	}
}

func (s *state) remove(list source) {
	isIt := func(other source) bool { return other == list }
	if s.Base == list && !slices.Contains(s.Truths, list) {
		s.Base = standard
	}
	s.Layers, s.Truths = slices.DeleteFunc(s.Layers, isIt), slices.DeleteFunc(s.Truths, isIt)
}

func (s search) order() string {
	switch {
	case s.ByChain:
		return wordlists.ByChain
	case s.ByLength:
		return wordlists.ByLength
	}
	return wordlists.ByKana
}

func (s *search) setOrder(order string) {
	s.ByChain, s.ByLength = order == wordlists.ByChain, order == wordlists.ByLength
}
