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
	By       string  `json:"by"` // the tab; Journal.Write fills it in
}

func (m Mark) valid() bool {
	word, _ := dict.ParseWord(m.Word)
	return word == m.Word && (m.Verdict == Unmarked || slices.Contains(Verdicts, m.Verdict))
}

// latest returns the last mark of each word. A bare verdict keeps the earlier spelling
// and meaning.
func latest(marks []Mark) map[string]Mark {
	last := map[string]Mark{}
	for _, m := range marks {
		if m.Verdict != Added && m.Spelling == "" && m.Meaning == "" {
			m.Spelling, m.Meaning = last[m.Word].Spelling, last[m.Word].Meaning
		}
		m.By = ""
		last[m.Word] = m
		if m.Verdict == Unmarked {
			delete(last, m.Word)
		}
	}
	return last
}
