package kirby

import (
	"cmp"
	"math"

	"kaiseki/internal/base/textfile"
)

// The limits of a table.
const (
	MaxRows    = 10_000
	MaxColumns = 64
)

// A Table is frame counts as they were written, faults and remarks included.
type Table struct {
	Above     []string `json:"above,omitempty"` // the title and comments, without their #
	Header    []string `json:"header"`
	Rows      []Row    `json:"rows,omitempty"`
	Below     []string `json:"below,omitempty"`
	Separator string   `json:"separator,omitempty"` // a tab or a semicolon; "" for a comma

	unread []*Error // what the reader passed over
}

// A Row is one line of a table. It may have fewer cells than the header, or more.
type Row struct {
	Line   int      `json:"-"`
	Above  []string `json:"above,omitempty"`
	Cells  []string `json:"cells"`
	Remark string   `json:"remark,omitempty"` // the comment at its end
}

// NewTable returns an empty table with the three usual columns.
func NewTable() Table {
	return Table{Header: []string{string(PowerColumn), string(PositiveColumn), string(NegativeColumn)}}
}

// Cell is the text of cell i, or "" if there is none.
func (r Row) Cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// Shots reads the rows. One with a faulty cell is left out and its faults are listed;
// a row of totals, or one that has a power and no reading yet, is just left out. tolerance
// is for the counts that have none of their own.
func (t Table) Shots(tolerance int) (shots []Shot, faults []*Error) {
	r := rowReader{at: map[Column]int{}, units: map[Column]int{}, width: len(t.Header)}
	columns := t.Columns()
	for i, column := range columns {
		r.at[column], r.units[column] = i+1, unitIn(fold(t.Header[i]), 0)
	}
	totals := t.totalRows(columns)
	for i, row := range t.Rows {
		if totals[i] {
			continue
		}
		r.index, r.row, r.faults = i, row, nil
		if shot := r.shot(max(tolerance, 0)); len(r.faults) > 0 {
			faults = append(faults, r.faults...)
		} else if shot.measured() {
			shots = append(shots, shot)
		}
	}
	return shots, faults
}

func (s Shot) measured() bool { return s.Frames != [2]*Span{} || s.Distance != [2]*Span{} }

type rowReader struct {
	at, units map[Column]int // at counts from 1
	width     int
	index     int
	row       Row
	faults    []*Error
}

func (r *rowReader) text(c Column) string { return fold(r.row.Cell(r.at[c] - 1)) }

func (r *rowReader) addFault(cell int, cause Cause) {
	if cause != "" {
		r.faults = append(r.faults, &Error{
			Cause: cause, Line: r.row.Line, Row: r.index, Cell: cell,
			Text: textfile.Excerpt(r.row.Cell(cell)), Limit: maxNumber,
		})
	}
}

func (r *rowReader) shot(tolerance int) Shot {
	shot := Shot{Label: r.row.Cell(r.at[PowerColumn] - 1), Row: r.index, Line: r.row.Line}
	if text := r.text(ToleranceColumn); !isBlank(text) {
		var cause Cause
		tolerance, _, cause = parseCount(withoutPlusMinus(text))
		r.addFault(r.at[ToleranceColumn]-1, cause)
	}
	for d, column := range []Column{PositiveColumn, NegativeColumn} {
		if text := r.text(column); !isBlank(text) {
			n, own, cause := parseCount(text)
			r.addFault(r.at[column]-1, cause)
			if own < 0 {
				own = tolerance
			}
			shot.Frames[d] = &Span{n - own, n + own}
		}
	}
	only := Direction(boolToInt(shot.Frames[Positive] == nil && shot.Frames[Negative] != nil))
	r.distance(DistanceColumn, &shot.Distance[only])
	r.distance(PositiveDistanceColumn, &shot.Distance[Positive])
	r.distance(NegativeDistanceColumn, &shot.Distance[Negative])
	for i := r.width; i < len(r.row.Cells); i++ {
		if isNumber(r.row.Cells[i]) { // as when 1,130 is cut at its comma
			r.addFault(i, StrayNumber)
			break
		}
	}
	if _, isPower := shot.Power(); !shot.measured() && !isPower && !isBlank(fold(shot.Label)) {
		r.addFault(r.at[PowerColumn]-1, NoCount)
	}
	return shot
}

func withoutPlusMinus(text string) string {
	if value, own := cutTolerance(text); value == "" {
		return own
	}
	return text
}

func (r *rowReader) distance(column Column, into **Span) {
	text, unit := r.text(column), cmp.Or(r.units[column], 1)
	if isBlank(text) {
		return
	}
	units, uncertainty, cause := parseDistance(text, unit)
	r.addFault(r.at[column]-1, cause)
	if own := r.text(DistanceToleranceColumn); !isBlank(own) {
		unit = cmp.Or(r.units[DistanceToleranceColumn], unitIn(text, unit))
		uncertainty, _, cause = parseDistance(withoutPlusMinus(own), unit)
		r.addFault(r.at[DistanceToleranceColumn]-1, cause)
	}
	span := Span{int(math.Ceil(units - uncertainty)), int(math.Floor(units + uncertainty))}
	if *into != nil {
		span = span.intersect(**into)
	}
	*into = &span
}
