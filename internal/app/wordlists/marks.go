package wordlists

import (
	"slices"

	"kaiseki/dict"
)

// A Mark is a correction of one word. Its JSON is a released format.
type Mark struct {
	Word     string  `json:"word"`
	Verdict  Verdict `json:"verdict"`
	Spelling string  `json:"spelling,omitempty"`
	Meaning  string  `json:"meaning,omitempty"`
	Edition  string  `json:"edition,omitempty"`
	By       string  `json:"by"` // the tab; Journal.Write fills it in
}

func (m Mark) valid() bool {
	word, _ := dict.ParseWord(m.Word)
	return word == m.Word && (m.Verdict == Unmarked || slices.Contains(Verdicts, m.Verdict))
}

type markKey struct{ edition, word string }

// latest returns the last mark of each word in each edition. A bare verdict keeps the
// earlier spelling and meaning.
func latest(marks []Mark) map[markKey]Mark {
	last := map[markKey]Mark{}
	for _, m := range marks {
		key := markKey{m.Edition, m.Word}
		if m.Verdict != Added && m.Spelling == "" && m.Meaning == "" {
			m.Spelling, m.Meaning = last[key].Spelling, last[key].Meaning
		}
		m.By = ""
		last[key] = m
		if m.Verdict == Unmarked {
			delete(last, key)
		}
	}
	return last
}
