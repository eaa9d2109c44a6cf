package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

func (w *window) showRules() {
	name := w.session().Name
	// One widget would set the paragraphs with no space between them.
	page := container.New(parts.Tight())
	for line := range strings.Lines(w.Rules(name)) {
		if line != "\n" {
			text := widget.NewRichTextFromMarkdown(line)
			text.Wrapping = fyne.TextWrapWord
			page.Add(text)
		}
	}
	w.Page(w.T("tab."+name), page)
}

func (w *window) showAbout() {
	text := w.T("window.about")
	for _, licence := range []string{"font/LICENSE.txt", "words/LICENSE.txt"} {
		text += "\n\n\n" + string(look.Resource(licence).Content())
	}
	w.Page(w.T("menu.about"), &widget.Label{Text: text, Wrapping: fyne.TextWrapWord})
}
