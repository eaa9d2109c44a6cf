package dicttab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/dict"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/gui/internal/words"
	"kaiseki/internal/app/wordlists"
)

// widgets are made anew for each language and look.
type widgets struct {
	query, text, rack *parts.Entry
	typing            *parts.Entry // the one of those that last had the keys
	view              *parts.Select[words.Verdict]
	order             *parts.Select[string]
	fault, count      *parts.Note
	list              *parts.List

	card                 card
	choosers             choosers
	name, about, warning *parts.Note
	report               *parts.Button
	chart                *parts.Board

	left, right *fyne.Container
}

func (t *Tab) label(key string) *widget.Label { return widget.NewLabel(t.s.T(key)) }

// Build implements tab.Tab. The words are what the user came for, so they have the wider pane.
func (t *Tab) Build() tab.Panes {
	t.left = container.NewBorder(t.buildSearch(), nil, nil, nil, parts.Tall(110/look.Scale(), t.buildList()))
	below := container.NewVBox(parts.NewKanaPad("?*[]", t.keys), widget.NewSeparator(), t.buildListInfo())
	t.right = container.NewBorder(nil, below, nil, nil, t.buildCard())

	open := parts.NewButton(t.s.T("dict.open"), theme.FolderOpenIcon(), func() { t.s.AskFile(t.s.Name) })
	layers := parts.NewButton(t.s.T("dict.layers"), theme.ListIcon(), t.askLayers).Brief()
	export := parts.NewButton(t.s.T("dict.export"), theme.DocumentSaveIcon(), func() {
		t.s.Export("dict.export", ".csv", t.writer(dict.CSV))
	}).Brief()
	return tab.Panes{Modes: container.NewHBox(open, layers, export), Input: t.left, Answers: t.right, Keys: t.keys}
}

func (t *Tab) buildSearch() fyne.CanvasObject {
	field := func(key string, value func() *string) *parts.Entry {
		entry := parts.NewKanaEntry(t.s.T(key), func(text string) { t.s.Type(key, func() { *value() = text }) })
		entry.OnFocus = func() { t.typing = entry }
		return entry
	}
	t.query = field("dict.placeholder", func() *string { return &t.state.Search.Query })
	t.text = field("dict.text-placeholder", func() *string { return &t.state.Search.Text })
	t.rack = field("dict.rack-placeholder", func() *string { return &t.state.Search.Rack })
	t.text.Kana, t.typing = false, t.query // a meaning may be in English

	t.view = parts.NewSelect(views, t.viewName, func(v words.Verdict) { t.s.Edit(func() { t.state.Search.View = v }) })
	orderName := func(order string) string { return t.s.T("dict-order." + order) }
	t.order = parts.NewSelect(wordlists.Orders, orderName, func(order string) {
		t.s.Edit(func() { t.state.Search.setOrder(order) })
	})
	t.fault, t.count = parts.NewNote(widget.DangerImportance), parts.NewHeading()
	t.count.SizeName = theme.SizeNameSubHeadingText
	return container.NewVBox(
		parts.Form(t.label("dict.word"), t.query, t.label("dict.text"), t.text, t.label("dict.rack"), t.rack),
		t.fault, parts.Wrap(parts.Wide(150, t.count), t.view, t.order),
	)
}

func (t *Tab) buildList() fyne.CanvasObject {
	t.list = parts.NewList(26, func() int { return len(t.found.words) }, t.drawWord)
	t.list.OnSelected = func(row widget.ListItemID) {
		t.list.UnselectAll() // the rows show which is chosen, however the list changes
		t.chosen, t.row = t.found.list.Word(t.found.words[row]), row
		t.s.Changed(t.s, true)
	}
	t.list.OnStep = func(by int) {
		if t.chosen == "" && by == 1 {
			by = 0
		}
		t.list.Select(min(max(t.row+by, 0), len(t.found.words)-1))
	}
	t.list.OnRune = func(r rune) { t.keys().TypedRune(r) }
	return t.list
}

func (t *Tab) buildListInfo() fyne.CanvasObject {
	t.choosers = choosers{Container: container.NewStack()}
	t.name, t.about = parts.NewNote(widget.MediumImportance), parts.NewNote(widget.MediumImportance)
	t.name.TextStyle.Bold, t.about.SizeName = true, theme.SizeNameCaptionText
	t.warning = parts.NewNote(widget.DangerImportance)
	t.report = parts.NewButton("", theme.InfoIcon(), func() { t.showReport(t.words.Base()) })
	t.chart = parts.NewBoard(fyne.NewSize(260/look.Scale(), 86), t.drawChart)
	t.chart.OnTap, t.chart.OnRune = t.tapChart, t.list.OnRune
	text := container.New(parts.Tight(), t.name, t.about, t.warning)
	return container.NewVBox(t.choosers.Container, text, t.report, t.chart)
}

// keys sends whatever is typed on this tab to the field that last had it.
func (t *Tab) keys() parts.Typable {
	parts.Focus(t.typing)
	return t.typing
}

func (t *Tab) showWidgets() {
	now := t.state.Search
	t.query.Put(now.Query)
	t.text.Put(now.Text)
	t.rack.Put(now.Rack)
	t.view.Put(now.View)
	t.order.Put(now.order())
	t.fault.Put(t.s.Describe(t.found.fault))
	t.count.Put(t.s.T("dict.found", len(t.found.words)))
	t.showChoosers()
	t.showListInfo()
	t.showCard()
	t.left.Refresh()
	t.right.Refresh()
}

func (t *Tab) showListInfo() {
	from, isTruth := t.state.base()
	list, base := t.words.All, t.words.Base()
	isFile := base != nil && from.Copy != ""
	parts.Reveal(isFile, t.report)
	about, warning := "", ""
	switch {
	case base == nil:
		t.count.Put("")
	case isTruth:
		about = t.s.T("dict.about-truth", t.words.Edition())
	case isFile:
		about = wordlists.DescribeSource(t.s.Lang, base)
	case from == standard:
		about = t.s.T("dict.about-standard")
	default:
		about = t.s.T("dict.about-builtin")
	}
	if isFile {
		t.report.Text, warning = t.reportLabel(base), t.s.Describe(wordlists.Warning(base.Report()))
	}
	if base == nil {
		t.name.Put(t.s.T("dict.loading"))
	} else {
		t.name.Put(t.s.T("dict.named", list.Len(), list.Name()))
	}
	t.about.Put(about)
	t.warning.Put(warning)
}
