package dicetab

import (
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/diceapp"
)

var tableSize = fyne.NewSize(280, 230)

// drawTable draws the tray and the equations or, before there is a roll, the keypad.
func (t *Tab) drawTable(pen *parts.Pen, editor editor, interactive bool) {
	table := editor.Table
	l := newTableLayout(pen.Size, editor.Rules, table.Equations)
	pen.Fill(pen.Whole(), 10, tableColor())
	pen.Fill(l.tray, 8, look.Faded(look.Ink, 0.22))
	for i, piece := range []byte(traySlots(editor)) {
		if piece == ' ' || t.input.isDragging(place{trayRow, i}) {
			drawGap(pen, l.slot(i))
		} else {
			drawPiece(pen, l.slot(i), piece)
		}
	}
	faults := make([]*dice.Fault, len(table.Equations))
	for _, fault := range dice.Check(table).Faults {
		faults[fault.Equation] = &fault
	}
	for row, fault := range faults {
		t.drawLine(pen, l, table, row, fault)
	}
	switch {
	case !interactive:
	case editor.HasRoll():
		t.drawNewLine(pen, l)
		t.drawCursor(pen, l)
	default:
		t.drawKeypad(pen, l)
	}
}

// traySlots has a byte for each piece of the roll: the piece if it lies in the
// tray, or a space. Before there is a roll, it has the dice typed so far.
func traySlots(editor editor) string {
	if !editor.HasRoll() {
		return typedSlots(editor.Typed, editor.Rules)
	}
	slots, tray := []byte(editor.Table.Roll.Pieces()), editor.Table.Tray()
	for i, piece := range slices.Backward(slots) {
		if rest, ok := strings.CutSuffix(tray, string(piece)); ok {
			tray = rest
		} else {
			slots[i] = ' '
		}
	}
	return string(slots)
}

func typedSlots(text string, rules dice.Rules) string {
	var digits, operators []byte
	for _, typed := range text {
		if piece, ok := dice.Piece(typed); ok && '0' <= piece && piece <= '9' {
			digits = append(digits, piece)
		} else if ok && piece != '=' {
			operators = append(operators, piece)
		}
	}
	padded := func(dice []byte, n int) string { return (string(dice) + strings.Repeat(" ", n))[:n] }
	return padded(digits, rules.Digits) + padded(operators, rules.Operators) + strings.Repeat("=", rules.Chips)
}

func (t *Tab) drawKeypad(pen *parts.Pen, l tableLayout) {
	prompt := parts.Box{X: l.rows.X, Y: l.rows.Y, W: l.rows.W, H: l.unit}
	pen.Text(prompt, t.s.T("dice.pick-faces"), parts.Glyph(l.unit*0.36, paleText))
	for i, label := range keypad {
		key := l.key(i).Inset(2)
		if piece, ok := dice.Piece(label); ok {
			drawPiece(pen, key, piece)
		} else {
			drawGap(pen, key)
			pen.Text(key, string(label), parts.Glyph(key.W*0.45, paleText))
		}
	}
}

// drawLine draws one equation and the referee's verdict on it.
func (t *Tab) drawLine(pen *parts.Pen, l tableLayout, table dice.Table, row int, fault *dice.Fault) {
	box := l.row(row)
	pen.Fill(box, 8, look.Faded(look.White, 0.07))
	for at, piece := range []byte(table.Equations[row]) {
		if here := (place{row, at}); t.input.isDragging(here) {
			drawGap(pen, l.cell(here))
		} else {
			drawPiece(pen, l.cell(here), piece)
		}
	}
	mark, message := "✓", ""
	var ink color.Color = look.Fixed(0xa5f0b8)
	switch {
	case fault == nil:
	case diceapp.IsUnfinished(table, *fault):
		mark, message, ink = "…", t.s.T("dice.unfinished"), paleText
	default:
		mark, message, ink = "×", diceapp.Fault(t.s.Lang, table, *fault), faultText
		atFault := l.cell(place{row, fault.Start})
		atFault.W *= float32(fault.End - fault.Start)
		pen.Outline(atFault.Inset(-1), l.unit*0.18, 3, look.Fixed(0xff5a4d))
	}
	markBox := parts.Box{X: box.X + box.W - 0.8*l.unit, Y: box.Y, W: 0.8 * l.unit, H: 1.1 * l.unit}
	pen.Text(markBox, mark, parts.Glyph(l.unit*0.55, ink))
	messageBox := parts.Box{X: box.X + 0.25*l.unit, Y: box.Y + 1.08*l.unit, W: box.W - 0.4*l.unit, H: 0.42 * l.unit}
	pen.Text(messageBox, message, parts.Type{Size: l.unit * 0.32, Color: ink})
}

func (t *Tab) drawNewLine(pen *parts.Pen, l tableLayout) {
	box := l.row(len(l.lines))
	pen.Outline(box, 8, 1, look.Faded(look.White, 0.3))
	style := parts.Type{Size: l.unit * 0.32, Color: look.Faded(look.White, 0.7), Align: fyne.TextAlignCenter}
	pen.Text(box.Inset(l.unit*0.4), t.s.T("dice.new-line"), style)
}

// drawCursor shows where the next piece will go, and the piece being dragged.
func (t *Tab) drawCursor(pen *parts.Pen, l tableLayout) {
	input := t.input
	gap, show := l.clamp(input.cursor), true
	if input.dragged != 0 {
		gap, show = l.gapAt(input.pointer)
	}
	if show {
		cell, ink := l.cell(gap), look.Marker
		if !t.board.Focused() && input.dragged == 0 {
			ink = look.Faded(ink, 0.55)
		}
		pen.Fill(parts.Box{X: cell.X - 1.5, Y: cell.Y, W: 3, H: cell.H}, 1.5, ink)
	}
	if input.dragged != 0 {
		cell := parts.Box{X: input.pointer.X - l.unit/2, Y: input.pointer.Y - l.unit/2, W: l.unit, H: l.unit}
		pen.Fill(cell.Moved(2, 4), l.unit*0.2, look.Shadow)
		drawPiece(pen, cell, input.dragged)
	}
}
