package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/wordlists"
)

// listFlags choose a word list: a file or a built-in one, and files to layer on it.
type listFlags struct {
	path, builtin string
	add, ban      []string
}

// addListFlags adds --dict and --words.
func (c *call) addListFlags(cmd *cobra.Command, list *listFlags) {
	cmd.Flags().StringVar(&list.path, "dict", "", c.lang.T("flag.dict"))
	c.addWordsFlag(cmd, list)
}

func (c *call) addWordsFlag(cmd *cobra.Command, list *listFlags) {
	c.addDictChoice(cmd, "words", c.lang.T("dict-flag.words"), &list.builtin, wordlists.Builtins...)
}

func (c *call) addLayerFlags(cmd *cobra.Command, list *listFlags) {
	cmd.Flags().StringArrayVar(&list.add, "add", nil, c.lang.T("dict-flag.add"))
	cmd.Flags().StringArrayVar(&list.ban, "ban", nil, c.lang.T("dict-flag.ban"))
}

// dictionary is wordList for a file alone, or for IPADIC with "".
func (c *call) dictionary(path string) (*dict.Dictionary, error) {
	return c.wordList(listFlags{path: path})
}

// wordList returns the list that the flags choose, and warns of what its files lost. The
// other inputs of the command are given so that only one of all may be stdin.
func (c *call) wordList(list listFlags, otherInputs ...string) (*dict.Dictionary, error) {
	inputs := slices.Concat([]string{list.path}, list.add, list.ban, otherInputs)
	if first := slices.Index(inputs, "-"); first >= 0 && slices.Contains(inputs[first+1:], "-") {
		return nil, i18n.Errorf("dict-cli.stdin-twice")
	}
	base, err := c.baseList(list)
	if err != nil {
		return nil, err
	}
	var layers []wordlists.Layer
	for i, path := range slices.Concat(list.add, list.ban) {
		layer := wordlists.Layer{Verdict: wordlists.Added}
		if i >= len(list.add) {
			layer.Verdict = wordlists.Banned
		}
		layer.List, err = c.readLayer(path)
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer)
	}
	if layers == nil {
		return base, nil
	}
	return wordlists.Stack(base, layers).All, nil
}

func (c *call) baseList(list listFlags) (*dict.Dictionary, error) {
	switch {
	case list.path == "":
		return wordlists.Source{Builtin: cmp.Or(list.builtin, wordlists.IPADIC)}.Load()
	case list.builtin != "":
		return nil, i18n.Errorf("dict-cli.two-lists")
	}
	d, err := c.readList(list.path, false)
	if err != nil {
		return nil, err
	}
	if warning := wordlists.Warning(d.Report()); warning != nil {
		c.warn(c.lang.T("dict-cli.loss", fileName(list.path), c.lang.Describe(warning)))
	}
	return d, nil
}

// readingMemory is a soft limit while a word list is read. The parsers of XML make so much
// garbage that, at the limit of size, the heap would otherwise double to over a gigabyte.
const readingMemory = 800 << 20

// readList lists the columns if one must be chosen.
func (c *call) readList(path string, isLayer bool) (d *dict.Dictionary, err error) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(readingMemory))
	var layout dict.Layout
	err = c.openFile(path, open.MaxSize, func(file open.File) (err error) {
		source := wordlists.Source{File: file, Name: filepath.Base(path)}
		d, layout, err = source.Read()
		if isLayer && wordlists.CauseOf(err) == dict.NoSuchColumn { // the flag was meant for another file
			source.File.Column = ""
			d, layout, err = source.Read()
		}
		return err
	})
	if cause := wordlists.CauseOf(err); cause == dict.Ambiguous || cause == dict.NoSuchColumn {
		var columns []string
		for i, name := range layout.Names {
			columns = append(columns, strings.TrimSpace(fmt.Sprint(i+1, " ", name)))
		}
		c.warn(c.lang.T("dict-cli.columns", fileName(path), strings.Join(columns, ", "), dict.AllColumns))
	}
	return d, err
}

// readLayer reads a file that may be empty. It warns of all that it skips, since the
// user chose each of these words.
func (c *call) readLayer(path string) (*dict.Dictionary, error) {
	layer, err := c.readList(path, true)
	if wordlists.CauseOf(err) == dict.Empty {
		return dict.New(filepath.Base(path), nil), nil
	}
	if err != nil {
		return nil, err
	}
	skips := layer.FirstSkipped()
	for _, skip := range skips {
		if skip.Cause != dict.Heading {
			c.warn(c.lang.T("dict-cli.warning", c.lang.Describe(&i18n.InputError{File: fileName(path), Err: &skip})))
		}
	}
	if more := layer.Skipped() - len(skips); more > 0 {
		c.warn(c.lang.T("dict-cli.layer-more", fileName(path), more))
	}
	return layer, nil
}
