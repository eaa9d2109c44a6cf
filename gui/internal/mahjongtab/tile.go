package mahjongtab

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/mahjong"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

const tileAspect = 1.38 // of height to width

// The largest tiles, and the heights that hold them, at a text scale of 1. In a large window
// the room goes to the scores.
const (
	rackTileWidth, rackHeight     = 64, 140
	keypadTileWidth, keypadHeight = 44, 124
)

var (
	rackColor  = look.Fixed(0x1f6b4a)
	faultColor = look.Fixed(0xff5a4d)
	nColor     = look.Fixed(0x1f7a3d)
)

func foreground() color.Color { return theme.Color(theme.ColorNameForeground) }
func cardColor() color.Color  { return look.ByShade(0xf4f1e6, 0x2a2c33) }
func bodyText() parts.Type    { return parts.Type{Size: theme.TextSize(), Color: foreground()} }

func tileColor(tile mahjong.Tile) color.NRGBA {
	switch {
	case tile == mahjong.N:
		return nColor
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
	// The font's ., ^ and √ are too faint for a tile.
	strokes := func(xy ...float32) {
		point := func(i int) fyne.Position { return fyne.NewPos(face.X+xy[i]*face.W, face.Y+xy[i+1]*face.H) }
		for i := 2; i < len(xy); i += 2 {
			pen.Stroke(point(i-2), point(i), box.W*0.07, tileColor(tile))
		}
	}
	switch tile {
	case mahjong.Point:
		pen.Fill(parts.Box{X: face.Middle().X, Y: face.Y + face.H*0.68}.Inset(-box.W*0.09), box.W, tileColor(tile))
	case mahjong.Power:
		strokes(0.27, 0.58, 0.5, 0.28, 0.73, 0.58)
	case mahjong.Root:
		strokes(0.15, 0.58, 0.26, 0.52, 0.4, 0.76, 0.56, 0.26, 0.86, 0.26)
	default:
		pen.Text(face.Inset(2), tile.Face(), parts.Glyph(box.W*0.66, tileColor(tile)))
	}
}

// A grid places tiles in as many rows as makes them largest, in the middle of a box.
type grid struct {
	first   parts.Box // the cell of the first tile
	columns int
	apart   int // if not 0, the tile that a gap comes before
}

func newGrid(box parts.Box, count, leastRows, mostRows int, widest float32) (best grid) {
	for rows := leastRows; rows <= mostRows; rows++ {
		columns := (count + rows - 1) / rows
		w := min(box.W/float32(columns), box.H/float32(rows)/tileAspect, widest)
		if w > best.first.W*1.45 { // a hand reads best in one row
			corner := box.Middle().SubtractXY(w*float32(columns)/2, w*tileAspect*float32(rows)/2)
			best = grid{first: parts.Box{X: corner.X, Y: corner.Y, W: w, H: w * tileAspect}, columns: columns}
		}
	}
	best.columns = max(best.columns, 1)
	return best
}

func (g grid) cell(i int) parts.Box {
	column := float32(i % g.columns)
	if i > 0 && i == g.apart {
		column += 0.3
	}
	return g.first.Moved(column*g.first.W, float32(i/g.columns)*g.first.H)
}

func (g grid) tile(i int) parts.Box { return g.cell(i).Inset(g.first.W * 0.04) }
