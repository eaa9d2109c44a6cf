package dict

import (
	"cmp"
	"slices"
)

// sortCandidates sorts by key, and then by place in the file. It is an in-place radix sort on
// the letter at shift and those after it, which takes a third of the time of comparing.
func sortCandidates(words []candidate, shift int) {
	const fewest, buckets = 48, 1 << letterBits
	if len(words) < fewest || shift < 0 {
		slices.SortFunc(words, func(x, y candidate) int {
			if x.key == y.key {
				return cmp.Compare(x.note, y.note)
			}
			return cmp.Compare(x.key, y.key)
		})
		return
	}
	var next, ends [buckets]int
	for _, c := range words {
		ends[c.key>>shift%buckets]++
	}
	for i := 1; i < buckets; i++ {
		next[i] = ends[i-1]
		ends[i] += next[i]
	}
	start := 0
	for bucket, end := range ends {
		for next[bucket] < end {
			at := next[bucket]
			home := words[at].key >> shift % buckets
			words[at], words[next[home]] = words[next[home]], words[at]
			next[home]++
		}
		sortCandidates(words[start:end], shift-letterBits)
		start = end
	}
}
