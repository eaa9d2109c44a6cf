package dict

import (
	"cmp"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// separators are in the order of preference. With "" a line is one cell.
var separators = []string{"", "\t", ",", ";", "，", "|", "：", ":", "、", "/", " "}

// readDelimited reads a list or a table, of which lines is a sample.
func readDelimited(b *builder, text string, lines []string) error {
	separator := findSeparator(text, lines)
	if separator == " " {
		text = singleSpaced(text)
	}
	format, err := readTable(b, splitRows(text, separator), separator)
	bySeparator := map[string]Format{"\t": TSV, ",": CSV, ";": CSV, "，": CSV}
	b.layout.Format = cmp.Or(format, bySeparator[separator], List)
	return err
}

// splitRows is textfile.Rows, except that a remark on the first cell stays whole.
func splitRows(text, separator string) rows {
	return func(yield func(textfile.Row) bool) {
		for row := range textfile.Rows(text, separator) {
			if separator != "\t" && !strings.HasPrefix(row.Text, `"`) {
				row.Cells = joinRemark(row.Cells, separator)
			}
			if !yield(row) {
				return
			}
		}
	}
}

// joinRemark mends the first cell if separators have cut up its remark, as they do in
// "ねこ（どうぶつ、ペット）" and "ねこ # どうぶつ、ペット". It reuses the memory of cells.
func joinRemark(cells []string, separator string) []string {
	const marks, mostPieces = "#＃※←：:", 20
	if len(cells) < 2 || separator == "" || isKanaAndKanji(cells[0]) {
		return cells
	}
	if !strings.ContainsAny(cells[0], openingBrackets+marks) {
		return cells
	}
	first, rest := cells[0], cells[1:min(len(cells), mostPieces)]
	last := 0
	switch head := before(first, marks); {
	case strings.LastIndexAny(first, openingBrackets) > strings.LastIndexAny(first, closingBrackets):
		if hasJapanese(before(first, openingBrackets)) {
			last = 1 + slices.IndexFunc(rest, func(c string) bool { return strings.ContainsAny(c, closingBrackets) })
		}
	case head != first && holdsWord(head) && !strings.ContainsAny(strings.Join(rest, ""), marks):
		last = len(rest)
	}
	cells[last] = strings.Join(cells[:last+1], separator)
	return cells[last:]
}

// isKanaAndKanji spares most cells the slow search for a set of signs.
func isKanaAndKanji(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < firstKana || r > '\u9FFF' })
}

// findSeparator takes the one that gives a header, or else the most rows with kana.
func findSeparator(text string, lines []string) string {
	firstLine := before(strings.TrimLeft(text, "\n"), "\n")
	if declared, ok := strings.CutPrefix(firstLine, "sep="); ok && slices.Contains(separators, declared) {
		return declared // as Excel has it
	}
	best, bestScore := "", 0
	for _, separator := range separators[1:] {
		if score := headerScore(text, lines, separator); score > bestScore {
			best, bestScore = separator, score
		}
	}
	if best != "" {
		return best
	}
	for _, separator := range separators {
		if score := kanaScore(lines, separator); score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// isAlsoText is true of the separators that a few lines may have in a name or a remark.
func isAlsoText(separator string) bool {
	return separator == " " || separator == "：" || separator == ":"
}

// headerScore counts the known names in the header that a separator gives.
func headerScore(text string, lines []string, separator string) int {
	head := text[:min(len(text), 64<<10)]
	if separator == " " {
		head = singleSpaced(head)
	}
	h, found := findHeader(textfile.Rows(head, separator), "")
	if !found || len(h.Cells) < 2 {
		return 0
	}
	// A title such as "Word list" or "# reading, meaning" names no columns.
	if (isAlsoText(separator) || isComment(h.Text)) && (h.known < 2 || !most(lines, containing(separator))) {
		return 0
	}
	return h.known
}

// kanaScore counts the lines in which a separator gives a cell of kana.
func kanaScore(lines []string, separator string) (score int) {
	n := count(lines, containing(separator))
	// In "読み：ねこ" and "意味：どうぶつ", the first cell says what the second is.
	isLabelled := func(line string) bool { return roleOf(before(line, separator)) != unknownRole }
	if n == 0 || isAlsoText(separator) && (n*2 <= len(lines) || len(lines) > 2 && most(lines, isLabelled)) {
		return 0
	}
	hasReading := func(text string) bool { return kanaIn(text) != "" }
	if separator == "" {
		hasReading = func(text string) bool { return isKana(parseTyped(text).Word) }
	}
	for _, line := range lines {
		if separator == " " {
			line = singleSpaced(line)
		}
		for row := range splitRows(line, separator) {
			if slices.ContainsFunc(row.Cells, hasReading) && (len(row.Cells) > 1 || isKana(parseTyped(row.Cells[0]).Word)) {
				score++
			}
		}
	}
	return score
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
