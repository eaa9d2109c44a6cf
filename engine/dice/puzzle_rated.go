package dice

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"kaiseki/engine/dice/internal/search"
)

// The rated levels. Each asks for a different kind of thought, and has a greater
// Puzzle.Difficulty than the one before.
const (
	Level1 Level = "1" // a pair is left, and a trick uses it
	Level2 Level = "2" // three different dice are left, and fit into one equation as it lies
	Level3 Level = "3" // three different dice are left, and fit nowhere unless a laid piece moves
	Level4 Level = "4" // one equation is laid, and the dice that are left have no pair
	Level5 Level = "5" // a bare roll of at least nine different digits
)

// RatedLevels lists the rated levels from the easiest.
func RatedLevels() []Level { return []Level{Level1, Level2, Level3, Level4, Level5} }

// pairTricks are those that use up exactly one pair without adding an equation.
var pairTricks = []Trick{DifferencePrefix, SidesPrefix, QuotientZeros}

// newRatedPuzzle draws tables until one suits the level. It asks the search only questions
// that have one right answer, so that tuning the search never changes a seed's puzzle.
func newRatedPuzzle(seed uint64, trick Trick, level Level) (Puzzle, error) {
	if trick != "" && (level != Level1 || !slices.Contains(pairTricks, trick)) {
		return Puzzle{}, &Error{Cause: TrickNotAtLevel, Text: string(trick)}
	}
	b := tableBuilder{rand.New(rand.NewPCG(seed, uint64(level[0])))}
	if trick == "" && level == Level1 {
		trick = pairTricks[b.rng.IntN(len(pairTricks))]
	}
	operator := operators[b.rng.IntN(len(operators))]
	for {
		var laid, solved []string
		switch level {
		case Level1:
			laid, solved = b.beforeTrick(trick)
		case Level2, Level3:
			laid, solved = b.beforeInsertion(operator, level == Level3)
		case Level4:
			laid, solved = b.withOneEquation()
		default:
			solved = b.withNineDigits()
		}
		if solved == nil || slices.ContainsFunc(solved, isPadded) || hasAnagrams(laid) {
			continue
		}
		roll := newRoll([]byte(strings.ReplaceAll(strings.Join(solved, ""), "=", "")), StandardRules())
		p := Puzzle{Table: Table{roll, laid}, Solution: Table{roll, solved}, Trick: trick, Level: level}
		p.Difficulty = len(p.Table.Tray())
		if level == Level3 {
			if completesInPlace(p.Table) {
				continue
			}
			p.Difficulty += 2
		}
		if err := verify(p.Table, len(p.Table.Tray())); err != nil {
			return Puzzle{}, err
		}
		return p, verify(p.Solution, 0)
	}
}

// completesInPlace reports whether a table can be made perfect without moving a laid piece.
func completesInPlace(t Table) bool {
	solver := newSolver(context.Background(), t.Roll, 0)
	return solver.Edit(search.PiecesOf(t.Roll.Pieces()), t.Equations).Completes()
}

// isPadded reports whether an equation is trivial, or has the same pieces on two sides.
func isPadded(line string) bool { return isTrivial(line) || hasAnagrams(strings.Split(line, "=")) }

func hasAnagrams(texts []string) bool {
	seen := map[search.Pieces]bool{}
	for _, text := range texts {
		seen[search.PiecesOf(text)] = true
	}
	return len(seen) < len(texts)
}

func differentDigits(lines []string) (count int) {
	all := strings.Join(lines, "")
	for _, digit := range "0123456789" {
		if strings.ContainsRune(all, digit) {
			count++
		}
	}
	return count
}
