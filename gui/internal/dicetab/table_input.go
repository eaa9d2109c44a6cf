package dicetab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"kaiseki/engine/dice"
	"kaiseki/internal/app/i18n"
)

// A place is a piece of a line, or the gap before it.
type place struct{ row, at int }

const (
	trayRow = -1      // at is then a slot of the tray
	last    = 1 << 20 // a row or gap that clamps to the last
)

// inputState is the state of the pointer and the cursor on the board. It is not saved.
type inputState struct {
	cursor      place
	dragged     byte // the piece, or 0
	draggedFrom place
	pointer     fyne.Position
	counting    bool // a digit on the scoreboard continues the count
}

func newInputState() inputState { return inputState{cursor: place{row: last}} }

func (s inputState) isDragging(from place) bool { return s.dragged != 0 && s.draggedFrom == from }

func (t *Tab) tableLayout() tableLayout {
	editor := t.state.editor()
	return newTableLayout(t.board.Size(), editor.Rules, editor.Table.Equations)
}

// pieceAt finds the piece under a point, in the tray or laid. It is 0 unless a roll is in view.
func (t *Tab) pieceAt(point fyne.Position) (piece byte, from place) {
	l, editor := t.tableLayout(), t.state.editor()
	if t.state.showsScoreboard() || !editor.HasRoll() {
		return 0, place{}
	}
	for i, piece := range []byte(traySlots(editor)) {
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
	editor := t.state.editor()
	lines := append(slices.Clone(editor.Table.Equations), "")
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
			cursor = place{row: last}
		} else if cursor.row > from.row {
			cursor.row--
		}
	}
	t.input.cursor = cursor
	t.s.Edit(func() { editor.setTable(dice.Table{Roll: editor.Table.Roll, Equations: lines}) })
	t.reportAttempt()
}

func (t *Tab) moveCursor(to place) {
	t.input.cursor = t.tableLayout().clamp(to)
	t.board.Refresh()
}

func (t *Tab) tapTable(point fyne.Position) {
	l := t.tableLayout()
	switch piece, from := t.pieceAt(point); {
	case !t.state.editor().HasRoll():
		t.tapKeypad(l, point)
	case piece == 0:
		if gap, ok := l.gapAt(point); ok {
			t.moveCursor(gap)
		}
	case from.row == trayRow:
		t.move(piece, from, l.clamp(t.input.cursor))
	default:
		t.move(piece, from, place{row: trayRow})
	}
}

func (t *Tab) tapKeypad(l tableLayout, point fyne.Position) {
	for i, label := range keypad {
		switch {
		case !l.key(i).Holds(point):
		case label == '←':
			t.keyOnTable(fyne.KeyBackspace)
		default:
			t.typeOnTable(label)
		}
	}
}

// turnSix turns a laid 6 into a 9 and back, where the rules allow it.
func (t *Tab) turnSix(point fyne.Position) {
	piece, from := t.pieceAt(point)
	if (piece == '6' || piece == '9') && from.row != trayRow && t.state.editor().Rules.TurnSix {
		t.move('6'+'9'-piece, from, from)
	}
}

func (t *Tab) drag(from, to fyne.Position) {
	t.input.dragged, t.input.draggedFrom = t.pieceAt(from)
	t.input.pointer = to
	t.board.Refresh()
}

func (t *Tab) drop(from, to fyne.Position) {
	t.input.dragged = 0
	gap, onRows := t.tableLayout().gapAt(to)
	switch piece, source := t.pieceAt(from); {
	case piece == 0 || !onRows && source.row == trayRow:
		t.board.Refresh()
	case onRows:
		t.move(piece, source, gap)
	default:
		t.move(piece, source, place{row: trayRow})
	}
}

func (t *Tab) typeOnTable(r rune) {
	editor := t.state.editor()
	tray := editor.Table.Tray()
	piece, isPiece := dice.Piece(r)
	turnable := editor.Rules.TurnSix && (piece == '6' || piece == '9') && strings.ContainsAny(tray, "69")
	switch {
	case t.state.Mode == puzzleMode && t.trainer.TypedRune(r):
	case !editor.HasRoll() && (isPiece || piece == ',' || piece == ' '):
		t.typeBeforeRoll(editor.Typed + string(piece))
	case piece == ',':
		t.moveCursor(place{row: last})
	case !isPiece:
	case strings.IndexByte(tray, piece) >= 0 || turnable:
		t.move(piece, place{row: trayRow}, t.tableLayout().clamp(t.input.cursor))
	default:
		t.s.Say(t.s.T("dice-rule.pieces", i18n.Signs(string(piece))))
	}
}

// typeBeforeRoll collects text until it has all the dice, and then shows it in its standard form.
func (t *Tab) typeBeforeRoll(text string) {
	editor := t.state.editor()
	t.input = newInputState()
	t.s.Type("text", func() {
		remark := editor.Remark
		editor.setText(text)
		editor.Remark = remark
		if editor.HasRoll() {
			editor.Typed = ""
		}
	})
}

func (t *Tab) keyOnTable(name fyne.KeyName) {
	at := t.tableLayout().clamp(t.input.cursor)
	switch name {
	case fyne.KeyBackspace:
		t.backspace(at)
	case fyne.KeyDelete:
		t.takeBack(at)
	case fyne.KeyReturn, fyne.KeyEnter:
		t.endLine(at)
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
		t.moveCursor(place{at.row, last})
	}
}

// endLine goes on to a new line. In a match, ending an empty one closes the table.
func (t *Tab) endLine(cursor place) {
	switch editor := t.state.editor(); {
	case !editor.HasRoll() && editor.Typed != "":
		t.typeOnTable(',')
	case t.state.Mode == matchMode && cursor.row == len(editor.Table.Equations):
		t.closeTable()
	default:
		t.moveCursor(place{row: last})
	}
}

func (t *Tab) backspace(cursor place) {
	editor := t.state.editor()
	switch typed := []rune(editor.Typed); {
	case !editor.HasRoll() && len(typed) > 0:
		t.typeBeforeRoll(string(typed[:len(typed)-1]))
	case cursor.at == 0 && cursor.row > 0:
		t.moveCursor(place{cursor.row - 1, last})
	default:
		t.takeBack(place{cursor.row, cursor.at - 1})
	}
}

func (t *Tab) takeBack(from place) {
	if from.at >= 0 && from.at < t.tableLayout().length(from.row) {
		t.move(0, from, place{row: trayRow})
	}
}
