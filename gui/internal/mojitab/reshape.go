package mojitab

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/mojiapp"
)

// buildShapeTools makes the controls that resize the board, insert and remove a row or a
// column at the cursor, and shift the whole.
func (t *Tab) buildShapeTools() *fyne.Container {
	e := &t.editor
	resize := func(int) { t.reshape(mojiapp.Resize(e.rows.Value, e.cols.Value)) }
	e.rows = parts.NewSelect(parts.Between(1, mojipittan.MaxRows), strconv.Itoa, resize)
	e.cols = parts.NewSelect(parts.Between(1, mojipittan.MaxColumns), strconv.Itoa, resize)
	tool := func(key string, icon fyne.Resource, reshaping func(mojipittan.Board) mojiapp.Reshaping) *parts.Button {
		label := ""
		if icon == nil {
			label = t.s.T(key)
		}
		return parts.NewButton(label, icon, func() {
			t.reshape(reshaping(t.view.Board))
			parts.Focus(t.board)
		})
	}
	row := func(key string, change int) *parts.Button {
		return tool(key, nil, func(b mojipittan.Board) mojiapp.Reshaping {
			return mojiapp.SpliceRow(b, t.input.cursor.row, change)
		})
	}
	column := func(key string, change int) *parts.Button {
		return tool(key, nil, func(b mojipittan.Board) mojiapp.Reshaping {
			return mojiapp.SpliceColumn(b, t.input.cursor.col, change)
		})
	}
	shift := func(icon fyne.Resource, down, right int) *parts.Button {
		return tool("", icon, func(b mojipittan.Board) mojiapp.Reshaping { return mojiapp.Shift(b, down, right) })
	}
	return parts.Wrap(
		container.NewHBox(e.rows, widget.NewLabel("×"), e.cols),
		container.NewHBox(row("moji.insert-row", 1), row("moji.remove-row", -1)),
		container.NewHBox(column("moji.insert-column", 1), column("moji.remove-column", -1)),
		container.NewHBox(
			shift(theme.NavigateBackIcon(), 0, -1), shift(theme.MoveUpIcon(), -1, 0),
			shift(theme.MoveDownIcon(), 1, 0), shift(theme.NavigateNextIcon(), 0, 1),
		),
	)
}

// reshape takes the pins along with the board.
func (t *Tab) reshape(r mojiapp.Reshaping) {
	if !r.Fits() {
		t.refuse(i18n.Errorf("moji.board-limits", mojipittan.MaxRows, mojipittan.MaxColumns))
		return
	}
	t.s.Edit(func() {
		t.state.change(r.Apply)
		var pins []mojipittan.Word
		for _, pin := range t.state.pins() {
			var stays bool
			pin.Row, pin.Col, stays = r.Moved(pin.Row, pin.Col)
			if stays {
				pins = append(pins, pin)
			}
		}
		t.state.setPins(pins)
	})
}

// growCell makes the cell at a square 2×2, then 3×3, and then takes it apart.
func (t *Tab) growCell(at square) {
	t.edit(func(w *work) {
		area := w.AreaAt(at.row, at.col)
		area.Size++
		if !w.Join(area) {
			area.Size = 1
			w.Join(area)
		}
	})
}
