package kirby

import (
	"context"

	"kaiseki/engine/kirby/internal/curve"
)

// A search holds a model's curves for one r at a time.
type search struct {
	Options
	ctx   context.Context
	table *curve.Table
	sides [2]*curve.Side
	work  int64
	err   error // once set, answers mean nothing
}

// prepare sets up the curves for r, and reports whether the search may go on.
func (s *search) prepare(r int) bool {
	switch kind := s.Model.Kind; {
	case kind == Symmetric:
		s.sides = [2]*curve.Side{curve.Steady(r, 0), curve.Steady(r, 0)}
	case kind == HighByte:
		s.sides = [2]*curve.Side{curve.Steady(r, 255), curve.Steady(r, 0)}
	case kind == Multiply && r < 256: // a shift rounds a negative speed away from 0
		threshold := s.Model.still().Max + 1
		s.sides[Positive] = curve.Shrinking(256-r, false, threshold)
		s.sides[Negative] = curve.Shrinking(256-r, true, threshold)
	case kind == Multiply, kind == Custom:
		if s.table == nil {
			s.table = new(curve.Table)
		}
		values, still := &scope{r: r}, s.Model.still()
		s.sides = s.table.Fill(still.Min, still.Max, s.Model.step(values))
		if values.fault != nil {
			s.err = values.fault
		}
		s.work += MaxFrames
	default:
		s.sides = [2]*curve.Side{curve.Steady(r, 0), curve.Steady(r+1, 0)}
	}
	return s.spend(0)
}

// spend counts work, and reports whether the search may go on.
func (s *search) spend(steps int) bool {
	s.work += int64(steps)
	if s.err == nil && s.work > s.Limits.Work {
		s.err = &Error{Cause: TooMuchWork}
	} else if s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err == nil
}

// speeds finds every V0 that explains a shot.
func (s *search) speeds(shot *Shot, offset int) Speeds {
	span, monotonic := Span{1, s.MaxSpeed}, true
	for d, side := range s.sides {
		frames, distance := shot.Frames[d], shot.Distance[d]
		if frames != nil {
			slowest, fastest := side.Lasting(frames.Min-offset, frames.Max-offset)
			span = span.intersect(Span{slowest, fastest})
		}
		if distance != nil && side.Monotonic {
			span.Min, span.Max = side.Reaching(span.Min, span.Max, distance.Min, distance.Max)
		}
		monotonic = monotonic && (side.Monotonic || frames == nil && distance == nil)
	}
	if monotonic {
		return Speeds{span, span.size()}
	}
	var found Speeds
	if !s.spend(span.size()) {
		return found
	}
	for v := span.Min; v <= span.Max; v++ {
		if s.agrees(shot, v, offset) {
			found.Count++
			if found.Count == 1 {
				found.Min = v
			}
			found.Max = v
		}
	}
	return found
}

func (s *search) agrees(shot *Shot, v, offset int) bool {
	for d, side := range s.sides {
		if shot.Frames[d] != nil && !shot.Frames[d].Holds(side.Frames(v)+offset) {
			return false
		}
		if shot.Distance[d] != nil && !shot.Distance[d].Holds(side.Distance(v)) {
			return false
		}
	}
	return true
}

// misfits lists the shots that no V0 explains, but gives up once they are more than
// most. It leaves the speeds of the others in rows.
func (s *search) misfits(shots []Shot, offset, most int, rows []Speeds) (bad []int) {
	for i := 0; i < len(shots) && len(bad) <= most; i++ {
		rows[i] = s.speeds(&shots[i], offset)
		if rows[i].Count == 0 {
			bad = append(bad, i)
		}
	}
	return bad
}

// readingRange bounds what a reading would show over some speeds.
func (s *search) readingRange(d Direction, speeds Span, read func(*curve.Side, int) int) Span {
	side := s.sides[d]
	first, last := read(side, speeds.Min), read(side, speeds.Max)
	all := Span{min(first, last), max(first, last)}
	if !side.Monotonic && s.spend(speeds.size()) {
		for v := speeds.Min; v < speeds.Max; v++ {
			all = all.Including(read(side, v))
		}
	}
	return all
}
