package kirby

// A Span is the whole numbers from Min to Max.
type Span struct{ Min, Max int }

// Holds reports whether n is in the span.
func (s Span) Holds(n int) bool { return s.Min <= n && n <= s.Max }

// Including returns the least span that holds s and the numbers.
func (s Span) Including(numbers ...int) Span {
	for _, n := range numbers {
		s = Span{min(s.Min, n), max(s.Max, n)}
	}
	return s
}

func (s Span) size() int { return max(s.Max-s.Min+1, 0) }

func (s Span) intersect(other Span) Span { return Span{max(s.Min, other.Min), min(s.Max, other.Max)} }

func (s Span) union(other Span) Span { return Span{min(s.Min, other.Min), max(s.Max, other.Max)} }
