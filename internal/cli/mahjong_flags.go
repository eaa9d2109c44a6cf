package cli

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/mahjong"
)

const usualNLimit = 9

// mahjongFlags are the house rules, where the flags spell them otherwise than Rules.
type mahjongFlags struct {
	mahjong.Rules
	equals    int
	cap, ties string
}

func (c *call) addMahjongFlags(cmd *cobra.Command, f *mahjongFlags) {
	flags, usual := cmd.Flags(), mahjong.Rules{}
	for name, to := range map[string]*bool{
		"n-zero": &f.NZero, "n-alike": &f.NAlike, "ten-alone": &f.TenAlone, "spare": &f.Spare,
		"leading-minus": &f.LeadingMinus, "whole-powers": &f.WholePowers,
		"n-symbol": &f.NSymbol, "point-not-symbol": &f.PointNotSymbol,
	} {
		flags.BoolVar(to, name, false, c.lang.T("mahjong-flag."+name))
	}
	f.Size, f.equals, f.NLimit = usual.HandSize(), usual.Count(mahjong.Equals), usualNLimit
	for name, to := range map[string]*int{
		"tiles": &f.Size, "equals": &f.equals, "n-limit": &f.NLimit,
		"brackets": &f.Brackets, "factorials": &f.Factorials, "logs": &f.Logs, "remainders": &f.Remainders,
	} {
		flags.IntVar(to, name, *to, c.lang.T("mahjong-flag."+name))
	}
	flags.StringVar(&f.cap, "cap", "", c.lang.T("mahjong-flag.cap"))
	flags.StringVar(&f.ties, "ties", "", c.lang.T("mahjong-flag.ties"))
}

func (f mahjongFlags) rules() (mahjong.Rules, error) {
	r := f.Rules
	r.ExtraEquals = f.equals - r.Count(mahjong.Equals)
	if f.cap != "every" {
		r.Cap = mahjong.Cap(f.cap)
	}
	if f.ties != "share" {
		r.Ties = mahjong.Ties(f.ties)
	}
	// In Rules a zero means the default, but nobody who types it means that.
	switch {
	case r.Size == 0:
		return r, &mahjong.Error{Cause: mahjong.RuleRange, Text: "tiles", Least: 1, Want: mahjong.MaxTiles}
	case r.NLimit == 0:
		return r, &mahjong.Error{Cause: mahjong.RuleRange, Text: "n-limit", Least: 1, Want: mahjong.MaxN}
	}
	// A sheet names only the rules that are not the usual ones.
	if r.Size == (mahjong.Rules{}).HandSize() {
		r.Size = 0
	}
	if r.NLimit == usualNLimit {
		r.NLimit = 0
	}
	return r, r.Validate()
}

// handVerb is a command that answers each hand it is given, under the house rules.
// It parses its own flags, since tiles such as "--n1234" or "-T" look like one.
func (c *call) handVerb(use, about string, answer func(text string, rules mahjong.Rules) error) *cobra.Command {
	var flags mahjongFlags
	cmd := c.verb(use, about, 1, math.MaxInt, func(args []string) error {
		rules, err := flags.rules()
		if err != nil {
			return err
		}
		return c.eachInput(args, func(text string) error { return mahjong.Locate(answer(text, rules), text) })
	})
	c.addMahjongFlags(cmd, &flags)
	run := cmd.RunE
	cmd.DisableFlagParsing = true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		cmd.Flags().AddFlagSet(cmd.InheritedFlags())
		if err := cmd.Flags().Parse(shieldTiles(cmd, args)); err != nil {
			return c.usageError(cmd, err)
		}
		if help, _ := cmd.Flags().GetBool("help"); help {
			return cmd.Help()
		}
		return run(cmd, cmd.Flags().Args())
	}
	return cmd
}

// shieldTiles marks each argument that is tiles, so that it is not taken for a flag.
func shieldTiles(cmd *cobra.Command, args []string) []string {
	args = slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		name, _, valued := strings.Cut(strings.TrimPrefix(args[i], "--"), "=")
		if flag := cmd.Flag(name); flag != nil {
			if flag.NoOptDefVal == "" && !valued {
				i++ // its value
			}
		} else if _, err := mahjong.ParseHand(args[i]); err == nil {
			args[i] = shield + strings.TrimPrefix(args[i], shield)
		}
	}
	return args
}
