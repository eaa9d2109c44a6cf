package kirby

import "cmp"

// The game's constants, from the notes at github.com/ocramz/snes-playground (docs/physics.md).
const (
	flyElevation = 60 // degrees
	gravity      = 64
	// A landing keeps these shares of the speed, in Q15.
	keptAcross, keptUp = 32111, 21298
	minBounceFrames    = 16 // a shorter hop ends in a roll
	curvePerSide       = 448
	airPressFrames     = 15
	rollPressFrames    = 3
	brakeFriction      = Brake - Flat
)

// topKick is a fly shot's kick along its aim, in 256ths, by its Top.
var topKick = [MaxSpin + 1]int{120, 100, 80, 60, 40, 20, 0, -16, -32, -64, -96, -128, -160}

// A ball is a stroke under way. Every shift floors, as the game's do.
type ball struct {
	Frame
	slope   Slope
	presses []Press

	frame        int
	airborne     bool
	heading      int // when friction was last taken
	airFrames    int // since the launch or the last landing
	kickX, kickY int // added at the first landing
	curve        int // a grounder's turn per frame, in 65536ths of a radian
	button       Button
	buttonFrames int  // for how many more frames it acts
	coasts       bool // the frame after braking has no friction

	landed bool // in this frame
	ending Ending
}

func launch(s Stroke) ball {
	b := ball{slope: s.Slope, presses: s.Presses, airborne: s.Fly}
	elevation := 0
	if s.Fly {
		elevation = flyElevation
		b.kickX, b.kickY = kickOf(s)
	} else {
		b.curve = curvePerSide * (NoSpin - s.Side)
	}
	across := (s.Power * cos(elevation)) >> 15
	b.VX, b.VY = (across*cos(s.Aim))>>15, (across*sin(s.Aim))>>15
	b.VZ = (s.Power * sin(elevation)) >> 15
	b.Z = s.Slope.Height(0, 0)
	b.checkRest()
	return b
}

func kickOf(s Stroke) (x, y int) {
	strength := 2 * (s.Power/2 + s.Power/4 + 1197)
	along := (topKick[s.Top] * strength) >> 8
	aside := (10 * (s.Side - NoSpin) * strength) >> 8
	c, n := cos(s.Aim), sin(s.Aim)
	x = (along*(c>>8))>>8 + (aside*(n>>8))>>8
	y = (along*(n>>8))>>8 + (aside*((-c)>>8))>>8
	return x, y
}

func (b *ball) step() {
	for _, press := range b.presses {
		if press.Frame == b.frame {
			b.press(press.Button)
		}
	}
	b.frame++
	b.landed = false
	b.X += b.VX
	b.Y += b.VY
	if b.airborne {
		b.fly()
	} else {
		b.roll()
	}
	b.buttonFrames = max(b.buttonFrames-1, 0)
	b.checkRest()
}

func (b *ball) press(button Button) {
	b.button, b.buttonFrames = button, rollPressFrames
	if b.airborne {
		b.buttonFrames = airPressFrames
	}
}

func (b *ball) held(button Button) bool { return b.buttonFrames > 0 && b.button == button }

func (b *ball) checkRest() {
	if !b.airborne && b.VX == 0 && b.VY == 0 && !b.slope.holds(b.X, b.Y) {
		b.ending = AtRest
	}
}

func (b *ball) roll() {
	friction, pullX, pullY := Flat, 0, 0
	b.Z = 0
	if b.slope.holds(b.X, b.Y) {
		b.Z = b.slope.Height(b.X, b.Y)
		if b.slope.beyondCrest(b.X, b.Y) {
			b.ending = AtCrest
			return
		}
		friction = Ramp
		pullX, pullY = b.slope.Rises.pull()
	}
	if b.held(ButtonY) {
		friction += brakeFriction
	}
	if !b.held(ButtonA) { // which skips the ramp's pull too
		if !b.coasts || b.held(ButtonY) {
			b.heading = headingNear(b.heading, b.VX, b.VY)
			b.VX, b.VY = friction.slow(b.VX, sines[(b.heading+90)%360]), friction.slow(b.VY, sines[b.heading])
		}
		b.VX, b.VY = b.VX+pullX, b.VY+pullY
	}
	b.coasts = b.held(ButtonY)
	if b.curve != 0 {
		b.VX += ((-b.curve - 1) * b.VY) >> 16
		b.VY += (b.curve * b.VX) >> 16
	}
}

func (b *ball) fly() {
	b.Z += b.VZ
	b.VX, b.VY = dragged(b.VX), dragged(b.VY)
	b.airFrames++
	switch {
	case b.Z >= b.slope.Height(b.X, b.Y):
		b.VZ -= gravity
	case b.slope.holds(b.X, b.Y):
		b.Z = b.slope.Height(b.X, b.Y)
		b.landed, b.ending = true, LandsOnRamp
	default:
		b.land()
	}
}

func dragged(v int) int { return v - cmp.Compare(v, 0)*((abs(v)+128)>>8) }

// damped scales the size of a speed by a Q15 share.
func damped(v, share int) int { return v * share / (1 << 15) }

func (b *ball) land() {
	b.landed, b.Z = true, 0
	b.VX = (b.VX*32767)>>15 + b.kickX
	b.VY = (b.VY*32767)>>15 + b.kickY
	b.VZ = (b.VZ * -32767) >> 15
	b.kickX, b.kickY = 0, 0
	if b.airFrames < minBounceFrames {
		b.airborne, b.VZ = false, 0
	} else {
		b.VX, b.VY = damped(b.VX, keptAcross), damped(b.VY, keptAcross)
		b.VZ = damped(b.VZ, keptUp) - gravity
	}
	boost := 0 // in 256ths
	if b.held(ButtonA) {
		boost = 39
	} else if b.held(ButtonY) {
		boost = -25
	}
	b.VX += (b.VX * boost) >> 8
	b.VY += (b.VY * boost) >> 8
	b.VZ += (b.VZ * boost) >> 8
	b.airFrames, b.buttonFrames = 0, 0
}

// finish plays on to the end.
func (b *ball) finish() Frame {
	for b.ending == "" {
		b.step()
	}
	return b.Frame
}

// End is the last frame of Play's path, for a stroke that Play takes.
func (s Stroke) End() Frame {
	b := launch(s)
	return b.finish()
}
