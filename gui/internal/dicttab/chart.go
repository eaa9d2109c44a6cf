package dicttab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/dict"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

const lengths = dict.MaxLength - dict.MinLength + 1

// drawChart draws a bar for the number of words of each length.
func (t *Tab) drawChart(pen *parts.Pen) {
	list := t.words.All.Dictionary
	pen.Fill(pen.Whole(), 10, look.ByShade(0xf1f4f8, 0x22252c))
	if list == nil {
		return
	}
	most := 1
	for n := dict.MinLength; n <= dict.MaxLength; n++ {
		most = max(most, list.CountOfLength(n))
	}
	line, width := theme.TextSize()*1.8, pen.Size.Width/lengths
	style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground), Align: fyne.TextAlignCenter}
	for n := dict.MinLength; n <= dict.MaxLength; n++ {
		count := list.CountOfLength(n)
		label := parts.Box{X: float32(n-dict.MinLength)*width + 2, Y: pen.Size.Height - line - 2, W: width - 4, H: line}
		height := max((label.Y-line-4)*float32(count)/float32(most), 1)
		pen.Fill(parts.Box{X: label.X + label.W*0.15, Y: label.Y - height, W: label.W * 0.7, H: height}, 3, theme.Color(theme.ColorNamePrimary))
		pen.Text(label, t.s.T("moji.letters", n), style)
		pen.Text(label.Moved(0, -height-line), t.s.Number(count), style)
	}
}

// tapChart lists the words of the length under the pointer.
func (t *Tab) tapChart(point fyne.Position) {
	bar := min(int(point.X/t.chart.Size().Width*lengths), lengths-1)
	t.s.Edit(func() { t.state.Search.Query = strings.Repeat("?", dict.MinLength+bar) })
}
