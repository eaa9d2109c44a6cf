package dict

import (
	"slices"
	"strings"
)

// A table reads the List format: one column of words among any others.
type table struct {
	column  int
	started bool // a word has been read, so no heading can follow
}

// headings are column names that would otherwise pass for words.
var headings = []string{"よみ", "よみがな", "よみかた", "ふりがな", "かな", "ひらがな", "ことば", "たんご"}

// newTable picks the first column with at least half as many words as the best.
func newTable(lines []string) *table {
	var words []int
	for _, line := range lines {
		for i, field := range columns(line) {
			if i == len(words) {
				words = append(words, 0)
			}
			if _, _, cause := foldAndPack(field); cause == "" {
				words[i]++
			}
		}
	}
	if len(words) == 0 {
		return &table{}
	}
	most := slices.Max(words)
	return &table{column: slices.IndexFunc(words, func(n int) bool { return n*2 > most || most == 0 })}
}

func (t *table) parse(b *builder, line string) {
	fields := columns(line)
	switch {
	case !slices.ContainsFunc(fields, func(f string) bool { return f != "" }):
		// An empty row of a spreadsheet.
	case t.column >= len(fields) || fields[t.column] == "":
		b.skip(Malformed, line)
	case !t.started && isHeading(fields, t.column):
		b.skip(Heading, line)
	default:
		b.add(fields[t.column], fields[t.column])
		t.started = len(b.entries) > 0
	}
}

// isHeading wants a second column name as well, since かな and ことば are words.
func isHeading(fields []string, column int) bool {
	return slices.Contains(headings, Fold(fields[column])) && slices.ContainsFunc(fields, func(f string) bool {
		return slices.Contains([]string{"表記", "漢字", "意味", "単語", "語句", "品詞", "備考", "メモ", "番号"}, f)
	})
}

// columns splits a line at separators outside quotes, and trims the fields.
func columns(line string) []string {
	if !strings.ContainsAny(line, "\t,;\"") && !strings.Contains(line, "，") {
		return []string{strings.TrimSpace(line)}
	}
	var fields []string
	start, quoted := 0, false
	cut := func(end int) {
		fields = append(fields, strings.TrimSpace(strings.Trim(strings.TrimSpace(line[start:end]), `"`)))
	}
	for i, r := range line {
		switch {
		case r == '"':
			quoted = !quoted
		case !quoted && (r == '\t' || r == ',' || r == ';' || r == '，'):
			cut(i)
			start = i + len(string(r))
		}
	}
	cut(len(line))
	return fields
}
