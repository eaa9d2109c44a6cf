package kirbytab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/parts"
)

// tablePane holds the table, and what is assumed of it.
type tablePane struct {
	pane, formulaRow, hypotheses *fyne.Container

	title, cell, offset, formula, threshold *parts.Entry
	remove, replay, export                  *parts.Button
	cellFault, remark, fault                *parts.Note
	model                                   *parts.Select[kirby.Kind]
	law                                     *parts.Select[kirby.Law]
	tolerance                               *parts.Select[int]
	findOffset                              *parts.Check
}

func (t *Tab) buildTable() {
	p := &t.table
	p.title = parts.NewEntry(t.s.T("kirby-tab.title"), t.typeTitle)
	p.cell = parts.NewEntry(t.s.T("kirby-tab.cell"), t.typeCell)
	p.cell.OnSubmitted = func(string) {
		t.advance()
		parts.Focus(t.grid.board)
	}
	p.remove = t.editButton("kirby-tab.remove", theme.ContentRemoveIcon(), func() {
		t.state.Table = t.state.Table.WithoutRow(t.grid.row)
	})
	p.replay = t.editButton("kirby-tab.replay", theme.MediaPlayIcon(), t.replayRow)
	p.export = t.exportButton(func() string { return t.document().CSV(t.answer().Analysis) })
	p.cellFault, p.remark, p.fault = newFaultNote(), newNote(), newFaultNote()
	samples := parts.NewButton(t.s.T("kirby-tab.samples"), theme.ListIcon(), t.askSample)
	top := container.NewVBox(
		parts.Wrap(parts.Wide(150, p.title), samples),
		parts.Wrap(parts.Wide(120, p.cell), p.remove, p.replay, p.export))
	bottom := container.NewVBox(p.cellFault, p.remark, t.buildAssumptions())
	p.pane = container.NewBorder(top, bottom, nil, nil, t.newGrid())
}

// typeTitle changes the first of the comments above the table.
func (t *Tab) typeTitle(text string) {
	t.s.Type("title", func() {
		table := &t.state.Table
		others := table.Above[min(len(table.Above), 1):]
		table.Above = nil
		if text != "" || len(others) > 0 {
			table.Above = slices.Concat([]string{text}, others)
		}
	})
}

func (t *Tab) buildAssumptions() fyne.CanvasObject {
	p, a := &t.table, &t.state.Assume
	p.model = parts.NewSelect(kirby.Kinds(), t.modelName, func(kind kirby.Kind) { t.s.Edit(func() { a.Model = kind }) })
	p.law = parts.NewSelect(laws, func(law kirby.Law) string {
		if law == "" {
			return t.s.T("kirby-tab.no-law")
		}
		return t.s.T("kirby-law." + string(law))
	}, func(law kirby.Law) { t.s.Edit(func() { a.Law, t.state.Plot = law, powerPlot }) })
	p.tolerance = parts.NewSelect(parts.Between(0, 5), func(n int) string {
		if n == 0 {
			return t.s.T("kirby-tab.exact")
		}
		return "±" + t.s.Number(n)
	}, func(n int) { t.s.Edit(func() { a.Tolerance = n }) })
	p.offset, p.threshold = t.field("offset", "0", &a.Offset), t.field("threshold", "1", &a.Threshold)
	p.formula = t.field("formula", t.s.T("kirby-tab.formula-example"), &a.Formula)
	p.findOffset = parts.NewCheck(t.s.T("kirby-tab.find-offset"), false, func(on bool) {
		t.s.Edit(func() { a.FindOffset = on })
	})
	p.hypotheses = parts.Wrap(t.labelled("kirby-tab.model", p.model), t.labelled("kirby-tab.law", p.law))
	p.formulaRow = parts.Wrap(
		t.labelled("kirby-tab.formula", parts.Wide(160, p.formula)),
		t.labelled("kirby-tab.threshold", parts.Wide(56, p.threshold)))
	offset := t.labelled("kirby-tab.offset", parts.Wide(64, p.offset))
	counts := parts.Wrap(t.labelled("kirby-tab.counts", p.tolerance), offset, p.findOffset)
	return container.NewVBox(counts, p.hypotheses, p.formulaRow, p.fault)
}

func (t *Tab) modelName(kind kirby.Kind) string { return t.s.T("kirby-model." + string(kind)) }

func (t *Tab) showTable() {
	p, g, table, assume := &t.table, &t.grid, t.state.Table, t.state.Assume
	g.columns = gridColumns(table)
	g.row, g.column = min(g.row, t.gridRows()-1), min(g.column, len(g.columns)-1)
	p.title.Put(t.title())
	p.cell.Put(t.cellText())
	parts.Enable(g.row < len(table.Rows), p.remove)
	fitted := t.state.Mode == fitMode && t.answer().ready && len(t.answer().Shown().Fits) > 0
	parts.Enable(fitted, p.export)
	parts.Enable(fitted && assume.Model == kirby.Asymmetric, p.replay)
	p.cellFault.Put(strings.TrimSpace(t.rows.Warning(t.s.Lang) + " " + t.cellFault()))
	remark := ""
	if g.row < len(table.Rows) {
		remark = strings.TrimSpace(strings.Join(table.Rows[g.row].Above, " ") + " " + table.Rows[g.row].Remark)
	}
	p.remark.Put(clipped(remark))

	p.model.Put(assume.Model)
	p.law.Put(assume.Law)
	p.tolerance.Put(assume.Tolerance)
	p.offset.Put(assume.Offset)
	p.formula.Put(assume.Formula)
	p.threshold.Put(assume.Threshold)
	p.findOffset.Put(assume.FindOffset)
	parts.Enable(!assume.FindOffset, p.offset)
	_, formulaFault, err := assume.Options()
	usesFormula := t.state.Mode == modelsMode || assume.Model == kirby.Custom
	if err == nil && usesFormula && strings.TrimSpace(assume.Formula) != "" {
		err = formulaFault
	}
	p.fault.Put(t.s.Describe(err))
	parts.Enable(usesFormula, p.formula)
	parts.Reveal(t.state.Mode == fitMode, p.hypotheses)
	parts.Reveal(usesFormula || assume.Model == kirby.Multiply || err != nil, p.formulaRow)
	g.board.Refresh()
}

// cellFault is about the cursor's row if that has a fault, and otherwise the first.
func (t *Tab) cellFault() string {
	if len(t.rows.Faults) == 0 {
		return ""
	}
	at := slices.IndexFunc(t.rows.Faults, func(e *kirby.Error) bool { return e.Row == t.grid.row })
	fault := *t.rows.Faults[max(at, 0)]
	fault.Line = 0
	if fault.Cause == kirby.NoCount && fault.Row == t.grid.row {
		return "" // its counts are about to be typed
	}
	return t.s.T("kirby-tab.cell-fault", fault.Row+1, t.s.Describe(&fault))
}

func (t *Tab) askSample() {
	list := container.NewVBox(widget.NewLabel(t.s.T("kirby-tab.samples-are-synthetic")))
	for _, name := range samples {
		choose := func() { t.replaceTable("", newDocument(sample(name))) }
		button := t.s.Closing(parts.NewButton(t.s.T("kirby-sample."+name), nil, choose))
		button.Alignment = widget.ButtonAlignLeading
		list.Add(button)
	}
	t.s.Dialog(t.s.T("kirby-tab.case-files"), list, parts.NewButton(t.s.T("kirby-lesson.start"), nil, t.trainer.Learn))
}
