package kirby

import "slices"

// The size of a ramp, which rises one height step in a map cell of 2 × 2 squares.
const (
	Cell          = 2 * Square
	HeightStep    = 23170 // units of z
	MaxSlopeCells = 16
)

// An Uphill is the way that a ramp rises. The zero value is level ground.
type Uphill string

// Uphills lists the ways that a ramp can rise.
func Uphills() []Uphill { return []Uphill{"+x", "+y", "-x", "-y"} }

// Along is how far a point lies in the uphill direction.
func (u Uphill) Along(x, y int) int {
	switch u {
	case "+x":
		return x
	case "+y":
		return y
	case "-x":
		return -x
	case "-y":
		return -y
	}
	return 0
}

// pull is what the ramp adds to the velocity in a frame. The game rounds 42.1 down both ways.
func (u Uphill) pull() (vx, vy int) {
	byRise := [...]int{42, 0, -43}
	return byRise[u.Along(1, 0)+1], byRise[u.Along(0, 1)+1]
}

// A Slope is a ramp across the whole course, with level ground below and above it. The zero value
// is a flat course.
type Slope struct {
	Rises Uphill
	Foot  int // how far uphill of the ball it starts, in units; negative if the ball is on it
	Cells int // its length
}

func (s Slope) validate() error {
	switch {
	case s.Rises == "":
		return nil
	case !slices.Contains(Uphills(), s.Rises) || s.Cells >= 1 && s.beyondCrest(0, 0):
		return &Error{Cause: BadSlope}
	}
	return checkRange("cells", s.Cells, 1, MaxSlopeCells)
}

// holds reports whether a point is past the foot.
func (s Slope) holds(x, y int) bool { return s.Rises != "" && s.Rises.Along(x, y) >= s.Foot }

func (s Slope) beyondCrest(x, y int) bool {
	return s.Rises != "" && s.Rises.Along(x, y) >= s.Foot+s.Cells*Cell
}

// Height is the ground's z at a point.
func (s Slope) Height(x, y int) int {
	if !s.holds(x, y) {
		return 0
	}
	return min(s.Rises.Along(x, y)-s.Foot, s.Cells*Cell) * HeightStep / Cell
}
