package dict

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

type rows = iter.Seq[textfile.Row]

// A tableReader adds the rows of one file or sheet.
type tableReader struct {
	*builder
	columns
	header    header
	separator string // empty unless the rows come from text
	mecab     Format // IPADIC, UniDic or ""
	unwatched []bool // by column: whether a word there is known to be no entry
}

// readTable goes through all twice: to find the columns, then to read them. It returns a
// Format if the rows have more to say of it than their separator does.
func readTable(b *builder, all rows, separator string) (Format, error) {
	t := tableReader{builder: b, separator: separator}
	t.header, _ = findHeader(all, b.options.Reading)
	return t.read(all)
}

// readNamedTable reads rows whose names are given apart from them.
func readNamedTable(b *builder, names []string, body []textfile.Row) error {
	t := tableReader{builder: b, header: newHeader(textfile.Row{Cells: names})}
	_, err := t.read(slices.Values(body))
	return err
}

func (t *tableReader) read(all rows) (Format, error) {
	b := t.builder
	s, err := t.takeSample(all)
	if err != nil {
		return "", err
	}
	if b.options.Reading == "" {
		t.mecab = mecabFormat(s.body)
	}
	if t.mecab != "" {
		t.blocks = []block{mecabBlock(t.mecab, s.body[0])}
	} else {
		t.columns, err = s.choose(b)
	}
	for i, name := range s.names {
		t.unwatched = append(t.unwatched, name != "" || t.chosen || t.mecab != "" || s.repeats(i) && s.isKana(i))
	}
	showing := b.startLayout(s, t.columns, err != nil)
	number := 0
	for row := range all {
		number++
		words := len(b.words)
		if err == nil {
			t.addRow(row, number)
		}
		if showing && slices.ContainsFunc(row.Cells, isFilled) {
			showing = b.addLayoutRow(row.Line, row.Cells, err == nil && len(b.words) == words)
		}
		if b.err != nil || err != nil && !showing {
			break
		}
	}
	switch {
	case err != nil:
		return "", err
	case t.allWords:
		return List, b.err
	}
	return t.mecab, b.err
}

func (t *tableReader) takeSample(all rows) (*tableSample, error) {
	var body sampler[textfile.Row]
	number := 0
	for row := range all {
		number++
		if number > t.header.number && slices.ContainsFunc(row.Cells, isFilled) && !t.isComment(row) && body.wants() {
			row.Cells = slices.Clone(row.Cells)
			body.take(row)
		}
		if body.seen > maxEntries || len(row.Cells) > maxEntries && count(row.Cells, isFilled) > maxEntries {
			return nil, tooMany()
		}
	}
	s := &tableSample{body: body.items, separator: t.separator}
	width := max(len(t.header.Cells), 1)
	for _, row := range s.body {
		width = max(width, len(row.Cells))
	}
	for i := range min(width, widestTable) {
		name := cell(t.header.Cells, i)
		s.addColumn(name, roleOf(name))
	}
	return s, nil
}

// errorValue matches what a spreadsheet shows for a failed formula, such as #N/A.
var errorValue = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])$`)

func (t *tableReader) isComment(row textfile.Row) bool {
	return isComment(row.Text) && !errorValue.MatchString(row.Cells[0]) &&
		(t.separator != ";" || row.Text[0] != ';' || len(row.Cells) < len(t.header.Cells))
}

func (t *tableReader) addRow(row textfile.Row, number int) {
	t.line = row.Line
	if len(row.Cells) == 1 && t.separator != "" && !isWord(row.Cells[0]) {
		row = resplit(row)
	}
	switch {
	case !slices.ContainsFunc(row.Cells, isFilled):
	case number != t.header.number && t.isComment(row):
		if t.readingColumn() > 0 && isWord(cell(row.Cells, t.readingColumn())) {
			t.skip(Comment, row.Text)
		}
	case number <= t.header.number || slices.Equal(row.Cells, t.header.Cells):
		t.skip(Heading, row.Text)
	case t.mecab != "":
		addMeCab(t.builder, t.mecab, row)
	case t.allWords:
		t.addEveryCell(row)
	default:
		t.addEntries(row)
		t.noteStrays(row)
	}
	t.noteQuoted(row)
}

func (t *tableReader) readingColumn() int { return firstOr(firstOr(t.blocks, block{}).reading, 0) }

// resplit reads a line that was typed with another separator than the rest.
func resplit(row textfile.Row) textfile.Row {
	for _, separator := range []string{"\t", ",", "，", ";"} {
		for other := range splitRows(row.Text, separator) {
			if len(other.Cells) > 1 && other.Text == row.Text {
				row.Cells = other.Cells
				return row
			}
		}
	}
	return row
}

func (t *tableReader) addEveryCell(row textfile.Row) {
	for cells := row.Cells; len(cells) > 0 && !isComment(cells[0]) && t.err == nil; cells = cells[1:] {
		cells = joinRemark(cells, t.separator)
		if hasLetters(cells[0]) {
			t.addTyped(Entry{Word: cells[0]})
		}
	}
}

func (t *tableReader) addEntries(row textfile.Row) {
	part := func(columns []int) string {
		for _, i := range columns {
			if text := cell(row.Cells, i); text != "" {
				return text
			}
		}
		return ""
	}
	for _, text := range row.Cells[1:] {
		if cause := imeCause(text); cause != "" {
			t.skip(cause, row.Text)
			return
		}
	}
	notes := t.report.Len()
	for _, b := range t.blocks {
		e := Entry{part(b.reading), unguard(part(b.spelling)), unguard(part(b.meaning))}
		if t.meaningRunsOn(row) {
			e.Meaning = t.restOf(row, b.meaning[0])
		}
		spellingIsShared := len(t.blocks) > 1 && slices.Equal(t.blocks[0].spelling, t.blocks[1].spelling)
		if !t.addEntry(e) && e.Spelling != "" && len(t.blocks) > 1 && !spellingIsShared {
			t.skip(NoReading, e.Spelling)
		}
	}
	if t.report.Len() == notes {
		t.skip(NoReading, row.Text)
	}
}

// meaningRunsOn reports whether the meaning is the last column, and was typed with
// separators in it and no quotes.
func (t *tableReader) meaningRunsOn(row textfile.Row) bool {
	b := t.blocks[0]
	if t.separator == "" || len(t.blocks) > 1 || len(b.meaning) == 0 || b.meaning[0]+1 >= len(row.Cells) {
		return false
	}
	if t.header.Cells != nil {
		return b.meaning[0] == len(t.header.Cells)-1
	}
	return t.separator == " " && b.meaning[0] > max(b.reading[0], firstOr(b.spelling, 0))
}

// restOf joins the cells from a column on.
func (t *tableReader) restOf(row textfile.Row, column int) string {
	rest := row.Cells[column:]
	written := strings.Split(row.Text, t.separator)
	if len(written) == len(row.Cells) && !strings.Contains(row.Text, `"`) {
		rest = written[column:] // with their spaces
	}
	return unguard(strings.TrimRight(strings.Join(rest, t.separator), t.separator))
}

// noteStrays reports the words that a wrong guess at unnamed columns would lose.
func (t *tableReader) noteStrays(row textfile.Row) {
	reading := t.readingColumn()
	for i, text := range row.Cells {
		if i == reading || i < len(t.unwatched) && t.unwatched[i] || t.err != nil {
			continue
		}
		if strings.ContainsFunc(text, func(r rune) bool { return !mayBeKana(r) }) || !isWord(text) {
			continue
		}
		wasRead := func(b block) bool {
			own := cell(row.Cells, b.reading[0])
			return Fold(text) == Fold(own) || slices.Contains(b.spelling, i) && !hasJapanese(own)
		}
		if !slices.ContainsFunc(t.blocks, wasRead) {
			t.skip(OtherColumn, text)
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
			reading := strings.Trim(cell(hidden.Cells, t.readingColumn()), `"`)
			if len(hidden.Cells) >= len(row.Cells) && isWord(reading) {
				t.line = row.Line + number
				t.skip(Quoted, line)
			}
		}
	}
}
