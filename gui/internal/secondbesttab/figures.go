package secondbesttab

import (
	"context"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/secondbest"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/plot"
	"kaiseki/internal/app/boardgame/secondbestapp"
	"kaiseki/internal/app/i18n"
)

// A figure is two series of counts, shown as a plot beside a table.
type figure struct {
	about string
	heads [3]string
	rows  [][2]int
}

// showFigures shows the positions by number of stones and, once the game is solved
// under the rules in view, by distance.
func showFigures(t *board.Tab) {
	s := t.Session()
	distances := container.NewStack(widget.NewLabel(s.T("board.preparing")))
	dialog := s.LargeDialog(s.T("secondbest-tab.figures"), container.NewAppTabs(
		container.NewTabItem(s.T("secondbest-tab.by-stones"), byStones(s.Lang).build(s.Lang)),
		container.NewTabItem(s.T("secondbest-tab.by-distance"), distances),
	))
	engine, ready := t.Engine().(secondbestapp.Engine)
	if !ready {
		return
	}
	// Counting reads the whole table, which takes longer than loading it.
	counting := job.NewRunner(s.Post)
	dialog.SetOnClosed(counting.Cancel)
	job.Start(counting, func(context.Context, func(secondbest.Distances)) (secondbest.Distances, error) {
		return engine.Table.Distances(), nil
	}, nil, func(d secondbest.Distances, err error) {
		if err != nil {
			s.Fail(err)
			return
		}
		distances.RemoveAll()
		distances.Add(byDistance(s.Lang, d).build(s.Lang))
		distances.Refresh()
	})
}

func byStones(l i18n.Lang) figure {
	var raw, distinct []int
	for _, count := range secondbest.CountByLemma() {
		raw = append(raw, count.Raw)
		distinct = append(distinct, count.Distinct)
	}
	return figure{
		about: l.T("secondbest-tab.about-stones", secondbestapp.Sum(raw), secondbestapp.Sum(distinct)),
		heads: [3]string{l.T("secondbest-tab.stones"), l.T("secondbest-tab.raw"), l.T("secondbest-tab.distinct")},
		rows:  secondbestapp.SideBySide(raw, distinct),
	}
}

func byDistance(l i18n.Lang, d secondbest.Distances) figure {
	wins, losses := secondbestapp.Sum(d.Wins[1:]), secondbestapp.Sum(d.Losses[1:])
	return figure{
		about: l.T("secondbest-tab.about-distances", wins, losses, d.Draws),
		heads: [3]string{l.T("secondbest-tab.distance"), l.T("secondbest-tab.wins"), l.T("secondbest-tab.losses")},
		rows:  secondbestapp.SideBySide(d.Wins, d.Losses),
	}
}

func (f figure) build(l i18n.Lang) fyne.CanvasObject {
	heads := parts.NewPicture(fyne.NewSize(330/look.Scale(), 26), func(pen *parts.Pen) { drawRow(pen, f.heads, true) })
	list := parts.NewList(22, func() int { return len(f.rows) }, func(pen *parts.Pen, i int) {
		drawRow(pen, [3]string{strconv.Itoa(i), l.Number(f.rows[i][0]), l.Number(f.rows[i][1])}, false)
	})
	about := parts.NewNote(widget.MediumImportance).Put(f.about)
	table := container.NewBorder(heads, nil, nil, nil, list)
	return container.NewBorder(about, nil, nil, table, parts.NewPicture(fyne.NewSize(100, 100), f.drawPlot))
}

func drawRow(pen *parts.Pen, texts [3]string, bold bool) {
	ink := theme.Color(theme.ColorNameForeground)
	first, rest := parts.Box{W: pen.Size.Width - 16, H: pen.Size.Height}.Split(0.24)
	second, third := rest.Split(0.5)
	for i, box := range []parts.Box{first, second, third} {
		pen.Text(box, texts[i], parts.Type{Size: theme.TextSize(), Color: ink, Bold: bold, Align: fyne.TextAlignTrailing})
	}
}

// drawPlot draws the counts on a scale of powers of ten.
func (f figure) drawPlot(pen *parts.Pen) {
	most := 1
	for _, row := range f.rows {
		most = max(most, row[0], row[1])
	}
	power := func(n float64) string { return "10" + string([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[int(n)]) }
	series := []plot.Series{
		{Name: f.heads[1], Style: plot.Dot, Color: theme.Color(theme.ColorNamePrimary)},
		{Name: f.heads[2], Style: plot.Ring, Color: theme.Color(theme.ColorNameError)},
	}
	area := plot.Plot{
		X:      plot.Slots(f.heads[0], 0, len(f.rows)-1),
		Y:      plot.Axis{Max: math.Floor(math.Log10(float64(most))) + 1, Format: power},
		Legend: series,
	}.Draw(pen, pen.Whole().Inset(4))
	for x, row := range f.rows {
		for column, count := range row {
			if count > 0 {
				area.Point(series[column], float64(x), math.Log10(float64(count)), 7)
			}
		}
	}
}
