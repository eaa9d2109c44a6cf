package dicttab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/wordlists"
)

// askLayers lists the files that lie on the base list, and adds and removes them.
func (t *Tab) askLayers() {
	closing := func(text string, icon fyne.Resource, act func()) *parts.Button {
		return t.s.Closing(parts.NewButton(text, icon, act))
	}
	box := container.NewVBox(widget.NewLabel(t.s.T("dict.about-layers")))
	for _, verdict := range wordlists.Verdicts {
		add := closing(t.s.T("dict-layer."+string(verdict)), theme.FolderOpenIcon(), func() {
			t.s.AskData(func(file open.File) { t.open(file, verdict) })
		})
		box.Add(widget.NewSeparator())
		box.Add(parts.Row(nil, &widget.Label{Text: t.viewName(verdict), TextStyle: fyne.TextStyle{Bold: true}}, add))
		for i, layer := range t.state.Layers {
			list := t.loaded[layer]
			if layer.Verdict != verdict || list == nil {
				continue
			}
			report := closing(t.s.T("dict.report", list.Skipped()), theme.InfoIcon(), func() { t.showReport(list) })
			remove := closing(t.s.T("dict.remove-layer"), theme.CancelIcon(), func() {
				t.s.Edit(func() { t.state.Layers = slices.Delete(t.state.Layers, i, i+1) })
			})
			box.Add(parts.Row(nil, widget.NewLabel(t.s.T("dict.named", list.Len(), layer.Name)), container.NewHBox(report.Flat(), remove.Flat())))
		}
	}
	t.s.Dialog(t.s.T("dict.layers-title"), box)
}
