package kirby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The game's settings.
const (
	NoSpin  = 6
	MaxSpin = 12
	// The greatest powers that were measured. A Stroke may exceed them, but a Plan does not.
	MaxGrounderPower = 4356
	MaxFlyPower      = 4438
)

// A Stroke is a whole shot as the player sets it up.
type Stroke struct {
	Power int // P, which is not the step of the meter
	Aim   int // in degrees from +x toward +y
	Fly   bool
	// The spins run from 0 to MaxSpin. Below NoSpin, Side turns left and Top is top spin. A
	// grounder takes no notice of Top.
	Side, Top int
	Presses   []Press
	Slope     Slope
}

// MaxPower is the greatest power that was measured for a kind of shot.
func MaxPower(fly bool) int {
	if fly {
		return MaxFlyPower
	}
	return MaxGrounderPower
}

// A Button changes a shot under way.
type Button string

// The buttons.
const (
	ButtonA Button = "A" // a livelier bounce, or 3 frames with no friction
	ButtonY Button = "Y" // a deader bounce, or 3 frames of braking
)

// A Press acts on the frames after its own, until the next press.
type Press struct {
	Frame  int    `json:"frame"`
	Button Button `json:"button"`
}

// An Ending is why a path ends.
type Ending string

// The endings. What the game does after the last two is not known well enough to model.
const (
	AtRest      Ending = "rest"
	AtCrest     Ending = "crest"
	LandsOnRamp Ending = "ramp-landing" // or on the ground above it
)

// A Trajectory is what becomes of a stroke.
type Trajectory struct {
	Path     Path
	Landings []int // the frames in which the ball comes down
	Ending   Ending
}

// Last is where the path ends.
func (t Trajectory) Last() Frame { return t.Path[len(t.Path)-1] }

func (s Stroke) validate() error {
	for _, press := range s.Presses {
		if err := checkRange("press", press.Frame, 0, MaxFrames); err != nil {
			return err
		}
	}
	return cmp.Or(
		checkRange("P", s.Power, 0, MaxSpeed),
		checkRange("aim", s.Aim, -360, 360),
		checkRange("side", s.Side, 0, MaxSpin),
		checkRange("top", s.Top, 0, MaxSpin),
		s.Slope.validate(),
	)
}

// Play follows the stroke to its end, in the game's own arithmetic.
func (s Stroke) Play() (Trajectory, error) {
	if err := s.validate(); err != nil {
		return Trajectory{}, err
	}
	b := launch(s)
	t := Trajectory{Path: Path{b.Frame}}
	for b.ending == "" {
		b.step()
		t.Path = append(t.Path, b.Frame)
		if b.landed {
			t.Landings = append(t.Landings, b.frame)
		}
	}
	t.Ending = b.ending
	return t, nil
}

// CSV writes a line for each frame. ReadLog takes it back.
func (t Trajectory) CSV() string {
	var text strings.Builder
	text.WriteString("frame,vx,vy,vz,x,y,z,landing\n")
	for i, f := range t.Path {
		landing := boolToInt(slices.Contains(t.Landings, i))
		fmt.Fprintf(&text, "%d,%d,%d,%d,%d,%d,%d,%d\n", i, f.VX, f.VY, f.VZ, f.X, f.Y, f.Z, landing)
	}
	return text.String()
}
