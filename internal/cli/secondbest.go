package cli

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/tablecache"
)

func (c *call) secondBest() *cobra.Command {
	return c.group("secondbest", "secondbest-cli.about",
		c.secondBestCount(), c.secondBestEval(), perft(c, "secondbest-cli.perft", c.secondBestVerb, game.Perft[secondbest.Position]), c.secondBestStats(), c.secondBestVerify())
}

// A secondBestTable is loaded when first needed, so that bad input is refused at once.
type secondBestTable struct {
	flags searchFlags
	rules secondbest.Rules
	*secondbest.Table
}

func (c *call) addSecondBestFlags(cmd *cobra.Command, t *secondBestTable) {
	c.addExactFlags(cmd, &t.flags)
	cmd.Flags().BoolVar(&t.rules.NoCall, "no-call", false, c.lang.T("secondbest-cli.flag-no-call"))
}

func (c *call) secondBestOptions(f searchFlags, progress string) secondbest.Options {
	return secondbest.Options{Threads: f.threads, Progress: func(share float64) { c.progress(c.lang.T(progress, 100*share)) }}
}

func (c *call) loadSecondBest(t *secondBestTable) error {
	if t.Table != nil {
		return nil
	}
	return c.finish(t.flags, func(ctx context.Context) (err error) {
		t.Table, err = tablecache.SecondBest(ctx, tablecache.Folder(), t.rules, c.secondBestOptions(t.flags, "secondbest-cli.solving"))
		return err
	})
}

// secondBestVerb is a command that answers each position it is given.
func (c *call) secondBestVerb(use, about string, answer func(secondbest.Position) error) *cobra.Command {
	return c.verb(use, about, 1, math.MaxInt, func(args []string) error {
		return c.eachInput(args, func(text string) error {
			p, err := secondbest.ParsePosition(text)
			if err != nil {
				return err
			}
			return answer(p)
		})
	})
}

// valueObject has no distance for a result that never ends the game.
func valueObject(v game.Value) map[string]any {
	object := map[string]any{"result": v.Result.String(), "distance": nil}
	if v.Result == game.Win || v.Result == game.Loss {
		object["distance"] = v.Distance
	}
	return object
}

func (c *call) secondBestEval() *cobra.Command {
	var table secondBestTable
	cmd := c.secondBestVerb("eval POSITION", "secondbest-cli.eval", func(p secondbest.Position) error {
		if _, called := p.Barred(); called && table.rules.NoCall {
			return i18n.Errorf("secondbest-cli.called-without-call")
		}
		if err := c.loadSecondBest(&table); err != nil {
			return err
		}
		moves := []map[string]any{}
		lines := append(drawStacks(p), c.secondBestVerdict(table.Table, p)...)
		for _, r := range table.Moves(p) {
			move := valueObject(r.Value)
			move["move"] = r.Move.String()
			moves, lines = append(moves, move), append(lines, fmt.Sprintf("  %-4s %s", r.Move, c.lang.SecondBestValue(r.Value)))
		}
		object := valueObject(table.Value(p))
		object["position"], object["moves"] = p.String(), moves
		c.answer(object, lines...)
		return nil
	})
	c.addSecondBestFlags(cmd, &table)
	return cmd
}

// drawStacks shows the ring cut open, with each stack standing on its number.
func drawStacks(p secondbest.Position) []string {
	rows := make([]string, secondbest.Height+1)
	for space, colours := range p.Setup().Stacks {
		rows[secondbest.Height] += "  " + strconv.Itoa(space+1)
		for level := range secondbest.Height {
			stone := "."
			if level < len(colours) {
				stone = colours[level].String()
			}
			rows[secondbest.Height-1-level] += "  " + stone
		}
	}
	return rows
}

func (c *call) secondBestVerdict(table *secondbest.Table, p secondbest.Position) []string {
	var lines []string
	barred, called := p.Barred()
	if called {
		lines = append(lines, c.lang.T("secondbest-cli.barred", barred.String()))
	}
	if winner, over := p.Winner(); over {
		return append(lines, c.lang.T("secondbest-cli.won", c.lang.SecondBestSide(winner)))
	}
	value := table.Value(p)
	lines = append(lines, c.lang.T("secondbest-cli.to-move", c.lang.SecondBestSide(p.Turn()), c.lang.SecondBestValue(value)))
	if table.Moves(p)[0].Value != value {
		lines = append(lines, c.lang.T("secondbest-cli.best-is-called"))
	}
	return lines
}
