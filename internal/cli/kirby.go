package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/kirbyapp"
	"kaiseki/internal/app/open"
)

func (c *call) kirby() *cobra.Command {
	return c.group("kirby", "kirby-cli.about",
		c.kirbyShot(), c.kirbyPlan(), c.kirbyFit(), c.kirbyCompare(), c.kirbyRun(), c.kirbyLog())
}

// kirbyTable is a command's table, and the flags that say how to fit it.
type kirbyTable struct {
	flags             searchFlags
	settings          map[string]string // the assumptions that flags override
	maxLoss, maxSpeed int

	kirbyapp.Document
	options kirby.Options
	rows    kirbyapp.Rows
	faults  []kirbyFault
}

type kirbyFault struct {
	Line    int         `json:"line"`
	Column  int         `json:"column"`
	Cause   kirby.Cause `json:"cause"`
	Message string      `json:"message"`
}

// addKirbyFlags adds a flag for each of the named assumptions.
func (c *call) addKirbyFlags(cmd *cobra.Command, k *kirbyTable, names ...string) {
	c.addExactFlags(cmd, &k.flags)
	cmd.Flag("threads").Hidden = true // it runs on one
	k.settings = map[string]string{}
	for _, name := range names {
		cmd.Flags().Func(name, c.lang.T("kirby-cli.flag-"+name), func(value string) error {
			k.settings[name] = value
			return nil
		})
	}
}

func (c *call) addKirbyRangeFlags(cmd *cobra.Command, k *kirbyTable) {
	cmd.Flags().IntVar(&k.maxLoss, "max-r", 255, c.lang.T("kirby-cli.flag-max-r"))
	cmd.Flags().IntVar(&k.maxSpeed, "max-v0", kirby.MaxSpeed, c.lang.T("kirby-cli.flag-max-speed"))
}

// readKirbyTable complains of each faulty cell, and goes on with the other rows.
func (c *call) readKirbyTable(k *kirbyTable, path string) error {
	err := c.openFile(path, kirbyapp.MaxFileSize, func(file open.File) (err error) {
		k.Document, err = kirbyapp.Read(file, nil)
		return err
	})
	if err == nil {
		err = k.applyFlags()
	}
	if err != nil {
		return err
	}
	path = fileName(path)
	k.rows, k.faults = k.Rows(), []kirbyFault{}
	c.reportKirbyUnread(path, k.rows.PassedOver)
	for _, fault := range k.rows.Faults {
		c.code = badInput
		c.warn(c.lang.Describe(&i18n.InputError{File: path, Err: fault}))
		k.faults = append(k.faults, kirbyFault{fault.Line, fault.Cell + 1, fault.Cause, c.lang.Describe(fault)})
	}
	if warning := k.rows.Warning(c.lang); warning != "" {
		c.warn(warning)
	}
	if len(k.rows.Shots) == 0 {
		return &i18n.InputError{File: path, Err: &kirby.Error{Cause: kirby.NoShots}}
	}
	return nil
}

func (c *call) reportKirbyUnread(name string, unread []*kirby.Error) {
	for _, reason := range unread {
		c.warn(c.lang.Describe(&i18n.InputError{File: name, Err: reason}))
	}
}

func (k *kirbyTable) applyFlags() error {
	if k.settings["formula"] != "" {
		k.Assume.Model = kirby.Custom
	}
	for _, name := range kirbyapp.SettingNames {
		if value, given := k.settings[name]; given {
			if err := k.Assume.Set(name, value); err != nil {
				return err
			}
		}
	}
	options, formulaFault, err := k.Assume.Options()
	if formulaFault != nil && (k.settings["formula"] != "" || k.Assume.Model == kirby.Custom) {
		return &i18n.InputError{File: "--formula", Err: formulaFault}
	}
	options.MaxLoss, options.MaxSpeed = k.maxLoss, k.maxSpeed
	k.options = options
	return err
}

// solveKirby runs work that has no answer unless it ends.
func (c *call) solveKirby(k *kirbyTable, work func(context.Context) error) error {
	_, err := c.search(k.flags, false, work)
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return i18n.Errorf("kirby-cli.stopped")
	}
	return err
}

// kirbyUnused owns up to what was in the table and played no part.
func (c *call) kirbyUnused(k *kirbyTable) (lines []string) {
	if waiting := k.rows.Uncounted(); waiting > 0 {
		lines = append(lines, c.lang.T("kirby-cli.waiting", waiting))
	}
	var unread []string
	for i, column := range k.Table.Columns() {
		if heading := k.Table.Header[i]; heading != "" && column == kirby.OtherColumn {
			unread = append(unread, heading)
		}
	}
	if unread != nil {
		lines = append(lines, c.lang.T("kirby-cli.unread", strings.Join(unread, c.lang.T("word.comma"))))
	}
	return lines
}

type kirbyModel struct {
	Model    kirby.Kind `json:"model"`
	RuledOut bool       `json:"ruled_out"`
	Losses   []int      `json:"r"`
	Misfits  int        `json:"misfits"`
	Reason   string     `json:"reason"`
}

func (c *call) kirbyCompare() *cobra.Command {
	var k kirbyTable
	cmd := c.verb("compare TABLE", "kirby-cli.compare", 1, 1, func(args []string) error {
		if err := c.readKirbyTable(&k, args[0]); err != nil {
			return err
		}
		return c.solveKirby(&k, func(ctx context.Context) error {
			results, err := kirby.Compare(ctx, k.rows.Shots, k.options)
			if err == nil {
				c.showKirbyModels(results, k.faults)
			}
			return err
		})
	})
	c.addKirbyFlags(cmd, &k, "formula", "threshold", "offset", "tolerance")
	c.addKirbyRangeFlags(cmd, &k)
	return cmd
}

func (c *call) showKirbyModels(results []kirby.Result, faults []kirbyFault) {
	var models []kirbyModel
	var lines []string
	for _, r := range results {
		verdict, reason := kirbyapp.ModelVerdict(c.lang, r)
		model := kirbyModel{r.Options.Model.Kind, len(r.Fits) == 0, append([]int{}, r.Losses()...), 0, reason}
		if len(r.Recounts) > 0 {
			model.Misfits = len(r.Recounts[0].Shots)
		}
		models = append(models, model)
		lines = append(lines, c.lang.T("kirby-model."+string(model.Model))+": "+verdict)
		if reason != "" {
			lines = append(lines, "  "+reason)
		}
	}
	c.answer(struct {
		Models []kirbyModel `json:"models"`
		Faults []kirbyFault `json:"faults"`
	}{models, faults}, lines...)
}
