package mojitab

import (
	"io/fs"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/mojiapp"
	"kaiseki/resources"
)

// askSample shows the sample stages, each as a small picture above its name.
func (t *Tab) askSample() {
	names, _ := fs.Glob(resources.Files, "samples/stages/*.txt") // the pattern is well formed
	gallery := container.NewGridWrap(fyne.NewSize(196*look.Scale(), 172*look.Scale()))
	t.s.LargeDialog(t.s.T("moji.samples"), container.NewVScroll(gallery))
	for _, name := range names {
		text := string(look.Resource(name).Content())
		sample, _ := parseWork(text) // a test opens them all
		open := func() {
			t.s.CloseDialog()
			t.s.Replace("", func() { t.start(text, drawMode) })
		}
		picture := parts.NewBoard(fyne.NewSize(1, 1), func(pen *parts.Pen) {
			line := theme.TextSize() * 1.6
			pen.Fill(pen.Whole(), 8, backdrop())
			g := newGrid(parts.Box{W: pen.Size.Width, H: pen.Size.Height - line}, sample.Stage)
			g.first = g.first.SubtractXY(0.17*g.unit, 0.17*g.unit) // it has no numbers
			drawCells(pen, g, false)
			below := parts.Box{X: 4, Y: pen.Size.Height - line, W: pen.Size.Width - 8, H: line}
			pen.Text(below, mojiapp.Goal(t.s.Lang, sample.Goal),
				parts.Type{Size: theme.TextSize() * 0.86, Color: caption(), Align: fyne.TextAlignCenter})
		})
		picture.OnTap = func(fyne.Position) { open() }
		gallery.Add(container.NewBorder(nil, parts.NewButton(sample.Name, nil, open), nil, nil, picture))
	}
}
