package dict

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// A tableReader adds the rows of one file or sheet.
type tableReader struct {
	*builder
	columns
	header    header
	separator string // empty unless the rows come from text
}

// readTable goes through all twice: to find the columns, then to read them.
func readTable(b *builder, all rows, separator string) (columns, error) {
	t := tableReader{builder: b, separator: separator}
	var named bool
	t.header, named = findHeader(all)
	var body sampler[textfile.Row]
	for row := range all {
		if row.Line > t.header.Line && slices.ContainsFunc(row.Cells, isFilled) && !t.isComment(row) && body.wants() {
			row.Cells = slices.Clone(row.Cells)
			body.take(row)
		}
		if body.seen > maxEntries || len(row.Cells) > maxEntries && count(row.Cells, isFilled) > maxEntries {
			return t.columns, tooMany()
		}
	}
	var err error
	if named {
		t.columns = t.header.columns(body.items)
	} else if t.columns, err = guessColumns(body.items, separator == "、" || separator == "/"); err != nil {
		return t.columns, err
	}
	for row := range all {
		if t.addRow(row); b.err != nil {
			break
		}
	}
	return t.columns, b.err
}

// errorValue matches what a spreadsheet shows for a failed formula, such as #N/A.
var errorValue = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])$`)

func (t *tableReader) isComment(row textfile.Row) bool {
	return isComment(row.Text) && !errorValue.MatchString(row.Cells[0]) &&
		(t.separator != ";" || row.Text[0] != ';' || len(row.Cells) < len(t.header.Cells))
}

func (t *tableReader) addRow(row textfile.Row) {
	t.line = row.Line
	if len(row.Cells) == 1 && t.separator != "" && !isWord(row.Cells[0]) {
		row = resplit(row)
	}
	switch {
	case !slices.ContainsFunc(row.Cells, isFilled):
	case row.Line != t.header.Line && t.isComment(row):
		if t.reading > 0 && isWord(cell(row, t.reading)) {
			t.skip(Comment, row.Text)
		}
	case row.Line <= t.header.Line || slices.Equal(row.Cells, t.header.Cells):
		t.skip(Heading, row.Text)
	case t.ipadic:
		addIPADIC(t.builder, row)
	case t.allWords:
		for _, text := range row.Cells {
			if isComment(text) || t.err != nil {
				break
			}
			if hasLetters(text) {
				t.addTyped(Entry{Word: text})
			}
		}
	default:
		t.addEntry(row)
		t.noteStrays(row)
	}
	t.noteQuoted(row)
}

// resplit reads a line that was typed with another separator than the rest.
func resplit(row textfile.Row) textfile.Row {
	for _, separator := range []string{"\t", ",", "，", ";"} {
		for other := range textfile.Rows(row.Text, separator) {
			if len(other.Cells) > 1 && other.Text == row.Text {
				row.Cells = other.Cells
				return row
			}
		}
	}
	return row
}

func (t *tableReader) addEntry(row textfile.Row) {
	e := Entry{cell(row, t.reading), unguard(cell(row, t.spelling)), unguard(cell(row, t.meaning))}
	if last := len(t.header.Cells) - 1; t.separator != "" && t.meaning >= 0 && t.meaning+1 < len(row.Cells) &&
		(t.meaning == last || last < 0 && t.separator == " " && t.meaning > max(t.reading, t.spelling)) {
		// The last column was typed with separators in it, and no quotes.
		rest := row.Cells[t.meaning:]
		if written := strings.Split(row.Text, t.separator); len(written) == len(row.Cells) && !strings.Contains(row.Text, `"`) {
			rest = written[t.meaning:] // with their spaces
		}
		e.Meaning = unguard(strings.TrimRight(strings.Join(rest, t.separator), t.separator))
	}
	switch {
	case e.Word != "":
		t.addTyped(e)
	case isKana(e.Spelling): // needs no reading
		t.add(e.Spelling, "", e.Meaning)
	default:
		t.skip(NoReading, row.Text)
	}
}

// addTyped adds an entry whose reading may have been numbered, quoted or remarked on.
func (b *builder) addTyped(e Entry) {
	if !isKana(e.Word) {
		typed := parseTyped(e.Word)
		e = Entry{typed.Word, cmp.Or(e.Spelling, typed.Spelling), cmp.Or(e.Meaning, typed.Meaning)}
	}
	if e.Word != "" {
		b.add(e.Word, e.Spelling, e.Meaning)
	}
}

// noteStrays reports the words that a wrong guess at the columns would lose.
func (t *tableReader) noteStrays(row textfile.Row) {
	for _, column := range t.watched {
		text := cell(row, column)
		if strings.ContainsFunc(text, func(r rune) bool { return !mayBeKana(r) }) {
			continue
		}
		if k, cause := keyOf(text); cause == "" {
			if reading, _ := keyOf(cell(row, t.reading)); k != reading {
				t.skip(OtherColumn, text)
			}
		}
	}
}

// noteQuoted reports the rows that two stray quotation marks may have swallowed.
func (t *tableReader) noteQuoted(row textfile.Row) {
	_, inside, spans := strings.Cut(row.Text, "\n")
	if !spans || t.separator == "" && len(row.Cells) > 1 {
		return
	}
	for number, line := range numberedLines(inside) {
		for hidden := range textfile.Rows(line, t.separator) {
			if len(hidden.Cells) >= len(row.Cells) && isWord(strings.Trim(cell(hidden, t.reading), `"`)) {
				t.line = row.Line + number
				t.skip(Quoted, line)
			}
		}
	}
}
