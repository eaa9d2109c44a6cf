package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

type inspection struct {
	Game     string         `json:"game"`
	Records  int            `json:"records"`
	Position string         `json:"position"`
	Ignored  []open.Ignored `json:"ignored"`
	Faults   []string       `json:"faults"`
}

func (c *call) inspect() *cobra.Command {
	return c.verb("inspect FILE", "cli.inspect", 1, 1, func(args []string) error {
		return c.openFile(args[0], open.MaxSize, c.inspectFile)
	})
}

func (c *call) inspectFile(file open.File) error {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(readingMemory))
	var formats []open.Format
	for _, entry := range c.games() {
		formats = append(formats, entry.format)
	}
	format, found := open.Detect(formats, file)
	if !found {
		return open.WhyUnrecognised(file)
	}
	summary, err := format.Inspect(file)
	if err != nil {
		return err
	}
	answer := inspection{
		Game: format.Game, Records: summary.Records, Position: summary.Position,
		Ignored: append([]open.Ignored{}, summary.Ignored...), Faults: []string{},
	}
	lines := []string{c.lang.T("cli.inspected", summary.Records, c.lang.T("tab."+format.Game)), summary.Position}
	for _, ignored := range summary.Ignored {
		lines = append(lines, c.lang.T("cli.ignored", ignored.Line, ignored.Text))
	}
	for _, fault := range summary.Faults {
		answer.Faults = append(answer.Faults, c.lang.Describe(fault))
		c.warn(c.lang.Describe(&i18n.InputError{File: file.Path, Err: fault}))
	}
	c.answer(answer, lines...)
	return nil
}
