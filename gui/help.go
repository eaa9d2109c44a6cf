package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/about"
	"kaiseki/internal/app/i18n"
)

func (w *window) showRules() {
	name := w.session().Name
	// One widget would set the paragraphs with no space between them.
	page := container.New(parts.Tight())
	for line := range strings.Lines(w.Rules(name)) {
		line = strings.TrimSpace(line)
		switch {
		case line == "":
		case w.Lang == i18n.Japanese && line[0] != '#':
			// A note breaks Japanese where it may, which is worth more than bold type.
			if item, listed := strings.CutPrefix(line, "- "); listed {
				line = "・" + item
			}
			page.Add(parts.NewNote(widget.MediumImportance).Put(strings.NewReplacer("**", "", `\*`, "*").Replace(line)))
		default:
			text := widget.NewRichTextFromMarkdown(line)
			text.Wrapping = fyne.TextWrapWord
			page.Add(text)
		}
	}
	w.Page(w.T("tab."+name), page)
}

func (w *window) showAbout() {
	if w.Canvas().Overlays().Top() != nil {
		return
	}
	all, text := about.Parts(), widget.NewLabel("")
	text.SizeName = theme.SizeNameCaptionText
	page := container.NewScroll(text)
	list := parts.NewList(22, func() int { return len(all) }, func(pen *parts.Pen, row int) {
		name, licence := pen.Whole().Inset(theme.Padding()).Split(0.65)
		style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
		pen.Line(name, all[row].Title(), style)
		pen.Line(licence, all[row].Licence, style)
	})
	chosen := 0
	list.OnStep = func(by int) { list.Select(min(max(chosen+by, 0), len(all)-1)) }
	list.OnSelected = func(row int) {
		chosen = row
		text.SetText(all[row].Text)
		page.ScrollToOffset(fyne.Position{})
	}
	split := container.NewVSplit(list, page)
	split.Offset = 0.4
	intro := parts.NewNote(widget.MediumImportance).Put(w.T("about.text"))
	// A dialog with no width of its own would first wrap its text to the least, which is slow.
	width := min((w.Canvas().Size().Width-120)/look.Scale(), 600)
	content := container.NewBorder(intro, nil, nil, nil, split)
	w.LargeDialog(w.T("window.title")+" "+about.Version, parts.Wide(width, content))
	list.Select(0)
}
