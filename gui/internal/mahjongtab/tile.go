package mahjongtab

import (
	"image/color"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

const tileAspect = 1.38 // of height to width

var (
	felt    = look.Fixed(0x1f6b4a)
	wrong   = look.Fixed(0xff5a4d)
	wildInk = look.Fixed(0x1f7a3d)
)

func inkOf(tile mahjong.Tile) color.NRGBA {
	switch {
	case tile == mahjong.N:
		return wildInk
	case tile == mahjong.Equals:
		return look.Fixed(0xc4261d)
	case tile == mahjong.Ten || '0' <= tile && tile <= '9':
		return look.Ink
	}
	return look.Fixed(0x1f4fa8)
}

// drawTile draws an ivory face on its bamboo back.
func drawTile(pen *parts.Pen, box parts.Box, tile mahjong.Tile) {
	radius, face := box.W*0.14, box
	face.H *= 0.9
	pen.Fill(box, radius, look.Fixed(0xd9962e))
	pen.Fill(face, radius, look.Fixed(0xb9b09a))
	pen.Fill(face.Inset(1), radius, look.Fixed(0xfffcf0))
	if tile == mahjong.Point {
		pen.Fill(parts.Box{X: face.Middle().X, Y: face.Y + face.H*0.68}.Inset(-box.W*0.09), box.W, inkOf(tile))
	} else {
		pen.Text(face.Inset(2), tile.Face(), parts.Glyph(box.W*0.66, inkOf(tile)))
	}
}

// A grid sets tiles in as many rows as makes them largest, in the middle of a box.
type grid struct {
	first   parts.Box // the room of the first tile
	columns int
}

func newGrid(box parts.Box, count, leastRows, mostRows int) (best grid) {
	for rows := leastRows; rows <= mostRows; rows++ {
		columns := (count + rows - 1) / rows
		w := min(box.W/float32(columns), box.H/float32(rows)/tileAspect)
		if w > best.first.W*1.45 { // a hand reads best in one row
			middle := box.Middle()
			best = grid{parts.Box{X: middle.X - w*float32(columns)/2, Y: middle.Y - w*tileAspect*float32(rows)/2, W: w, H: w * tileAspect}, columns}
		}
	}
	best.columns = max(best.columns, 1)
	return best
}

func (g grid) room(i int) parts.Box {
	return g.first.Moved(float32(i%g.columns)*g.first.W, float32(i/g.columns)*g.first.H)
}

func (g grid) tile(i int) parts.Box { return g.room(i).Inset(g.first.W * 0.04) }
