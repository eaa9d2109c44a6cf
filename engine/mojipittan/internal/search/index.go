package search

import (
	"cmp"
	"context"
	"slices"

	"kaiseki/dict"
)

// An Index holds the words that a stage has the letters and the room for. Any
// number of searches may share it.
type Index struct {
	lexicon *lexicon
	library *library // nil if the context ended first
	reach   *reach
}

// NewIndex indexes a dictionary for a stage. If ctx ends first, searches with
// the result return at once, with no more than the plays that they start from.
func NewIndex(ctx context.Context, s Stage, d *dict.Dictionary) *Index {
	words := newProblem(s).usableWords(d)
	return &Index{lexicon: words, reach: words.reach(), library: newLibrary(ctx, words)}
}

func (p *problem) usableWords(d *dict.Dictionary) *lexicon {
	supply, longest := p.rack, 0
	for cell := range maxCells {
		supply[p.given[cell]|p.pin[cell]]++
	}
	for _, l := range p.lines {
		longest = max(longest, len(l.cells))
	}
	return newLexicon(d, &supply, longest, p.Wants)
}

// Newcomers returns up to n words of x that known lacks: first those that the
// goal wants if known has none, then those that score most with the known words inside them.
func (x *Index) Newcomers(known *Index, n int) []string {
	const wantedBonus = 1 << 20
	type newcomer struct {
		word *word
		rank int
	}
	var found []newcomer
	for i := range x.lexicon.words {
		w := &x.lexicon.words[i]
		if known.lexicon.has(w) {
			continue
		}
		rank := known.lexicon.strength(w)
		if w.wanted && !known.lexicon.anyWanted {
			rank += wantedBonus
		}
		found = append(found, newcomer{w, rank})
	}
	slices.SortStableFunc(found, func(a, b newcomer) int { return cmp.Compare(b.rank, a.rank) })
	var texts []string
	for _, f := range found[:min(n, len(found))] {
		texts = append(texts, f.word.text())
	}
	return texts
}
