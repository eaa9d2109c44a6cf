package mojitab

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A rackTile is a letter of the rack as it is shown.
type rackTile struct {
	letter rune
	count  int  // -1 for an unlimited letter
	waits  bool // it is not yet at the front of an ordered rack
}

// listedInOrder is how many letters of an ordered rack are shown.
const listedInOrder = 30

// rackTiles has a tile for each different letter, and a spent one keeps its place so that
// the others do not move. An ordered rack has a tile for each piece that is left.
func rackTiles(stage mojipittan.Stage, left string) (tiles []rackTile) {
	for _, letter := range dict.Letters {
		switch {
		case strings.ContainsRune(stage.Unlimited, letter):
			tiles = append(tiles, rackTile{letter: letter, count: -1})
		case stage.Queue == 0 && strings.ContainsRune(stage.Rack, letter):
			tiles = append(tiles, rackTile{letter: letter, count: strings.Count(left, string(letter))})
		}
	}
	if stage.Queue == 0 {
		return tiles
	}
	queue := slices.DeleteFunc([]rune(left), func(r rune) bool { return strings.ContainsRune(stage.Unlimited, r) })
	for i, letter := range queue[:min(len(queue), listedInOrder)] {
		tiles = append(tiles, rackTile{letter: letter, count: 1, waits: i >= stage.Queue})
	}
	return tiles
}

// lettersLeft is the rack after the moves on the board.
func (t *Tab) lettersLeft() string {
	left := t.view.Rack
	turns, _ := t.turnsOnBoard()
	if t.state.Mode == stepMode && t.step() == 0 {
		return left
	}
	for _, turn := range turns {
		left = strings.Replace(left, string(turn.Letter), "", 1)
	}
	return left
}

// A rack places tiles in rows, as large as its room allows.
type rack struct {
	box    parts.Box
	tiles  []rackTile
	perRow int
	unit   float32
}

const (
	rackMargin = 6
	rackRow    = 1.36 // in tiles: the tile, and the points below it
)

func newRack(tiles []rackTile, room fyne.Size) rack {
	r := rack{tiles: tiles, box: parts.Box{W: room.Width}}
	for r.perRow = 10; ; r.perRow++ {
		r.unit = (room.Width - 2*rackMargin) / float32(r.perRow)
		rows := max((len(tiles)+r.perRow-1)/r.perRow, 1)
		r.box.H = float32(rows)*rackRow*r.unit + 2*rackMargin
		if r.box.H <= room.Height || r.perRow >= len(tiles) {
			return r
		}
	}
}

func (r rack) tile(i int) parts.Box {
	left := r.box.X + (r.box.W-float32(min(r.perRow, len(r.tiles)))*r.unit)/2
	top := r.box.Y + rackMargin + float32(i/r.perRow)*rackRow*r.unit
	return parts.Box{X: left + float32(i%r.perRow)*r.unit, Y: top, W: r.unit, H: r.unit}
}

// letterAt is the letter of the tile under a point, or 0.
func (r rack) letterAt(point fyne.Position) rune {
	for i, tile := range r.tiles {
		if r.tile(i).Holds(point) {
			return tile.letter
		}
	}
	return 0
}

// draw marks the letters that have a score.
func (r rack) draw(pen *parts.Pen, scores map[rune]string) {
	pen.Fill(r.box, 10, backdrop())
	for i, tile := range r.tiles {
		box, colors := r.tile(i), playedTile
		switch {
		case tile.count == 0:
			pen.Text(box, string(tile.letter), parts.Glyph(r.unit*0.6, look.Faded(caption(), 0.3)))
			continue
		case tile.waits:
			pen.Text(box, string(tile.letter), parts.Type{Size: r.unit * 0.55, Color: caption(), Align: fyne.TextAlignCenter})
			continue
		case scores[tile.letter] != "":
			colors = newestTile
			below := parts.Box{X: box.X, Y: box.Y + box.H*0.96, W: box.W, H: box.H * (rackRow - 1)}
			pen.Text(below, scores[tile.letter], parts.Glyph(r.unit*0.3, caption()))
		}
		drawTile(pen, box, tile.letter, colors)
		drawCount(pen, box, tile.count)
	}
}

// drawCount draws at the left, since the top right of a kana may hold its ゛.
func drawCount(pen *parts.Pen, tile parts.Box, count int) {
	if count == 1 {
		return
	}
	side := max(tile.W*0.38, 12)
	badge := parts.Box{X: tile.X - side*0.15, Y: tile.Y - side*0.35, W: side * 1.1, H: side}
	pen.Fill(badge, side, givenTile.face)
	pen.Text(badge, countText(count), parts.Glyph(side*0.8, look.White))
}

// scoresAtCursor is what each letter would score there. A puzzle leaves that to the player.
func (t *Tab) scoresAtCursor() map[rune]string {
	scores := map[rune]string{}
	if game := t.view.own.game; game != nil && t.state.Mode == playMode {
		for _, turn := range game.LegalAt(t.input.cursor.row, t.input.cursor.col) {
			scores[turn.Letter] = t.s.Number(turn.Score)
		}
	}
	return scores
}

// The rack beside the board, while drawing or stepping, is plain letters with their counts.
const summaryWidth, summaryHeight = 29, 19 // of one letter, at a text scale of 1

func (t *Tab) summaryTiles() []rackTile {
	return slices.DeleteFunc(rackTiles(t.view.Stage, t.lettersLeft()), func(tile rackTile) bool { return tile.count == 0 })
}

func summaryColumns(width float32) int {
	return max(int((width-rackMargin)/(summaryWidth*look.Scale())), 1)
}

// summaryRackHeight is for the whole rack, so that the list below does not move at each step.
func (t *Tab) summaryRackHeight(width float32) float32 {
	columns := summaryColumns(width)
	rows := (len(rackTiles(t.view.Stage, t.view.Rack)) + columns - 1) / columns
	return float32(rows)*summaryHeight + rackMargin
}

func (t *Tab) drawSummaryRack(pen *parts.Pen) {
	pen.Fill(pen.Whole(), 6, backdrop())
	columns, w, h := summaryColumns(pen.Size.Width), summaryWidth*look.Scale(), summaryHeight*look.Scale()
	for i, tile := range t.summaryTiles() {
		box := parts.Box{X: rackMargin + float32(i%columns)*w, Y: rackMargin/2 + float32(i/columns)*h, W: w, H: h}
		letter, count := box.Split(0.5)
		style := parts.Type{Size: theme.TextSize(), Color: theme.Color(theme.ColorNameForeground), Bold: !tile.waits}
		pen.Text(letter, string(tile.letter), style)
		if t.view.Queue == 0 || tile.count < 0 {
			pen.Text(count.Moved(0, h*0.1), countText(tile.count), parts.Type{Size: theme.CaptionTextSize(), Color: caption()})
		}
	}
}

func countText(count int) string {
	if count < 0 {
		return "∞"
	}
	return strconv.Itoa(count)
}
