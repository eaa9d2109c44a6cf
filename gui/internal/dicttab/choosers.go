package dicttab

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/wordlists"
)

// choosers are the lists of base lists and of editions, whose items change with the state.
type choosers struct {
	*fyne.Container
	builtFor string // what they last showed
}

// newEdition stands in the list of editions for one that the user has yet to name.
const newEdition = "\n"

func (t *Tab) showChoosers() {
	base, _ := t.state.base()
	editions := t.editions()
	key := fmt.Sprint(base, t.state.Base, t.state.Edition, editions)
	if key == t.choosers.builtFor {
		return
	}
	t.choosers.builtFor = key

	bases := []source{standard, ipadic}
	if !slices.Contains(bases, base) {
		bases = append(bases, base)
	}
	baseSelect := parts.NewSelect(bases, t.baseName, func(chosen source) {
		t.copying.Cancel()
		t.s.Replace("", func() { t.state.setBase(chosen) })
	}).Put(base)

	var editionSelect *parts.Select[string]
	editionSelect = parts.NewSelect(append(editions, newEdition), t.editionName, func(chosen string) {
		if chosen == newEdition {
			editionSelect.Put(t.state.Edition)
			t.askEdition()
		} else {
			t.s.Edit(func() { t.state.Edition = chosen })
		}
	}).Put(t.state.Edition)

	t.choosers.Objects = []fyne.CanvasObject{
		parts.Wrap(baseSelect, container.NewHBox(widget.NewLabel(t.s.T("dict.edition")), editionSelect)),
	}
	t.choosers.Refresh()
}

func (t *Tab) baseName(base source) string {
	switch base {
	case standard:
		return t.s.T("dict.standard")
	case ipadic:
		return "IPADIC"
	}
	return parts.Shorten(base.Name, 18) + " " // unlike a built-in one, whatever its name
}

func (t *Tab) editionName(edition string) string {
	if edition == newEdition {
		return t.s.T("dict.other-edition")
	}
	return wordlists.EditionName(edition)
}

// editions are the known ones, and those that have marks or files.
func (t *Tab) editions() []string {
	used := append([]string{t.state.Edition}, t.words.MarkedEditions()...)
	for _, list := range slices.Concat(t.state.Layers, t.state.Truths) {
		used = append(used, list.Edition)
	}
	return wordlists.Editions(used)
}

func (t *Tab) askEdition() {
	const longestName = 20
	var name *parts.Entry
	use := parts.NewButton(t.s.T("dict.use-edition"), nil, func() {
		t.s.Edit(func() { t.state.Edition = wordlists.ParseEdition(name.Text, t.editions()) })
	}).Stress(true)
	use.Disable()
	name = parts.NewEntry("PSP, Wii, …", func(text string) {
		length := len([]rune(strings.TrimSpace(text)))
		parts.Enable(length > 0 && length <= longestName, use)
	})
	name.OnSubmitted = func(string) { use.Tapped(nil) }
	about := widget.NewLabel(t.s.T("dict.about-edition", longestName))
	t.s.Dialog(t.s.T("dict.edition-title"), container.NewVBox(about, name), use)
	parts.Focus(name)
}
