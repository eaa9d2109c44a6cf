package search

import (
	"context"
	"math/bits"
	"slices"
)

// pollWords is how many words are shelved between looks at the context.
const pollWords = 4096

// A shelf holds the words of one length, strongest first, and finds those with
// given letters in given places.
type shelf struct {
	words []word
	with  [maxWord][numLetters + 1][]uint64 // a bit for each word; nil if none
}

// shelves holds a shelf for each length.
type shelves [maxWord + 1]shelf

// A library is where whole-word changes draw their words from.
type library struct {
	all, wanted shelves
	strongest   int // the best that one word, with the words inside it, scores
}

// newLibrary returns nil if ctx ends first.
func newLibrary(ctx context.Context, x *lexicon) *library {
	const indexBits = 32
	lib := &library{}
	var ranked [maxWord + 1][]int64
	for i := range x.words {
		if i%pollWords == 0 && ctx.Err() != nil {
			return nil
		}
		w := &x.words[i]
		strength := x.strength(w)
		lib.strongest = max(lib.strongest, strength)
		ranked[w.length] = append(ranked[w.length], int64(-strength)<<indexBits|int64(i))
	}
	for n, ranks := range ranked {
		if ctx.Err() != nil {
			return nil
		}
		slices.Sort(ranks)
		for _, rank := range ranks {
			w := x.words[uint32(rank)]
			lib.all[n].add(w, len(ranks))
			if w.wanted {
				lib.wanted[n].add(w, len(ranks))
			}
		}
	}
	return lib
}

// shelve returns shelves that hold one word, or nil for "".
func shelve(text string) *shelves {
	if text == "" {
		return nil
	}
	w, _ := newWord(text, new(stock))
	s := new(shelves)
	s[w.length].add(w, 1)
	return s
}

// strength returns the most that one letter scores by completing w, which
// need not be in the lexicon.
func (x *lexicon) strength(w *word) int {
	var through [maxWord]tally
	for start := range int(w.length) - 1 {
		node := uint32(0)
		for end := start; end < int(w.length); end++ {
			if node = x.child(node, w.letters[end]); node == 0 {
				break
			}
			if t := x.tally(node, end-start+1); t != 0 && end-start+1 < int(w.length) {
				for i := start; i <= end; i++ {
					through[i] += t
				}
			}
		}
	}
	best := 0
	for _, t := range through {
		best = max(best, (t + wordTally(int(w.length))).score())
	}
	return best
}

func (s *shelf) add(w word, capacity int) {
	i := len(s.words)
	s.words = append(s.words, w)
	for place, letter := range w.letters[:w.length] {
		if s.with[place][letter] == nil {
			s.with[place][letter] = make([]uint64, (capacity+63)/64)
		}
		s.with[place][letter][i/64] |= 1 << (i % 64)
	}
}

// find returns the first word that has the letters of pattern and that accept
// takes, starting at word number from and wrapping round. It gives up, with
// nil, after a few refusals.
func (s *shelf) find(pattern []uint8, from int, accept func(*word) bool) *word {
	var buffer [maxWord][]uint64
	filters := buffer[:0]
	for place, letter := range pattern {
		if letter == 0 {
			continue
		}
		if s.with[place][letter] == nil {
			return nil
		}
		filters = append(filters, s.with[place][letter])
	}
	blocks, tries := (len(s.words)+63)/64, shelfTries
	block, matches := from/64, ^uint64(0)<<(from%64)
	for range blocks + 1 {
		for _, filter := range filters {
			matches &= filter[block]
		}
		for ; matches != 0; matches &= matches - 1 {
			i := block*64 + bits.TrailingZeros64(matches)
			if i >= len(s.words) {
				break
			}
			if accept(&s.words[i]) {
				return &s.words[i]
			}
			if tries--; tries <= 0 {
				return nil
			}
		}
		if block, matches = block+1, ^uint64(0); block == blocks {
			block = 0
		}
	}
	return nil
}
