package mahjongtab

import (
	"slices"

	"fyne.io/fyne/v2"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// padRow is the digits, the 10 and n, which make the first row of keys.
const padRow = 12

// erase stands for the key that takes a tile back.
const erase mahjong.Tile = 0

func (t *Tab) padKeys() mahjong.Hand {
	keys := t.state.Rules.Kinds()
	if !slices.Contains(keys, mahjong.Open) {
		keys = append(keys, mahjong.Open)
	}
	return append(keys, mahjong.Close, erase)
}

func (t *Tab) padGrid(size fyne.Size) grid {
	rows := (len(t.padKeys()) + padRow - 1) / padRow
	return newGrid(parts.Box{W: size.Width, H: size.Height}, rows*padRow, rows, rows)
}

func (t *Tab) newPad() *parts.Board {
	b := parts.NewBoard(fyne.NewSize(280, 104/look.Scale()), t.drawPad)
	b.OnRune, b.OnKey = t.typed, t.key
	at := func(point fyne.Position, press func(mahjong.Tile)) {
		for i, key := range t.padKeys() {
			if t.padGrid(b.Size()).room(i).Holds(point) {
				press(key)
			}
		}
	}
	b.OnTap = func(point fyne.Position) {
		at(point, func(key mahjong.Tile) {
			if key == erase {
				t.key(fyne.KeyBackspace)
			} else {
				t.add(key)
			}
		})
	}
	b.OnSecondTap = func(point fyne.Position) {
		at(point, func(key mahjong.Tile) {
			if t.state.Mode == adviceMode && t.state.Rules.Count(key) > 0 {
				t.s.Edit(func() { t.state.Seen += key.String() })
			}
		})
	}
	return b
}

func (t *Tab) drawPad(pen *parts.Pen) {
	g := t.padGrid(pen.Size)
	for i, key := range t.padKeys() {
		place, face := g.tile(i), key.Face()
		if key != erase && t.state.Rules.Count(key) > 0 {
			drawTile(pen, place, key)
			continue
		}
		if key == erase {
			face = "←"
		}
		pen.Fill(place, place.W*0.14, look.ByShade(0xdcdfe5, 0x41444d))
		pen.Text(place, face, parts.Glyph(place.W*0.55, look.ByShade(0x26262b, 0xeeeef0)))
	}
}
