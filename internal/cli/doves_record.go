package cli

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/doves"
	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

// A dovesRecord is a record file, after what --on-fault asks for.
type dovesRecord struct {
	*game.Record
	doves.Replayed
	asWritten []doves.Fault
	repairs   int
}

// dovesRecordVerb is a command that answers a record, and exits with 1 if it has faults.
func (c *call) dovesRecordVerb(use, about string, f *dovesFlags, answer func(dovesRecord, map[string]any, []string) error) *cobra.Command {
	var repair func(*game.Record) int
	cmd := c.verb(use, about, 1, 1, func(args []string) error {
		var r dovesRecord
		if err := c.readFile(args[0], func(in io.Reader) error { return r.read(in, f, repair) }); err != nil {
			return err
		}
		if len(r.asWritten) > 0 {
			c.code = ruleBroken
		}
		faults, lines := c.dovesFaults(r.asWritten)
		object := map[string]any{"position": r.Position.String(), "actions": r.Actions, "winner": nil, "faults": faults}
		if repair != nil {
			left, more := c.dovesFaults(r.Faults[:min(len(r.Faults), 1)])
			object["repairs"], object["stopped_at"] = r.repairs, nil
			if len(r.asWritten) > 0 {
				lines = append(lines, c.lang.T("doves-cli.repairs", r.repairs))
			}
			if len(left) > 0 {
				object["stopped_at"], lines = left[0], append(lines, c.lang.T("doves-cli.stopped-at", more[0]))
			}
		}
		o := r.Position.Outcome()
		if object["over"] = o.Over; o.Over && !o.Draw {
			object["winner"] = o.Winner.String()
		}
		lines = append(append(lines, c.lang.T("doves-cli.after", r.Actions, r.Position.String())), drawFlock(r.Position)...)
		return answer(r, object, append(lines, c.dovesState(r.Position)))
	})
	cmd.Flags().Func("on-fault", c.lang.T("doves-cli.flag-on-fault"), func(choice string) error {
		var known bool
		if repair, known = map[string]func(*game.Record) int{"stop": nil, "mend": doves.MendAll, "force": doves.ForceAll}[choice]; !known {
			return errors.New("stop | mend | force")
		}
		return nil
	})
	return cmd
}

func (r *dovesRecord) read(in io.Reader, f *dovesFlags, repair func(*game.Record) int) (err error) {
	text, err := textfile.ReadRecord(in)
	if err != nil {
		return err
	}
	if r.Record, err = doves.ReadRecord(strings.NewReader(text)); err != nil {
		return err
	}
	if len(r.Root.Next) == 0 && r.Tag("game") == "" && r.Tag("start") == "" {
		return i18n.Errorf("doves-cli.no-actions")
	}
	rules, err := doves.ParseRules(r.Tag("rules"))
	if err != nil {
		return err
	}
	r.SetTag("rules", f.over(rules).String())
	r.Replayed, err = doves.Replay(r.Record)
	if r.asWritten = r.Faults; repair != nil && len(r.Faults) > 0 {
		r.repairs = repair(r.Record)
		r.Replayed, err = doves.Replay(r.Record)
	}
	return err
}

func (c *call) dovesFaults(faults []doves.Fault) (objects []map[string]any, lines []string) {
	objects = []map[string]any{}
	for _, f := range faults {
		message := c.lang.Describe(f.Err)
		object := map[string]any{"action": f.Action, "line": f.Line, "cause": f.Err.Cause, "message": message, "mend": nil, "forceable": f.Forceable}
		objects, lines = append(objects, object), append(lines, c.lang.T("doves-cli.fault", f.Action, f.Line, message))
		if f.Mend != nil {
			mend := c.lang.DovesMend(*f.Mend)
			object["mend"], lines = mend, append(lines, c.lang.T("doves-cli.mend", mend))
		}
	}
	return objects, lines
}

func (c *call) dovesReplay() *cobra.Command {
	var f dovesFlags
	var show bool
	cmd := c.dovesRecordVerb("replay RECORD", "doves-cli.replay", &f, func(r dovesRecord, object map[string]any, lines []string) error {
		if show {
			text := r.String()
			object["record"], lines = text, []string{strings.TrimSuffix(text, "\n")}
		}
		c.answer(object, lines...)
		return nil
	})
	c.addDovesRules(cmd, &f)
	cmd.Flags().BoolVar(&show, "print", false, c.lang.T("doves-cli.flag-print"))
	return cmd
}

const reviewDepth = 9

func (c *call) dovesReview() *cobra.Command {
	var f dovesFlags
	cmd := c.dovesRecordVerb("review RECORD", "doves-cli.review", &f, func(r dovesRecord, object map[string]any, lines []string) error {
		review := dovesReview{call: c, missed: []map[string]any{}, blunders: []map[string]any{}}
		_, err := c.search(f.searchFlags, false, func(ctx context.Context) error { return review.run(ctx, r, &f) })
		if err != nil {
			return err
		}
		object["depth"], object["reviewed"], object["missed"], object["blunders"] = f.depth, review.done, review.missed, review.blunders
		c.answer(object, append(append(lines, review.lines...), c.lang.T("doves-cli.reviewed", review.done, f.depth, len(review.missed), len(review.blunders)))...)
		return nil
	})
	c.addDovesSearch(cmd, &f, reviewDepth)
	cmd.Flag("time").Usage = c.lang.T("doves-cli.flag-review-time")
	return cmd
}

// A dovesReview finds the actions that let a proven win go, or walk into a proven loss.
type dovesReview struct {
	*call
	done             int
	missed, blunders []map[string]any
	lines            []string
}

func (v *dovesReview) run(ctx context.Context, r dovesRecord, f *dovesFlags) error {
	engine, options := doves.NewEngine(r.Start.Rules(), f.hash), doves.Options{Depth: f.depth, Threads: f.threads}
	p, node := r.Start, r.Root
	before := engine.Analyse(ctx, p, options, nil)
	for ; v.done < r.Actions; v.done++ {
		node = node.Next[0]
		played, err := p.ParseAction(node.Action)
		if err != nil {
			return err
		}
		if p, err = p.Play(played); err != nil {
			return err
		}
		after := engine.Analyse(ctx, p, options, nil)
		if ctx.Err() != nil {
			break
		}
		if !played.Forced {
			v.judge(played, before, after.Value.Before(), f.depth)
		}
		before = after
		v.progress(v.lang.T("doves-cli.reviewing", v.done+1, r.Actions))
	}
	return nil
}

func (v *dovesReview) judge(played doves.Action, before doves.Analysis, value game.Value, depth int) {
	number, side := v.done+1, v.lang.DovesSide(played.Colour)
	entry := func(distance int) map[string]any {
		return map[string]any{"action": number, "side": played.Colour.String(), "played": played.String(), "distance": distance}
	}
	if before.Value.Result == game.Win && value.Result != game.Win {
		missed := entry(before.Value.Distance)
		missed["line"] = actionTexts(before.Line)
		v.missed = append(v.missed, missed)
		v.lines = append(v.lines, v.lang.T("doves-cli.missed", number, side, played.String(), before.Value.Distance, before.Line[0].String()))
	}
	// Past the depth, the position might have been lost already.
	if before.Value.Result != game.Loss && value.Result == game.Loss && value.Distance <= depth {
		v.blunders = append(v.blunders, entry(value.Distance))
		v.lines = append(v.lines, v.lang.T("doves-cli.blunder", number, side, played.String(), value.Distance))
	}
}
