package cli

import (
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
)

func (c *call) dict() *cobra.Command {
	return c.group("dict", "cli.dict", c.dictStats(), c.dictList(), c.dictSearch())
}

// dictionary reads the word list at path, or gives the built-in one for "".
func (c *call) dictionary(path string) (d *dict.Dictionary, err error) {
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

// listVerb is a command about one word list.
func (c *call) listVerb(use, about string, answer func(*dict.Dictionary)) *cobra.Command {
	return c.verb(use, about, 0, 1, func(args []string) error {
		d, err := c.dictionary(strings.Join(args, ""))
		if err == nil {
			answer(d)
		}
		return err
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
		}, lines...)
	})
}

func (c *call) dictList() *cobra.Command {
	return c.listVerb("list [FILE]", "cli.dict-list", func(d *dict.Dictionary) {
		words := make([]string, d.Len())
		for i := range words {
			words[i] = d.Word(i)
		}
		c.print(strings.Join(words, "\n"))
	})
}

func (c *call) dictSearch() *cobra.Command {
	var path string
	cmd := c.verb("search PATTERN", "cli.dict-search", 1, 1, func(args []string) error {
		d, err := c.dictionary(path)
		if err != nil {
			return err
		}
		return c.eachInput(args, func(pattern string) error {
			found, err := d.Search(strings.TrimSpace(pattern))
			if err != nil {
				return err
			}
			words, lines := make([]string, len(found)), make([]string, len(found))
			for i, number := range found {
				words[i], lines[i] = d.Word(number), d.Word(number)
				if spelling := d.Spelling(number); spelling != words[i] {
					lines[i] += "\t" + spelling
				}
			}
			c.answer(map[string]any{"words": words, "dictionary": d.Name()}, lines...)
			return nil
		})
	})
	c.addDictFlag(cmd, &path)
	return cmd
}
