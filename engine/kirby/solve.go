package kirby

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"kaiseki/engine/game"
)

// The limits of a question.
const (
	MaxOffset = 1000
	// LikelyOffset is how far from 0 to look for an offset: a shot is declared over 30
	// frames late, and seems to stop up to 18 early.
	LikelyOffset = 40

	maxLoss     = 4096
	maxRanges   = 4 << 20 // in one Result
	maxRecounts = 8
)

// Options are what is assumed of the shots. The zero value is the game's model with
// exact counts, r up to 255 and V0 up to MaxSpeed.
type Options struct {
	Model Model
	// Offset is by how many frames every count may exceed the truth. Each value in the
	// span is tried.
	Offset   Span
	MaxLoss  int
	MaxSpeed int
	// Limits.Work counts the speeds that are stepped or tried one by one, which only a tabulated
	// model does; 0 means 2³⁰. The other limits do not apply.
	Limits game.Limits

	// Deprecated: Use Limits.Work.
	Work int
}

func (o Options) withDefaults() (Options, error) {
	o.MaxLoss = cmp.Or(o.MaxLoss, 255)
	o.MaxSpeed = cmp.Or(o.MaxSpeed, MaxSpeed)
	o.Model.Kind = cmp.Or(o.Model.Kind, Asymmetric)
	o.Work = cmp.Or(o.Work, 1<<30)
	o.Limits = o.Limits.Or(game.Limits{Work: int64(o.Work)})
	return o, cmp.Or(
		o.Model.validate(),
		checkRange("r", o.MaxLoss, 1, maxLoss),
		checkRange("V0", o.MaxSpeed, 1, MaxSpeed),
		checkRange("offset", o.Offset.Min, -MaxOffset, MaxOffset),
		checkRange("offset", o.Offset.Max, o.Offset.Min, MaxOffset),
	)
}

// Speeds are the values of V0 that explain a shot. Both ends do. Count is less than
// the size of the span only if a model leaves gaps in it.
type Speeds struct {
	Span
	Count int
}

// A Fit is one r that explains every shot, under one offset.
type Fit struct {
	R, Offset int
	Rows      []Speeds // by shot
}

// A Result is all that the shots allow.
type Result struct {
	Shots   []Shot
	Options Options // with the defaults filled in
	Fits    []Fit   // ascending in R, and then in Offset

	// When nothing fits, Recounts has up to eight of the smallest sets of shots to blame.
	// Swapped says that fewer are to blame, IfSwapped of them, with + and − exchanged.
	Recounts  []Recount
	Swapped   bool
	IfSwapped int
	// IfOffset lists the likely offsets, not tried, under which every shot would fit.
	IfOffset []int
}

// Solve finds every r, and for each shot every V0, that agree with the readings. If it
// is stopped, it returns the fits so far with the context's error.
func Solve(ctx context.Context, shots []Shot, options Options) (Result, error) {
	options, err := options.withDefaults()
	result := Result{Shots: shots, Options: options, IfSwapped: len(shots)}
	if err != nil {
		return result, err
	} else if len(shots) == 0 {
		return result, &Error{Cause: NoShots}
	}
	s := &search{Options: options, ctx: ctx}
	swapped, rows, fewest := swap(shots), make([]Speeds, len(shots)), len(shots)
	for r := 1; r <= s.MaxLoss && s.prepare(r); r++ {
		for offset := s.Offset.Min; offset <= s.Offset.Max && s.spend(0); offset++ {
			bad := s.misfits(shots, offset, fewest, rows)
			if len(bad) < fewest {
				fewest, result.Recounts = len(bad), nil
			}
			if len(bad) == 0 {
				s.addFit(&result, Fit{r, offset, slices.Clone(rows)})
			} else if len(bad) == fewest {
				s.addRecount(&result, bad, r, offset)
			}
			if most := min(result.IfSwapped, fewest) - 1; most >= 0 {
				if bad := s.misfits(swapped, offset, most, rows); len(bad) <= most {
					result.IfSwapped = len(bad)
				}
			}
		}
		if fewest > 0 && s.sides[Positive].Monotonic && s.sides[Negative].Monotonic {
			for offset := -LikelyOffset; offset <= LikelyOffset; offset++ {
				if s.misfits(shots, offset, 0, rows) == nil {
					result.IfOffset = append(result.IfOffset, offset)
				}
			}
		}
	}
	slices.Sort(result.IfOffset)
	result.IfOffset = slices.Compact(result.IfOffset)
	if fewest == 0 {
		result.IfOffset = nil
	}
	result.Swapped = result.IfSwapped < fewest
	if !result.Swapped {
		result.IfSwapped = 0
	}
	if s.err != nil {
		return Result{Shots: shots, Options: options, Fits: result.Fits}, s.err
	}
	return result, nil
}

// addFit first has the referee play both ends of every range.
func (s *search) addFit(result *Result, fit Fit) {
	if (len(result.Fits)+1)*len(fit.Rows) > maxRanges {
		s.err = &Error{Cause: TooMuchWork}
	}
	for i, row := range fit.Rows {
		if !s.spend(0) {
			return
		}
		explains := func(v0 int) bool { return s.Model.explains(result.Shots[i], fit.R, v0, fit.Offset) }
		if !explains(row.Min) || !explains(row.Max) {
			s.err = fmt.Errorf("kirby: the referee refuses r = %d with V0 in %v", fit.R, row.Span)
			return
		}
	}
	result.Fits = append(result.Fits, fit)
}

// Losses lists each r that fits.
func (r Result) Losses() (losses []int) {
	for _, fit := range r.Fits {
		losses = append(losses, fit.R)
	}
	return slices.Compact(losses)
}

// Limits says which limits of the search a fit touches, so that more may lie beyond.
func (r Result) Limits() (loss, speed, offset bool) {
	tried := r.Options.Offset
	for _, fit := range r.Fits {
		loss = loss || fit.R == r.Options.MaxLoss
		speed = speed || slices.ContainsFunc(fit.Rows, func(s Speeds) bool { return s.Max == r.Options.MaxSpeed })
		offset = offset || tried.size() > 1 && (fit.Offset == tried.Min || fit.Offset == tried.Max)
	}
	return loss, speed, offset
}

// Compare solves under every kind of model, Custom last and only if the options have
// a formula. With an error it returns the results that were finished.
func Compare(ctx context.Context, shots []Shot, options Options) (results []Result, err error) {
	for _, options.Model.Kind = range Kinds() {
		result, err := Solve(ctx, shots, options)
		if e, ok := errors.AsType[*Error](err); ok && e.Cause == NoFormula {
			break
		} else if err != nil {
			return results, err
		}
		results = append(results, result)
	}
	return results, nil
}
