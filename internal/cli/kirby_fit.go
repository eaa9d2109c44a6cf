package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/kirbyapp"
	"kaiseki/internal/app/open"
)

type kirbyFitAnswer struct {
	Model    kirby.Kind     `json:"model"`
	Verdict  string         `json:"verdict"`
	Fits     []kirbyFit     `json:"fits"`
	Rest     []kirbyFit     `json:"rest"` // if nothing fits, the fits without the rows that the verdict names
	Recounts []kirbyRecount `json:"recount"`
	Swapped  bool           `json:"swapped"`
	IfOffset []int          `json:"if_offset"`
	AtLimit  struct {
		Loss   bool `json:"r"`
		Speed  bool `json:"v0"`
		Offset bool `json:"offset"`
	} `json:"at_limit"`
	Laws    map[kirby.Law][]int `json:"laws"` // the values of r that each allows; null if it was not tested
	Line    *kirbyLine          `json:"linear_law"`
	Next    *kirbyAdvice        `json:"next"`
	Faults  []kirbyFault        `json:"faults"`
	Ignored []open.Ignored      `json:"ignored"`
}

type kirbyFit struct {
	R      int        `json:"r"`
	Offset int        `json:"offset"`
	Rows   []kirbyRow `json:"rows"`
}

type kirbyRow struct {
	Power string `json:"power"`
	Line  int    `json:"line"`
	Min   int    `json:"v0_min"`
	Max   int    `json:"v0_max"`
	Count int    `json:"v0_count"`
}

type kirbyLine struct {
	Slope     float64 `json:"slope"`
	Intercept float64 `json:"intercept"`
}

type kirbyRecount struct {
	Lines  []int    `json:"lines"`
	Powers []string `json:"powers"`
	Losses []int    `json:"r"`
}

type kirbyAdvice struct {
	Measure   kirby.Measure `json:"measure"`
	Before    int           `json:"before"`
	After     int           `json:"after"`
	Message   string        `json:"message"`
	FramesMin int           `json:"frames_min,omitempty"`
	FramesMax int           `json:"frames_max,omitempty"`
	Line      int           `json:"line,omitempty"`
	Direction kirby.Column  `json:"direction,omitempty"`
}

func (c *call) kirbyFit() *cobra.Command {
	var k kirbyTable
	var csv bool
	cmd := c.verb("fit TABLE", "kirby-cli.fit", 1, 1, func(args []string) error {
		if err := c.readKirbyTable(&k, args[0]); err != nil {
			return err
		}
		return c.solveKirby(&k, func(ctx context.Context) error {
			a, err := kirbyapp.Analyse(ctx, k.rows.Shots, k.options, k.Assume.Law)
			if err == nil && csv && !c.json {
				c.print(strings.TrimSuffix(k.CSV(a), "\n"))
			} else if err == nil {
				c.answer(c.kirbyFitObject(a, &k), slices.Concat(c.kirbyFitLines(a), c.kirbyUnused(&k))...)
			}
			return err
		})
	})
	c.addKirbyFlags(cmd, &k, kirbyapp.SettingNames...)
	c.addKirbyRangeFlags(cmd, &k)
	cmd.Flags().BoolVar(&csv, "csv", false, c.lang.T("kirby-cli.flag-csv"))
	return cmd
}

func kirbyFits(r kirby.Result) []kirbyFit {
	fits := []kirbyFit{}
	for _, fit := range r.Fits {
		rows := make([]kirbyRow, len(fit.Rows))
		for i, s := range fit.Rows {
			rows[i] = kirbyRow{r.Shots[i].Label, r.Shots[i].Line, s.Min, s.Max, s.Count}
		}
		fits = append(fits, kirbyFit{fit.R, fit.Offset, rows})
	}
	return fits
}

func (c *call) kirbyFitObject(a kirbyapp.Analysis, k *kirbyTable) kirbyFitAnswer {
	r := a.Result
	answer := kirbyFitAnswer{
		Model: r.Options.Model.Kind, Fits: kirbyFits(r), Recounts: []kirbyRecount{}, Swapped: r.Swapped,
		IfOffset: append([]int{}, r.IfOffset...), Laws: map[kirby.Law][]int{},
		Faults: k.faults, Ignored: k.rows.Ignored(), Rest: kirbyFits(a.Rest),
	}
	_, answer.Verdict = a.Verdict(c.lang)
	answer.AtLimit.Loss, answer.AtLimit.Speed, answer.AtLimit.Offset = r.Limits()
	if line, ok := a.Shown().Line(); ok {
		answer.Line = &kirbyLine{line.Slope, line.Intercept}
	}
	for _, recount := range a.Unassumed.Recounts {
		entry := kirbyRecount{Losses: append([]int{}, recount.Losses...)}
		for _, i := range recount.Shots {
			entry.Lines = append(entry.Lines, r.Shots[i].Line)
			entry.Powers = append(entry.Powers, r.Shots[i].Label)
		}
		answer.Recounts = append(answer.Recounts, entry)
	}
	for _, test := range a.Laws {
		answer.Laws[test.Law] = nil
		if test.Tested {
			answer.Laws[test.Law] = append([]int{}, test.Under.Losses()...)
		}
	}
	if advice := a.Advice; advice != nil {
		answer.Next = &kirbyAdvice{
			Measure: advice.Measure, Before: advice.Before, After: advice.After, Message: a.AdviceText(c.lang),
			FramesMin: advice.Frames.Min, FramesMax: advice.Frames.Max,
		}
		if advice.Measure != kirby.NewShot {
			answer.Next.Line = r.Shots[advice.Shot].Line
			answer.Next.Direction = []kirby.Column{kirby.PositiveColumn, kirby.NegativeColumn}[advice.Direction]
		}
	}
	return answer
}

func (c *call) kirbyFitLines(a kirbyapp.Analysis) []string {
	headline, verdict := a.Verdict(c.lang)
	lines := slices.Concat([]string{headline, verdict}, kirbyapp.Notes(c.lang, a.Result), c.kirbyRanges(a.Shown()))
	for _, test := range a.Laws {
		if len(a.Unassumed.Fits) > 0 && (test.Tested || test.Law == a.Law) {
			lines = append(lines, a.LawText(c.lang, test))
		}
	}
	if law := kirbyapp.LineText(c.lang, a.Shown()); law != "" {
		lines = append(lines, law)
	}
	if a.Advice != nil {
		lines = append(lines, a.AdviceText(c.lang))
	}
	return lines
}

func (c *call) kirbyRanges(r kirby.Result) (lines []string) {
	const most = 10
	for _, fit := range r.Fits[:min(len(r.Fits), most)] {
		heading := "r = " + c.lang.Number(fit.R)
		if r.Options.Offset != (kirby.Span{}) {
			heading = c.lang.T("kirby-cli.under-offset", fit.R, fit.Offset)
		}
		lines = append(lines, "", heading)
		for i, speeds := range fit.Rows {
			shot, counts := r.Shots[i], ""
			for d, frames := range shot.Frames {
				count := ""
				if frames != nil {
					count = kirbyapp.Sign(kirby.Direction(d)) + " " + kirbyapp.Span(c.lang, *frames)
				}
				counts += fmt.Sprintf("  %-7s", count)
			}
			lines = append(lines, fmt.Sprintf("%6s%s  V0 = %s", shot.Label, counts, kirbyapp.Speeds(c.lang, speeds)))
		}
	}
	if len(r.Fits) > most {
		lines = append(lines, c.lang.T("kirby-cli.more-fits", len(r.Fits)-most))
	}
	if lines != nil {
		lines = append(lines, "")
	}
	return lines
}
