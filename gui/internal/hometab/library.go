package hometab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/library"
)

const rowHeight = 38

type libraryPane struct {
	query   library.Query
	listed  []library.Entry // what the query picks
	chosen  string          // an entry's ID
	deleted []string        // the IDs that can be restored, the latest last

	exported string // the name to propose for the export in hand

	box                           fyne.CanvasObject
	search                        *parts.Entry
	list                          *parts.List
	count                         *parts.Note
	reviewAll, exportAll, restore *parts.Button
	details                       detailsPane
}

func (t *Tab) buildLibrary() fyne.CanvasObject {
	p := &t.library
	p.search = parts.NewEntry(t.s.T("library.search"), func(words string) {
		p.query.Words = words
		t.showLibrary()
	})
	p.search.Put(p.query.Words)
	p.search.OnSubmitted = func(string) { parts.Focus(p.list) }
	names := []string{""}
	for _, g := range t.games {
		names = append(names, g.name)
	}
	games := parts.NewSelect(names, t.gameFilter, func(name string) {
		p.query.Game = name
		t.showLibrary()
	}).Put(p.query.Game)
	cleared := parts.NewCheck(t.s.T("library.only-cleared"), p.query.OnlyCleared, func(on bool) {
		p.query.OnlyCleared = on
		t.showLibrary()
	})
	back := parts.NewButton(t.s.T("tab.home"), theme.NavigateBackIcon(), func() { t.ShowLibrary(false) })

	p.list = parts.NewList(rowHeight, func() int { return len(p.listed) }, t.drawListed)
	p.list.OnSelected = func(row int) {
		p.list.UnselectAll()
		t.choose(row)
	}
	p.list.OnStep = func(by int) { t.choose(t.chosenRow() + by) }
	p.count = parts.NewNote(widget.MediumImportance)
	p.reviewAll = parts.NewButton("", theme.SearchIcon(), func() { t.review(t.unreviewed()) })
	p.exportAll = parts.NewButton(t.s.T("library.export-all"), theme.DownloadIcon(), t.exportListed)
	p.restore = parts.NewButton(t.s.T("library.restore"), theme.ContentUndoIcon(), t.restore)

	filters := parts.Row(back, parts.Wrap(parts.Wide(200, p.search), games, cleared), nil)
	actions := parts.Wrap(parts.Wide(120, p.count), p.restore, p.reviewAll, p.exportAll)
	split := container.NewHSplit(p.list, container.NewVScroll(t.buildDetails()))
	split.Offset = 0.59
	p.box = container.NewBorder(filters, actions, nil, nil, split)
	return p.box
}

func (t *Tab) gameFilter(name string) string {
	if name == "" {
		return t.s.T("library.all-games")
	}
	return t.s.T("tab." + name)
}

func (t *Tab) chosenRow() int {
	return slices.IndexFunc(t.library.listed, func(e library.Entry) bool { return e.ID == t.library.chosen })
}

func (t *Tab) choose(row int) {
	p := &t.library
	if len(p.listed) == 0 {
		return
	}
	row = min(max(row, 0), len(p.listed)-1)
	p.chosen = p.listed[row].ID
	p.list.ScrollTo(row)
	p.list.Refresh()
	t.showDetails()
}

func (t *Tab) showLibrary() {
	p := &t.library
	p.listed = library.Search(t.entries, p.query, t.s.Lang)
	if t.chosenRow() < 0 && len(p.listed) > 0 {
		p.chosen = p.listed[0].ID
	}
	switch {
	case t.entries == nil: // not read yet, and a count of none would look like a loss
	case len(t.entries) == 0:
		p.count.Put(t.s.T("library.empty"))
	default:
		p.count.Put(t.s.T("library.count", len(p.listed), len(t.entries)))
	}
	waiting := len(t.unreviewed())
	p.reviewAll.SetText(t.s.T("library.review-all", waiting))
	parts.Reveal(waiting > 0, p.reviewAll)
	parts.Enable(!t.s.Busy(), p.reviewAll)
	parts.Enable(len(p.listed) > 0, p.exportAll)
	parts.Reveal(len(p.deleted) > 0, p.restore)
	t.showDetails()
	p.box.Refresh()
}

func (t *Tab) drawListed(pen *parts.Pen, row int) {
	entry := t.library.listed[row]
	if entry.ID == t.library.chosen {
		pen.Fill(pen.Whole(), 4, theme.Color(theme.ColorNameSelection))
		pen.Fill(parts.Box{W: 3, H: pen.Size.Height}, 0, theme.Color(theme.ColorNamePrimary))
	}
	t.drawEntry(pen, entry)
}

// drawEntry draws an entry's name and date, over its game and result.
func (t *Tab) drawEntry(pen *parts.Pen, entry library.Entry) {
	name := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground)}
	small := parts.Type{Size: theme.CaptionTextSize(), Color: look.ByShade(0x5a5a5a, 0xb0b0b0)}
	dateWidth := 76 * look.Scale()
	upper := parts.Box{X: 8, Y: 1, W: pen.Size.Width - 16, H: pen.Size.Height * 0.55}
	lower := parts.Box{X: upper.X, Y: upper.H, W: upper.W, H: pen.Size.Height * 0.4}

	summary := t.s.T("tab-short." + entry.Game)
	if result := entry.Result[t.s.Lang]; result != "" {
		summary += "  " + result
	}
	if entry.Review != nil {
		summary += "  " + t.s.T("library.mistakes", len(entry.Review.Mistakes))
	}
	pen.Line(lower, summary, small)

	label := entry.Label(t.s.Lang)
	if entry.Cleared {
		label = "✓ " + label
	}
	small.Align = fyne.TextAlignTrailing
	pen.Text(upper, entry.Day(), small)
	upper.W -= dateWidth
	pen.Line(upper, label, name)
}
