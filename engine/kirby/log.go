package kirby

import (
	"cmp"
	"slices"
)

// A Sample is one line of a log.
type Sample struct{ Line, Frame, VX, VY int }

// A Log is speeds by frame, as an emulator wrote them.
type Log struct {
	Samples    []Sample // ascending in Frame
	Base       int      // 10 or 16
	PassedOver []*Error // the titles that hold a number
}

// A Loss is an amount by which an axis slowed, and in how many frames it did.
type Loss struct {
	Axis           string // "x" or "y"
	Direction      Direction
	Amount, Frames int
}

// A Roll is a stretch of a log in which the ball moves.
type Roll struct {
	First, Last    int // its samples; Last is the still one, if there is one
	Speed, Heading int // at First
	Frames         int
	// FromRest says that the frame before was still, so that Speed is surely V0.
	FromRest, Stops bool
	// Losses has the commonest first. It leaves out a step that ends at zero, which may
	// have been cut short.
	Losses []Loss
	// R is the game's r, if the roll keeps to level ground, one axis and one loss, and otherwise −1.
	R int
	// Surface predicts Agree of the roll's Steps exactly, and no other predicts more.
	Surface      Surface
	Agree, Steps int
	// Stretches is nil unless the ball rolls on a ramp. Then Surface is Ramp, and Agree counts the
	// steps of them all.
	Stretches []Stretch
}

// A Stretch is the steps of a roll that one kind of ground predicts.
type Stretch struct {
	Surface Surface
	Rises   Uphill
	Steps   int
}

// maxGap is the most frames between samples that a surface is asked to predict.
const maxGap = 16

func (s Sample) still() bool { return s.VX == 0 && s.VY == 0 }

// Rolls finds each shot of the log, and what it shows.
func (l Log) Rolls() (rolls []Roll) {
	for first := 0; first < len(l.Samples); first++ {
		if l.Samples[first].still() {
			continue
		}
		last := first
		for last+1 < len(l.Samples) && !l.Samples[last].still() {
			last++
		}
		rolls = append(rolls, l.roll(first, last))
		first = last
	}
	return rolls
}

func (l Log) roll(first, last int) Roll {
	samples := l.Samples[first : last+1]
	start, end := samples[0], l.Samples[last]
	roll := Roll{
		First: first, Last: last,
		Speed: Frame{VX: start.VX, VY: start.VY}.Speed(), Heading: headingOf(start.VX, start.VY),
		Frames: end.Frame - start.Frame + boolToInt(!end.still()), Stops: end.still(),
		FromRest: first > 0 && l.Samples[first-1].Frame == start.Frame-1,
		Losses:   losses(samples), R: -1, Steps: last - first, Surface: Flat,
	}
	level := make([]Stretch, len(Surfaces()))
	for i, surface := range Surfaces() {
		level[i].Surface = surface
		for k := range samples[1:] {
			level[i].Steps += boolToInt(level[i].predicts(samples[k], samples[k+1]))
		}
		if level[i].Steps > roll.Agree {
			roll.Surface, roll.Agree = surface, level[i].Steps
		}
	}
	if roll.Agree < roll.Steps {
		roll.findRamps(samples, level)
	}
	if len(roll.Losses) == 1 && (start.VX == 0 || start.VY == 0) && roll.Stretches == nil {
		roll.R = max(roll.Losses[0].Amount-int(roll.Losses[0].Direction), -1)
	}
	return roll
}

func (s Stretch) predicts(from, to Sample) bool {
	vx, vy, gap := from.VX, from.VY, to.Frame-from.Frame
	for range min(gap, maxGap) {
		vx, vy = s.Surface.roll(s.Rises, vx, vy)
	}
	return gap <= maxGap && vx == to.VX && vy == to.VY
}

// findRamps gives each step to the ground of the step before, or else to the first that predicts it.
// The roll keeps these stretches if a ramp is among them for more than a step or two of chance.
func (r *Roll) findRamps(samples []Sample, grounds []Stretch) {
	for _, uphill := range Uphills() {
		grounds = append(grounds, Stretch{Surface: Ramp, Rises: uphill})
	}
	var stretches []Stretch
	agree, onRamp := 0, 0
	for i, next := range samples[1:] {
		predicts := func(s Stretch) bool { return s.predicts(samples[i], next) }
		if len(stretches) == 0 || !predicts(stretches[len(stretches)-1]) {
			at := slices.IndexFunc(grounds, predicts)
			if at < 0 {
				continue
			}
			stretches = append(stretches, Stretch{Surface: grounds[at].Surface, Rises: grounds[at].Rises})
		}
		last := &stretches[len(stretches)-1]
		last.Steps++
		agree++
		onRamp += boolToInt(last.Rises != "")
	}
	if onRamp >= min(3, r.Steps) && 2*agree > r.Steps {
		r.Surface, r.Agree, r.Stretches = Ramp, agree, stretches
	}
}

func losses(samples []Sample) (all []Loss) {
	index := map[Loss]int{}
	note := func(axis string, from, to, gap int) {
		if from*to <= 0 || (from-to)%gap != 0 {
			return // a stop, a bounce, or frames that did not all lose the same
		}
		loss := Loss{Axis: axis, Direction: Direction(boolToInt(from < 0)), Amount: (abs(from) - abs(to)) / gap}
		if _, known := index[loss]; !known {
			index[loss] = len(all)
			all = append(all, loss)
		}
		all[index[loss]].Frames += gap
	}
	for i, next := range samples[1:] {
		gap := max(next.Frame-samples[i].Frame, 1)
		note("x", samples[i].VX, next.VX, gap)
		note("y", samples[i].VY, next.VY, gap)
	}
	slices.SortStableFunc(all, func(a, b Loss) int { return cmp.Compare(b.Frames, a.Frames) })
	return all
}
