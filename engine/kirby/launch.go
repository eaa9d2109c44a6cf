package kirby

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// A Surface is a friction word: 256 times the speed that it takes in a frame.
type Surface int

// The game's surfaces.
const (
	Flat    Surface = 0x0C00
	Ramp    Surface = 0x07B0 // its friction only, not its slope
	Brake   Surface = 0x1D00
	Burning Surface = 0
)

// Surfaces lists the game's surfaces.
func Surfaces() []Surface { return []Surface{Flat, Ramp, Brake, Burning} }

// Name is "flat", "ramp", "brake" or "burning", and otherwise the word in hex.
func (s Surface) Name() string {
	names := map[Surface]string{Flat: "flat", Ramp: "ramp", Brake: "brake", Burning: "burning"}
	return cmp.Or(names[s], fmt.Sprintf("0x%04X", int(s)))
}

// ParseSurface reads a name, or a friction word in decimal or hex.
func ParseSurface(text string) (Surface, error) {
	text = fold(text)
	for _, s := range Surfaces() {
		if s.Name() == text {
			return s, nil
		}
	}
	word, err := ParseNumber("μ", text, 0, math.MaxUint16)
	return Surface(word), err
}

// roll is the velocity after a frame's friction and then a ramp's pull.
func (s Surface) roll(uphill Uphill, vx, vy int) (int, int) {
	heading := headingOf(vx, vy)
	pullX, pullY := uphill.pull()
	return s.slow(vx, cos(heading)) + pullX, s.slow(vy, sin(heading)) + pullY
}

// slow takes an axis's share of the friction, in Q15, from its speed.
func (s Surface) slow(v, share int) int {
	q := (share * int(s)) >> 15
	switch {
	case v > 0:
		return max(v-(q+128)>>8, 0)
	case v < 0 && share < 0:
		return min(v-(q-128)>>8, 0)
	}
	return v
}

// A Launch is a shot to play forward under the game's model.
type Launch struct {
	Speed   int
	Heading int // in degrees from +x toward +y
	Surface Surface
	Frames  int // after which to give up; 0 means a minute's 3,600
}

// A Frame is the ball after so many frames: where it is, and how it will move next.
type Frame struct {
	X, Y, VX, VY int
	// Drift is how far the ball is from the line it set out on, in units: positive to
	// its left. Only Launch.Run measures it.
	Drift int
	Z, VZ int // upward
}

// PixelUp is the units of z that lift the ball one pixel up the screen.
const PixelUp = 1448

// Screen is the pixel, right of and below the start. +x goes down to the right, and +y up to the right.
func (f Frame) Screen() (x, y int) {
	return floorDiv(f.X+f.Y, Pixel), floorDiv((f.X-f.Y)*PixelUp-f.Z*2*Pixel, 2*Pixel*PixelUp)
}

// SquaresFrom is the distance over the ground from a point.
func (f Frame) SquaresFrom(x, y int) float64 {
	return math.Hypot(float64(f.X-x), float64(f.Y-y)) / Square
}

// Speed is the length of the velocity, to the nearest unit.
func (f Frame) Speed() int { return int(math.Round(math.Hypot(float64(f.VX), float64(f.VY)))) }

// A Path is a shot's frames, from the launch at index 0.
type Path []Frame

// Stops reports whether the ball is still at the end.
func (p Path) Stops() bool { return len(p) > 0 && p[len(p)-1].VX == 0 && p[len(p)-1].VY == 0 }

// Run plays the shot until it stops or its frames are up.
func (l Launch) Run() (Path, error) {
	frames := cmp.Or(l.Frames, 3600)
	if err := cmp.Or(checkRange("V0", l.Speed, 1, MaxSpeed), checkRange("heading", l.Heading, -360, 360),
		checkRange("μ", int(l.Surface), 0, math.MaxUint16), checkRange("frames", frames, 1, MaxFrames)); err != nil {
		return nil, err
	}
	sine, cosine := math.Sincos(float64(l.Heading) * math.Pi / 180)
	// Rounding the sine first makes an exact half, as at 30°, fall the same way in every quadrant.
	part := func(share float64) int {
		return int(math.Round(float64(l.Speed) * math.Round(share*(1<<30)) / (1 << 30)))
	}
	first := Frame{VX: part(cosine), VY: part(sine)}
	path, length := Path{first}, math.Hypot(float64(first.VX), float64(first.VY))
	for f := first; len(path) <= frames && !path.Stops(); path = append(path, f) {
		f.X, f.Y = f.X+f.VX, f.Y+f.VY
		f.VX, f.VY = l.Surface.roll("", f.VX, f.VY)
		f.Drift = int(math.Round(float64(first.VX*f.Y-first.VY*f.X) / length))
	}
	return path, nil
}

// CSV writes a line for each frame. ReadLog takes it back.
func (p Path) CSV() string {
	var text strings.Builder
	text.WriteString("frame,vx,vy,x,y,screen_x,screen_y,drift\n")
	for i, f := range p {
		x, y := f.Screen()
		fmt.Fprintf(&text, "%d,%d,%d,%d,%d,%d,%d,%d\n", i, f.VX, f.VY, f.X, f.Y, x, y, f.Drift)
	}
	return text.String()
}
