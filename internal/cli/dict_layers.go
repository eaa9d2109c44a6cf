package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/internal/app/i18n"
)

// dictLayers are the files of words to add to a list, and to ban from it.
type dictLayers struct{ add, ban []string }

func (c *call) addLayerFlags(cmd *cobra.Command, layers *dictLayers) {
	cmd.Flags().StringArrayVar(&layers.add, "add", nil, c.lang.T("dict-flag.add"))
	cmd.Flags().StringArrayVar(&layers.ban, "ban", nil, c.lang.T("dict-flag.ban"))
}

// layeredDictionary is dictionary with layers, which its name then lists. The
// other inputs of the command are given so that only one of all may be stdin.
func (c *call) layeredDictionary(path string, layers dictLayers, others ...string) (*dict.Dictionary, error) {
	inputs := slices.Concat([]string{path}, layers.add, layers.ban, others)
	if first := slices.Index(inputs, "-"); first >= 0 && slices.Contains(inputs[first+1:], "-") {
		return nil, i18n.Errorf("dict-cli.stdin-twice")
	}
	d, err := c.dictionary(path)
	if err != nil {
		return nil, err
	}
	for _, path := range layers.add {
		name, entries, err := c.dictLayer(path)
		if err != nil {
			return nil, err
		}
		for i, e := range entries {
			if dict.Fold(e.Spelling) == e.Word && d.Contains(e.Word) {
				entries[i].Spelling = "" // a bare reading does not replace the kanji
			}
		}
		d = d.Layer(d.Name()+" + "+name, entries, nil)
	}
	for _, path := range layers.ban {
		name, entries, err := c.dictLayer(path)
		if err != nil {
			return nil, err
		}
		words := make([]string, len(entries))
		for i, e := range entries {
			words[i] = e.Word
		}
		d = d.Layer(d.Name()+" - "+name, nil, words)
	}
	return d, nil
}

// dictLayer reads a file that may be empty. It warns of what it skips, since the
// user chose each of these words.
func (c *call) dictLayer(path string) (name string, entries []dict.Entry, err error) {
	layer, err := c.readDictionary(path)
	if bad, ok := errors.AsType[*dict.Error](err); ok && bad.Cause == dict.Empty {
		return filepath.Base(path), nil, nil
	} else if err != nil {
		return "", nil, err
	}
	skips := layer.FirstSkipped()
	for _, skip := range skips {
		if skip.Cause != dict.Heading {
			c.dictWarn("dict-cli.layer-skipped", c.lang.Describe(&i18n.InputError{File: path, Err: &skip}))
		}
	}
	if more := layer.Skipped() - len(skips); more > 0 {
		c.dictWarn("dict-cli.layer-more", path, more)
	}
	for i := range layer.Len() {
		entries = append(entries, layer.Entry(i))
	}
	return layer.Name(), entries, nil
}

func (c *call) dictWarn(key string, args ...any) {
	_, _ = fmt.Fprintln(c.log, "kaiseki: "+c.lang.T(key, args...)) // there is nowhere left to report to
}
