package kirbytab

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"kaiseki/engine/kirby"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/parts"
)

// A projection is the game's view of the course, with the ball's start in the middle: +x goes down to
// the right, and +y up to the right.
type projection struct {
	box  parts.Box
	zoom float64 // of the game's screen
}

// squareRadius is how far up the game's screen a circle of one square reaches. It is twice as wide.
const squareRadius = 8 * math.Sqrt2

// newProjection shows so many squares in every direction.
func newProjection(box parts.Box, squares float64) projection {
	room := min(box.W/4-6, box.H/2-10)
	return projection{box, max(float64(room), 1) / (squares * squareRadius)}
}

// reachAt is the squares in view at a zoom level. Level 0 holds the longest shot.
func reachAt(level int) float64 { return 25 * math.Pow(1.4, float64(level)) }

// levelFor is the least level, from some level up, that shows every frame. It does not depend on the
// aim, so the view stays still while the aim is dragged.
func levelFor(level int, frames ...kirby.Frame) int {
	for _, f := range frames {
		for reachAt(level) < f.SquaresFrom(0, 0)+float64(f.Z)/kirby.PixelUp/squareRadius {
			level++
		}
	}
	return level
}

func (p projection) at(f kirby.Frame) fyne.Position {
	across := float64(f.X+f.Y) / kirby.Pixel
	down := float64(f.X-f.Y)/(2*kirby.Pixel) - float64(f.Z)/kirby.PixelUp
	return p.box.Middle().AddXY(float32(across*p.zoom), float32(down*p.zoom))
}

// groundAt is the point of the ground that is seen at a position, in units.
func (p projection) groundAt(at fyne.Position, slope kirby.Slope) (x, y, z float64) {
	across := float64(at.X-p.box.Middle().X) / p.zoom * kirby.Pixel
	down := float64(at.Y-p.box.Middle().Y) / p.zoom * 2 * kirby.Pixel
	x, y = (across+down)/2, (across-down)/2
	if slope.Rises == "" {
		return x, y, 0
	}
	// The line of sight moves this far toward +x and −y for each unit that it climbs.
	const lean, grade = float64(kirby.Pixel) / kirby.PixelUp, float64(kirby.HeightStep) / kirby.Cell
	uphill := float64(slope.Rises.Along(int(x), int(y)) - slope.Foot)
	z = grade * uphill / (1 - grade*lean*float64(slope.Rises.Along(1, -1)))
	z = min(max(z, 0), float64(slope.Cells*kirby.HeightStep))
	return x + lean*z, y - lean*z, z
}

// A groundKey is all that a picture of the ground depends on.
type groundKey struct {
	projection
	slope kirby.Slope
	grass color.NRGBA
}

// A groundCache keeps the last picture of the ground, since Fyne cannot fill a diamond.
type groundCache struct {
	key     groundKey
	picture *image.NRGBA
}

func grassColor() color.NRGBA { return look.ByShade(0xb9e58c, 0x24462e) }

// squaresPerDiamond is 1 unless that would be too fine to see.
func (p projection) squaresPerDiamond() (squares int) {
	for squares = 1; float64(squares)*16*p.zoom < 4; {
		squares *= 2
	}
	return squares
}

func (c *groundCache) draw(pen *parts.Pen, p projection, slope kirby.Slope) {
	if key := (groundKey{p, slope, grassColor()}); key != c.key {
		c.key, c.picture = key, key.paint()
	}
	pen.Image(p.box, c.picture)
}

// paint centres a square on the ball, and shades the ramp and the ground above it.
func (k groundKey) paint() *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, max(int(k.box.W), 1), max(int(k.box.H), 1)))
	side := float64(k.squaresPerDiamond() * kirby.Square)
	sharpness := side / kirby.Pixel * k.zoom * 1.6 // an edge fades over about a pixel
	stripe := func(units float64) float64 {
		within := units/side - 2*math.Floor(units/side/2)
		return min(max((math.Abs(within-1)-0.5)*sharpness, -1), 1)
	}
	top := float64(k.slope.Cells * kirby.HeightStep)
	rampColor := look.ByShade(0xe6cf8f, 0x554a2a)
	for row := range picture.Rect.Dy() {
		for column := range picture.Rect.Dx() {
			x, y, z := k.groundAt(fyne.NewPos(k.box.X+float32(column)+0.5, k.box.Y+float32(row)+0.5), k.slope)
			base, light := k.grass, 9*stripe(x)*stripe(y)
			if z > 0 && z < top {
				base = rampColor
			} else if z > 0 {
				light += 14
			}
			lit := func(channel uint8) uint8 { return uint8(min(max(float64(channel)+light, 0), 255)) }
			picture.SetNRGBA(column, row, color.NRGBA{lit(base.R), lit(base.G), lit(base.B), 255})
		}
	}
	return picture
}
