package cli

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/wordlists"
)

func (c *call) dictSearch() *cobra.Command {
	var (
		list  listFlags
		q     wordlists.Query
		limit int
		cmd   *cobra.Command
	)
	cmd = c.verb("search [PATTERN]", "cli.dict-search", 0, 1, func(args []string) error {
		given := cmd.Flags().Changed
		q.UseRack = given("rack") || given("unlimited")
		if len(args) == 0 {
			if !q.UseRack && !given("text") && !given("sort") && !given("limit") {
				return i18n.Errorf("dict-cli.no-pattern")
			}
			args = []string{"*"}
		}
		d, err := c.wordList(list, args...)
		if err != nil {
			return err
		}
		if err := checkRack(d, q); err != nil {
			return err
		}
		return c.eachInput(args, func(pattern string) error {
			q.Pattern = pattern
			found, err := q.Find(d)
			if err == nil {
				c.dictWords(d, q, found, limit)
			}
			return err
		})
	})
	c.addListFlags(cmd, &list)
	c.addLayerFlags(cmd, &list)
	cmd.Flags().StringVar(&q.Text, "text", "", c.lang.T("dict-flag.text"))
	cmd.Flags().StringVar(&q.Rack, "rack", "", c.lang.T("dict-flag.rack"))
	cmd.Flags().StringVar(&q.Unlimited, "unlimited", "", c.lang.T("dict-flag.unlimited"))
	c.addDictChoice(cmd, "sort", c.lang.T("dict-flag.sort"), &q.Order, wordlists.Orders...)
	cmd.Flags().Func("limit", c.lang.T("dict-flag.limit"), func(text string) (err error) {
		limit, err = strconv.Atoi(text)
		if err != nil || limit < 0 {
			return errors.New(c.lang.T("dict-cli.bad-limit"))
		}
		return nil
	})
	return cmd
}

// checkRack names the flag that has a bad letter.
func checkRack(d *dict.Dictionary, q wordlists.Query) error {
	if _, err := d.Spellable(nil, q.Rack, ""); err != nil {
		return &i18n.InputError{File: "--rack", Err: err}
	}
	if _, err := d.Spellable(nil, "", q.Unlimited); err != nil {
		return &i18n.InputError{File: "--unlimited", Err: err}
	}
	return nil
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
			if _, err := dict.ParseWord(text); wordlists.CauseOf(err) == dict.BadLetter {
				return err
			}
			c.dictWords(d, wordlists.Query{}, d.Inside(text), 0)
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

// dictWords answers with the words found, at most limit of them unless that is 0. A line has
// the word, its chain value if that is the order, and any spellings and meaning.
func (c *call) dictWords(d *dict.Dictionary, q wordlists.Query, found []int, limit int) {
	matches := dictMatches{Dictionary: d.Name(), Total: len(found), Words: []string{}, Entries: []dictEntry{}}
	if limit > 0 {
		found = found[:min(limit, len(found))]
	}
	var lines []string
	withChance := d.HasChances()
	for _, number := range found {
		e, all := newDictEntry(d, number, withChance), q.Entries(d, number)
		e.Spelling, e.Meaning = all[0].Spelling, all[0].Meaning
		for _, other := range all[1:] {
			e.Others = append(e.Others, dictHomophone{other.Spelling, other.Meaning})
		}
		fields := []string{e.Reading}
		if q.Order == wordlists.ByChain || c.json {
			e.Chain = d.ChainValue(number)
			fields = append(fields, strconv.Itoa(e.Chain))
		}
		spellings := wordlists.JoinSpellings(all)
		if e.Meaning != "" {
			fields = append(fields, dictOneLine(cmp.Or(spellings, e.Reading)), dictOneLine(e.Meaning))
		} else if spellings != "" {
			fields = append(fields, dictOneLine(spellings))
		}
		matches.Words = append(matches.Words, e.Reading)
		matches.Entries = append(matches.Entries, e)
		lines = append(lines, strings.Join(fields, "\t"))
	}
	c.answer(matches, lines...)
}

var dictOneLine = strings.NewReplacer("\n", " ", "\t", " ").Replace
