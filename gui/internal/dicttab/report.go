package dicttab

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/wordlists"
)

func (t *Tab) reportLabel(list *dict.Dictionary) string {
	return t.s.T("dict.report", wordlists.CountPassedOver(list.Report()))
}

// showReport lists what became of each entry of a file, a cause at a time.
func (t *Tab) showReport(list *dict.Dictionary) {
	const skipped, every dict.Cause = "any skipped", "any"
	report := list.Report()
	counts := map[dict.Cause]int{skipped: wordlists.CountPassedOver(report), every: report.Len()}
	keys := map[dict.Cause]string{skipped: "dict.all-skipped", every: "dict.all-entries"}
	causes := []dict.Cause{every, skipped}
	for _, cause := range dict.NoteCauses() {
		counts[cause], keys[cause] = report.Count(cause), "dict-cause."+string(cause)
		if counts[cause] > 0 {
			causes = append(causes, cause)
		}
	}
	var notes []int
	rows := parts.NewList(26, func() int { return len(notes) }, func(pen *parts.Pen, row int) {
		box := parts.Box{X: 6, W: pen.Size.Width - 20, H: pen.Size.Height}
		style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
		pen.Line(box, tab.WithoutFlags(wordlists.DescribeNote(t.s.Lang, report, notes[row])), style)
	})
	show := func(chosen dict.Cause) {
		notes = report.Select(func(cause dict.Cause) bool {
			return chosen == every || chosen == cause || chosen == skipped && wordlists.IsLoss(cause)
		})
		rows.ScrollToTop()
		rows.Refresh()
	}
	first := skipped
	if counts[skipped] == 0 {
		first = every
	}
	show(first)
	filter := parts.NewSelect(causes, func(cause dict.Cause) string {
		return t.s.T("dict.counted", t.s.T(keys[cause]), counts[cause])
	}, show).Put(first)
	totals := parts.NewNote(widget.MediumImportance)
	totals.Put(t.s.T("dict.totals", counts[dict.Kept], counts[dict.Merged], counts[skipped]))
	top := parts.Wrap(parts.Wide(300, totals), filter)
	t.s.LargeDialog(t.s.T("dict.report-of", list.Name()), container.NewBorder(top, nil, nil, nil, rows))
}
