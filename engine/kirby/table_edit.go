package kirby

import (
	"slices"
	"strings"
)

// The edits return a new table, and leave the old one as it was for whoever still reads it.

// WithColumn returns the table with a column of that kind, and the column's index.
func (t Table) WithColumn(kind Column) (Table, int) {
	if at := slices.Index(t.Columns(), kind); at >= 0 {
		return t, at
	}
	at := len(t.Header)
	t.Header = append(slices.Clone(t.Header), string(kind))
	t.Rows = slices.Clone(t.Rows)
	for i, row := range t.Rows {
		if len(row.Cells) > at { // a note under no heading moves along
			t.Rows[i].Cells = slices.Insert(slices.Clone(row.Cells), at, "")
		}
	}
	return t, at
}

// WithCell returns the table with one cell changed. It grows to that row, and ends at its last text.
func (t Table) WithCell(row, column int, text string) Table {
	rows := make([]Row, max(len(t.Rows), row+1))
	copy(rows, t.Rows)
	cells := make([]string, max(len(rows[row].Cells), column+1))
	copy(cells, rows[row].Cells)
	cells[column] = text
	rows[row].Cells = cells
	for len(rows) > 0 && rows[len(rows)-1].isEmpty() {
		rows = rows[:len(rows)-1]
	}
	t.Rows = rows
	return t
}

func (r Row) isEmpty() bool { return strings.Join(r.Cells, "")+r.Remark == "" && len(r.Above) == 0 }

// WithoutRow returns the table with a row deleted. The comments that stood above the row stay.
func (t Table) WithoutRow(row int) Table {
	if row >= len(t.Rows) {
		return t
	}
	above := t.Rows[row].Above
	t.Rows = slices.Delete(slices.Clone(t.Rows), row, row+1)
	if row < len(t.Rows) {
		t.Rows[row].Above = slices.Concat(above, t.Rows[row].Above)
	} else {
		t.Below = slices.Concat(above, t.Below)
	}
	return t
}

// WithSwapped returns the table with the two directions exchanged in some rows.
func (t Table) WithSwapped(rows ...int) Table {
	for _, pair := range [][]Column{{PositiveColumn, NegativeColumn}, {PositiveDistanceColumn, NegativeDistanceColumn}} {
		if !slices.ContainsFunc(t.Columns(), func(c Column) bool { return slices.Contains(pair, c) }) {
			continue
		}
		var plus, minus int
		t, plus = t.WithColumn(pair[0])
		t, minus = t.WithColumn(pair[1])
		for _, row := range rows {
			if row < len(t.Rows) {
				was := t.Rows[row]
				t = t.WithCell(row, plus, was.Cell(minus)).WithCell(row, minus, was.Cell(plus))
			}
		}
	}
	return t
}
