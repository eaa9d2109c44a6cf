package kirbytab

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/kirbyapp"
)

type fitPane struct {
	pane             *fyne.Container
	banner           banner
	notes, advice    *parts.Note
	swap, findOffset *parts.Button
	plots            *parts.Modes[plotKind]
	picture          *parts.Picture
}

func (t *Tab) buildFit() {
	p := &t.fit
	p.notes, p.advice = newNote(), parts.NewNote(widget.HighImportance)
	p.banner = t.newBanner(p.notes, p.advice)
	p.swap = t.editButton("kirby-tab.swap", theme.ViewRefreshIcon(), func() {
		t.state.Table = t.state.Table.WithSwapped(t.swappedRows()...)
	}).Stress(true)
	p.findOffset = t.editButton("kirby-tab.try-offset", theme.SearchIcon(), func() { t.state.Assume.FindOffset = true })
	name := func(kind plotKind) string { return t.s.T("kirby-plot." + string(kind)) }
	p.plots = parts.NewModes(plotKinds, name, func(kind plotKind) { t.s.Update(func() { t.state.Plot = kind }) })
	p.plots.Layout = layout.NewGridLayoutWithColumns(len(plotKinds) / int(math.Ceil(float64(min(look.Scale(), 2)))))
	p.picture = parts.NewPicture(fyne.NewSize(170, 170), func(pen *parts.Pen) {
		t.drawPlot(pen, pen.Whole(), t.state.Plot)
	})
	top := container.NewVBox(p.banner.Container, p.swap, p.findOffset, p.plots.Container)
	p.pane = container.NewBorder(top, nil, nil, nil, p.picture)
}

// swappedRows lists the rows whose counts seem to have changed places.
func (t *Tab) swappedRows() (rows []int) {
	r := t.answer().Result
	if r.Swapped {
		return parts.Between(0, len(t.state.Table.Rows)-1)
	}
	for _, recount := range r.Recounts[:min(len(r.Recounts), 1)] {
		for i, doubt := range recount.Doubts {
			if doubt.Swapped {
				rows = append(rows, r.Shots[recount.Shots[i]].Row)
			}
		}
	}
	return rows
}

func (t *Tab) fitVerdict() verdict {
	a := t.answer()
	if !a.ready {
		return t.pendingVerdict()
	}
	headline, sentence := a.Verdict(t.s.Lang)
	if len(t.rows.Faults) > 0 {
		sentence = t.s.T("kirby-tab.without-faulty", sentence)
	}
	switch len(a.Result.Losses()) {
	case 0:
		return verdict{headline, sentence, widget.DangerImportance}
	case 1:
		return verdict{headline, "✓ " + sentence, widget.SuccessImportance}
	}
	return verdict{headline, sentence, widget.WarningImportance}
}

func (t *Tab) showFit() {
	p, a := &t.fit, t.answer()
	p.banner.put(t.fitVerdict(), t.state.synthetic())
	var notes []string
	advice := ""
	if a.ready {
		notes, advice = kirbyapp.Notes(t.s.Lang, a.Result), a.AdviceText(t.s.Lang)
		for _, test := range a.Laws {
			if len(a.Result.Fits) > 0 && (t.state.Plot == powerPlot || test.Law == a.Law) {
				notes = append(notes, a.LawText(t.s.Lang, test))
			}
		}
		if law := kirbyapp.LineText(t.s.Lang, a.Shown()); law != "" && t.state.Plot == powerPlot {
			notes = append(notes, law)
		}
	}
	p.notes.Put(strings.Join(notes, "\n"))
	p.advice.Put(advice)
	parts.Reveal(a.ready && t.swappedRows() != nil, p.swap)
	parts.Reveal(a.ready && !a.Result.Swapped && len(a.Result.IfOffset) > 0, p.findOffset)
	p.plots.Put(t.state.Plot)
	p.picture.Refresh()
}
