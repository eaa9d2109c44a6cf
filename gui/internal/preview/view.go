package preview

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/base/textfile"
)

// A view is the dialog of one preview.
type view struct {
	s         *tab.Session
	roles     []Role
	choice    Choice
	corrected func() // reads the file again, and then calls show

	content  *fyne.Container
	accept   *parts.Button
	question fyne.Focusable // the choice that is likeliest to mend a fault
}

func (v *view) open(name string, table Table, accepted func()) {
	v.content = container.NewStack()
	v.accept = parts.NewButton(v.s.T("preview.accept"), theme.ConfirmIcon(), accepted).Stress(true)
	shown := v.s.LargeDialog(v.s.T("preview.title", name), v.content, v.accept)
	if custom, ok := shown.(*dialog.CustomDialog); ok {
		custom.SetButtons([]fyne.CanvasObject{parts.NewButton(v.s.T("action.cancel"), nil, shown.Hide), v.accept})
	}
	v.show(table)
}

// show builds the content anew, since another encoding may give other columns.
func (v *view) show(table Table) {
	v.question = nil
	alarm := parts.NewNote(widget.DangerImportance)
	alarm.TextStyle.Bold = true
	alarm.Put(cmp.Or(v.s.Describe(table.Fault), table.Warning))
	counts := parts.NewNote(widget.MediumImportance)
	counts.TextStyle.Bold = true
	if table.Fault == nil {
		counts.Put(v.s.T("preview.counts", table.Kept, table.Skipped, table.Format))
	}
	summary := parts.Wrap(parts.Wide(300, counts))
	if table.Encoding != "" {
		encoding := v.encodingSelect(table)
		summary.Add(container.NewHBox(widget.NewLabel(v.s.T("preview.encoding")), encoding))
		v.question = encoding
	}
	if table.Fault != nil {
		summary.Objects[0] = layout.NewSpacer()
	}
	top := container.NewVBox(alarm, summary, v.roleFields(table))
	v.content.Objects = []fyne.CanvasObject{container.NewBorder(top, v.notes(table), nil, nil, newGrid(table, v.roles))}
	v.content.Refresh()
	v.content.Refresh() // wrapped text knows its height only once it has its width

	parts.Enable(table.Fault == nil, v.accept)
	// The Enter that accepts a clean file must not cancel one that has a question.
	if table.Fault == nil {
		parts.Focus(v.accept)
	} else {
		v.s.Window.Canvas().Focus(v.question)
	}
}

// roleFields choose the column of each role, in a format that has columns to choose.
func (v *view) roleFields(table Table) fyne.CanvasObject {
	const fieldWidth = 260
	width := min(v.s.Window.Canvas().Size().Width-60, 840*look.Scale())
	fields := container.NewGridWithColumns(max(int(width/(fieldWidth*look.Scale())), 1))
	for i, role := range v.roles {
		if table.Names == nil {
			break
		}
		column := v.columnSelect(table, i)
		fields.Add(parts.Row(widget.NewLabel(role.Name), column, nil))
		if i == 0 {
			v.question = column
		}
	}
	parts.Reveal(table.Names != nil, fields)
	return fields
}

func (v *view) encodingSelect(table Table) *parts.Select[string] {
	label := func(name string) string {
		switch {
		case name == "cp932":
			return "Shift_JIS (CP932)"
		case name != "":
			return strings.ToUpper(name)
		case v.choice.Encoding == "" && table.Rows != nil:
			return v.s.T("preview.found", table.Encoding)
		}
		return v.s.T("preview.automatic")
	}
	return parts.NewSelect(append([]string{""}, textfile.Encodings...), label, func(name string) {
		v.choice.Encoding = name
		v.correct()
	}).Put(v.choice.Encoding)
}

func (v *view) columnSelect(table Table, role int) *parts.Select[int] {
	columns := append([]int{Automatic}, parts.Between(1, len(table.Names))...)
	if v.roles[role].Optional {
		columns = append(columns, None)
	}
	if v.roles[role].Every != "" && len(table.Names) > 1 {
		columns = append(columns, Every)
	}
	label := func(column int) string {
		switch {
		case column == Every:
			return v.roles[role].Every
		case column == None:
			return v.s.T("preview.none")
		case column < 1 || column > len(table.Names):
			return v.s.T("preview.automatic")
		case table.Names[column-1] == "":
			return v.s.T("preview.column", column)
		}
		return v.s.T("preview.named-column", column, parts.Shorten(table.Names[column-1], 10))
	}
	shown := v.choice.Columns[role]
	if shown == Automatic && role < len(table.Columns) {
		shown = table.Columns[role]
	}
	return parts.NewSelect(columns, label, func(column int) {
		v.choice.Columns[role] = column
		v.correct()
	}).Put(shown)
}

// correct keeps the value of the earlier choice from being accepted while the next is read.
func (v *view) correct() {
	v.accept.Disable()
	v.corrected()
}

// notes lists what was passed over, or is nil.
func (v *view) notes(table Table) fyne.CanvasObject {
	if len(table.Notes) == 0 {
		return nil
	}
	const rowsInView = 4
	list := parts.NewList(rowHeight, func() int { return len(table.Notes) }, func(pen *parts.Pen, row int) {
		pen.Line(parts.Box{X: 8, W: pen.Size.Width - 24, H: pen.Size.Height}, table.Notes[row], plainType())
	})
	heading := &widget.Label{Text: v.s.T("preview.passed-over"), TextStyle: fyne.TextStyle{Bold: true}}
	return container.NewVBox(heading, parts.Tall(float32(min(len(table.Notes), rowsInView))*(rowHeight+4), list))
}
