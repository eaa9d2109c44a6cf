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
	strategy      string
	from, improve string
	pins, bans    []string
}

// planVerb is a stageVerb that searches. It has the flags that apply even when the letters
// are settled, and its word list lacks the banned words.
func (c *call) planVerb(
	use, about string, most int, f *planFlags, run func(mojiInput, mojipittan.Options) error,
) *cobra.Command {
	cmd := c.stageVerb(use, about, most, func(in mojiInput) error {
		o, err := c.planOptions(f)
		if err == nil {
			in.words, err = c.withoutBans(f, in.words)
		}
		if err != nil {
			return err
		}
		return run(in, o)
	})
	c.addSearchFlags(cmd, &f.searchFlags)
	cmd.Flags().BoolVar(&f.exact, "exact", false, c.lang.T("flag.exact"))
	cmd.Flags().Int64Var(&f.work, "work", 0, c.lang.T("moji-flag.work"))
	cmd.Flags().StringVar(&f.from, "from", "", c.lang.T("moji-flag.from"))
	cmd.Flags().StringArrayVar(&f.bans, "ban", nil, c.lang.T("moji-flag.ban"))
	c.addDictChoice(cmd, "strategy", c.lang.T("moji-flag.strategy"), &f.strategy, "safe", "bold", "certain")
	return cmd
}

func (c *call) addPlanFlags(cmd *cobra.Command, f *planFlags) {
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

// planOptions reads the files and pins that the flags name.
func (c *call) planOptions(f *planFlags) (o mojipittan.Options, err error) {
	switch {
	case f.work < 0:
		return o, i18n.Errorf("moji-solver.bad-work")
	case f.exact && f.method == mojipittan.Playout:
		return o, i18n.Errorf("moji-solver.exact-playout")
	case f.exact && (f.strategy == "safe" || f.strategy == "bold"):
		return o, i18n.Errorf("moji-solver.exact-strategy")
	}
	o = mojipittan.Options{Limits: f.limits(), Exact: f.exact, Method: f.method}
	o.Limits.Work = f.work
	o.Strategy = map[string]mojipittan.Strategy{"bold": mojipittan.Bold, "certain": mojipittan.Certain}[f.strategy]
	o.Progress = func(r mojipittan.Result) { c.progress(c.lang.T("moji.points", r.Score)) }
	for _, text := range f.pins {
		pin, err := mojipittan.ParsePin(text)
		if err != nil {
			return o, &i18n.InputError{File: "--pin", Err: err}
		}
		o.Pins = append(o.Pins, pin)
	}
	o.Made, err = c.readPlay(f.from)
	if err == nil {
		o.From, err = c.readPlay(f.improve)
	}
	return o, err
}

func (c *call) withoutBans(f *planFlags, d *dict.Dictionary) (*dict.Dictionary, error) {
	isComma := func(r rune) bool { return strings.ContainsRune(" ,、・", r) }
	words := strings.FieldsFunc(dict.Fold(strings.Join(f.bans, " ")), isComma)
	for i, typed := range words {
		word, err := dict.ParseWord(typed)
		if err != nil {
			return nil, &i18n.InputError{File: "--ban", Err: &mojipittan.Error{Cause: mojipittan.BadWord, Text: typed}}
		}
		words[i] = word
	}
	if len(words) == 0 {
		return d, nil
	}
	return d.Layer(c.lang.T("moji-solver.without", d.Name(), strings.Join(words, "・")), nil, words), nil
}

// nameFile names the file of the moves made in an error about one of them.
func (f *planFlags) nameFile(err error) error {
	if _, ok := errors.AsType[*mojipittan.RuleError](err); ok && f.from != "" {
		return &i18n.InputError{File: f.from, Err: err}
	}
	return err
}
