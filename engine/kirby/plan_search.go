package kirby

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// gridSize is how many powers of each spin are tried before any is refined.
const gridSize = 24

// A planner looks for strokes that stop at its goal, or for those that pass through it. Turning the
// aim turns the whole path, all but for rounding, so each power's aim follows from a trial or two.
type planner struct {
	Goal
	passing bool
	powers  []int
}

// A trial is a stroke that was played.
type trial struct {
	stroke Stroke
	index  int     // of its power
	miss   float64 // in squares; infinite if it should stop, and ends where the model does
	turn   int     // the degrees that would point it at the target
	rest   Frame
}

func byMiss(a, b trial) int { return cmp.Compare(a.miss, b.miss) }

func newPlanner(g Goal, passing bool) *planner {
	p := &planner{Goal: g, passing: passing}
	for _, step := range g.Meter {
		p.powers = append(p.powers, step.Likely())
	}
	for power := 1; power <= MaxPower(g.Fly) && len(g.Meter) == 0; power++ {
		p.powers = append(p.powers, power)
	}
	return p
}

func squared(x, y int) int { return x*x + y*y }

func (p *planner) play(s Stroke) trial {
	s.Aim = wrapDegrees(s.Aim)
	b := launch(s)
	// crossing is where the ball first touches the ground as far out as the target, or else stops.
	crossing, nearest := b.Frame, squared(p.X, p.Y)
	for p.passing && b.ending == "" {
		b.step()
		if b.landed || !b.airborne {
			nearest = min(nearest, squared(b.X-p.X, b.Y-p.Y))
			if squared(crossing.X, crossing.Y) < squared(p.X, p.Y) {
				crossing = b.Frame
			}
		}
	}
	t := trial{stroke: s, miss: math.Sqrt(float64(nearest)) / Square, rest: b.finish()}
	if !p.passing {
		crossing, t.miss = t.rest, t.rest.SquaresFrom(p.X, p.Y)
		if b.ending != AtRest {
			t.miss = math.Inf(1)
		}
	}
	turn := degreesOf(float64(p.X), float64(p.Y)) - degreesOf(float64(crossing.X), float64(crossing.Y))
	t.turn = int(math.Round(turn)) % 360
	return t
}

// hits is whether play would find a stroke within HitRadius, but may know sooner.
func (p *planner) hits(s Stroke) bool {
	const radius = int(HitRadius * Square)
	b := launch(s)
	for p.passing && b.ending == "" {
		b.step()
		if (b.landed || !b.airborne) && squared(b.X-p.X, b.Y-p.Y) <= radius*radius {
			return true
		}
	}
	end := b.finish()
	return b.ending == AtRest && squared(end.X-p.X, end.Y-p.Y) <= radius*radius
}

// try plays a stroke at another power, and corrects its aim up to so many times.
func (p *planner) try(s Stroke, index, corrections int) trial {
	index = min(max(index, 0), len(p.powers)-1)
	s.Power = p.powers[index]
	last := p.play(s)
	best := last
	for ; corrections > 0 && last.turn != 0; corrections-- {
		s.Aim += last.turn
		last = p.play(s)
		if last.miss < best.miss {
			best = last
		}
	}
	best.index = index
	return best
}

// descend moves along the powers while the miss falls, in strides that halve.
func (p *planner) descend(best trial, stride, corrections int) trial {
	for stride > 0 {
		below := p.try(best.stroke, best.index-stride, corrections)
		above := p.try(best.stroke, best.index+stride, corrections)
		if next := slices.MinFunc([]trial{below, above}, byMiss); next.miss < best.miss {
			best = next
		} else {
			stride /= 2
		}
	}
	return best
}

// refine finds the best power near a trial, and then again at each neighbouring aim, since a curve's
// end moves sideways with its power.
func (p *planner) refine(start trial) trial {
	best := p.descend(start, max(len(p.powers)/gridSize/2, 1), 2)
	if best.miss > 2*HitRadius || best.miss < OnTarget/4 {
		return best
	}
	centre := best
	for _, by := range []int{-1, 1} {
		s := centre.stroke
		s.Aim += by
		if next := p.descend(p.try(s, centre.index, 0), max(len(p.powers)/256, 1), 0); next.miss < best.miss {
			best = next
		}
	}
	return best
}

// searchSpin refines the two best local minima of the grid, as back spin can reach a point from
// either side. Strokes that pass are many, so there the whole grid counts.
func (p *planner) searchSpin(s Stroke) (found []trial) {
	grid := make([]trial, min(len(p.powers), gridSize))
	for i := range grid {
		grid[i] = p.try(s, i*(len(p.powers)-1)/max(len(grid)-1, 1), 3)
		s = grid[i].stroke
	}
	for i, t := range grid {
		if t.miss <= grid[max(i-1, 0)].miss && t.miss <= grid[min(i+1, len(grid)-1)].miss {
			found = append(found, t)
		}
	}
	slices.SortStableFunc(found, byMiss)
	found = found[:min(len(found), 2)]
	for i, t := range found {
		found[i] = p.refine(t)
	}
	if p.passing {
		found = append(found, grid...)
	}
	return slices.DeleteFunc(found, func(t trial) bool {
		return math.IsInf(t.miss, 1) || p.passing && t.rest.SquaresFrom(p.X, p.Y) <= HitRadius
	})
}

func (p *planner) search(ctx context.Context) (all []trial) {
	aim := headingOf(p.X, p.Y)
	for side := range MaxSpin + 1 {
		for top := 0; top <= MaxSpin && ctx.Err() == nil; top++ {
			// A fly shot's side spin adds nothing to passing a point but a harder aim.
			if p.Fly && (!p.passing || side == NoSpin) || !p.Fly && top == NoSpin {
				all = append(all, p.searchSpin(Stroke{Aim: aim, Fly: p.Fly, Side: side, Top: top, Slope: p.Slope})...)
			}
		}
	}
	slices.SortStableFunc(all, byMiss)
	if !p.passing && len(all) > 0 && all[0].miss > OnTarget {
		for i := 0; i < min(len(all), 8) && all[i].miss < 2*HitRadius && ctx.Err() == nil; i++ {
			all[i] = p.scan(all[i])
		}
	}
	return all
}

// scan tries every power and aim near a trial. Rounding and the count of bounces make the end jump,
// which can stop a descent short.
func (p *planner) scan(centre trial) trial {
	const aims, powers = 2, 96
	best, s := centre, centre.stroke
	for s.Aim = centre.stroke.Aim - aims; s.Aim <= centre.stroke.Aim+aims; s.Aim++ {
		for index := max(centre.index-powers, 0); index <= min(centre.index+powers, len(p.powers)-1); index++ {
			if t := p.try(s, index, 0); t.miss < best.miss {
				best = t
			}
		}
	}
	return best
}
