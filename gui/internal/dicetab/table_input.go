package dicetab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/engine/dice"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

// A place is a piece of a line, or the gap before it.
type place struct{ row, at int }

const (
	trayRow = -1      // at is then a slot of the tray
	farAway = 1 << 20 // a row or gap that clamps to the last
)

// hand is where the player is on the felt. It is not saved.
type hand struct {
	cursor  place
	held    byte // the piece being dragged, or 0
	from    place
	pointer fyne.Position
}

func (t *Tab) newFelt() *parts.Board {
	felt := parts.NewBoard(fyne.NewSize(280, 230), func(pen *parts.Pen) { t.drawFelt(pen, t.hand, true) })
	felt.OnTap, felt.OnSecondTap, felt.OnDrag, felt.OnDrop = t.tap, t.turn, t.drag, t.drop
	felt.OnRune, felt.OnKey = t.typed, t.key
	return felt
}

func (t *Tab) layout() layout {
	table, _ := t.state.sheet().table()
	return newLayout(t.felt.Size(), t.state.sheet().Rules, table.Equations)
}

// pieceAt finds the piece under a point, in the tray or laid.
func (t *Tab) pieceAt(point fyne.Position) (piece byte, from place) {
	l := t.layout()
	for i, piece := range []byte(traySlots(t.state.sheet())) {
		if piece != ' ' && l.slot(i).Holds(point) {
			return piece, place{trayRow, i}
		}
	}
	if from, ok := l.pieceAt(point); ok {
		return l.lines[from.row][from.at], from
	}
	return 0, place{}
}

// move takes a piece from one place to a gap. Either may be the tray.
func (t *Tab) move(piece byte, from, to place) {
	sheet := t.state.sheet()
	table, _ := sheet.table()
	lines := append(slices.Clone(table.Equations), "")
	if from.row != trayRow {
		lines[from.row] = lines[from.row][:from.at] + lines[from.row][from.at+1:]
		if to.row == from.row && to.at > from.at {
			to.at--
		}
	}
	cursor := from
	if to.row != trayRow {
		lines[to.row] = lines[to.row][:to.at] + string(piece) + lines[to.row][to.at:]
		cursor = place{to.row, to.at + 1}
	}
	if from.row != trayRow && lines[from.row] == "" { // that line is gone, and the later ones move up
		if cursor == from {
			cursor = place{row: farAway}
		} else if cursor.row > from.row {
			cursor.row--
		}
	}
	t.hand.cursor, table.Equations = cursor, lines
	t.s.Edit(func() { sheet.lay(table) })
}

func (t *Tab) moveCursor(to place) {
	t.hand.cursor = t.layout().clamp(to)
	t.felt.Refresh()
}

func (t *Tab) tap(point fyne.Position) {
	l := t.layout()
	switch piece, from := t.pieceAt(point); {
	case t.state.sheet().Table == "":
		for i, face := range []rune(faces) {
			if !l.key(i).Holds(point) {
				continue
			}
			if face == '←' {
				t.key(fyne.KeyBackspace)
			} else {
				t.typed(face)
			}
		}
	case piece == 0:
		if gap, ok := l.gapAt(point); ok {
			t.moveCursor(gap)
		}
	case from.row == trayRow:
		t.move(piece, from, l.clamp(t.hand.cursor))
	default:
		t.move(piece, from, place{row: trayRow})
	}
}

// turn turns a laid 6 into a 9 and back, where the rules allow it.
func (t *Tab) turn(point fyne.Position) {
	piece, from := t.pieceAt(point)
	if (piece == '6' || piece == '9') && from.row != trayRow && t.state.sheet().Rules.TurnSix {
		t.move('6'+'9'-piece, from, from)
	}
}

func (t *Tab) drag(from, to fyne.Position) {
	if t.state.sheet().Table != "" {
		t.hand.held, t.hand.from = t.pieceAt(from)
		t.hand.pointer = to
		t.felt.Refresh()
	}
}

func (t *Tab) drop(from, to fyne.Position) {
	t.hand.held = 0
	gap, onRows := t.layout().gapAt(to)
	switch piece, source := t.pieceAt(from); {
	case piece == 0 || t.state.sheet().Table == "" || !onRows && source.row == trayRow:
		t.felt.Refresh()
	case onRows:
		t.move(piece, source, gap)
	default:
		t.move(piece, source, place{row: trayRow})
	}
}

func (t *Tab) typed(r rune) {
	sheet := t.state.sheet()
	table, rolled := sheet.table()
	piece, ok := dice.Piece(r)
	switch {
	case r == ',' || r == '、':
		t.key(fyne.KeyReturn)
	case !ok:
	case !rolled:
		t.s.Type("text", func() {
			sheet.write(sheet.Typed + string(piece))
			if sheet.Table != "" {
				sheet.Typed = ""
			}
		})
	case strings.IndexByte(table.Tray(), piece) >= 0,
		sheet.Rules.TurnSix && (piece == '6' || piece == '9') && strings.ContainsAny(table.Tray(), "69"):
		t.move(piece, place{row: trayRow}, t.layout().clamp(t.hand.cursor))
	default:
		t.s.Say(t.s.T("dice-rule.pieces", i18n.Signs(string(piece))))
	}
}

func (t *Tab) key(name fyne.KeyName) {
	l, sheet := t.layout(), t.state.sheet()
	at := l.clamp(t.hand.cursor)
	takeBack := func(from place) {
		if from.at >= 0 && from.at < l.length(from.row) {
			t.move(0, from, place{row: trayRow})
		}
	}
	switch name {
	case fyne.KeyBackspace:
		if typed := []rune(sheet.Typed); sheet.Table == "" && len(typed) > 0 {
			t.s.Type("text", func() { sheet.write(string(typed[:len(typed)-1])) })
		} else if at.at == 0 && at.row > 0 {
			t.moveCursor(place{at.row - 1, farAway})
		} else {
			takeBack(place{at.row, at.at - 1})
		}
	case fyne.KeyDelete:
		takeBack(at)
	case fyne.KeyReturn, fyne.KeyEnter:
		t.moveCursor(place{row: farAway})
	case fyne.KeyLeft:
		t.moveCursor(place{at.row, at.at - 1})
	case fyne.KeyRight:
		t.moveCursor(place{at.row, at.at + 1})
	case fyne.KeyUp:
		t.moveCursor(place{at.row - 1, at.at})
	case fyne.KeyDown:
		t.moveCursor(place{at.row + 1, at.at})
	case fyne.KeyHome:
		t.moveCursor(place{at.row, 0})
	case fyne.KeyEnd:
		t.moveCursor(place{at.row, farAway})
	}
}
