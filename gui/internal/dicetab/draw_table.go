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

var chalk = look.Faded(look.White, 0.85)

// drawFelt draws the sheet in view. A live one has the cursor, and what invites a click.
func (t *Tab) drawFelt(pen *parts.Pen, hand hand, live bool) {
	sheet := t.state.sheet()
	table, rolled := sheet.table()
	l := newLayout(pen.Size, sheet.Rules, table.Equations)
	pen.Fill(pen.Whole(), 10, look.ByShade(0x2e6b4f, 0x1f4735))
	pen.Fill(l.tray, 8, look.Faded(look.Ink, 0.22))
	for i, piece := range []byte(traySlots(sheet)) {
		if piece == ' ' || hand.held != 0 && hand.from == (place{trayRow, i}) {
			drawGap(pen, l.slot(i))
		} else {
			drawPiece(pen, l.slot(i), piece)
		}
	}
	if !rolled {
		if live {
			t.drawKeys(pen, l)
		}
		return
	}

	faults := dice.Check(table).Faults
	for row := range table.Equations {
		var fault *dice.Fault
		if i := slices.IndexFunc(faults, func(f dice.Fault) bool { return f.Equation == row }); i >= 0 {
			fault = &faults[i]
		}
		t.drawLine(pen, l, table, row, fault, hand)
	}
	if !live {
		return
	}
	spare := l.row(len(table.Equations))
	pen.Outline(spare, 8, 1, look.Faded(look.White, 0.3))
	pen.Text(spare.Inset(l.unit*0.4), t.s.T("dice.new-line"), parts.Type{Size: l.unit * 0.32, Color: look.Faded(look.White, 0.7), Align: fyne.TextAlignCenter})
	drawCursor(pen, l, hand, t.felt.Focused())
}

// traySlots has a byte for each piece of the sheet: the piece if it lies in the
// tray, or a space. Before there is a roll, it has the dice typed so far.
func traySlots(s *sheet) string {
	table, rolled := s.table()
	if !rolled {
		var digits, ops string
		for _, typed := range s.Typed {
			if piece, ok := dice.Piece(typed); ok && '0' <= piece && piece <= '9' {
				digits += string(piece)
			} else if ok && piece != '=' {
				ops += string(piece)
			}
		}
		padded := func(dice string, n int) string { return (dice + strings.Repeat(" ", n))[:n] }
		return padded(digits, s.Rules.Digits) + padded(ops, s.Rules.Operators) + strings.Repeat("=", s.Rules.Chips)
	}
	slots, tray := []byte(table.Roll.Pieces()), table.Tray()
	for i, piece := range slices.Backward(slots) {
		if rest, ok := strings.CutSuffix(tray, string(piece)); ok {
			tray = rest
		} else {
			slots[i] = ' '
		}
	}
	return string(slots)
}

func (t *Tab) drawKeys(pen *parts.Pen, l layout) {
	pen.Text(parts.Box{X: l.rows.X, Y: l.rows.Y, W: l.rows.W, H: l.unit}, t.s.T("dice.pick-faces"), parts.Glyph(l.unit*0.36, chalk))
	for i, face := range []rune(faces) {
		if key := l.key(i).Inset(2); face == '←' {
			drawGap(pen, key)
			pen.Text(key, "←", parts.Glyph(key.W*0.45, chalk))
		} else {
			drawPiece(pen, key, byte(face))
		}
	}
}

// drawLine draws one equation and the referee's word on it.
func (t *Tab) drawLine(pen *parts.Pen, l layout, table dice.Table, row int, fault *dice.Fault, hand hand) {
	line, box := table.Equations[row], l.row(row)
	pen.Fill(box, 8, look.Faded(look.White, 0.07))
	for at, piece := range []byte(line) {
		if here := (place{row, at}); hand.held != 0 && hand.from == here {
			drawGap(pen, l.cell(here))
		} else {
			drawPiece(pen, l.cell(here), piece)
		}
	}
	mark, message := "✓", ""
	var ink color.Color = look.Fixed(0xa5f0b8)
	switch {
	case fault == nil:
	case fault.Rule == dice.RuleSyntax && fault.End == len(line) && (!strings.Contains(line, "=") || fault.Start == len(line)-1):
		mark, message, ink = "…", t.s.T("dice.unfinished"), chalk
	default:
		mark, message, ink = "×", diceapp.Fault(t.s.Lang, table, *fault), rose
		first := l.cell(place{row, fault.Start})
		first.W *= float32(fault.End - fault.Start)
		pen.Outline(first.Inset(-1), l.unit*0.18, 3, look.Fixed(0xff5a4d))
	}
	pen.Text(parts.Box{X: box.X + box.W - 0.8*l.unit, Y: box.Y, W: 0.8 * l.unit, H: 1.1 * l.unit}, mark, parts.Glyph(l.unit*0.55, ink))
	pen.Text(parts.Box{X: box.X + 0.25*l.unit, Y: box.Y + 1.08*l.unit, W: box.W - 0.4*l.unit, H: 0.42 * l.unit}, message, parts.Type{Size: l.unit * 0.32, Color: ink})
}

// drawCursor shows where the next piece will go, and the piece being dragged.
func drawCursor(pen *parts.Pen, l layout, hand hand, focused bool) {
	gap, show := l.clamp(hand.cursor), true
	if hand.held != 0 {
		gap, show = l.gapAt(hand.pointer)
	}
	if show {
		cell, ink := l.cell(gap), look.Marker
		if !focused && hand.held == 0 {
			ink = look.Faded(ink, 0.55)
		}
		pen.Fill(parts.Box{X: cell.X - 1.5, Y: cell.Y, W: 3, H: cell.H}, 1.5, ink)
	}
	if hand.held != 0 {
		cell := parts.Box{X: hand.pointer.X - l.unit/2, Y: hand.pointer.Y - l.unit/2, W: l.unit, H: l.unit}
		pen.Fill(cell.Moved(2, 4), l.unit*0.2, look.Shadow)
		drawPiece(pen, cell, hand.held)
	}
}
