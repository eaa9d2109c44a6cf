package cli

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/game"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/textfile"
)

type replayJSON struct {
	Position string         `json:"position"`
	Rules    string         `json:"rules"`
	Actions  int            `json:"actions"`
	Over     bool           `json:"over"`
	Winner   *string        `json:"winner"`
	Ending   *string        `json:"ending"`
	Faults   []faultJSON    `json:"faults"`
	Ignored  []open.Ignored `json:"ignored"`
	Record   string         `json:"record,omitempty"`
	*repairsJSON
}

type repairsJSON struct {
	Repairs   int        `json:"repairs"`
	StoppedAt *faultJSON `json:"stopped_at"`
}

type faultJSON struct {
	Action    int     `json:"action"`
	Line      int     `json:"line"`
	Column    int     `json:"column"`
	Cause     string  `json:"cause"`
	Message   string  `json:"message"`
	Variation bool    `json:"variation"`
	Mend      *string `json:"mend"`
	Forceable bool    `json:"forceable"`
}

// A replayed is a record after what --on-fault asks for, with its report.
type replayed struct {
	boardgame.Opened
	json  replayJSON
	lines []string
}

// recordVerb is a command that answers a record, and exits with 1 if it has faults.
func (c *call) recordVerb(g boardGame, f *boardFlags, use, about string, answer func(replayed) error) *cobra.Command {
	var repair boardgame.Repair
	cmd := c.verb(use, about, 1, 1, func(args []string) error {
		return c.openFile(args[0], game.MaxRecordSize, func(file open.File) error {
			o, err := boardgame.Read(g.Game, file, boardgame.ReadOptions{Add: f.rules})
			if err != nil {
				return err
			}
			r, err := c.replayRecord(g, o, repair)
			if err != nil {
				return err
			}
			return answer(r)
		})
	})
	c.addHouseRules(cmd, g, f)
	if _, mends := g.Game.(boardgame.Mender); mends {
		cmd.Flags().Func("on-fault", c.lang.T("doves-cli.flag-on-fault"), func(choice string) error {
			repair = boardgame.Repair(choice)
			if choice == "stop" {
				repair = ""
			} else if repair != boardgame.Mend && repair != boardgame.Force {
				return errors.New("stop | mend | force")
			}
			return nil
		})
	}
	return cmd
}

func (c *call) replayRecord(g boardGame, o boardgame.Opened, repair boardgame.Repair) (replayed, error) {
	r := replayed{Opened: o, json: replayJSON{Faults: []faultJSON{}, Ignored: append([]open.Ignored{}, o.Ignored...)}}
	if err := o.Malformed(); err != nil {
		return r, err
	}
	c.warnIgnored(o.Ignored)
	for _, f := range o.Faults {
		c.code = ruleBroken
		fault := c.newFaultJSON(g, f)
		r.json.Faults = append(r.json.Faults, fault)
		r.lines = append(r.lines, c.faultLine(fault))
		if fault.Mend != nil {
			r.lines = append(r.lines, c.lang.T("doves-cli.mend", *fault.Mend))
		}
	}
	if repair != "" {
		if err := c.repair(g, &r, repair); err != nil {
			return r, err
		}
	}
	end := r.End
	r.json.Position, r.json.Rules, r.json.Actions = end.Position.String(), string(r.Tree.Rules), end.Ply
	if end.Ending != nil {
		r.json.Over, r.json.Ending = true, &end.Ending.Reason.ID
	}
	if end.Ending != nil && end.Ending.Winner != boardgame.Nobody {
		winner := g.Info().Sides[end.Ending.Winner].ID
		r.json.Winner = &winner
	}
	r.lines = append(r.lines, c.lang.T("board-cli.after", end.Ply, end.Position.String()))
	r.lines = append(r.lines, g.diagram(end.Position)...)
	r.lines = append(r.lines, c.standing(g, end.Position, end.Ending))
	return r, nil
}

// warnIgnored shows on stderr the first of the texts that were not read as moves.
func (c *call) warnIgnored(ignored []open.Ignored) {
	const most = 20
	for _, passed := range ignored[:min(len(ignored), most)] {
		c.warn(c.lang.T("cli.ignored", passed.Line, textfile.Excerpt(passed.Text)))
	}
	if len(ignored) > most {
		c.warn(c.lang.T("board.more-ignored", len(ignored)-most))
	}
}

func (c *call) repair(g boardGame, r *replayed, how boardgame.Repair) (err error) {
	done := &repairsJSON{}
	r.json.repairsJSON = done
	if len(r.Faults) == 0 {
		return nil
	}
	r.Opened, done.Repairs, err = r.Repaired(how, true)
	r.lines = append(r.lines, c.lang.T("doves-cli.repairs", done.Repairs))
	if len(r.Faults) > 0 && r.Faults[0].MainLine {
		left := c.newFaultJSON(g, r.Faults[0])
		done.StoppedAt = &left
		r.lines = append(r.lines, c.lang.T("doves-cli.stopped-at", c.faultLine(left)))
	}
	return err
}

func (c *call) newFaultJSON(g boardGame, f boardgame.Fault) faultJSON {
	cause, _ := g.Classify(f.Err)
	fault := faultJSON{
		Action: f.Ply, Line: f.Line, Column: f.Column, Cause: cmp.Or(cause, "game-over"),
		Message: c.lang.Describe(f.Err), Variation: !f.MainLine, Forceable: f.Forceable,
	}
	if f.Remedy != nil {
		mend := f.Remedy(c.lang)
		fault.Mend = &mend
	}
	return fault
}

func (c *call) faultLine(f faultJSON) string {
	if f.Variation {
		return c.lang.T("board-cli.variation-fault", f.Action, f.Line, f.Message)
	}
	return c.lang.T("board-cli.fault", f.Action, f.Line, f.Message)
}

func (c *call) replay(g boardGame) *cobra.Command {
	var printRecord bool
	cmd := c.recordVerb(g, &boardFlags{}, "replay RECORD", "board-cli.replay", func(r replayed) error {
		if printRecord {
			r.json.Record = r.Record.String()
			r.lines = []string{strings.TrimSuffix(r.json.Record, "\n")}
		}
		c.answer(r.json, r.lines...)
		return nil
	})
	cmd.Flags().BoolVar(&printRecord, "print", false, c.lang.T("board-cli.flag-print"))
	return cmd
}
