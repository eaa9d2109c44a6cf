package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/internal/app/wordlists"
)

func (c *call) dict() *cobra.Command {
	return c.group("dict", "cli.dict",
		c.dictStats(), c.dictList(), c.dictReport(), c.dictExport(), c.dictSearch(), c.dictInside())
}

// listVerb is a command about one word list, with any layers on it.
func (c *call) listVerb(use, about string, answer func(*dict.Dictionary)) *cobra.Command {
	var list listFlags
	cmd := c.verb(use, about, 0, 1, func(args []string) error {
		list.path = strings.Join(args, "")
		d, err := c.wordList(list)
		if err == nil {
			answer(d)
		}
		return err
	})
	c.addWordsFlag(cmd, &list)
	c.addLayerFlags(cmd, &list)
	return cmd
}

// addDictChoice adds a flag that takes one of a few words.
func (c *call) addDictChoice(cmd *cobra.Command, name, usage string, value *string, choices ...string) {
	cmd.Flags().Func(name, usage, func(text string) error {
		*value = strings.ToLower(text)
		if !slices.Contains(choices, *value) {
			return errors.New(c.lang.T("dict-cli.one-of", strings.Join(choices, ", ")))
		}
		return nil
	})
}

type dictStats struct {
	ByLength map[int]int `json:"by_length"`
	Encoding string      `json:"encoding"`
	Format   dict.Format `json:"format"`
	Merged   int         `json:"merged"`
	Name     string      `json:"name"`
	Skipped  int         `json:"skipped"`
	Words    int         `json:"words"`
}

func (c *call) dictStats() *cobra.Command {
	return c.listVerb("stats [FILE]", "cli.dict-stats", func(d *dict.Dictionary) {
		stats := dictStats{
			Name: d.Name(), Words: d.Len(), Merged: d.Report().Count(dict.Merged), Skipped: d.Skipped(),
			Encoding: d.Encoding(), Format: d.Format(), ByLength: map[int]int{},
		}
		lines := []string{c.lang.T("dict.named", d.Len(), d.Name()), wordlists.DescribeSource(c.lang, d)}
		for n := dict.MinLength; n <= dict.MaxLength; n++ {
			stats.ByLength[n] = d.CountOfLength(n)
			lines = append(lines, c.lang.T("cli.dict-length", n, d.CountOfLength(n)))
		}
		lines = append(lines, c.lang.T("dict.skipped", d.Skipped()))
		for _, skipped := range d.FirstSkipped() {
			lines = append(lines, "  "+c.lang.Describe(&skipped))
		}
		c.answer(stats, lines...)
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
		withChance := d.HasChances()
		for i := 0; i < d.Len() && c.outputError == nil; i++ {
			c.answer(newDictEntry(d, i, withChance))
		}
	})
	formats := []string{string(dict.List), string(dict.CSV), string(dict.TSV)}
	c.addDictChoice(cmd, "format", c.lang.T("dict-flag.format"), &format, formats...)
	return cmd
}

// A dictEntry is a word in JSON, under keys that dict.Read takes back.
type dictEntry struct {
	Reading  string          `json:"reading"`
	Spelling string          `json:"spelling"`
	Meaning  string          `json:"meaning"`
	Chance   float64         `json:"chance,omitempty"` // in a list that has chances
	Chain    int             `json:"chain,omitempty"`
	Others   []dictHomophone `json:"others,omitempty"`
}

type dictHomophone struct {
	Spelling string `json:"spelling"`
	Meaning  string `json:"meaning"`
}

func newDictEntry(d *dict.Dictionary, i int, withChance bool) dictEntry {
	e := dictEntry{Reading: d.Word(i), Spelling: d.Spelling(i), Meaning: d.Meaning(i)}
	if withChance {
		e.Chance = d.Chance(i)
	}
	return e
}
