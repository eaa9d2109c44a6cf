package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
)

func (w *window) showRules() {
	name := w.session().Name
	text := widget.NewRichTextFromMarkdown(w.Rules(name))
	text.Wrapping = fyne.TextWrapWord
	w.Page(w.T("tab."+name), text)
}

func (w *window) showAbout() {
	text := w.T("window.about")
	for _, licence := range []string{"font/LICENSE.txt", "words/LICENSE.txt"} {
		text += "\n\n\n" + string(look.Resource(licence).Content())
	}
	w.Page(w.T("menu.about"), &widget.Label{Text: text, Wrapping: fyne.TextWrapWord})
}
