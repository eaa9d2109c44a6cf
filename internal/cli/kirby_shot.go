package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/kirbyapp"
)

func (c *call) addKirbyGroundFlags(cmd *cobra.Command, setup *kirbyapp.Setup) {
	flags := cmd.Flags()
	flags.BoolVar(&setup.Fly, "fly", false, c.lang.T("kirby-cli.flag-fly"))
	flags.StringVar((*string)(&setup.Ramp.Rises), "ramp", "", c.lang.T("kirby-cli.flag-ramp"))
	flags.StringVar(&setup.Ramp.Foot, "ramp-at", kirbyapp.DefaultFoot, c.lang.T("kirby-cli.flag-foot"))
	flags.StringVar(&setup.Ramp.Cells, "ramp-cells", kirbyapp.DefaultCells, c.lang.T("kirby-cli.flag-cells"))
}

func (c *call) kirbyShot() *cobra.Command {
	var setup kirbyapp.Setup
	var side, top, every int
	var presses []string
	var csv bool
	cmd := c.verb("shot P", "kirby-cli.shot", 1, 1, func(args []string) error {
		setup.Side, setup.Top = side-kirby.NoSpin, top-kirby.NoSpin
		for _, text := range presses {
			press, err := kirbyapp.ParsePress(text)
			if err != nil {
				return err
			}
			setup.Presses = append(setup.Presses, press)
		}
		if !setup.Fly && top != kirby.NoSpin {
			c.warn(c.lang.T("kirby-cli.top-unused"))
		}
		return c.eachInput(args, func(text string) error {
			setup.Power = kirbyapp.OrElse(text, "?") // a blank argument is no request for the default
			stroke, played, err := setup.Play()
			if err == nil && csv && !c.json {
				c.print(strings.TrimSuffix(played.CSV(), "\n"))
			} else if err == nil {
				c.showKirbyShot(stroke, played, max(every, 1))
			}
			return err
		})
	})
	c.addKirbyGroundFlags(cmd, &setup)
	flags := cmd.Flags()
	flags.StringVar(&setup.Aim, "aim", kirbyapp.DefaultAim, c.lang.T("kirby-cli.flag-heading"))
	flags.IntVar(&side, "side", kirby.NoSpin, c.lang.T("kirby-cli.flag-side"))
	flags.IntVar(&top, "top", kirby.NoSpin, c.lang.T("kirby-cli.flag-top"))
	flags.StringSliceVar(&presses, "press", nil, c.lang.T("kirby-cli.flag-press"))
	flags.IntVar(&every, "every", 1, c.lang.T("kirby-cli.flag-every"))
	flags.BoolVar(&csv, "csv", false, c.lang.T("kirby-cli.flag-csv"))
	return cmd
}

type kirbyShotFrame struct {
	Frame int `json:"frame"`
	X     int `json:"x"`
	Y     int `json:"y"`
	Z     int `json:"z"`
	VX    int `json:"vx"`
	VY    int `json:"vy"`
	VZ    int `json:"vz"`
}

func (c *call) showKirbyShot(stroke kirby.Stroke, played kirby.Trajectory, every int) {
	const layout = "%6v %10v %10v %9v %7v %7v %7v"
	lines := []string{fmt.Sprintf(layout, "frame", "x", "y", "z", "vx", "vy", "vz")}
	var frames []kirbyShotFrame
	last := len(played.Path) - 1
	for i, f := range played.Path {
		if i%every == 0 || i == last || slices.Contains(played.Landings, i) {
			frames = append(frames, kirbyShotFrame{i, f.X, f.Y, f.Z, f.VX, f.VY, f.VZ})
			lines = append(lines, fmt.Sprintf(layout, i, f.X, f.Y, f.Z, f.VX, f.VY, f.VZ))
		}
	}
	headline, details := kirbyapp.ShotSummary(c.lang, stroke, played)
	lines = slices.Concat(lines, []string{"", headline}, details)
	c.answer(struct {
		Frames   int              `json:"frames"`
		Landings []int            `json:"landings"`
		Ending   kirby.Ending     `json:"ending"`
		Path     []kirbyShotFrame `json:"path"`
	}{last, append([]int{}, played.Landings...), played.Ending, frames}, lines...)
}

type kirbyPlanAnswer struct {
	Shots   []kirbyCandidate `json:"shots"`
	Passing []kirbyCandidate `json:"passing"`
	Verdict string           `json:"verdict"`
	Notes   []string         `json:"notes"`
}

type kirbyCandidate struct {
	Power      int              `json:"power"`
	Aim        int              `json:"aim"`
	Fly        bool             `json:"fly"`
	Side       int              `json:"side"`
	Top        int              `json:"top"`
	Miss       float64          `json:"miss"`
	Nearest    float64          `json:"nearest"`
	NearestAt  int              `json:"nearest_frame"`
	PowerSlack int              `json:"power_slack"`
	AimSlack   int              `json:"aim_slack"`
	Neighbours []kirbyNeighbour `json:"neighbours"`
	*kirbyStep                  // only with a table
}

type kirbyStep struct {
	Step     int     `json:"step"`
	Measured bool    `json:"measured"`
	PowerMin int     `json:"power_min"`
	PowerMax int     `json:"power_max"`
	Spread   float64 `json:"spread"`
}

type kirbyNeighbour struct {
	Step  *int    `json:"step"`
	Power int     `json:"power"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

func (c *call) kirbyPlan() *cobra.Command {
	var k kirbyTable
	var setup kirbyapp.Setup
	var table string
	cmd := c.verb("plan X,Y", "kirby-cli.plan", 1, 2, func(args []string) error {
		meter, err := c.readKirbyMeter(&k, table)
		if err != nil {
			return err
		}
		return c.eachInput(args, func(target string) error {
			goal, err := setup.Goal(target, meter)
			if err != nil {
				return err
			}
			return c.solveKirby(&k, func(ctx context.Context) error {
				plan, err := goal.Plan(ctx)
				if err == nil {
					c.showKirbyPlan(plan, meter, goal.Fly)
				}
				return err
			})
		})
	})
	c.addKirbyGroundFlags(cmd, &setup)
	c.addKirbyFlags(cmd, &k, "offset", "tolerance", "law")
	cmd.Flags().StringVar(&table, "table", "", c.lang.T("kirby-cli.flag-table"))
	return cmd
}

func (c *call) readKirbyMeter(k *kirbyTable, path string) (meter kirbyapp.Meter, err error) {
	if path == "" {
		return meter, nil
	}
	if err := c.readKirbyTable(k, path); err != nil {
		return meter, err
	}
	err = c.solveKirby(k, func(ctx context.Context) (err error) {
		meter, err = k.Meter(ctx)
		return err
	})
	return meter, err
}

func (c *call) showKirbyPlan(plan kirby.Plan, meter kirbyapp.Meter, fly bool) {
	answer := kirbyPlanAnswer{
		Shots: kirbyCandidates(plan.Stopping, meter), Passing: kirbyCandidates(plan.Passing, meter),
		Verdict: kirbyapp.PlanVerdict(c.lang, plan), Notes: append([]string{}, meter.Notes(c.lang, fly)...),
	}
	lines := slices.Concat([]string{answer.Verdict}, c.kirbyCandidateLines(answer.Shots))
	if len(plan.Stopping) > 0 {
		lines = append(lines, meter.Uncertainty(c.lang, plan.Stopping[0].Stroke)...)
	}
	if len(plan.Passing) > 0 {
		lines = append(lines, "", c.lang.T("kirby.plan-passing"))
		lines = append(lines, c.kirbyCandidateLines(answer.Passing)...)
	}
	c.answer(answer, append(lines, answer.Notes...)...)
}

func kirbyCandidates(all []kirby.Candidate, meter kirbyapp.Meter) []kirbyCandidate {
	objects := []kirbyCandidate{}
	for _, s := range all {
		object := kirbyCandidate{
			Power: s.Power, Aim: s.Aim, Fly: s.Fly, Side: s.Side, Top: s.Top, Miss: s.Miss, Nearest: s.Nearest,
			NearestAt: s.NearestAt, PowerSlack: s.PowerSlack, AimSlack: s.AimSlack, Neighbours: []kirbyNeighbour{},
		}
		if step, ok := meter.StepOf(s.Power); ok {
			spread := s.Spread(step.Power)
			object.kirbyStep = &kirbyStep{step.Number, step.Measured, step.Power.Min, step.Power.Max, spread}
		}
		for _, n := range meter.Neighbours(s.Stroke) {
			end := kirbyNeighbour{Power: n.Power}
			end.X, end.Y = float64(n.End.X)/kirby.Square, float64(n.End.Y)/kirby.Square
			if n.Step >= 0 {
				end.Step = &n.Step
			}
			object.Neighbours = append(object.Neighbours, end)
		}
		objects = append(objects, object)
	}
	return objects
}

func (c *call) kirbyCandidateLines(all []kirbyCandidate) (lines []string) {
	for _, s := range all {
		flags := fmt.Sprintf("%5d --aim %-3d --side %-2d", s.Power, s.Aim, s.Side)
		if s.Fly {
			flags += fmt.Sprintf(" --top %-2d --fly", s.Top)
		}
		power := kirbyapp.SlackText(s.PowerSlack, kirby.MaxPowerSlack, "")
		aim := kirbyapp.SlackText(s.AimSlack, kirby.MaxAimSlack, "°")
		line := flags + "  " + c.lang.T("kirby-cli.candidate", s.Miss, power, aim)
		if s.kirbyStep != nil {
			line += c.lang.T("kirby-cli.at-step", s.Step, s.Spread)
		}
		lines = append(lines, line)
	}
	return lines
}
