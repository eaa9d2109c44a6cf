package kirby

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func planned(t fataler, g Goal) Plan {
	plan, err := g.Plan(context.Background())
	if err != nil {
		t.Fatalf("%v", err)
	}
	return plan
}

// reachable is a goal at which some stroke rests.
func reachable(rng *rand.Rand, fly bool) Goal {
	s := Stroke{Power: 1 + rng.IntN(MaxPower(fly)), Aim: rng.IntN(360), Fly: fly, Side: rng.IntN(13), Top: rng.IntN(13)}
	if rng.IntN(2) == 0 { // at the edge of reach, few strokes are left to choose from
		s.Power, s.Side, s.Top = MaxPower(fly)-rng.IntN(300), 5+rng.IntN(3), rng.IntN(2)
	}
	end := s.End()
	return Goal{X: end.X, Y: end.Y, Fly: fly}
}

func TestAPlanReachesWhatAStrokeCan(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 8 {
		g := reachable(rng, i%4 == 0)
		plan := planned(t, g)
		for k, c := range plan.Stopping {
			if miss := played(t, c.Stroke).Last().SquaresFrom(g.X, g.Y); miss > OnTarget || miss != c.Miss {
				t.Errorf("%+v misses %+v by %v", c, g, miss)
			}
			if k > 0 && c.forgiveness() > plan.Stopping[k-1].forgiveness() {
				t.Errorf("%+v forgives more than the one before it", c)
			}
		}
		if len(plan.Stopping) == 0 {
			t.Errorf("nothing reaches %+v", g)
		}
	}
}

func TestSlackIsExact(t *testing.T) {
	g := Goal{X: 7 * Square, Y: -3 * Square}
	plan := planned(t, g)
	best := plan.Stopping[0]
	hits := func(power, aim int) bool {
		s := best.Stroke
		s.Power, s.Aim = s.Power+power, (s.Aim+aim)%360
		return played(t, s).Last().SquaresFrom(g.X, g.Y) <= HitRadius
	}
	for by := range best.PowerSlack + 2 {
		if (hits(by, 0) && hits(-by, 0)) != (by <= best.PowerSlack) {
			t.Errorf("%+v is wrong about an error of %d in P", best, by)
		}
	}
	for by := range best.AimSlack + 2 {
		if (hits(0, by) && hits(0, -by)) != (by <= best.AimSlack) {
			t.Errorf("%+v is wrong about an error of %d°", best, by)
		}
	}
	passing := plan.Passing[0]
	at := played(t, passing.Stroke).Path[passing.NearestAt]
	if at.SquaresFrom(g.X, g.Y) > HitRadius || passing.Miss <= HitRadius {
		t.Errorf("%+v does not pass through", passing)
	}
}

func TestOutOfReachGivesTheNearest(t *testing.T) {
	plan := planned(t, Goal{X: 40 * Square})
	if best := plan.Stopping[0]; best.Power != MaxGrounderPower || best.PowerSlack != -1 || plan.Passing != nil {
		t.Errorf("got %+v", plan)
	}
}

func linearShots() (shots []Shot) {
	for _, step := range []int{4, 12, 30, 47} {
		shots = append(shots, counted(step, GameLoss, 500+step*613/10))
	}
	return shots
}

func TestAMeterHoldsTheTruth(t *testing.T) {
	result := solved(t, linearShots(), Options{})
	for extrapolate, want := range map[bool]int{false: 44, true: MeterSteps} {
		meter, err := result.Meter(extrapolate)
		if err != nil || len(meter) != want {
			t.Fatalf("%d steps, %v", len(meter), err)
		}
		for _, step := range meter {
			truth := 500 + step.Number*613/10 + launchLoss
			if !step.Power.Holds(truth) || step.Power.size() > 30 {
				t.Errorf("%+v should hold %d", step, truth)
			}
		}
	}
	line, ok := result.Line()
	for i, shot := range result.Shots {
		step, _ := shot.Power()
		if v0 := int(math.Floor(line.Slope*float64(step) + line.Intercept)); !ok || !result.Fits[0].Rows[i].Holds(v0) {
			t.Errorf("%+v gives %d at step %d", line, v0, step)
		}
	}
}

func TestAPlanKeepsToTheMeter(t *testing.T) {
	bent := solved(t, append(linearShots(), counted(60, GameLoss, 3600)), Options{})
	meter, err := bent.Meter(true)
	if _, linear := bent.Line(); err != nil || len(meter) != 5 || linear {
		t.Fatalf("with no law, the meter is %v, %v", meter, err)
	}
	plan := planned(t, Goal{X: 6 * Square, Y: Square, Meter: meter})
	for _, c := range slices.Concat(plan.Stopping[:1], plan.Passing) {
		step := meter[meter.Nearest(c.Power)]
		if spread := c.Spread(step.Power); c.Power != step.Likely() || spread <= 0 || spread > 0.2 {
			t.Errorf("%+v at %+v spreads by %v", c, step, spread)
		}
	}
	if _, err := solved(t, []Shot{counted(9, 20, 9000)}, Options{}).Meter(false); causeOf(err) != NoMeter {
		t.Errorf("a table of another r gives %v", err)
	}
}

func TestAnExportKeepsTheUsersColumnsAndMarksRows(t *testing.T) {
	const text = "備考,power,positive,negative\n朝,4,68,62 # sure\n# again\n,30,230,205\nx,9,,\n,44,363,335\n,合計,661,602\n"
	const want = "備考,power,positive,negative,remark,r,offset,v0_min,v0_max,v0_count,left_out\n" +
		"朝,4,68,62,sure,12,0,805,806,2,\n# again\n,30,230,205,,,,,,,recount\nx,9,,,,,,,,,\n" +
		",44,363,335,,12,0,4345,4355,11,\n,合計,661,602,,,,,,,total-row\n"
	for _, source := range []string{text, want} {
		table, _ := ReadTable(strings.NewReader(source))
		shots, _ := table.Shots(0)
		if got := solved(t, slices.Delete(shots, 1, 2), Options{}).CSV(table); got != want {
			t.Errorf("got\n%s", got)
		}
	}
}
