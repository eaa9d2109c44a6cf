package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/kirbyapp"
	"kaiseki/internal/app/open"
)

func (c *call) kirbyRun() *cobra.Command {
	var launch kirby.Launch
	var surface string
	var every int
	var csv bool
	cmd := c.verb("run V0", "kirby-cli.run", 1, 1, func(args []string) error {
		return c.eachInput(args, func(text string) (err error) {
			launch.Speed, err = kirby.ParseNumber("V0", text, 1, kirby.MaxSpeed)
			if err != nil {
				return err
			}
			launch.Surface, err = kirby.ParseSurface(surface)
			if err != nil {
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

type kirbyRunFrame struct {
	Frame   int `json:"frame"`
	VX      int `json:"vx"`
	VY      int `json:"vy"`
	X       int `json:"x"`
	Y       int `json:"y"`
	ScreenX int `json:"screen_x"`
	ScreenY int `json:"screen_y"`
	Drift   int `json:"drift"`
}

func (c *call) showKirbyPath(path kirby.Path, every int) {
	const layout = "%6v %7v %7v %11v %11v %9v %9v %9v"
	lines := []string{fmt.Sprintf(layout, "frame", "vx", "vy", "x", "y", "screen_x", "screen_y", "drift")}
	var frames []kirbyRunFrame
	last := len(path) - 1
	for i, f := range path {
		if i%every == 0 || i == last {
			x, y := f.Screen()
			frames = append(frames, kirbyRunFrame{i, f.VX, f.VY, f.X, f.Y, x, y, f.Drift})
			lines = append(lines, fmt.Sprintf(layout, i, f.VX, f.VY, f.X, f.Y, x, y, f.Drift))
		}
	}
	headline, place, drift := kirbyapp.PathSummary(c.lang, path)
	c.answer(struct {
		Frames int             `json:"frames"`
		Stops  bool            `json:"stops"`
		Drift  int             `json:"drift"`
		Path   []kirbyRunFrame `json:"path"`
	}{last, path.Stops(), path[last].Drift, frames}, append(lines, "", headline, place, drift)...)
}

type kirbyRoll struct {
	Frame     int            `json:"frame"`
	Speed     int            `json:"v0"`
	VX        int            `json:"vx"`
	VY        int            `json:"vy"`
	Heading   int            `json:"heading"`
	Frames    int            `json:"frames"`
	FromRest  bool           `json:"from_rest"`
	Stops     bool           `json:"stops"`
	Losses    []kirbyLoss    `json:"losses"`
	R         *int           `json:"r"`
	Surface   *string        `json:"surface"`
	Agree     int            `json:"agree"`
	Steps     int            `json:"steps"`
	Stretches []kirbyStretch `json:"stretches,omitempty"`
}

type kirbyStretch struct {
	Surface string       `json:"surface"`
	Rises   kirby.Uphill `json:"rises,omitempty"`
	Steps   int          `json:"steps"`
}

type kirbyLoss struct {
	Toward string `json:"toward"`
	Loss   int    `json:"loss"`
	Frames int    `json:"frames"`
}

func (c *call) kirbyLog() *cobra.Command {
	var base int // 0 if it was not given
	cmd := c.verb("log FILE", "kirby-cli.log", 1, 1, func(args []string) error {
		return c.openFile(args[0], kirbyapp.MaxFileSize, func(file open.File) error {
			log, err := kirby.ReadLog(file.Reader(), base)
			if err == nil {
				c.reportKirbyUnread(fileName(args[0]), log.PassedOver)
				c.showKirbyLog(log)
			}
			return err
		})
	})
	cmd.Flags().Func("base", c.lang.T("kirby-cli.flag-base"), func(text string) (err error) {
		if text != "10" && text != "16" {
			return errors.New("10 | 16")
		}
		base, err = strconv.Atoi(text)
		return err
	})
	return cmd
}

func (c *call) showKirbyLog(log kirby.Log) {
	shots := []kirbyRoll{}
	lines := []string{c.lang.T("kirby.read-as", len(log.Samples), log.Base)}
	for _, roll := range log.Rolls() {
		headline, details := kirbyapp.RollSummary(c.lang, log, roll)
		shots = append(shots, newKirbyRoll(log.Samples[roll.First], roll))
		lines = append(append(lines, "", headline), details...)
	}
	if len(shots) == 0 {
		lines = append(lines, c.lang.T("kirby.no-rolls"))
	}
	c.answer(struct {
		Base    int         `json:"base"`
		Samples int         `json:"samples"`
		Shots   []kirbyRoll `json:"shots"`
	}{log.Base, len(log.Samples), shots}, lines...)
}

func newKirbyRoll(first kirby.Sample, roll kirby.Roll) kirbyRoll {
	shot := kirbyRoll{
		Frame: first.Frame, Speed: roll.Speed, VX: first.VX, VY: first.VY, Heading: roll.Heading, Frames: roll.Frames,
		FromRest: roll.FromRest, Stops: roll.Stops, Losses: []kirbyLoss{}, Agree: roll.Agree, Steps: roll.Steps,
	}
	for _, loss := range roll.Losses {
		toward := []string{"+", "-"}[loss.Direction] + loss.Axis
		shot.Losses = append(shot.Losses, kirbyLoss{toward, loss.Amount, loss.Frames})
	}
	for _, s := range roll.Stretches {
		shot.Stretches = append(shot.Stretches, kirbyStretch{s.Surface.Name(), s.Rises, s.Steps})
	}
	if roll.R >= 0 {
		shot.R = &roll.R
	}
	if 2*roll.Agree > roll.Steps {
		shot.Surface = new(roll.Surface.Name())
	}
	return shot
}
