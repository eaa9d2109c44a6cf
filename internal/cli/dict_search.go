package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/internal/app/i18n"
)

// A dictQuery narrows and orders the words that match a pattern.
type dictQuery struct {
	rack, unlimited, order string
	byRack                 bool // an empty rack is still a rack
	limit                  int
}

func (c *call) dictSearch() *cobra.Command {
	var (
		list listFlags
		q    dictQuery
		cmd  *cobra.Command
	)
	cmd = c.verb("search [PATTERN]", "cli.dict-search", 0, 1, func(args []string) error {
		given := cmd.Flags().Changed
		q.byRack = given("rack") || given("unlimited")
		if len(args) == 0 {
			if !q.byRack && !given("sort") && !given("limit") {
				return i18n.Errorf("dict-cli.no-pattern")
			}
			args = []string{"*"}
		}
		d, err := c.wordList(list, args...)
		if err != nil {
			return err
		}
		if err := q.checkRack(d); err != nil {
			return err
		}
		return c.eachInput(args, func(pattern string) error {
			found, err := q.find(d, pattern)
			if err != nil {
				return err
			}
			total := len(found)
			if q.limit > 0 {
				found = found[:min(q.limit, total)]
			}
			c.dictWords(d, found, total, q.order == "chain")
			return nil
		})
	})
	c.addListFlags(cmd, &list)
	c.addLayerFlags(cmd, &list)
	cmd.Flags().StringVar(&q.rack, "rack", "", c.lang.T("dict-flag.rack"))
	cmd.Flags().StringVar(&q.unlimited, "unlimited", "", c.lang.T("dict-flag.unlimited"))
	c.addDictChoice(cmd, "sort", c.lang.T("dict-flag.sort"), &q.order, "kana", "chain")
	cmd.Flags().Func("limit", c.lang.T("dict-flag.limit"), func(text string) (err error) {
		q.limit, err = strconv.Atoi(text)
		if err != nil || q.limit < 0 {
			return errors.New(c.lang.T("dict-cli.bad-limit"))
		}
		return nil
	})
	return cmd
}

// checkRack names the flag that has a bad letter.
func (q dictQuery) checkRack(d *dict.Dictionary) error {
	if _, err := d.Spellable(nil, q.rack, ""); err != nil {
		return &i18n.InputError{File: "--rack", Err: err}
	}
	if _, err := d.Spellable(nil, "", q.unlimited); err != nil {
		return &i18n.InputError{File: "--unlimited", Err: err}
	}
	return nil
}

func (q dictQuery) find(d *dict.Dictionary, pattern string) ([]int, error) {
	found, err := d.Search(pattern)
	if err == nil && q.byRack {
		found, err = d.Spellable(found, q.rack, q.unlimited)
	}
	if q.order == "chain" {
		found = d.ByChain(found)
	}
	return found, err
}

func (c *call) dictInside() *cobra.Command {
	var list listFlags
	cmd := c.verb("inside WORD", "dict-cli.inside", 1, 1, func(args []string) error {
		d, err := c.wordList(list, args...)
		if err != nil {
			return err
		}
		return c.eachInput(args, func(text string) error {
			// A run on the board may be of any length.
			_, err := dict.ParseWord(text)
			if bad, ok := errors.AsType[*dict.Error](err); ok && bad.Cause == dict.BadLetter {
				return err
			}
			found := d.Inside(text)
			c.dictWords(d, found, len(found), false)
			return nil
		})
	})
	c.addListFlags(cmd, &list)
	c.addLayerFlags(cmd, &list)
	return cmd
}

type dictMatches struct {
	Dictionary string      `json:"dictionary"`
	Entries    []dictEntry `json:"entries"`
	Total      int         `json:"total"`
	Words      []string    `json:"words"`
}

// dictWords answers with some of the total words found. A line has the word, its
// chain value if asked for, and any spelling and meaning.
func (c *call) dictWords(d *dict.Dictionary, found []int, total int, withChain bool) {
	words, entries, lines := make([]string, len(found)), make([]dictEntry, len(found)), make([]string, len(found))
	for i, number := range found {
		e := newDictEntry(d, number)
		fields := []string{e.Reading}
		if withChain || c.json {
			e.Chain = d.ChainValue(number)
			fields = append(fields, strconv.Itoa(e.Chain))
		}
		if e.Meaning != "" {
			fields = append(fields, dictOneLine(e.Spelling), dictOneLine(e.Meaning))
		} else if e.Spelling != e.Reading {
			fields = append(fields, dictOneLine(e.Spelling))
		}
		words[i], entries[i], lines[i] = e.Reading, e, strings.Join(fields, "\t")
	}
	c.answer(dictMatches{Words: words, Entries: entries, Total: total, Dictionary: d.Name()}, lines...)
}

var dictOneLine = strings.NewReplacer("\n", " ", "\t", " ").Replace
