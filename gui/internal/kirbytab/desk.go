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
	"kaiseki/internal/app/i18n"
)

// The desk holds the table, and what is assumed of it.
type desk struct {
	pane, formulaRow, hypotheses *fyne.Container

	title, cell, offset, formula, threshold *parts.Entry
	remove, replay, export                  *parts.Button
	cellFault, remark, fault                *parts.Note
	model                                   *parts.Select[kirby.Kind]
	law                                     *parts.Select[kirby.Law]
	tolerance                               *parts.Select[int]
	findOffset                              *parts.Check
}

func (t *Tab) labelled(key string, field fyne.CanvasObject) *fyne.Container {
	return parts.Row(widget.NewLabel(t.s.T(key)), field, nil)
}

func (t *Tab) buildDesk() {
	d := &t.desk
	d.title = parts.NewEntry(t.s.T("kirby-tab.title"), func(text string) {
		t.s.Type("title", func() {
			above := t.state.Table.Above
			if t.state.Table.Above = slices.Concat([]string{text}, above[min(len(above), 1):]); text == "" && len(above) < 2 {
				t.state.Table.Above = nil
			}
		})
	})
	d.cell = parts.NewEntry(t.s.T("kirby-tab.cell"), t.typeCell)
	d.cell.OnSubmitted = func(string) {
		t.advance()
		parts.Focus(t.grid.board)
	}
	d.remove = parts.NewButton(t.s.T("kirby-tab.remove"), theme.ContentRemoveIcon(), func() {
		t.s.Edit(func() { t.state.Table = withoutRow(t.state.Table, t.grid.row) })
	})
	d.replay = parts.NewButton(t.s.T("kirby-tab.replay"), theme.MediaPlayIcon(), t.replayRow)
	d.export = t.exportButton(func() string { return t.answer().result.CSV(t.state.Table) })
	d.cellFault, d.remark, d.fault = parts.NewNote(widget.DangerImportance), parts.NewNote(widget.MediumImportance), parts.NewNote(widget.DangerImportance)
	top := container.NewVBox(
		parts.Wrap(parts.Wide(150, d.title), parts.NewButton(t.s.T("kirby-tab.samples"), theme.ListIcon(), t.askSample)),
		parts.Wrap(parts.Wide(120, d.cell), d.remove, d.replay, d.export))
	d.pane = container.NewBorder(top, container.NewVBox(d.cellFault, d.remark, t.buildAssumptions()), nil, nil, t.newGrid())
}

func (t *Tab) buildAssumptions() fyne.CanvasObject {
	d, a := &t.desk, &t.state.Assume
	d.model = parts.NewSelect(kirby.Kinds(), t.modelName, func(kind kirby.Kind) { t.s.Edit(func() { a.Model = kind }) })
	d.law = parts.NewSelect(laws, func(law kirby.Law) string {
		if law == "" {
			return t.s.T("kirby-tab.no-law")
		}
		return t.s.T("kirby-law." + string(law))
	}, func(law kirby.Law) { t.s.Edit(func() { a.Law, t.state.Plot = law, powerPlot }) })
	d.tolerance = parts.NewSelect(parts.Between(0, 5), func(n int) string {
		if n == 0 {
			return t.s.T("kirby-tab.exact")
		}
		return "±" + t.s.Number(n)
	}, func(n int) { t.s.Edit(func() { a.Tolerance = n }) })
	d.offset, d.threshold = t.field("offset", "0", &a.Offset), t.field("threshold", "1", &a.Threshold)
	d.formula = t.field("formula", t.s.T("kirby-tab.formula-example"), &a.Formula)
	d.findOffset = parts.NewCheck(t.s.T("kirby-tab.find-offset"), false, func(on bool) { t.s.Edit(func() { a.FindOffset = on }) })
	d.hypotheses = parts.Wrap(t.labelled("kirby-tab.model", d.model), t.labelled("kirby-tab.law", d.law))
	d.formulaRow = parts.Wrap(t.labelled("kirby-tab.formula", parts.Wide(160, d.formula)), t.labelled("kirby-tab.threshold", parts.Wide(56, d.threshold)))
	counts := parts.Wrap(t.labelled("kirby-tab.counts", d.tolerance), t.labelled("kirby-tab.offset", parts.Wide(64, d.offset)), d.findOffset)
	return container.NewVBox(counts, d.hypotheses, d.formulaRow, d.fault)
}

func (t *Tab) modelName(kind kirby.Kind) string { return t.s.T("kirby-model." + string(kind)) }

func (t *Tab) showDesk() {
	d, g, table, assume := &t.desk, &t.grid, t.state.Table, t.state.Assume
	g.columns = columnsOf(table)
	g.row, g.column = min(g.row, t.gridRows()-1), min(g.column, len(g.columns)-1)
	d.title.Put(kirby.Row{Cells: table.Above}.Cell(0))
	d.cell.Put(t.cellText())
	parts.Enable(g.row < len(table.Rows), d.remove)
	fitted := t.state.Mode == fitMode && t.answer().ready && len(t.answer().result.Fits) > 0
	parts.Enable(fitted, d.export)
	parts.Enable(fitted && assume.Model == kirby.Asymmetric, d.replay)
	d.cellFault.Put(t.cellFault())
	remark := ""
	if g.row < len(table.Rows) {
		remark = strings.TrimSpace(strings.Join(table.Rows[g.row].Above, " ") + " " + table.Rows[g.row].Remark)
	}
	d.remark.Put(clipped(remark))

	d.model.Put(assume.Model)
	d.law.Put(assume.Law)
	d.tolerance.Put(assume.Tolerance)
	d.offset.Put(assume.Offset)
	d.formula.Put(assume.Formula)
	d.threshold.Put(assume.Threshold)
	d.findOffset.Put(assume.FindOffset)
	parts.Enable(!assume.FindOffset, d.offset)
	_, formulaFault, err := assume.options(t.s.T("kirby-tab.offset"))
	usesFormula := t.state.Mode == modelsMode || assume.Model == kirby.Custom
	if err == nil && usesFormula && strings.TrimSpace(assume.Formula) != "" {
		err = formulaFault
	}
	d.fault.Put(t.s.Describe(err))
	parts.Enable(usesFormula, d.formula)
	parts.Reveal(t.state.Mode == fitMode, d.hypotheses)
	parts.Reveal(usesFormula || assume.Model == kirby.Multiply || err != nil, d.formulaRow)
	g.board.Refresh()
}

// cellFault is about the cursor's row if that has a fault, and otherwise the first.
func (t *Tab) cellFault() string {
	if len(t.faults) == 0 {
		return ""
	}
	fault := *t.faults[max(slices.IndexFunc(t.faults, func(e *kirby.Error) bool { return e.Row == t.grid.row }), 0)]
	if fault.Line = 0; fault.Cause == kirby.NoCount && fault.Row == t.grid.row {
		return "" // its counts are about to be typed
	}
	return t.s.Describe(i18n.Errorf("kirby-tab.cell-fault", fault.Row+1, t.s.Describe(&fault)))
}

func (t *Tab) askSample() {
	list := container.NewVBox(widget.NewLabel(t.s.T("kirby-tab.samples-are-synthetic")))
	for _, name := range samples {
		button := t.s.Closing(parts.NewButton(t.s.T("kirby-sample."+name), nil, func() { t.takeTable("", sample(name)) }))
		button.Alignment = widget.ButtonAlignLeading
		list.Add(button)
	}
	t.s.Dialog(t.s.T("kirby-tab.case-files"), list)
}

// takeTable starts a new case. What was assumed of the last one's counts does not
// carry over, since an offset left behind would mislead.
func (t *Tab) takeTable(path string, table kirby.Table) {
	g := &t.grid
	g.row, g.column, g.top, g.first, g.typing = 0, 0, 0, 0, false
	t.s.Replace(path, func() {
		s := &t.state
		s.Table, s.Assume.Offset, s.Assume.FindOffset, s.Assume.Tolerance = table, "", false, 0
		if !s.Mode.hasTable() {
			s.Mode = fitMode
		}
	})
}
