// Package cli answers on the command line, through the same engine calls as the
// window.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

// The exit codes.
const (
	answered   = 0
	ruleBroken = 1
	badInput   = 2
)

// A call is one run of the program.
type call struct {
	in       io.Reader
	out, log io.Writer
	lang     i18n.Lang
	json     bool
	options  open.Options

	code        int
	interrupted bool
	outputError error
}

// Run carries out the arguments, which exclude the program's name, and returns
// the exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &call{in: stdin, out: stdout, log: stderr, lang: languageIn(args)}
	root := c.root()
	root.SetArgs(shieldInputs(root, args))
	if err := errors.Join(root.Execute(), c.outputError); err != nil {
		c.warn(c.lang.Describe(err))
		return badInput
	}
	return c.code
}

// NamesCommand reports whether the arguments start with a command, which goes before any
// file of that name.
func NamesCommand(args []string) bool {
	if len(args) == 0 {
		return false
	}
	root := (&call{lang: i18n.English}).root()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	return slices.ContainsFunc(root.Commands(), func(cmd *cobra.Command) bool { return cmd.Name() == args[0] })
}

func (c *call) root() *cobra.Command {
	root := c.group("kaiseki [FILE…]", "cli.kaiseki", c.inspect())
	for _, entry := range c.games() {
		root.AddCommand(entry.commands())
	}
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetIn(c.in)
	root.SetOut(c.out)
	root.SetErr(c.log)
	root.SetFlagErrorFunc(c.usageError)
	root.PersistentFlags().BoolVar(&c.json, "json", false, c.lang.T("flag.json"))
	root.PersistentFlags().Func("lang", c.lang.T("flag.lang"), func(code string) error {
		if lang := i18n.Lang(code); lang != i18n.English && lang != i18n.Japanese {
			return errors.New("ja | en")
		}
		return nil
	})
	c.addFileFlags(root)
	c.addVersion(root)
	return root
}

// group is a command that only holds others.
func (c *call) group(use, about string, verbs ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{Use: use, Short: c.lang.T(about), Args: cobra.ArbitraryArgs}
	group.AddCommand(verbs...)
	group.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return i18n.Errorf("cli.no-command", cmd.CommandPath())
		}
		return i18n.Errorf("cli.unknown-command", args[0], cmd.CommandPath())
	}
	return group
}

// verb is a command that takes from least to most arguments.
func (c *call) verb(use, about string, least, most int, run func(args []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: c.lang.T(about),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < least || len(args) > most {
				return i18n.Errorf("cli.arguments", cmd.UseLine())
			}
			return run(unshield(args))
		},
	}
}

func (c *call) usageError(cmd *cobra.Command, err error) error {
	return i18n.Errorf("cli.usage", err.Error(), cmd.CommandPath())
}

// answer prints one answer: the object, or the lines for people.
func (c *call) answer(object any, lines ...string) {
	if !c.json {
		c.print(lines...)
		return
	}
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	c.keep(encoder.Encode(object))
}

func (c *call) print(lines ...string) {
	for _, line := range lines {
		_, err := fmt.Fprintln(c.out, line)
		c.keep(err)
	}
}

func (c *call) keep(outputError error) {
	if c.outputError == nil {
		c.outputError = outputError
	}
}

// warn writes a line to stderr, and leaves the exit code as it is.
func (c *call) warn(text string) {
	_, _ = fmt.Fprintln(c.log, "kaiseki: "+text) // there is nowhere left to report to
}

// progress rewrites the last line of stderr, if that is a terminal.
func (c *call) progress(text string) {
	if file, ok := c.log.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		_, _ = fmt.Fprint(file, "\r\x1b[K"+text)
	}
}
