package kirbyapp

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
)

// What a blank field of a Setup stands for.
const (
	DefaultPower = "3000"
	DefaultAim   = "0"
	DefaultFoot  = "3"
	DefaultCells = "1"
)

// A Setup is a stroke with its numbers as they were typed. Its JSON is a released format.
type Setup struct {
	Power string `json:"power,omitempty"`
	Aim   string `json:"aim,omitempty"`
	Fly   bool   `json:"fly,omitempty"`
	// The spins are counted from kirby.NoSpin, so that the zero Setup has none.
	Side    int           `json:"side,omitempty"`
	Top     int           `json:"top,omitempty"`
	Presses []kirby.Press `json:"presses,omitempty"`
	Ramp    Ramp          `json:"ramp,omitzero"`
}

// A Ramp is a kirby.Slope as it was typed.
type Ramp struct {
	Rises kirby.Uphill `json:"rises,omitempty"`
	Foot  string       `json:"foot,omitempty"` // in squares
	Cells string       `json:"cells,omitempty"`
}

// Slope reads the ramp.
func (r Ramp) Slope() (kirby.Slope, error) {
	if r.Rises == "" {
		return kirby.Slope{}, nil
	}
	foot, footFault := kirby.ParseSquares(OrElse(r.Foot, DefaultFoot))
	cells, cellsFault := kirby.ParseNumber("cells", OrElse(r.Cells, DefaultCells), 1, kirby.MaxSlopeCells)
	return kirby.Slope{Rises: r.Rises, Foot: foot, Cells: cells}, cmp.Or(footFault, cellsFault)
}

// Play reads the stroke, and plays it.
func (s Setup) Play() (kirby.Stroke, kirby.Trajectory, error) {
	power, powerFault := kirby.ParseNumber("P", OrElse(s.Power, DefaultPower), 0, kirby.MaxSpeed)
	aim, aimFault := kirby.ParseNumber("aim", OrElse(s.Aim, DefaultAim), -360, 360)
	slope, slopeFault := s.Ramp.Slope()
	if err := cmp.Or(powerFault, aimFault, slopeFault); err != nil {
		return kirby.Stroke{}, kirby.Trajectory{}, err
	}
	stroke := kirby.Stroke{
		Power: power, Aim: (aim + 360) % 360, Fly: s.Fly, Side: s.Side + kirby.NoSpin, Top: s.Top + kirby.NoSpin,
		Presses: s.Presses, Slope: slope,
	}
	played, err := stroke.Play()
	return stroke, played, err
}

// Goal is to reach a target, given as "X,Y" in squares, with this kind of shot on this ground.
func (s Setup) Goal(target string, meter Meter) (kirby.Goal, error) {
	x, y, targetFault := kirby.ParseTarget(target)
	slope, slopeFault := s.Ramp.Slope()
	return kirby.Goal{X: x, Y: y, Fly: s.Fly, Slope: slope, Meter: meter.Meter}, cmp.Or(targetFault, slopeFault)
}

// Take sets up a planned stroke on the same ground.
func (s *Setup) Take(stroke kirby.Stroke) {
	*s = Setup{
		Power: strconv.Itoa(stroke.Power), Aim: strconv.Itoa(stroke.Aim), Fly: stroke.Fly,
		Side: stroke.Side - kirby.NoSpin, Top: stroke.Top - kirby.NoSpin, Ramp: s.Ramp,
	}
}

// Toggle adds a press in place of any in its frame, or takes it away if it is there.
func (s *Setup) Toggle(press kirby.Press) {
	presses := slices.DeleteFunc(slices.Clone(s.Presses), func(p kirby.Press) bool { return p.Frame == press.Frame })
	if !slices.Contains(s.Presses, press) {
		presses = append(presses, press)
	}
	slices.SortFunc(presses, func(a, b kirby.Press) int { return a.Frame - b.Frame })
	s.Presses = presses
}

// ParsePress reads a button and its frame, such as A@110.
func ParsePress(text string) (kirby.Press, error) {
	button, frame, _ := strings.Cut(strings.ToUpper(text), "@")
	press := kirby.Press{Button: kirby.Button(button)}
	if press.Button != kirby.ButtonA && press.Button != kirby.ButtonY {
		return press, i18n.Errorf("kirby.bad-press", text)
	}
	var err error
	press.Frame, err = kirby.ParseNumber("press", frame, 0, kirby.MaxFrames)
	return press, err
}
