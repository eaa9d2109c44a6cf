package kirbytab

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A banner is a headline and its sentence, with a stamp for data that was not measured.
type banner struct {
	*fyne.Container
	headline, sentence *parts.Note
	stamp              *parts.Picture
}

func (t *Tab) newBanner(more ...fyne.CanvasObject) banner {
	b := banner{headline: parts.NewHeading(), sentence: parts.NewNote(widget.MediumImportance)}
	b.stamp = parts.NewPicture(fyne.NewSize(104, 26), func(pen *parts.Pen) { t.drawStamp(pen, pen.Whole()) })
	b.Container = container.New(parts.Tight(), append([]fyne.CanvasObject{parts.Row(nil, b.headline, container.NewCenter(b.stamp)), b.sentence}, more...)...)
	return b
}

func (t *Tab) drawStamp(pen *parts.Pen, box parts.Box) {
	pen.Outline(box.Inset(1), 4, 1.5, findInk())
	pen.Text(padded(box), t.s.T("kirby-tab.synthetic"), bold(small(findInk(), fyne.TextAlignCenter)))
}

func say(n *parts.Note, importance widget.Importance, text string) {
	if n.Importance != importance {
		n.Importance = importance
		n.Refresh()
	}
	n.Put(text)
}

func (b banner) put(headline, sentence string, importance widget.Importance, synthetic bool) {
	b.headline.Put(headline)
	b.sentence.TextStyle.Bold = importance != widget.MediumImportance
	say(b.sentence, importance, sentence)
	parts.Reveal(synthetic, b.stamp)
}

type verdictPane struct {
	pane             *fyne.Container
	banner           banner
	notes, advice    *parts.Note
	swap, findOffset *parts.Button
	plots            *parts.Modes[plot]
	picture          *parts.Picture
}

func (t *Tab) buildVerdict() {
	v := &t.verdict
	v.notes, v.advice = parts.NewNote(widget.MediumImportance), parts.NewNote(widget.MediumImportance)
	v.banner = t.newBanner(v.notes, v.advice)
	v.swap = parts.NewButton(t.s.T("kirby-tab.swap"), theme.ViewRefreshIcon(), func() {
		t.s.Edit(func() { t.state.Table = withSwap(t.state.Table, t.swappedRows()) })
	}).Stress(true)
	v.findOffset = parts.NewButton(t.s.T("kirby-tab.try-offset"), theme.SearchIcon(), func() {
		t.s.Edit(func() { t.state.Assume.FindOffset = true })
	})
	v.plots = parts.NewModes(plots, func(p plot) string { return t.s.T("kirby-plot." + string(p)) }, func(p plot) {
		t.s.Update(func() { t.state.Plot = p })
	})
	v.plots.Layout = layout.NewGridLayoutWithColumns(len(plots) / int(math.Ceil(float64(min(look.Scale(), 2)))))
	v.picture = parts.NewPicture(fyne.NewSize(170, 170), func(pen *parts.Pen) {
		// A tall pane has room for the plots that follow the chosen one.
		count := min(max(int(pen.Size.Height/(270*look.Scale())), 1), len(plots))
		for i := range count {
			height := (pen.Size.Height + 6) / float32(count)
			t.drawPlot(pen, parts.Box{Y: float32(i) * height, W: pen.Size.Width, H: height - 6}, plots[(slices.Index(plots, t.state.Plot)+i)%len(plots)])
		}
	})
	top := container.NewVBox(v.banner.Container, v.swap, v.findOffset, v.plots.Container)
	v.pane = container.NewBorder(top, nil, nil, nil, v.picture)
}

// swappedRows lists the rows whose counts seem to have changed places.
func (t *Tab) swappedRows() (rows []int) {
	r := t.answer().result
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

func (t *Tab) fitVerdict() (headline, sentence string, importance widget.Importance) {
	a := t.answer()
	if !a.ready {
		headline, sentence = t.pending()
		return headline, sentence, widget.MediumImportance
	}
	if headline, sentence = t.s.KirbyVerdict(a.result); len(t.faults) > 0 {
		sentence = t.s.T("kirby-tab.without-faulty", sentence)
	}
	switch losses := len(a.result.Losses()); {
	case losses == 1:
		return headline, "✓ " + sentence, widget.SuccessImportance
	case losses > 1:
		return headline, sentence, widget.WarningImportance
	case len(a.free.Fits) > 0:
		sentence = t.s.KirbyLaw(t.state.Assume.Law, a.free, a.result, true)
	}
	return headline, sentence, widget.DangerImportance
}

func (t *Tab) showVerdict() {
	v, a := &t.verdict, t.answer()
	headline, sentence, importance := t.fitVerdict()
	v.banner.put(headline, sentence, importance, t.state.synthetic())
	var notes []string
	advice := ""
	if a.ready {
		notes, advice = t.s.KirbyNotes(a.result), t.s.KirbyAdvice(a.result, a.advice)
		for _, test := range a.laws {
			if len(a.result.Fits) > 0 && (t.state.Plot == powerPlot || test.law == t.state.Assume.Law) {
				notes = append(notes, t.s.KirbyLaw(test.law, a.free, test.under, test.tested))
			}
		}
	}
	say(v.notes, widget.MediumImportance, strings.Join(notes, "\n"))
	say(v.advice, widget.HighImportance, advice)
	parts.Reveal(a.ready && t.swappedRows() != nil, v.swap)
	parts.Reveal(a.ready && !a.result.Swapped && len(a.result.IfOffset) > 0, v.findOffset)
	v.plots.Put(t.state.Plot)
	v.picture.Refresh()
}
