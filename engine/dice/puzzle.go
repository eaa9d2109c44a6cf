package dice

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"kaiseki/engine/dice/internal/search"
)

// A Level is the difficulty of a puzzle: one of Levels or of RatedLevels.
type Level string

// The levels of a puzzle that is one trick from a perfect. Harder ones have longer equations,
// in which the place for the trick is harder to see, or more pairs to spend.
const (
	Easy   Level = "easy"
	Normal Level = "normal"
	Hard   Level = "hard"
)

// Levels lists Easy, Normal and Hard.
func Levels() []Level { return []Level{Easy, Normal, Hard} }

// A Puzzle is a valid table, under the standard rules, that can be made perfect.
type Puzzle struct {
	Table, Solution Table
	Trick           Trick // that leads to the solution, if one does
	Level           Level

	// Difficulty is the fewest times that a piece must be put down or picked up to reach any
	// perfect. It is 0 unless the level is a rated one.
	Difficulty int
}

// SolvedBy reports whether a table is a perfect with the puzzle's dice, however it was reached.
func (p Puzzle) SolvedBy(t Table) bool { return t.Roll == p.Table.Roll && Check(t).Unused == 0 }

// A puzzleShape says how many equations a puzzle shows and how many pairs it leaves.
type puzzleShape struct {
	equations, pairs int
	allSides         bool // the trick changes every side
}

var puzzleShapes = map[Trick][3]puzzleShape{
	SameDigits:       {{2, 1, true}, {2, 2, true}, {1, 3, true}},
	DifferencePrefix: {{3, 1, false}, {2, 1, false}, {2, 2, false}},
	SidesPrefix:      {{3, 1, true}, {2, 1, true}, {2, 2, true}},
	QuotientZeros:    {{3, 1, false}, {2, 1, false}, {2, 2, false}},
	PaddedPrefix:     {{2, 1, false}, {1, 1, false}, {2, 1, true}},
}

// DailyPuzzle is the puzzle of a calendar day, the same for everyone. With the
// trick "", the day chooses one.
func DailyPuzzle(day time.Time, trick Trick, level Level) (Puzzle, error) {
	year, month, date := day.Date()
	return NewPuzzle(uint64(year*10000+int(month)*100+date), trick, level)
}

// NewPuzzle generates a puzzle. With the trick "", the seed chooses one.
//
// It draws random equations and takes none from the solver, so that tuning the
// solver never changes a day's puzzle.
func NewPuzzle(seed uint64, trick Trick, level Level) (Puzzle, error) {
	if slices.Contains(RatedLevels(), level) {
		return newRatedPuzzle(seed, trick, level)
	}
	if trick == "" {
		trick = Tricks()[rand.New(rand.NewPCG(seed, 0)).IntN(len(puzzleShapes))]
	}
	byLevel, ok := puzzleShapes[trick]
	if !ok {
		return Puzzle{}, &Error{Cause: UnknownPuzzle, Text: string(trick)}
	}
	rank := slices.Index(Levels(), level)
	if rank < 0 {
		return Puzzle{}, &Error{Cause: UnknownPuzzle, Text: string(level)}
	}
	stream := fnv.New64a()
	_, _ = stream.Write([]byte(string(trick) + string(level))) // a hash cannot fail
	g := generator{rand.New(rand.NewPCG(seed, stream.Sum64())), trick, byLevel[rank]}
	for {
		if puzzle, ok := g.puzzle(); ok {
			puzzle.Level = level
			return puzzle, verify(puzzle.Solution, 0)
		}
	}
}

type generator struct {
	rng   *rand.Rand
	trick Trick
	puzzleShape
}

// puzzle makes one attempt: it distributes the pieces among equations, draws true
// ones of those sizes, and looks for a place where the trick uses the rest.
func (g generator) puzzle() (Puzzle, bool) {
	rules := StandardRules()
	digits, chips := rules.Digits-2*g.pairs, rules.Chips
	switch g.trick {
	case SameDigits:
		chips--
	case PaddedPrefix:
		digits--
	}
	chipsOf := g.distribute(chips, slices.Repeat([]int{1}, g.equations))
	opsOf := g.distribute(rules.Operators, slices.Repeat([]int{1}, g.equations))
	numbersIn := make([]int, g.equations)
	for i := range numbersIn {
		numbersIn[i] = chipsOf[i] + opsOf[i] + 1
	}
	digitsOf := g.distribute(digits, numbersIn)

	lines := make([]string, g.equations)
	for i := range lines {
		lines[i] = g.equation(digitsOf[i], opsOf[i], chipsOf[i])
		if lines[i] == "" {
			return Puzzle{}, false
		}
	}

	solved := slices.Clone(lines)
	at := g.rng.IntN(len(lines))
	spent := ""
	for range g.pairs {
		spent += string(rune('1' + g.rng.IntN(9)))
	}
	switch g.trick {
	case SameDigits:
		solved, at = append(solved, ""), len(lines)
	case QuotientZeros:
		spent = strings.Repeat("0", g.pairs)
	}
	for _, r := range rewrites(solved[at], spent) {
		solved[at] = r.line
		dice := strings.ReplaceAll(strings.Join(solved, ""), "=", "")
		if r.trick == g.trick && r.allSides == g.allSides && len(dice) == rules.Digits+rules.Operators {
			roll := newRoll([]byte(dice), rules)
			return Puzzle{Table: Table{roll, lines}, Solution: Table{roll, solved}, Trick: g.trick}, true
		}
	}
	return Puzzle{}, false
}

// share adds to the given shares at random until they come to total.
func (g generator) distribute(total int, least []int) []int {
	shares := slices.Clone(least)
	for _, n := range least {
		total -= n
	}
	for range total {
		shares[g.rng.IntN(len(shares))]++
	}
	return shares
}

// equation draws a true equation of a size, or gives up with "".
func (g generator) equation(digits, ops, chips int) string {
	signs := []byte(strings.Repeat("=", chips+ops))
	for range ops {
		signs = append(signs[1:], operators[g.rng.IntN(len(operators))])
	}
	g.rng.Shuffle(len(signs), func(i, j int) { signs[i], signs[j] = signs[j], signs[i] })
	lengths := g.distribute(digits, slices.Repeat([]int{1}, len(signs)+1))
	var line []byte
	for range 2000 {
		line = line[:0]
		for i, length := range lengths {
			for range length {
				line = append(line, byte('0'+g.rng.IntN(10)))
			}
			line = append(line, signs[i:min(i+1, len(signs))]...)
		}
		if search.IsTrue(line, search.Rules{}) && !isTrivial(string(line)) {
			return string(line)
		}
	}
	return ""
}

// isTrivial reports whether an equation has a lone 0, a factor or side of 1, or the
// same calculation on two sides.
func isTrivial(line string) bool {
	for _, n := range numbersOf(line) {
		if text := line[n.start:n.end]; text == "0" || text == "1" && n.inProduct() {
			return true
		}
	}
	sides := strings.Split(line, "=")
	for i, side := range sides {
		if side == "1" || strings.ContainsAny(side, operators) && slices.Contains(sides[:i], side) {
			return true
		}
	}
	return false
}
