package mojitab

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// tileColors are the colours of a tile.
type tileColors struct{ face, rim, ink color.NRGBA }

var (
	givenTile  = tileColors{look.Fixed(0x35599c), look.Fixed(0x203a6b), look.White}
	playedTile = tileColors{look.Fixed(0xfff8e6), look.Fixed(0xcdb585), look.Ink}
	newestTile = tileColors{look.Marker, look.Fixed(0xb88a00), look.Ink}
	accent     = look.Fixed(0xe2482d)
)

func backdrop() color.NRGBA { return look.ByShade(0xcfe6f2, 0x1c2c3b) }
func caption() color.NRGBA  { return look.ByShade(0x34505f, 0xb4c9d8) }

func drawTile(pen *parts.Pen, cell parts.Box, letter rune, colors tileColors) {
	box, radius := cell.Inset(cell.W*0.04), cell.W*0.16
	pen.Fill(box, radius, colors.rim)
	box.H -= cell.W * 0.06
	pen.Fill(box.Inset(1), radius, colors.face)
	pen.Text(box, string(letter), parts.Glyph(cell.W*0.6, colors.ink))
}

// drawPendingLetter draws a letter that is not placed yet, with a sign in its corner.
func drawPendingLetter(pen *parts.Pen, cell parts.Box, letter rune, sign string, ink color.NRGBA) {
	pen.Fill(cell.Inset(cell.W*0.04+1), cell.W*0.16, look.ByShade(0xf4fafd, 0x394e60))
	letterType := parts.Type{Size: cell.W * 0.52, Color: ink, Align: fyne.TextAlignCenter}
	pen.Text(cell.Moved(cell.W*0.04, cell.H*0.04), string(letter), letterType)
	corner := parts.Box{X: cell.X + cell.W*0.1, Y: cell.Y + cell.H*0.07, W: cell.W * 0.8, H: cell.H * 0.22}
	pen.Text(corner, sign, parts.Type{Size: cell.W * 0.22, Color: ink, Bold: true})
}

// draw draws the board as the mode wants it, with the cursor and the letter being dragged.
func (t *Tab) draw(pen *parts.Pen) {
	if t.state.Mode == puzzleMode && t.view.own.game == nil {
		pen.Fill(pen.Whole(), 10, backdrop()) // the puzzle, or its words, are on their way
		if t.puzzleWords == nil {
			pen.Text(pen.Whole(), t.s.T("dict.loading"), parts.Glyph(theme.TextSize(), caption()))
		}
		return
	}
	l := t.layout()
	t.drawBoard(pen, l.grid)
	switch t.state.Mode {
	case stepMode:
		t.drawMoveCard(pen, l.card)
		return
	case playMode, puzzleMode:
		l.rack.draw(pen, t.scoresAtCursor())
	}
	cell, ink := l.grid.cell(t.input.cursor), accent
	if !t.board.Focused() {
		ink = look.Faded(ink, 0.5)
	}
	if t.input.romaji != "" {
		pen.Fill(cell.Inset(2), cell.W*0.16, look.White)
		pen.Text(cell, t.input.romaji, parts.Glyph(cell.W*0.45, look.Ink))
	}
	pen.Outline(cell, cell.W*0.18, max(l.grid.unit*0.06, 2.5), ink)
	if t.input.dragged != 0 {
		cell.W, cell.H = l.grid.unit, l.grid.unit
		cell.X, cell.Y = t.input.pointer.X-cell.W/2, t.input.pointer.Y-cell.H/2
		drawTile(pen, cell, t.input.dragged, newestTile)
	}
}

// turnsOnBoard are the moves to draw, and the one to point out, if any.
func (t *Tab) turnsOnBoard() (turns []mojipittan.Turn, newest *mojipittan.Turn) {
	turns = t.view.own.turns
	switch {
	case t.state.Mode == drawMode:
		return nil, nil
	case t.state.Mode == stepMode && t.step() == 0:
		return t.shownPlay().turns, nil
	case t.state.Mode == stepMode:
		turns = t.shownPlay().turns[:t.step()]
	}
	if len(turns) > 0 {
		newest = &turns[len(turns)-1]
	}
	return turns, newest
}

func (t *Tab) drawBoard(pen *parts.Pen, g grid) {
	turns, newest := t.turnsOnBoard()
	pen.Fill(g.box, 10, backdrop())
	drawNumbers(pen, g, newest)
	drawCells(pen, g, t.drawing())
	if t.state.Mode != puzzleMode {
		t.drawPins(pen, g)
	}
	t.drawChoices(pen, g)
	for i, turn := range turns {
		box, colors := g.cell(square{turn.Row, turn.Col}), playedTile
		if newest != nil && i == len(turns)-1 {
			colors = newestTile
		}
		corner := parts.Box{X: box.X + box.W*0.1, Y: box.Y + box.H*0.05, W: box.W * 0.8, H: box.H * 0.22}
		if newest != nil {
			drawTile(pen, box, turn.Letter, colors)
		} else {
			drawTile(pen, box, ' ', colors)
			pen.Text(box.Moved(box.W*0.05, box.H*0.08), string(turn.Letter), parts.Glyph(box.W*0.52, colors.ink))
			order := strconv.Itoa(i + 1)
			if isRisky(turn) {
				order += riskMark
			}
			pen.Text(corner, order, parts.Type{Size: g.unit * 0.22, Color: look.Fixed(0xb3321b), Bold: true})
		}
		if t.view.Board[turn.Row][turn.Col] == mojipittan.Marked {
			pen.Text(corner, "★", parts.Type{Size: g.unit * 0.21, Color: look.Fixed(0xc87500), Align: fyne.TextAlignTrailing})
		}
	}
	if newest != nil {
		drawWords(pen, g, newest.Words)
	}
}

// drawCells draws a stage as it starts. Blocked cells are blank, unless walls are wanted.
func drawCells(pen *parts.Pen, g grid, walls bool) {
	for row, cells := range g.stage.Board {
		for col, cell := range cells {
			if area := g.stage.AreaAt(row, col); area.Row != row || area.Col != col {
				continue
			}
			box := g.cell(square{row, col})
			switch {
			case cell.IsLetter():
				drawTile(pen, box, rune(cell), givenTile)
			case cell.IsEmpty():
				pen.Fill(box.Inset(g.unit*0.04), g.unit*0.16, look.ByShade(0x8db4c9, 0x5c7589))
				pen.Fill(box.Inset(g.unit*0.04+1), g.unit*0.16, look.ByShade(0xf4fafd, 0x394e60))
			case walls:
				pen.Fill(box.Inset(g.unit*0.04), g.unit*0.08, look.ByShade(0x6a7f8c, 0x0b1219))
				pen.Text(box, "×", parts.Glyph(g.unit*0.4, look.ByShade(0x9db0bb, 0x4a5b69)))
			}
			if cell == mojipittan.Marked {
				pen.Text(box, "★", parts.Glyph(g.unit*0.5, look.Fixed(0xf09a1a)))
			}
		}
	}
}

// drawNumbers numbers the rows and columns, and marks those of a move.
func drawNumbers(pen *parts.Pen, g grid, move *mojipittan.Turn) {
	number := func(box parts.Box, i int, marked bool) {
		style := parts.Type{Size: min(g.unit*0.36, 26*look.Scale()), Color: caption(), Align: fyne.TextAlignCenter}
		if marked {
			pen.Fill(box.Inset(g.unit*0.03), g.unit, look.Marker)
			style.Bold, style.Color = true, look.Ink
		}
		pen.Text(box, strconv.Itoa(i+1), style)
	}
	side := g.unit * 0.58
	for row := range g.rows {
		cell := g.area(mojipittan.Area{Row: row, Size: 1})
		box := parts.Box{X: cell.X - side, Y: cell.Y + (g.unit-side)/2, W: side, H: side}
		number(box, row, move != nil && move.Row == row)
	}
	for col := range g.cols {
		cell := g.area(mojipittan.Area{Col: col, Size: 1})
		box := parts.Box{X: cell.X + g.unit*0.12, Y: cell.Y - side, W: g.unit * 0.76, H: side}
		number(box, col, move != nil && move.Col == col)
	}
}

// drawWords rings the cells that a move's words cover, across and down.
func drawWords(pen *parts.Pen, g grid, words []mojipittan.Word) {
	ring := func(box parts.Box) {
		pen.Outline(box, g.unit*0.2, max(g.unit*0.05, 2), look.ByShade(0x1d8a42, 0x62cf85))
	}
	for _, down := range []bool{false, true} {
		var areas []mojipittan.Area
		for _, word := range words {
			if word.Down == down {
				areas = append(areas, g.stage.AreasOf(word)...)
			}
		}
		slices.SortFunc(areas, func(a, b mojipittan.Area) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
		areas = slices.Compact(areas)
		if slices.ContainsFunc(areas, func(a mojipittan.Area) bool { return a.Size > 1 }) {
			for _, area := range areas { // words may bend there, so no one ring would fit them
				ring(g.area(area))
			}
		} else if len(areas) > 0 {
			first, last := g.area(areas[0]), g.area(areas[len(areas)-1])
			ring(parts.Box{X: first.X, Y: first.Y, W: last.X + last.W - first.X, H: last.Y + last.H - first.Y})
		}
	}
}

// riskMark stands beside a move that the game may well refuse.
const riskMark = "▲"

func isRisky(turn mojipittan.Turn) bool { return turn.Risk >= 0.05 }

func riskColor() color.NRGBA { return look.ByShade(0xb3321b, 0xff9c85) }
