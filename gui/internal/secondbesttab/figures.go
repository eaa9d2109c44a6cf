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
	"kaiseki/internal/app/i18n"
)

// A figure is two series of counts, shown as a plot beside a table.
type figure struct {
	about   string
	heads   [3]string
	columns [2][]int
}

// showFigures shows the positions by number of stones and, once the game is solved
// under the rules in view, by distance.
func showFigures(t *board.Tab) {
	s := t.Session()
	stones := figure{heads: [3]string{s.T("secondbest-tab.stones"), s.T("secondbest-tab.raw"), s.T("secondbest-tab.distinct")}}
	for _, count := range secondbest.CountByLemma() {
		stones.columns[0], stones.columns[1] = append(stones.columns[0], count.Raw), append(stones.columns[1], count.Distinct)
	}
	stones.about = s.T("secondbest-tab.about-stones", sum(stones.columns[0]), sum(stones.columns[1]))
	distances := container.NewStack(widget.NewLabel(s.T("board.preparing")))
	sheet := s.Sheet(s.T("secondbest-tab.figures"), container.NewAppTabs(
		container.NewTabItem(s.T("secondbest-tab.by-stones"), stones.build(s.Lang)),
		container.NewTabItem(s.T("secondbest-tab.by-distance"), distances),
	))
	e, ready := t.Engine().(*engine)
	if !ready {
		return
	}
	// Counting reads the whole table, which takes longer than loading it.
	counting := job.NewRunner(s.Post)
	sheet.SetOnClosed(counting.Cancel)
	job.Start(counting, func(context.Context, func(secondbest.Distances)) (secondbest.Distances, error) {
		return e.table.Distances(), nil
	}, nil, func(d secondbest.Distances, err error) {
		if err != nil {
			s.Fail(err)
			return
		}
		distances.RemoveAll()
		distances.Add(figure{
			about:   s.T("secondbest-tab.about-distances", sum(d.Wins[1:]), sum(d.Losses[1:]), d.Draws),
			heads:   [3]string{s.T("secondbest-tab.distance"), s.T("secondbest-tab.wins"), s.T("secondbest-tab.losses")},
			columns: [2][]int{d.Wins, d.Losses},
		}.build(s.Lang))
		distances.Refresh()
	})
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

func (f figure) rows() int { return max(len(f.columns[0]), len(f.columns[1])) }

func (f figure) at(column, row int) int {
	if row < len(f.columns[column]) {
		return f.columns[column][row]
	}
	return 0
}

func (f figure) build(lang i18n.Lang) fyne.CanvasObject {
	line := func(pen *parts.Pen, texts [3]string, bold bool) {
		style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground), Bold: bold, Align: fyne.TextAlignTrailing}
		first, rest := parts.Box{W: pen.Size.Width - 16, H: pen.Size.Height}.Split(0.24)
		second, third := rest.Split(0.5)
		for i, box := range []parts.Box{first, second, third} {
			pen.Text(box, texts[i], style)
		}
	}
	heads := parts.NewPicture(fyne.NewSize(330/look.Scale(), 26), func(pen *parts.Pen) { line(pen, f.heads, true) })
	table := parts.NewList(22, f.rows, func(pen *parts.Pen, row int) {
		line(pen, [3]string{strconv.Itoa(row), lang.Number(f.at(0, row)), lang.Number(f.at(1, row))}, false)
	})
	about := parts.NewNote(widget.MediumImportance).Put(f.about)
	return container.NewBorder(about, nil, nil, container.NewBorder(heads, nil, nil, nil, table), parts.NewPicture(fyne.NewSize(100, 100), f.plot))
}

// plot draws the counts on a scale of powers of ten: dots for one series, and hollow
// squares for the other.
func (f figure) plot(pen *parts.Pen) {
	ink, scale := theme.Color(theme.ColorNameForeground), look.Scale()
	label := parts.Type{Size: theme.CaptionTextSize(), Color: ink, Align: fyne.TextAlignTrailing}
	area := parts.Box{X: 40 * scale, Y: 30 * scale, W: pen.Size.Width - 54*scale, H: pen.Size.Height - 70*scale}
	most := 1
	for row := range f.rows() {
		most = max(most, f.at(0, row), f.at(1, row))
	}
	powers := int(math.Log10(float64(most))) + 1
	x := func(row int) float32 { return area.X + area.W*float32(row)/float32(f.rows()-1) }
	y := func(power float64) float32 { return area.Y + area.H*(1-float32(power)/float32(powers)) }
	for power := range powers + 1 {
		pen.Fill(parts.Box{X: area.X, Y: y(float64(power)), W: area.W, H: 1}, 0, theme.Color(theme.ColorNameButton))
		pen.Text(parts.Box{Y: y(float64(power)) - 8, W: area.X - 8, H: 16}, "10"+string([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[power]), label)
	}
	label.Align = fyne.TextAlignCenter
	for row := 0; row < f.rows(); row += max(f.rows()/70*10, 2) {
		pen.Text(parts.Box{X: x(row) - 20*scale, Y: area.Y + area.H + 4, W: 40 * scale, H: 16 * scale}, strconv.Itoa(row), label)
	}
	pen.Text(parts.Box{X: area.X, Y: area.Y + area.H + 20*scale, W: area.W, H: 18 * scale}, f.heads[0], label)
	label.Align = fyne.TextAlignLeading
	for column := range 2 {
		mark := func(x, y float32) {
			if box := (parts.Box{X: x - 3, Y: y - 3, W: 6, H: 6}); column == 0 {
				pen.Fill(box, 3, theme.Color(theme.ColorNamePrimary))
			} else {
				pen.Outline(box, 0, 1.5, theme.Color(theme.ColorNameError))
			}
		}
		key := parts.Box{X: area.X + float32(column)*area.W/2 + 10, W: area.W/2 - 10, H: 24 * scale}
		mark(key.X-7, key.H/2)
		pen.Text(key, f.heads[column+1], label)
		for row := range f.rows() {
			if n := f.at(column, row); n > 0 {
				mark(x(row), y(math.Log10(float64(n))))
			}
		}
	}
}
