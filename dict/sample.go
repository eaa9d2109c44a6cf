package dict

// sampleLines is about how many entries are looked at to recognise a format.
const sampleLines = 400

// sample returns entry lines from all through text, since a sorted file starts
// with its oddest ones, and their number, counted to just past the limit.
func sample(text string) (lines []string, count int) {
	const longest = 4 << 10
	var s sampler[string]
	for _, line := range entryLines(text) {
		if s.wants() {
			s.take(line[:min(len(line), longest)])
		}
		if s.seen > maxEntries+maxHeadings {
			break
		}
	}
	return s.items, s.seen
}

// A sampler keeps evenly spaced items of a sequence of unknown length.
type sampler[T any] struct {
	items    []T
	seen     int
	halvings int // how often items has been thinned out
}

// wants counts an item, and reports whether to take it.
func (s *sampler[T]) wants() bool {
	s.seen++
	return (s.seen-1)&(1<<s.halvings-1) == 0
}

func (s *sampler[T]) take(item T) {
	s.items = append(s.items, item)
	if len(s.items) < 2*sampleLines {
		return
	}
	for i := range sampleLines {
		s.items[i] = s.items[2*i]
	}
	s.items = s.items[:sampleLines]
	s.halvings++
}

// most reports whether over half of the items pass a test.
func most[T any](items []T, test func(T) bool) bool { return count(items, test)*2 > len(items) }

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
