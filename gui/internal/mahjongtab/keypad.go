package mahjongtab

import (
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// keypadColumns fits the digits, the 10 and n in the first row.
const keypadColumns = 12

// backspaceKey stands for the key that takes a tile back.
const backspaceKey mahjong.Tile = 0

func (t *Tab) keypadKeys() mahjong.Hand {
	keys := t.state.Rules.Kinds()
	if !slices.Contains(keys, mahjong.Open) {
		keys = append(keys, mahjong.Open)
	}
	return append(keys, mahjong.Close, backspaceKey)
}

func (t *Tab) keypadGrid(size fyne.Size) grid {
	rows := (len(t.keypadKeys()) + keypadColumns - 1) / keypadColumns
	box := parts.Box{W: size.Width, H: size.Height}
	return newGrid(box, rows*keypadColumns, rows, rows, keypadTileWidth*look.Scale())
}

func (t *Tab) newKeypad() *parts.Board {
	b := t.newBoard(fyne.NewSize(280, 104/look.Scale()), t.drawKeypad)
	at := func(point fyne.Position, press func(mahjong.Tile)) {
		for i, key := range t.keypadKeys() {
			if t.keypadGrid(b.Size()).cell(i).Holds(point) {
				press(key)
			}
		}
	}
	b.OnTap = func(point fyne.Position) {
		at(point, func(key mahjong.Tile) {
			if key == backspaceKey {
				t.key(fyne.KeyBackspace)
			} else {
				t.add(key)
			}
		})
	}
	b.OnSecondTap = func(point fyne.Position) {
		at(point, func(key mahjong.Tile) {
			if t.state.Mode == adviceMode && t.state.Rules.Count(key) > 0 {
				t.s.Edit(func() { t.state.addSeen(key) })
			}
		})
	}
	return b
}

func (t *Tab) drawKeypad(pen *parts.Pen) {
	g := t.keypadGrid(pen.Size)
	for i, key := range t.keypadKeys() {
		place, face := g.tile(i), key.Face()
		if key != backspaceKey && t.state.Rules.Count(key) > 0 {
			drawTile(pen, place, key)
			continue
		}
		if key == backspaceKey {
			face = "←"
		}
		pen.Fill(place, place.W*0.14, look.ByShade(0xdcdfe5, 0x41444d))
		pen.Text(place, face, parts.Glyph(place.W*0.55, look.ByShade(0x26262b, 0xeeeef0)))
	}
}
