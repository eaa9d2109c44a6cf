package dicttab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/wordlists"
)

// askLayers lists the files of the edition in use, and adds and removes them.
func (t *Tab) askLayers() {
	box := container.NewVBox(widget.NewLabel(t.s.T("dict.about-layers")))
	section := func(title, openKey string, use func(source)) {
		heading := parts.NewLabel(title)
		heading.TextStyle.Bold = true
		add := parts.NewButton(t.s.T(openKey), theme.FolderOpenIcon(), func() { t.askFor(t.s, use) })
		box.Add(widget.NewSeparator())
		box.Add(parts.Row(nil, heading, t.s.Closing(add)))
	}
	for _, verdict := range wordlists.Verdicts {
		section(t.viewName(verdict), "dict-layer."+string(verdict), func(layer source) { t.state.addLayer(layer, verdict) })
		for _, layer := range t.state.layers() {
			if layer.Verdict == verdict {
				box.Add(t.fileRow(layer))
			}
		}
	}
	edition := parts.Shorten(t.words.Edition(), 16)
	section(t.s.T("dict.truth", edition), "dict.open-truth", t.state.setTruth)
	if truth, isTruth := t.state.base(); isTruth {
		box.Add(t.fileRow(truth))
	}
	t.s.Dialog(t.s.T("dict.layers-title", edition), parts.Wide(600, box))
}

func (t *Tab) fileRow(from source) fyne.CanvasObject {
	remove := parts.NewButton(t.s.T("dict.remove-layer"), theme.CancelIcon(), func() {
		t.s.Edit(func() { t.state.remove(from) })
	})
	name, buttons := from.Name, container.NewHBox()
	if list := t.loaded[from.file()]; list != nil {
		name = t.s.T("dict.named", list.Len(), from.Name)
		report := parts.NewButton(t.reportLabel(list), theme.InfoIcon(), func() { t.showReport(list) })
		buttons.Add(t.s.Closing(report).Flat())
	}
	buttons.Add(t.s.Closing(remove).Flat())
	return parts.Row(nil, parts.NewLabel(name), buttons)
}
