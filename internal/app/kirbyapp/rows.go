package kirbyapp

import (
	"slices"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// Rows is what became of each row of a table. One that is in none of the lists has no count yet.
type Rows struct {
	Shots      []kirby.Shot
	Faults     []*kirby.Error
	PassedOver []*kirby.Error

	table kirby.Table
}

// Rows reads the table's rows.
func (d Document) Rows() Rows {
	shots, faults := d.Table.Shots(d.Assume.Tolerance)
	return Rows{Shots: shots, Faults: faults, PassedOver: d.Table.PassedOver(), table: d.Table}
}

// LeftOut has one reason for each line or sheet that gave no shot, in the order of the file.
func (r Rows) LeftOut() []*kirby.Error {
	faulty := slices.CompactFunc(slices.Clone(r.Faults), func(a, b *kirby.Error) bool { return a.Row == b.Row })
	all := slices.Concat(r.PassedOver, faulty)
	slices.SortStableFunc(all, func(a, b *kirby.Error) int { return a.Line - b.Line })
	return all
}

// Ignored is LeftOut as the text of the file.
func (r Rows) Ignored() []open.Ignored {
	all := []open.Ignored{}
	for _, e := range r.LeftOut() {
		text := e.Text
		if e.Row >= 0 && e.Row < len(r.table.Rows) {
			text = r.table.Rows[e.Row].Text()
		}
		all = append(all, open.Ignored{Line: e.Line, Text: text})
	}
	return all
}

// Uncounted is how many rows have no count yet.
func (r Rows) Uncounted() int {
	others := slices.DeleteFunc(r.LeftOut(), func(e *kirby.Error) bool { return e.Row < 0 })
	return len(r.table.Rows) - len(r.Shots) - len(others)
}

// Warning is "" unless most of the lines were left out.
func (r Rows) Warning(l i18n.Lang) string {
	lines := slices.DeleteFunc(r.LeftOut(), func(e *kirby.Error) bool { return e.Row < 0 && e.Line == 0 })
	if len(lines) <= max(len(r.Shots), 1) {
		return ""
	}
	return l.T("kirby.mostly-passed-over", len(lines), len(lines)+len(r.Shots))
}
