package cli

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
)

func (c *call) dict() *cobra.Command {
	return c.group("dict", "cli.dict", c.dictStats(), c.dictList(), c.dictReport(), c.dictExport(), c.dictSearch(), c.dictInside())
}

// dictionary is readDictionary with a warning of lines that may have held words.
func (c *call) dictionary(path string) (*dict.Dictionary, error) {
	d, err := c.readDictionary(path)
	if err == nil && path != "" {
		report := d.Report()
		if n := report.Count(dict.Malformed) + report.Count(dict.Damaged) + report.Count(dict.Quoted); n > 0 {
			c.dictWarn("dict-cli.unreadable", n, path)
		}
	}
	return d, err
}

// readDictionary reads the word list at path, or gives the built-in one for "".
func (c *call) readDictionary(path string) (d *dict.Dictionary, err error) {
	if path == "" {
		return dict.Builtin(), nil
	}
	err = c.readFile(path, func(r io.Reader) (err error) {
		d, err = dict.Read(r, filepath.Base(path))
		return err
	})
	return d, err
}

func (c *call) addDictFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVar(path, "dict", "", c.lang.T("flag.dict"))
}

// listVerb is a command about one word list, with any layers on it.
func (c *call) listVerb(use, about string, answer func(*dict.Dictionary)) *cobra.Command {
	var layers dictLayers
	cmd := c.verb(use, about, 0, 1, func(args []string) error {
		d, err := c.layeredDictionary(strings.Join(args, ""), layers)
		if err == nil {
			answer(d)
		}
		return err
	})
	c.addLayerFlags(cmd, &layers)
	return cmd
}

// addDictChoice adds a flag that takes one of a few words.
func (c *call) addDictChoice(cmd *cobra.Command, name, usage string, value *string, choices ...string) {
	cmd.Flags().Func(name, usage, func(text string) error {
		if *value = strings.ToLower(text); !slices.Contains(choices, *value) {
			return errors.New(c.lang.T("dict-cli.one-of", strings.Join(choices, ", ")))
		}
		return nil
	})
}

func (c *call) dictStats() *cobra.Command {
	return c.listVerb("stats [FILE]", "cli.dict-stats", func(d *dict.Dictionary) {
		lines := []string{
			c.lang.T("dict.named", d.Len(), d.Name()),
			c.lang.T("dict.source", c.lang.T("dict-format."+string(d.Format())), d.Encoding()),
		}
		lengths := map[string]int{}
		for n := dict.MinLength; n <= dict.MaxLength; n++ {
			lengths[strconv.Itoa(n)] = d.CountOfLength(n)
			lines = append(lines, c.lang.T("cli.dict-length", n, d.CountOfLength(n)))
		}
		lines = append(lines, c.lang.T("dict.skipped", d.Skipped()))
		for _, skipped := range d.FirstSkipped() {
			lines = append(lines, "  "+c.lang.Describe(&skipped))
		}
		c.answer(map[string]any{
			"name": d.Name(), "words": d.Len(), "skipped": d.Skipped(),
			"encoding": d.Encoding(), "format": d.Format(), "by_length": lengths,
			"merged": d.Report().Count(dict.Merged),
		}, lines...)
	})
}

func (c *call) dictList() *cobra.Command {
	return c.listVerb("list [FILE]", "cli.dict-list", func(d *dict.Dictionary) {
		c.keep(d.Write(c.out, dict.List, d.All()))
	})
}

func (c *call) dictExport() *cobra.Command {
	format := string(dict.CSV)
	cmd := c.listVerb("export [FILE]", "dict-cli.export", func(d *dict.Dictionary) {
		if !c.json {
			c.keep(d.Write(c.out, dict.Format(format), d.All()))
			return
		}
		for i := 0; i < d.Len() && c.outputError == nil; i++ {
			c.answer(newDictEntry(d, i))
		}
	})
	c.addDictChoice(cmd, "format", c.lang.T("dict-flag.format"), &format, string(dict.List), string(dict.CSV), string(dict.TSV))
	return cmd
}

// A dictEntry is a word in JSON, under keys that dict.Read takes back.
type dictEntry struct {
	Reading  string `json:"reading"`
	Spelling string `json:"spelling"`
	Meaning  string `json:"meaning"`
	Chain    int    `json:"chain,omitempty"`
}

func newDictEntry(d *dict.Dictionary, i int) dictEntry {
	return dictEntry{Reading: d.Word(i), Spelling: d.Spelling(i), Meaning: d.Meaning(i)}
}
