package recordtext

import (
	"regexp"
	"strings"
)

// hashHeading is the header of a table whose first column is "#".
var hashHeading = keyed("#", `# ?[,;|]`)

var (
	numberColumn = prefix(`[ >|"]*(\d+)[ ,;|"]+([^ ,;|"\n][^\n]*)`)
	commentLine  = prefix(`[*#※]|//`)
	// slashedPair is both sides' moves, so a number before it is no move.
	slashedPair = prefix(`[-\d! ]+/ ?[-\d!]+ *$`)
)

// findNumberColumn looks at the first line of moves and those below it for a column of
// numbers from 1. It reports whether it could tell those from numeric moves.
func (s *scanner) findNumberColumn() (decided bool) {
	const doubtful, sure = 3, 9 // lines
	const longest = 60          // the lines of a saved record are longer, unless a comment breaks them
	first := firstLine(window(s.rest))
	if len(first) >= longest || strings.Count(first, "{") != strings.Count(first, "}") {
		return true
	}
	var count int32
	labelled, afterBlank := false, false
	for line := range strings.Lines(s.rest) {
		cells := numberColumn.groups(line)
		if cells == nil && count > 0 && strings.Trim(line, " >\n") == "" {
			afterBlank = true
			continue
		}
		if cells == nil && commentLine.starts(line) {
			continue
		}
		if cells == nil || count == sure {
			break
		}
		if firstNumber(cells[1]) != count+1 {
			if nextGame := afterBlank && cells[1] == "1"; !labelled && !nextGame {
				return true
			}
			break
		}
		count++
		afterBlank = false
		side := sideLabel.length(cells[2])
		labelled = labelled || side > 0 && s.moveFollows(cells[2]) || slashedPair.starts(cells[2]) ||
			isLetter(cells[2][0]) && s.moveLength(cells[2]) > 0
	}
	if count == sure || count > 1 && (labelled || s.hasColumns || s.hasNumberedBranch(count)) {
		s.nextBare, s.hasColumns = 1, true
		return true
	}
	return count < doubtful
}

var numberedBranch = regexp.MustCompile(`\n *変化 ?: ?(\d+)手 *\n *(\d+) +\d`)

// hasNumberedBranch reports whether a short column is followed by a branch as KIF writes it,
// whose first line repeats its number.
func (s *scanner) hasNumberedBranch(count int32) bool {
	parts := numberedBranch.FindStringSubmatch(window(s.rest))
	return parts != nil && parts[1] == parts[2] && firstNumber(parts[1]) <= count+1
}

// readBareNumber passes over the next number of such a column.
func (s *scanner) readBareNumber() {
	n := digitsLength(s.rest)
	if s.nextBare > 0 && firstNumber(s.rest[:n]) == s.nextBare {
		s.setNumber(s.nextBare)
		s.nextBare++
		s.take(n)
	}
}
