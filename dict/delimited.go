package dict

import (
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// readDelimited reads a list or a table, of which lines is a sample.
func readDelimited(b *builder, text string, lines []string) (Format, error) {
	separator := findSeparator(text, lines)
	if separator == " " {
		text = singleSpaced(text)
	}
	c, err := readTable(b, textfile.Rows(text, separator), separator)
	switch {
	case c.ipadic:
		return IPADIC, err
	case c.allWords:
	case separator == "\t":
		return TSV, err
	case separator == "," || separator == ";" || separator == "，":
		return CSV, err
	}
	return List, err
}

// findSeparator takes the one that gives a header, or else the most cells of kana.
func findSeparator(text string, lines []string) string {
	separators := []string{"", "\t", ",", ";", "，", "|", "、", "/", " "}
	if declared, ok := strings.CutPrefix(before(strings.TrimLeft(text, "\n"), "\n"), "sep="); ok && slices.Contains(separators, declared) {
		return declared // as Excel has it
	}
	best, bestScore := "", 0
	for _, separator := range separators[1:] {
		head := text[:min(len(text), 64<<10)]
		if separator == " " {
			head = singleSpaced(head)
		}
		if h, ok := findHeader(textfile.Rows(head, separator)); ok && len(h.Cells) > 1 && h.known > bestScore {
			// A title such as "Word list" or "# reading, meaning" names no columns.
			if separator != " " && !isComment(h.Text) || h.known > 1 && most(lines, containing(separator)) {
				best, bestScore = separator, h.known
			}
		}
	}
	if best != "" {
		return best
	}
	for _, separator := range separators {
		// Spaces also occur inside names, so a few do not make columns.
		if n := count(lines, containing(separator)); n == 0 || separator == " " && n*2 <= len(lines) {
			continue
		}
		score := 0
		for _, line := range lines {
			if separator == " " {
				line = singleSpaced(line)
			}
			for row := range textfile.Rows(line, separator) {
				if slices.ContainsFunc(row.Cells, holdsKana) {
					score++
				}
			}
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

func containing(separator string) func(string) bool {
	return func(line string) bool {
		line = strings.TrimSpace(line)
		return strings.Contains(line, separator) || separator == " " && strings.ContainsAny(line, "\u3000\u00A0")
	}
}

// singleSpaced makes each run of spaces in a line one space.
func singleSpaced(text string) string {
	var b strings.Builder
	b.Grow(len(text) + 1)
	for line := range strings.Lines(text) {
		gap := ""
		for field := range strings.FieldsSeq(line) {
			b.WriteString(gap)
			b.WriteString(field)
			gap = " "
		}
		b.WriteByte('\n')
	}
	return b.String()
}
