package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/kirby"
)

func (c *call) kirbyRun() *cobra.Command {
	var launch kirby.Launch
	var surface string
	var every int
	var csv bool
	cmd := c.verb("run V0", "kirby-cli.run", 1, 1, func(args []string) error {
		return c.eachInput(args, func(text string) (err error) {
			if launch.Speed, err = kirby.ParseNumber("V0", text, 1, kirby.MaxSpeed); err != nil {
				return err
			}
			if launch.Surface, err = kirby.ParseSurface(surface); err != nil {
				return err
			}
			path, err := launch.Run()
			if err == nil && csv && !c.json {
				c.print(strings.TrimSuffix(path.CSV(), "\n"))
			} else if err == nil {
				c.showKirbyPath(path, max(every, 1))
			}
			return err
		})
	})
	cmd.Flags().IntVar(&launch.Heading, "heading", 0, c.lang.T("kirby-cli.flag-heading"))
	cmd.Flags().StringVar(&surface, "surface", kirby.Flat.Name(), c.lang.T("kirby-cli.flag-surface"))
	cmd.Flags().IntVar(&launch.Frames, "frames", 3600, c.lang.T("kirby-cli.flag-frames"))
	cmd.Flags().IntVar(&every, "every", 1, c.lang.T("kirby-cli.flag-every"))
	cmd.Flags().BoolVar(&csv, "csv", false, c.lang.T("kirby-cli.flag-csv"))
	return cmd
}

func (c *call) showKirbyPath(path kirby.Path, every int) {
	const layout = "%6v %7v %7v %11v %11v %9v %9v %9v"
	names := []any{"frame", "vx", "vy", "x", "y", "screen_x", "screen_y", "drift"}
	lines := []string{fmt.Sprintf(layout, names...)}
	var frames []map[string]any
	for i, f := range path {
		if i%every == 0 || i == len(path)-1 {
			x, y := f.Screen()
			values, object := []any{i, f.VX, f.VY, f.X, f.Y, x, y, f.Drift}, map[string]any{}
			for k, name := range names {
				object[name.(string)] = values[k]
			}
			frames, lines = append(frames, object), append(lines, fmt.Sprintf(layout, values...))
		}
	}
	headline, place, drift := c.lang.KirbyPath(path)
	c.answer(map[string]any{"frames": len(path) - 1, "stops": path.Stops(), "drift": path[len(path)-1].Drift, "path": frames},
		append(lines, "", headline, place, drift)...)
}

func (c *call) kirbyLog() *cobra.Command {
	var base string
	cmd := c.verb("log FILE", "kirby-cli.log", 1, 1, func(args []string) error {
		var log kirby.Log
		if err := c.readFile(args[0], func(r io.Reader) (err error) {
			radix, _ := strconv.Atoi(base) // 0 if it was not given
			log, err = kirby.ReadLog(r, radix)
			return err
		}); err != nil {
			return err
		}
		shots, lines := []map[string]any{}, []string{c.lang.T("kirby.read-as", len(log.Samples), log.Base)}
		for _, roll := range log.Rolls() {
			headline, details := c.lang.KirbyRoll(log, roll)
			shots, lines = append(shots, kirbyRollObject(log, roll)), append(append(lines, "", headline), details...)
		}
		if len(shots) == 0 {
			lines = append(lines, c.lang.T("kirby.no-rolls"))
		}
		c.answer(map[string]any{"base": log.Base, "samples": len(log.Samples), "shots": shots}, lines...)
		return nil
	})
	cmd.Flags().Func("base", c.lang.T("kirby-cli.flag-base"), kirbyChoice(&base, "10", "16"))
	return cmd
}

func kirbyRollObject(log kirby.Log, roll kirby.Roll) map[string]any {
	first, losses := log.Samples[roll.First], []map[string]any{}
	for _, loss := range roll.Losses {
		losses = append(losses, map[string]any{"toward": "+-"[loss.Direction:loss.Direction+1] + loss.Axis, "loss": loss.Amount, "frames": loss.Frames})
	}
	object := map[string]any{
		"frame": first.Frame, "v0": roll.Speed, "vx": first.VX, "vy": first.VY, "heading": roll.Heading, "frames": roll.Frames,
		"from_rest": roll.FromRest, "stops": roll.Stops, "losses": losses, "r": nil, "surface": nil, "agree": roll.Agree, "steps": roll.Steps,
	}
	if roll.R >= 0 {
		object["r"] = roll.R
	}
	if 2*roll.Agree > roll.Steps {
		object["surface"] = roll.Surface.Name()
	}
	return object
}
