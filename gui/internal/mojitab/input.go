package mojitab

import (
	"errors"

	"fyne.io/fyne/v2"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/mojiapp"
)

type square struct{ row, col int }

// A brush is what a click does to a cell while drawing.
type brush struct {
	name string
	cell mojipittan.Cell
}

var (
	letterBrush = brush{name: "letter"} // only moves the cursor
	largeBrush  = brush{name: "large"}
	brushes     = []brush{
		letterBrush, {"blocked", mojipittan.Blocked}, {"open", mojipittan.Open}, {"marked", mojipittan.Marked},
		largeBrush,
	}
)

// inputState is the state of the cursor, the keys and the pointer. It is not saved.
type inputState struct {
	mode    mode // in which the cursor was last placed
	cursor  square
	brush   brush
	romaji  string // a syllable half typed
	dragged rune   // a letter of the rack, or 0
	pointer fyne.Position

	padOn, padChosen bool // the kana pad is shown; the user has said whether it should be

	refused  error            // why the last click or key did nothing
	wordless *mojipittan.Move // the move, if that was for want of a word
}

func (t *Tab) newBoard() *parts.Board {
	b := parts.NewBoard(fyne.NewSize(240, 180), t.draw)
	b.OnTap, b.OnDrag, b.OnDrop, b.OnRune, b.OnKey = t.tap, t.drag, t.drop, t.typed, t.key
	b.OnSecondTap = func(point fyne.Position) {
		if at, ok := t.layout().grid.squareAt(point); ok && t.drawing() {
			t.toggle(at, mojipittan.Blocked)
		}
	}
	b.OnFocus = func() { t.typing = b }
	return b
}

func (t *Tab) drawing() bool { return t.state.Mode == drawMode || t.state.Mode == textMode }

func (t *Tab) playing() bool { return t.state.Mode == playMode || t.state.Mode == puzzleMode }

func (t *Tab) size() (rows, cols int) {
	rows, cols = t.view.Board.Size()
	return max(rows, 1), max(cols, 1)
}

func (t *Tab) onBoard(p square) square {
	rows, cols := t.size()
	return square{min(max(p.row, 0), rows-1), min(max(p.col, 0), cols-1)}
}

// placeCursor keeps the cursor on the board. As play begins it also takes it off a wall, which play does not show.
func (t *Tab) placeCursor() {
	at, begins := t.onBoard(t.input.cursor), t.playing() && t.input.mode != t.state.Mode
	if begins && len(t.view.Board) > 0 && t.view.Board[at.row][at.col] == mojipittan.Blocked {
		at = firstOpenCell(t.view.Board)
	}
	t.input.cursor, t.input.mode = at, t.state.Mode
}

// beside is the first square outside the cell at a square, in a direction.
func (t *Tab) beside(at square, down, right int) square {
	for area := t.view.AreaAt(at.row, at.col); area.Contains(at.row, at.col); {
		at = square{at.row + down, at.col + right}
	}
	return at
}

// moveCursor first settles a lone "n", which only the next key would tell from な.
func (t *Tab) moveCursor(to square) {
	if t.input.romaji == "n" {
		t.put('ん')
	}
	if to != t.input.cursor {
		t.input.refused, t.input.wordless = nil, nil
	}
	t.input.cursor, t.input.romaji = t.onBoard(to), ""
	t.showFault()
}

// paint sets a cell of the stage. A run of them is undone as one.
func (t *Tab) paint(at square, cell mojipittan.Cell) {
	rows, cols := t.size()
	t.s.Type("board", func() {
		t.state.change(func(w *work) {
			if len(w.Board) == 0 { // a text may have no rows yet
				w.Board = mojipittan.NewBoard(rows, cols)
			}
			w.Set(at.row, at.col, cell)
		})
	})
}

// toggle paints a cell, or opens it if it is that already.
func (t *Tab) toggle(at square, cell mojipittan.Cell) {
	if len(t.view.Board) > 0 && t.view.Board[at.row][at.col] == cell {
		cell = mojipittan.Open
	}
	t.paint(at, cell)
}

func (t *Tab) tap(point fyne.Position) {
	l := t.layout()
	at, onBoard := l.grid.squareAt(point)
	switch letter := l.rack.letterAt(point); {
	case letter != 0:
		t.put(letter)
	case !onBoard:
	case t.state.Mode == stepMode:
		t.stepToCell(at)
	default:
		t.moveCursor(at)
		if t.state.Mode == drawMode && t.input.brush == largeBrush {
			t.growCell(at)
		} else if t.state.Mode == drawMode && t.input.brush != letterBrush {
			t.toggle(at, t.input.brush.cell)
		}
	}
}

func (t *Tab) drag(from, to fyne.Position) {
	l := t.layout()
	t.input.dragged, t.input.pointer = l.rack.letterAt(from), to
	at, onBoard := l.grid.squareAt(to)
	if onBoard {
		t.input.cursor = at
	}
	if onBoard && t.state.Mode == drawMode && t.input.brush.cell != 0 {
		if start, ok := l.grid.squareAt(from); ok {
			t.paint(start, t.input.brush.cell)
		}
		t.paint(at, t.input.brush.cell)
	}
	t.board.Refresh()
}

func (t *Tab) drop(_, to fyne.Position) {
	letter := t.input.dragged
	t.input.dragged = 0
	if _, onBoard := t.layout().grid.squareAt(to); onBoard && letter != 0 {
		t.put(letter)
	}
	t.board.Refresh()
}

func (t *Tab) typed(r rune) {
	if t.state.Mode == stepMode || r == ' ' { // a space comes as a key too
		return
	}
	if t.state.Mode == puzzleMode && t.trainer.TypedRune(r) {
		return
	}
	var kana string
	kana, t.input.romaji = parts.Romaji(t.input.romaji, r)
	for _, letter := range dict.Fold(kana) {
		if !t.put(letter) || !t.drawing() {
			break
		}
	}
	t.board.Refresh()
}

// put draws or plays a character at the cursor, and reports whether it could.
func (t *Tab) put(r rune) bool {
	at, cell := t.input.cursor, mojipittan.Cell(r)
	switch {
	case t.drawing() && (cell.IsLetter() || cell.IsEmpty() || cell == mojipittan.Blocked):
		t.paint(at, cell)
		if rows, cols := t.size(); t.beside(at, 0, 1).col < cols {
			t.input.cursor = t.beside(at, 0, 1)
		} else if at.row+1 < rows {
			t.input.cursor = square{at.row + 1, 0}
		}
		return true
	case !cell.IsLetter():
		t.refuse(&mojipittan.Error{Cause: mojipittan.BadLetter, Row: at.row + 1, Col: at.col + 1, Text: string(r)})
	case t.view.own.game != nil:
		return t.play(mojipittan.Move{Row: at.row, Col: at.col, Letter: r})
	}
	return false
}

// play adds a move to the legal part of the player's own.
func (t *Tab) play(move mojipittan.Move) bool {
	game := t.view.own.game
	_, err := game.Try(move)
	if broken, ok := errors.AsType[*mojipittan.RuleError](err); ok {
		t.input.wordless = nil
		if isWordless(err) {
			t.input.wordless = &move
		}
		t.refuse(i18n.Errorf("moji.refused", mojiapp.BrokenRule(t.s.Lang, broken)))
		return false
	}
	t.edit(func(w *work) { w.Play = append(game.Moves(), move) })
	if t.state.Mode == puzzleMode {
		t.judgeAttempt()
	} else {
		t.keepOwnBest()
	}
	return true
}

func (t *Tab) takeBack() {
	t.edit(func(w *work) { w.Play = w.Play[:max(len(w.Play)-1, 0)] })
	if t.state.Mode == puzzleMode && t.view.own.game != nil {
		t.judgeAttempt()
	}
}

func (t *Tab) refuse(why error) {
	t.input.refused = why
	t.showFault()
}

func (t *Tab) key(name fyne.KeyName) {
	if t.state.Mode == stepMode {
		t.stepKey(name)
		return
	}
	at := t.input.cursor
	switch name {
	case fyne.KeyLeft:
		t.moveCursor(t.beside(at, 0, -1))
	case fyne.KeyRight, fyne.KeySpace:
		t.moveCursor(t.beside(at, 0, 1))
	case fyne.KeyUp:
		t.moveCursor(t.beside(at, -1, 0))
	case fyne.KeyDown:
		t.moveCursor(t.beside(at, 1, 0))
	case fyne.KeyReturn, fyne.KeyEnter:
		t.moveCursor(at)
	case fyne.KeyBackspace, fyne.KeyDelete:
		t.erase(name == fyne.KeyBackspace)
	}
}

// erase works as in text: Backspace on an open cell opens the one before.
func (t *Tab) erase(backwards bool) {
	switch at := t.input.cursor; {
	case t.input.romaji != "":
		t.input.romaji = ""
		t.board.Refresh()
	case !t.drawing():
		t.takeBack()
	default:
		if backwards && len(t.view.Board) > 0 && t.view.Board[at.row][at.col] == mojipittan.Open {
			t.input.cursor = t.onBoard(square{at.row, at.col - 1})
		}
		t.paint(t.input.cursor, mojipittan.Open)
	}
}
