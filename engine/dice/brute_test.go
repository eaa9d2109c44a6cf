package dice

import (
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// bruteBest lays the pieces in every order and asks only the referee.
func bruteBest(roll Roll) int {
	memo := map[string]int{}
	var best func(tray string) int
	best = func(tray string) int {
		if known, ok := memo[tray]; ok {
			return known
		}
		fewest := len(tray)
		var grow func(line, tray string)
		grow = func(line, tray string) {
			open := line == "" || !isDigit(line[len(line)-1])
			if !open && strings.Contains(line, "=") && checkEquation(line, roll.rules) == nil {
				fewest = min(fewest, best(tray))
			}
			for i, piece := range []byte(tray) {
				if i > 0 && tray[i-1] == piece || open && !isDigit(piece) {
					continue
				}
				for _, face := range faces(piece, roll.rules) {
					grow(line+string(face), tray[:i]+tray[i+1:])
				}
			}
		}
		if strings.Contains(tray, "=") {
			grow("", tray)
		}
		memo[tray] = fewest
		return fewest
	}
	return best(roll.Pieces())
}

func faces(piece byte, rules Rules) string {
	if rules.TurnSix && (piece == '6' || piece == '9') {
		return "69"
	}
	return string(piece)
}

// drawRoll favours few different digits, which make the hard rolls.
func drawRoll(t *rapid.T, mostDigits, mostOps, mostChips int) Roll {
	rules := Rules{
		Digits:        mostDigits - rapid.IntRange(0, 2).Draw(t, "fewer digits"),
		Operators:     mostOps - rapid.IntRange(0, mostOps).Draw(t, "fewer operators"),
		Chips:         rapid.IntRange(1, mostChips).Draw(t, "chips"),
		WholeDivision: rapid.Bool().Draw(t, "whole"),
		TurnSix:       rapid.Bool().Draw(t, "turn"),
	}
	some := rapid.Permutation([]byte("0123456789")).Draw(t, "faces")[:rapid.IntRange(2, 10).Draw(t, "kinds")]
	return newRoll(slices.Concat(
		rapid.SliceOfN(rapid.SampledFrom(some), rules.Digits, rules.Digits).Draw(t, "digits"),
		rapid.SliceOfN(rapid.SampledFrom([]byte("/*-+")), rules.Operators, rules.Operators).Draw(t, "operators"),
	), rules)
}
