package wordlists

import (
	"path"
	"strings"

	"kaiseki/dict"
	"kaiseki/internal/app/i18n"
)

func init() {
	i18n.RegisterError(func(l i18n.Lang, e *dict.Error) i18n.Explanation {
		cause := l.T("dict-error."+string(e.Cause), e.Text, e.Limit>>20, e.Limit)
		if e.Sheet != "" {
			return i18n.Explanation{Cause: l.T("dict-note.at", describePlace(l, e.Sheet, e.Line), cause)}
		}
		return i18n.Explanation{Line: e.Line, Column: e.Column, Cause: cause}
	})
}

// DescribeLists names All once marks are put above the files: the files, then the edition unless
// it is the first, and what the marks change.
func DescribeLists(l i18n.Lang, files Lists, edition string, marks map[string]Mark) string {
	name := files.All.Name()
	if layers, ok := strings.CutPrefix(name, Standard); ok && files.Base.HasChances() {
		name = l.T("dict.standard") + layers
	}
	remark := edition
	if added, banned := files.countChanges(marks); added+banned > 0 {
		remark = l.T("dict.corrections", added, banned)
		if edition != "" {
			remark = l.T("dict.of-edition", edition, remark)
		}
	}
	if remark == "" {
		return name
	}
	return l.T("dict.corrected", name, remark)
}

// DescribeSource names the format and the encoding of a list's file.
func DescribeSource(l i18n.Lang, list *dict.Dictionary) string {
	return l.T("dict.source", l.T("dict-format."+string(list.Format())), list.Encoding())
}

// DescribeNote gives the place of note number i, and what became of its entry.
func DescribeNote(l i18n.Lang, report *dict.Report, i int) string {
	n := report.Note(i)
	var outcome string
	switch n.Cause {
	case dict.Kept:
		outcome = l.T("dict-note.kept", describeEntry(l, n), n.Word)
	case dict.Merged:
		first := report.Note(n.Earlier)
		place := describePlace(l, first.Sheet, first.Line)
		outcome = l.T("dict-note.merged", describeEntry(l, n), describeEntry(l, first), place)
	default:
		outcome = l.T("dict-error."+string(n.Cause), n.Text)
	}
	return l.T("dict-note.at", describePlace(l, n.Sheet, n.Line), outcome)
}

func describeEntry(l i18n.Lang, n dict.Note) string {
	if n.Spelling == "" {
		return n.Text
	}
	return l.T("dict-note.spelled", n.Text, n.Spelling)
}

func describePlace(l i18n.Lang, sheet string, line int) string {
	switch {
	case sheet == "":
		return l.T("dict-note.line", line)
	case line > 0 && path.Ext(sheet) == ".json": // a term bank in a zip
		return l.T("dict-note.file", sheet, line)
	case line == 0 && path.Ext(sheet) == ".json":
		return sheet
	case line == 0:
		return l.T("dict-note.sheet", sheet)
	}
	return l.T("dict-note.row", sheet, line)
}
