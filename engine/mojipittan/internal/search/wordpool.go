package search

import (
	"context"
	"math/bits"
	"slices"
)

// pollWords is how many words are ranked between looks at the context.
const pollWords = 4096

// A wordBucket holds the words of one length, strongest first, and finds those with
// given letters in given places.
type wordBucket struct {
	words []word
	with  [maxWord][numLetters + 1][]uint64 // a bit for each word; nil if none
}

// wordBuckets holds a bucket for each length.
type wordBuckets [maxWord + 1]wordBucket

// A wordPool is where whole-word changes draw their words from.
type wordPool struct {
	all, wanted wordBuckets
	strongest   int // the best that one word, with the words inside it, scores
}

// newWordPool returns nil if ctx ends first.
func newWordPool(ctx context.Context, x *Index) *wordPool {
	const indexBits = 32
	pool := &wordPool{}
	var ranked [maxWord + 1][]int64
	for i := range x.trie.words {
		if i%pollWords == 0 && ctx.Err() != nil {
			return nil
		}
		w := &x.trie.words[i]
		strength := x.meanStrength(w)
		pool.strongest = max(pool.strongest, strength)
		ranked[w.length] = append(ranked[w.length], int64(-strength)<<indexBits|int64(i))
	}
	for n, ranks := range ranked {
		if ctx.Err() != nil {
			return nil
		}
		slices.Sort(ranks)
		for _, rank := range ranks {
			w := x.trie.words[uint32(rank)]
			pool.all[n].add(w, len(ranks))
			if w.wanted {
				pool.wanted[n].add(w, len(ranks))
			}
		}
	}
	return pool
}

// bucketsOf returns buckets that hold one word, or nil for "".
func bucketsOf(text string) *wordBuckets {
	if text == "" {
		return nil
	}
	w, _ := newWord(text, new(letterCounts))
	s := new(wordBuckets)
	s[w.length].add(w, 1)
	return s
}

// strength returns the most that one letter scores by completing w, which
// need not be in the trie.
func (x *trie) strength(w *word) int {
	var through [maxWord]wordSum
	for start := range int(w.length) - 1 {
		node := uint32(0)
		for end := start; end < int(w.length); end++ {
			node = x.child(node, w.letters[end])
			if node == 0 {
				break
			}
			if t := x.wordSum(node, end-start+1); t != 0 && end-start+1 < int(w.length) {
				for i := start; i <= end; i++ {
					through[i] += t
				}
			}
		}
	}
	best := 0
	for _, t := range through {
		best = max(best, (t + oneWordOf(int(w.length))).score())
	}
	return best
}

func (s *wordBucket) add(w word, capacity int) {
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
func (s *wordBucket) find(pattern []uint8, from int, accept func(*word) bool) *word {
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
	blocks, tries := (len(s.words)+63)/64, bucketTries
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
			tries--
			if tries <= 0 {
				return nil
			}
		}
		block, matches = block+1, ^uint64(0)
		if block == blocks {
			block = 0
		}
	}
	return nil
}
