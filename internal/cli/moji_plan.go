package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan"
	"kaiseki/internal/app/i18n"
)

// planFlags are the flags that the Mojipittan searches share.
type planFlags struct {
	searchFlags
	exact         bool
	work          int64
	method        mojipittan.Method
	from, improve string
	pins, bans    []string
}

// addOrderFlags adds the flags that apply even when the letters are settled.
func (c *call) addOrderFlags(cmd *cobra.Command, f *planFlags) {
	c.addSearchFlags(cmd, &f.searchFlags)
	cmd.Flags().BoolVar(&f.exact, "exact", false, c.lang.T("flag.exact"))
	cmd.Flags().Int64Var(&f.work, "work", 0, c.lang.T("moji-flag.work"))
	cmd.Flags().StringVar(&f.from, "from", "", c.lang.T("moji-flag.from"))
	cmd.Flags().StringArrayVar(&f.bans, "ban", nil, c.lang.T("moji-flag.ban"))
}

func (c *call) addPlanFlags(cmd *cobra.Command, f *planFlags) {
	c.addOrderFlags(cmd, f)
	cmd.Flags().StringVar(&f.improve, "improve", "", c.lang.T("moji-flag.improve"))
	cmd.Flags().StringArrayVar(&f.pins, "pin", nil, c.lang.T("moji-flag.pin"))
	cmd.Flags().Func("method", c.lang.T("moji-flag.method"), func(name string) error {
		method, known := map[string]mojipittan.Method{"anneal": mojipittan.Anneal, "playout": mojipittan.Playout}[name]
		if !known {
			return errors.New("anneal | playout")
		}
		f.method = method
		return nil
	})
}

// timed reports whether the default time limit applies.
func (f *planFlags) timed() bool { return !f.exact && f.work == 0 }

// planOptions reads the files and pins that the flags name, and takes the banned
// words out of d.
func (c *call) planOptions(f *planFlags, d *dict.Dictionary) (o mojipittan.Options, allowed *dict.Dictionary, err error) {
	switch {
	case f.work < 0:
		return o, nil, i18n.Errorf("moji-solver.bad-work")
	case f.exact && f.method == mojipittan.Playout:
		return o, nil, i18n.Errorf("moji-solver.exact-playout")
	}
	o = mojipittan.Options{Seed: f.seed, Threads: f.threads, Work: f.work, Exact: f.exact, Method: f.method}
	if o.Made, err = c.readPlay(f.from); err != nil {
		return o, nil, err
	}
	if o.From, err = c.readPlay(f.improve); err != nil {
		return o, nil, err
	}
	for _, text := range f.pins {
		pin, err := mojipittan.ParsePin(text)
		if err != nil {
			return o, nil, &i18n.InputError{File: "--pin", Err: err}
		}
		o.Pins = append(o.Pins, pin)
	}
	allowed, err = c.withoutBans(f, d)
	return o, allowed, err
}

func (c *call) withoutBans(f *planFlags, d *dict.Dictionary) (*dict.Dictionary, error) {
	words := strings.FieldsFunc(dict.Fold(strings.Join(f.bans, " ")), func(r rune) bool { return strings.ContainsRune(" ,、・", r) })
	for i, typed := range words {
		var err error
		if words[i], err = dict.ParseWord(typed); err != nil {
			return nil, &i18n.InputError{File: "--ban", Err: &mojipittan.Error{Cause: mojipittan.BadWord, Text: typed}}
		}
	}
	if len(words) == 0 {
		return d, nil
	}
	return d.Layer(c.lang.T("moji-solver.without", d.Name(), strings.Join(words, "・")), nil, words), nil
}

// blame names the file of moves in an error about one of them.
func blame(path string, err error) error {
	if _, ok := errors.AsType[*mojipittan.RuleError](err); ok && path != "" {
		return &i18n.InputError{File: path, Err: err}
	}
	return err
}
