package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
)

func (c *call) kirbyFit() *cobra.Command {
	var k kirbyCase
	var law kirby.Law
	var csv bool
	cmd := c.verb("fit TABLE", "kirby-cli.fit", 1, 1, func(args []string) error {
		if k.formula != "" {
			k.options.Model.Kind = cmp.Or(k.options.Model.Kind, kirby.Custom)
		}
		return c.solveKirby(&k, args[0], func(ctx context.Context) error {
			result, err := kirby.Solve(ctx, k.shots, k.options)
			if err != nil {
				return err
			}
			shown, laws, lawLines := c.kirbyLaws(result, law)
			if csv && !c.json {
				c.print(strings.TrimSuffix(shown.CSV(k.table), "\n"))
				return nil
			}
			advice, err := shown.Advise(ctx)
			if err != nil {
				return err
			}
			headline, verdict := c.lang.KirbyVerdict(shown)
			if len(shown.Fits) == 0 && len(result.Fits) > 0 {
				verdict = c.lang.KirbyLaw(law, result, shown, true)
			}
			lines := append([]string{headline, verdict}, c.lang.KirbyNotes(shown)...)
			lines = append(append(lines, c.kirbyRanges(shown)...), lawLines...)
			object := kirbyObject(shown)
			object["verdict"], object["laws"], object["faults"], object["next"] = verdict, laws, k.faults, nil
			if advice != nil {
				message := c.lang.KirbyAdvice(shown, advice)
				object["next"], lines = kirbyNext(shown, advice, message), append(lines, message)
			}
			c.answer(object, append(lines, c.kirbyLeftOut(&k)...)...)
			return nil
		})
	})
	c.addKirbyFlags(cmd, &k)
	cmd.Flags().Func("model", c.lang.T("kirby-cli.flag-model", kirby.Kinds()), kirbyChoice(&k.options.Model.Kind, kirby.Kinds()...))
	cmd.Flags().Func("law", c.lang.T("kirby-cli.flag-law"), kirbyChoice(&law, kirby.Rising, kirby.Linear))
	cmd.Flags().BoolVar(&csv, "csv", false, c.lang.T("kirby-cli.flag-csv"))
	return cmd
}

// kirbyLaws tests every law, and narrows the result by the one that is assumed.
func (c *call) kirbyLaws(r kirby.Result, assumed kirby.Law) (shown kirby.Result, laws map[kirby.Law]any, lines []string) {
	shown, laws = r, map[kirby.Law]any{}
	for _, law := range []kirby.Law{kirby.Rising, kirby.Linear} {
		under, tested := r.Under(law)
		if laws[law] = nil; tested {
			laws[law] = append([]int{}, under.Losses()...)
		}
		if len(r.Fits) > 0 && (tested || law == assumed) {
			lines = append(lines, c.lang.KirbyLaw(law, r, under, tested))
		}
		if law == assumed {
			shown = under
		}
	}
	return shown, laws, lines
}

func kirbyObject(r kirby.Result) map[string]any {
	type row struct {
		Power string `json:"power"`
		Line  int    `json:"line"`
		Min   int    `json:"v0_min"`
		Max   int    `json:"v0_max"`
		Count int    `json:"v0_count"`
	}
	fits, recounts := []map[string]any{}, []map[string]any{}
	for _, fit := range r.Fits {
		rows := make([]row, len(fit.Rows))
		for i, s := range fit.Rows {
			rows[i] = row{r.Shots[i].Label, r.Shots[i].Line, s.Min, s.Max, s.Count}
		}
		fits = append(fits, map[string]any{"r": fit.R, "offset": fit.Offset, "rows": rows})
	}
	for _, recount := range r.Recounts {
		var lines []int
		var powers []string
		for _, i := range recount.Shots {
			lines, powers = append(lines, r.Shots[i].Line), append(powers, r.Shots[i].Label)
		}
		recounts = append(recounts, map[string]any{"lines": lines, "powers": powers, "r": append([]int{}, recount.Losses...)})
	}
	loss, speed, offset := r.Limits()
	return map[string]any{
		"model": r.Options.Model.Kind, "fits": fits, "recount": recounts, "swapped": r.Swapped, "if_offset": append([]int{}, r.IfOffset...),
		"at_limit": map[string]bool{"r": loss, "v0": speed, "offset": offset},
	}
}

func kirbyNext(r kirby.Result, a *kirby.Advice, message string) map[string]any {
	next := map[string]any{"measure": a.Measure, "before": a.Before, "after": a.After, "message": message}
	if a.Measure == kirby.NewShot {
		next["frames_min"], next["frames_max"] = a.Frames.Min, a.Frames.Max
	} else {
		next["line"], next["direction"] = r.Shots[a.Shot].Line, []kirby.Column{kirby.PositiveColumn, kirby.NegativeColumn}[a.Direction]
	}
	return next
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
					count = i18n.KirbySign(kirby.Direction(d)) + " " + c.lang.KirbySpan(*frames)
				}
				counts += fmt.Sprintf("  %-7s", count)
			}
			lines = append(lines, fmt.Sprintf("%6s%s  V0 = %s", shot.Label, counts, c.lang.KirbySpeeds(speeds)))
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

// kirbyLeftOut owns up to what was in the table and played no part.
func (c *call) kirbyLeftOut(k *kirbyCase) (lines []string) {
	faulty := map[any]bool{}
	for _, fault := range k.faults {
		faulty[fault["line"]] = true
	}
	if waiting := len(k.table.Rows) - len(k.shots) - len(faulty); waiting > 0 {
		lines = append(lines, c.lang.T("kirby-cli.waiting", waiting))
	}
	var unread []string
	for i, column := range k.table.Columns() {
		if heading := k.table.Header[i]; heading != "" && column == kirby.OtherColumn {
			unread = append(unread, heading)
		}
	}
	if unread != nil {
		lines = append(lines, c.lang.T("kirby-cli.unread", strings.Join(unread, c.lang.T("word.comma"))))
	}
	return lines
}
