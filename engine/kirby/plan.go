package kirby

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"kaiseki/internal/base/textfile"
)

// What a plan counts as near, in squares from the target.
const (
	OnTarget = 0.1
	// HitRadius is the circle within the target's square. An error is forgiven while the ball still
	// stops in it, or touches the ground in it.
	HitRadius = 0.5

	passRadius = HitRadius / 2
)

// The limits of a plan.
const (
	MaxTarget     = 1000 // squares along each axis
	MaxPowerSlack = 400  // about six steps of the meter
	MaxAimSlack   = 45

	maxCandidates = 8
)

// A Goal is what to plan for.
type Goal struct {
	X, Y  int // in units from the ball
	Fly   bool
	Slope Slope
	Meter Meter // the only powers to use; nil for every P up to MaxPower
}

// A Candidate is a stroke that a plan offers.
type Candidate struct {
	Stroke
	Miss float64 // squares from the target, at rest
	// Nearest is how many squares from the target it touches the ground, in frame NearestAt.
	Nearest   float64
	NearestAt int
	// Every P within PowerSlack of its own hits, and so does every aim within AimSlack degrees. Both
	// are −1 if the stroke itself does not.
	PowerSlack, AimSlack int
}

// A Plan has the strokes for a goal, at most one for each spin and range of power.
type Plan struct {
	// Stopping has those that rest OnTarget, the most forgiving first. If there are none, or if a meter
	// leaves few, the nearest others follow.
	Stopping []Candidate
	// Passing has those that roll through the target or land on it, and rest elsewhere.
	Passing []Candidate
	// Uphill says that the target is on the ramp, where no ball rests, or above it, where the model ends.
	Uphill bool
}

// Plan searches each spin for the powers and aims that reach the goal. It takes no presses. The
// search is local, so a stroke that it does not find may still exist.
func (g Goal) Plan(ctx context.Context) (Plan, error) {
	if abs(g.X) > MaxTarget*Square || abs(g.Y) > MaxTarget*Square {
		return Plan{}, &Error{Cause: BadTarget, Limit: MaxTarget}
	} else if err := g.Slope.validate(); err != nil {
		return Plan{}, err
	}
	stop, pass := newPlanner(g, false), newPlanner(g, true)
	stopping := stop.rank(ctx, stop.search(ctx))
	passing := pass.rank(ctx, pass.search(ctx))
	if err := ctx.Err(); err != nil {
		return Plan{}, err
	}
	return Plan{stopping, passing, g.Slope.holds(g.X, g.Y)}, nil
}

// ParseSquares reads a number of squares, which may have a sign and decimals, as units.
func ParseSquares(text string) (int, error) {
	squares, err := strconv.ParseFloat(fold(text), 64)
	if err != nil || math.IsNaN(squares) || math.Abs(squares) > MaxTarget {
		return 0, &Error{Cause: BadSquares, Text: textfile.Excerpt(text), Limit: MaxTarget}
	}
	return int(math.Round(squares * Square)), nil
}

// ParseTarget reads "X,Y" in squares, as units.
func ParseTarget(text string) (x, y int, err error) {
	both := strings.FieldsFunc(fold(text), func(r rune) bool { return strings.ContainsRune(" ,、()", r) })
	if len(both) != 2 {
		return 0, 0, &Error{Cause: BadTarget, Limit: MaxTarget}
	}
	x, xFault := ParseSquares(both[0])
	y, yFault := ParseSquares(both[1])
	return x, y, cmp.Or(xFault, yFault)
}

// rank orders the trials by an estimate of their slack, and measures that of the best exactly.
func (p *planner) rank(ctx context.Context, trials []trial) []Candidate {
	slices.SortStableFunc(trials, byMiss)
	near := HitRadius
	switch {
	case p.passing:
		near = passRadius
	case len(trials) > 0 && trials[0].miss > HitRadius: // out of reach
		near = trials[min(len(trials), 3)-1].miss
	case len(trials) > 0 && trials[0].miss <= OnTarget && p.Meter == nil:
		near = OnTarget
	}
	var all []Candidate
	for _, t := range trials {
		if t.miss <= near && ctx.Err() == nil {
			all = append(all, p.candidate(t.stroke, bisectSlack))
		}
	}
	slices.SortStableFunc(all, p.compare)
	var best []Candidate
	for _, c := range all {
		sameShot := func(other Candidate) bool {
			sameRange := p.passing || abs(other.Power-c.Power) < MeanStep/2
			return other.Side == c.Side && other.Top == c.Top && sameRange
		}
		// A shot with no spin is the easiest to set up, so it is always worth a place.
		hasRoom := len(best) < maxCandidates || c.spin() == 0
		if hasRoom && ctx.Err() == nil && !slices.ContainsFunc(best, sameShot) {
			best = append(best, p.candidate(c.Stroke, scanSlack))
		}
	}
	slices.SortStableFunc(best, p.compare)
	return best
}

func (s Stroke) spin() int { return abs(s.Side-NoSpin) + abs(s.Top-NoSpin) }

// forgiveness is the area of the box of errors in power and aim.
func (c Candidate) forgiveness() int { return max(2*c.PowerSlack+1, 0) * max(2*c.AimSlack+1, 0) }

func (p *planner) compare(a, b Candidate) int {
	if !p.passing && max(a.Miss, b.Miss) > OnTarget {
		return cmp.Compare(a.Miss, b.Miss)
	}
	return cmp.Or(b.forgiveness()-a.forgiveness(), a.spin()-b.spin(), cmp.Compare(a.Nearest, b.Nearest))
}

// candidate takes its figures from playing the stroke afresh, and not from the search.
func (p *planner) candidate(s Stroke, slack func(most int, hits func(int) bool) int) Candidate {
	c := Candidate{Stroke: s, Nearest: math.Inf(1), PowerSlack: -1, AimSlack: -1}
	played, _ := s.Play() // the planner makes only strokes that are valid
	c.Miss = played.Last().SquaresFrom(p.X, p.Y)
	for i, f := range played.Path {
		if squares := f.SquaresFrom(p.X, p.Y); squares < c.Nearest && f.Z == s.Slope.Height(f.X, f.Y) {
			c.Nearest, c.NearestAt = squares, i
		}
	}
	hits := func(power, aim int) bool {
		varied := s
		varied.Power, varied.Aim = s.Power+power, s.Aim+aim
		return p.hits(varied)
	}
	if hits(0, 0) {
		c.PowerSlack = slack(min(MaxPowerSlack, s.Power), func(by int) bool { return hits(by, 0) && hits(-by, 0) })
		c.AimSlack = slack(MaxAimSlack, func(by int) bool { return hits(0, by) && hits(0, -by) })
	}
	return c
}

// bisectSlack may jump over an error that misses.
func bisectSlack(most int, hits func(int) bool) int {
	return sort.Search(most, func(i int) bool { return !hits(i + 1) })
}

func scanSlack(most int, hits func(int) bool) (slack int) {
	for slack < most && hits(slack+1) {
		slack++
	}
	return slack
}
