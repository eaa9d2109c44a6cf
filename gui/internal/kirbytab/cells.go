package kirbytab

import (
	"slices"
	"strings"

	"kaiseki/engine/kirby"
)

// A column of the grid. Its place in the table is −1 until something is typed in it.
type column struct {
	kind kirby.Column
	at   int
}

// columnsOf puts the usual columns first, whatever their order in the file.
func columnsOf(table kirby.Table) []column {
	columns := []column{{kirby.PowerColumn, -1}, {kirby.PositiveColumn, -1}, {kirby.NegativeColumn, -1}, {kirby.ToleranceColumn, -1}, {kirby.DistanceColumn, -1}}
	kinds := table.Columns()
	for _, row := range table.Rows {
		for len(kinds) < len(row.Cells) {
			kinds = append(kinds, kirby.OtherColumn)
		}
	}
	for at, kind := range kinds {
		if usual := slices.Index(columns, column{kind, -1}); usual >= 0 {
			columns[usual].at = at
		} else {
			columns = append(columns, column{kind, at})
		}
	}
	return columns
}

// withCell returns the table with one cell changed.
func withCell(table kirby.Table, row int, c column, text string) kirby.Table {
	if c.at < 0 && text == "" || row >= maxRows {
		return table
	}
	table.Rows = slices.Clone(table.Rows)
	if c.at < 0 {
		c.at, table.Header = len(table.Header), append(slices.Clone(table.Header), string(c.kind))
		for i, r := range table.Rows {
			if len(r.Cells) > c.at { // a remark under no heading moves along
				table.Rows[i].Cells = slices.Insert(slices.Clone(r.Cells), c.at, "")
			}
		}
	}
	for len(table.Rows) <= row {
		table.Rows = append(table.Rows, kirby.Row{})
	}
	cells := make([]string, max(len(table.Rows[row].Cells), c.at+1))
	copy(cells, table.Rows[row].Cells)
	cells[c.at] = text
	table.Rows[row].Cells = cells
	for last := len(table.Rows) - 1; last >= 0 && isEmpty(table.Rows[last]); last-- {
		table.Rows = table.Rows[:last]
	}
	return table
}

func isEmpty(r kirby.Row) bool { return strings.Join(r.Cells, "")+r.Remark == "" && len(r.Above) == 0 }

// withoutRow keeps the comments that stood above the row.
func withoutRow(table kirby.Table, row int) kirby.Table {
	if row >= len(table.Rows) {
		return table
	}
	above := table.Rows[row].Above
	if table.Rows = slices.Delete(slices.Clone(table.Rows), row, row+1); row < len(table.Rows) {
		table.Rows[row].Above = slices.Concat(above, table.Rows[row].Above)
	} else {
		table.Below = slices.Concat(above, table.Below)
	}
	return table
}

// withSwap exchanges the two directions in some rows.
func withSwap(table kirby.Table, rows []int) kirby.Table {
	at := func(kind kirby.Column) column {
		return column{kind, slices.Index(table.Columns(), kind)}
	}
	for _, pair := range [][2]kirby.Column{{kirby.PositiveColumn, kirby.NegativeColumn}, {kirby.PositiveDistanceColumn, kirby.NegativeDistanceColumn}} {
		a, b := at(pair[0]), at(pair[1])
		for _, row := range rows {
			if row >= len(table.Rows) {
				continue
			}
			was, width := table.Rows[row], len(table.Header)
			table = withCell(withCell(table, row, a, was.Cell(b.at)), row, b, was.Cell(a.at))
			if len(table.Header) > width {
				a, b = at(pair[0]), at(pair[1])
			}
		}
	}
	return table
}
