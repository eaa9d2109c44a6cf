package kirby

import (
	"regexp"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

var (
	totalLabel = regexp.MustCompile(`合 ?計|[総小累] ?計|平 ?均|総和|ごうけい|へいきん|トータル|中央値|標準偏差|件数|個数|^\PL*[計σς]\PL*$|` +
		`\b((sub|grand)?totals?|sums?|averages?|avg|ave|mean|median|overall|sd|st?dev|count)\b`)
	// These may as well name the strongest and the weakest shot.
	extremeLabel = regexp.MustCompile(`^\PL*(最[大小高低]値?|(max|min)(imum)?)\PL*$`)
)

// PassedOver reports what the file held that is neither a shot nor a fault of one: other sheets and
// numbers above the header, whose Row is −1, and rows of totals.
func (t Table) PassedOver() []*Error {
	all := slices.Clone(t.unread)
	for i, isTotal := range t.totalRows(t.Columns()) {
		if row := t.Rows[i]; isTotal {
			all = append(all, &Error{Cause: TotalRow, Line: row.Line, Row: i, Text: textfile.Excerpt(row.Text())})
		}
	}
	return all
}

// Text is the row's cells on one line, to quote in a message.
func (r Row) Text() string { return strings.Join(strings.Fields(strings.Join(r.Cells, ",")), " ") }

// totalRows marks the rows that sum up others. A label in place of the power decides by itself. A
// label among the notes, or a missing power, also needs counts that sum up the rows above.
func (t Table) totalRows(columns []Column) []bool {
	powerAt := slices.Index(columns, PowerColumn)
	firstReading := slices.IndexFunc(columns, Column.isReading)
	totals := make([]bool, len(t.Rows))
	labelled := func(r Row) bool {
		return r.Cell(powerAt) == "" || strings.Trim(strings.Join(r.Cells, ""), "0123456789") != ""
	}
	if !slices.ContainsFunc(t.Rows, labelled) {
		return totals
	}
	var above countSummary
	for i, row := range t.Rows {
		label := fold(row.Cell(powerAt))
		_, hasPower := Shot{Label: label}.Power()
		counts := [2]int{}
		for d, column := range []Column{PositiveColumn, NegativeColumn} {
			counts[d], _, _ = parseCount(fold(row.Cell(slices.Index(columns, column))))
		}
		// The label may stand in a column to the left, with the powers summed too, or with no power column.
		margin := ""
		if at := slices.IndexFunc(row.Cells, isFilled); at >= 0 && at != powerAt && at <= max(powerAt, firstReading) {
			margin = row.Cells[at]
		}
		switch {
		case totalLabel.MatchString(label), isOnlyTotalLabel(margin):
			totals[i] = true
		case above.isSummedBy(counts) && slices.ContainsFunc(row.Cells, isOnlyTotalLabel):
			totals[i] = true
		case hasPower:
			above.add(counts)
		case above.rows >= 2 && counts != [2]int{}:
			extreme := extremeLabel.MatchString(label) && (counts == above.most || counts == above.least)
			noted := label == "" && slices.ContainsFunc(row.Cells, isOnlyTotalLabel)
			totals[i] = extreme || noted || counts == above.sum
		}
	}
	return totals
}

// isOnlyTotalLabel is false of a note that merely mentions one, such as "mean of three tries".
func isOnlyTotalLabel(cell string) bool {
	text := fold(cell)
	return totalLabel.MatchString(text) && strings.Trim(totalLabel.ReplaceAllString(text, ""), " :()【】値") == ""
}

// A countSummary is of some rows' two counts.
type countSummary struct {
	rows             int
	sum, least, most [2]int
}

func (s *countSummary) add(counts [2]int) {
	if counts == [2]int{} {
		return
	}
	if s.rows == 0 {
		s.least = counts
	}
	s.rows++
	for d, n := range counts {
		s.sum[d] += n
		s.least[d], s.most[d] = min(s.least[d], n), max(s.most[d], n)
	}
}

// isSummedBy reports whether counts are the sums, or the means rounded either way.
func (s *countSummary) isSummedBy(counts [2]int) bool {
	isMean := func(d int) bool { return abs(counts[d]*s.rows-s.sum[d]) < s.rows }
	return s.rows >= 2 && (counts == s.sum || isMean(0) && isMean(1))
}
