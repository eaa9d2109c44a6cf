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
	reliable     *trie // nil unless some word is doubtful
	trie         *trie
	wordPool     *wordPool // nil if the context ended first
	prefixMaxima *prefixMaxima
}

// NewIndex indexes a dictionary for a stage. If ctx ends first, searches with
// the result return at once, with no more than the plays that they start from.
func NewIndex(ctx context.Context, s Stage, d *dict.Dictionary) *Index {
	words := newProblem(s).usableWords(d)
	x := &Index{trie: words, prefixMaxima: words.prefixMaxima()}
	if words.hasDoubts {
		x.reliable = words.reliablePart()
	}
	x.wordPool = newWordPool(ctx, x)
	return x
}

func (p *problem) usableWords(d *dict.Dictionary) *trie {
	supply, longest := p.rack, 0
	for cell := range maxCells {
		supply[p.given[cell]|p.pin[cell]]++
	}
	for _, l := range p.lines {
		longest = max(longest, len(l.cells))
	}
	return newTrie(d, &supply, longest, p.Stage)
}

// meanStrength is the strength of a word of the index, roughly weighed by the chances.
func (x *Index) meanStrength(w *word) int {
	if x.reliable == nil {
		return x.trie.strength(w)
	}
	return int(x.trie.chanceOf(w.doubt) * float64(x.trie.strength(w)+x.reliable.strength(w)) / 2)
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
	for i := range x.trie.words {
		w := &x.trie.words[i]
		if known.trie.has(w) {
			continue
		}
		rank := known.trie.strength(w)
		if w.wanted && !known.trie.anyWanted {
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
