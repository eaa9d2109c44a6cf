package i18n

import "kaiseki/dict"

func init() {
	RegisterError(func(l Lang, e *dict.Error) Explanation {
		cause := l.T("dict-error."+string(e.Cause), e.Text, e.Limit>>20, e.Limit)
		if e.Sheet != "" {
			return Explanation{Cause: l.T("dict-note.at", l.listPlace(e.Sheet, e.Line), cause)}
		}
		return Explanation{e.Line, e.Column, cause}
	})
}

// DescribeNote gives the place of note number i, and what became of its entry.
func (l Lang) DescribeNote(report *dict.Report, i int) string {
	n := report.Note(i)
	var outcome string
	switch n.Cause {
	case dict.Kept:
		outcome = l.T("dict-note.kept", l.listEntry(n), n.Word)
	case dict.Merged:
		first := report.Note(n.Earlier)
		outcome = l.T("dict-note.merged", l.listEntry(n), l.listEntry(first), l.listPlace(first.Sheet, first.Line))
	default:
		outcome = l.T("dict-error."+string(n.Cause), n.Text)
	}
	return l.T("dict-note.at", l.listPlace(n.Sheet, n.Line), outcome)
}

func (l Lang) listEntry(n dict.Note) string {
	if n.Spelling == "" {
		return n.Text
	}
	return l.T("dict-note.spelled", n.Text, n.Spelling)
}

func (l Lang) listPlace(sheet string, line int) string {
	switch {
	case sheet == "":
		return l.T("dict-note.line", line)
	case line == 0:
		return l.T("dict-note.sheet", sheet)
	}
	return l.T("dict-note.row", sheet, line)
}
