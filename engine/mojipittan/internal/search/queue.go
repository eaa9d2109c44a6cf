package search

// within returns the letters among the first n that are left in an ordered rack, and the
// unlimited ones. The copies of a letter are taken in order, so the letters left tell which
// places are left.
func (s *position) within(n int) set {
	var taken letterCounts
	for _, m := range s.moves {
		taken[m.letter]++
	}
	letters := s.unlimited
	for _, letter := range s.queue {
		if n == 0 {
			break
		}
		taken[letter]--
		if taken[letter] < 0 {
			letters.add(letter)
			n--
		}
	}
	return letters
}

func (s *position) updateReach() {
	if s.queue != nil {
		s.inReach = s.within(s.Queue)
	}
}

// playable returns the letters that an empty cell may get in the next move.
func (s *position) playable(cell uint8) set { return s.allowed(cell).and(s.inReach) }
