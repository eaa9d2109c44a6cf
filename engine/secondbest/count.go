package secondbest

import "context"

// A Count is how many boards have some number of stones, where Black has as many as
// White or one more. It includes boards that no game reaches.
type Count struct {
	Raw      int
	Distinct int // up to turning and reflecting the ring
}

// CountByEnumeration counts the boards with 0 to 16 stones by looking at each one.
func CountByEnumeration(ctx context.Context) ([2*Stones + 1]Count, error) {
	return enumerate(ctx, Options{}, func(Position) error { return nil })
}

// CountByLemma gives the same counts at once, by Burnside's lemma: the number of
// distinct boards is the mean number that a symmetry leaves as they are.
func CountByLemma() [2*Stones + 1]Count {
	var counts [2*Stones + 1]Count
	for _, sense := range []int{1, -1} {
		for shift := range Spaces {
			fixed := fixedBoards(func(space int) int { return (Spaces + sense*space + shift) % Spaces })
			for stones := range counts {
				n := fixed[(stones+1)/2][stones/2]
				counts[stones].Distinct += n
				if sense == 1 && shift == 0 {
					counts[stones].Raw = n
				}
			}
		}
	}
	for stones := range counts {
		counts[stones].Distinct /= 2 * Spaces
	}
	return counts
}

// byStones holds a number for each count of black stones and of white.
type byStones [Stones + 1][Stones + 1]int

// fixedBoards counts the boards that a symmetry leaves alone: those that have the same
// stack all round each of its cycles.
func fixedBoards(image func(space int) int) byStones {
	boards := byStones{{1}}
	var seen [Spaces]bool
	for first := range Spaces {
		length := 0
		for space := first; !seen[space]; space = image(space) {
			seen[space] = true
			length++
		}
		if length > 0 {
			boards = boards.withCycle(length)
		}
	}
	return boards
}

func (boards byStones) withCycle(length int) (more byStones) {
	for _, s := range allStacks() {
		blacks, whites := length*s.count(Black), length*s.count(White)
		for black := blacks; black <= Stones; black++ {
			for white := whites; white <= Stones; white++ {
				more[black][white] += boards[black-blacks][white-whites]
			}
		}
	}
	return more
}
