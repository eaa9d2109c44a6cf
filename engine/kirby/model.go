package kirby

import "slices"

// The game's units, and the limits of its 16-bit speeds.
const (
	Square   = 32768 // units along a side of a checker square
	Pixel    = 2048  // units along an axis that move the ball one pixel across the screen
	MaxSpeed = 32767
	// MaxFrames bounds every shot. A speed has only so many values, so a shot that
	// lasts longer has repeated one and never stops.
	MaxFrames = 1 << 16
)

// A Direction is the way a shot rolls along an axis. It indexes a Shot's readings.
type Direction int

// The directions.
const (
	Positive Direction = iota
	Negative
)

var directions = []Direction{Positive, Negative}

func (d Direction) sign() int { return 1 - 2*int(d) }

// A Kind is a rule for slowing down.
type Kind string

// The kinds.
const (
	Asymmetric Kind = "asymmetric" // the game's: r toward +, and r + 1 toward −
	Symmetric  Kind = "symmetric"  // r both ways
	Multiply   Kind = "multiply"   // v = (v·(256 − r)) >> 8
	HighByte   Kind = "high-byte"  // r both ways, until v >> 8 is 0
	Custom     Kind = "formula"
)

// Kinds lists the kinds, the game's first.
func Kinds() []Kind { return []Kind{Asymmetric, Symmetric, Multiply, HighByte, Custom} }

// A Model says how a speed changes in a frame, and when it counts as still. The zero
// Model is the game's.
type Model struct {
	Kind      Kind
	Threshold int      // Multiply and Custom stop when abs(v) is below it; 0 means 1
	Formula   *Formula // for Custom
}

func (m Model) validate() error {
	switch {
	case m.Kind != "" && !slices.Contains(Kinds(), m.Kind):
		return &Error{Cause: FormulaUnknown, Text: string(m.Kind)}
	case m.Kind == Custom && m.Formula == nil:
		return &Error{Cause: NoFormula}
	case m.Threshold != 0:
		return checkRange("T", m.Threshold, 1, MaxSpeed)
	}
	return nil
}

// still is the speeds at which a shot is over.
func (m Model) still() Span {
	switch m.Kind {
	case Multiply, Custom:
		below := max(m.Threshold, 1)
		return Span{1 - below, below - 1}
	case HighByte:
		return Span{0, 255}
	}
	return Span{}
}

// step returns the speed of the next frame. A formula leaves its faults in s.
func (m Model) step(s *scope) func(v int) int {
	r := s.r
	switch m.Kind {
	case Multiply:
		return func(v int) int { return (v * (256 - r)) >> 8 }
	case Custom:
		return func(v int) int { return m.Formula.at(s, v) }
	}
	back := r + 1
	if m.Kind == Symmetric || m.Kind == HighByte {
		back = r
	}
	return func(v int) int {
		if v > 0 {
			return max(0, v-r)
		}
		return min(0, v+back)
	}
}

// roll plays a shot frame by frame, and reports whether it stops. The distance is
// along the axis, with its sign.
func (m Model) roll(r, v int, visit func(v int)) (frames, distance int, stops bool) {
	still, step := m.still(), m.step(&scope{r: r})
	for ; !still.Holds(v); frames++ {
		if frames == MaxFrames || v > MaxSpeed || v < -MaxSpeed-1 {
			return frames, distance, false
		}
		if visit != nil {
			visit(v)
		}
		distance += v
		v = step(v)
	}
	return frames, distance, true
}

// Roll gives the speed in each frame of a shot along an axis, where v0 is negative
// toward −, and reports whether the shot stops.
func (m Model) Roll(r, v0 int) (speeds []int, stops bool) {
	if m.validate() != nil {
		return nil, false
	}
	_, _, stops = m.roll(r, v0, func(v int) { speeds = append(speeds, v) })
	return speeds, stops
}

// A Shot is what was measured at one power. A nil reading was not taken.
type Shot struct {
	Label     string   // the power, or any name
	Row, Line int      // where it stands in its Table, and in that table's text
	Frames    [2]*Span // by Direction
	Distance  [2]*Span // in units, by Direction
}

// explains is the referee: it plays the shot, and shares nothing with the search.
func (m Model) explains(s Shot, r, v0, offset int) bool {
	for _, d := range directions {
		if s.Frames[d] == nil && s.Distance[d] == nil {
			continue
		}
		frames, distance, stops := m.roll(r, d.sign()*v0, nil)
		wrongCount := s.Frames[d] != nil && !s.Frames[d].Holds(frames+offset)
		wrongDistance := s.Distance[d] != nil && !s.Distance[d].Holds(d.sign()*distance)
		if !stops || wrongCount || wrongDistance {
			return false
		}
	}
	return true
}
