package cli

import (
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/i18n"
)

// languageIn finds --lang before the flags are parsed, since their help needs it.
func languageIn(args []string) i18n.Lang {
	joined := " " + strings.Join(args, " ") + " "
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		if strings.Contains(joined, " --lang "+string(lang)+" ") || strings.Contains(joined, " --lang="+string(lang)+" ") {
			return lang
		}
	}
	return i18n.System()
}

var flagLike = regexp.MustCompile(`^(--[a-zA-Z][a-zA-Z0-9-]+(=.*)?|-[a-zA-Z]+)$`)

// shield cannot occur in a real argument.
const shield = "\x00"

// shieldInputs hides from the flag parser the inputs that start with a minus,
// such as the roll "--/ 001556677799".
func shieldInputs(root *cobra.Command, args []string) []string {
	cmd, _, _ := root.Find(args)
	args = slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if flagLike.MatchString(args[i]) {
			if flag := cmd.Flag(strings.TrimPrefix(args[i], "--")); flag != nil && flag.NoOptDefVal == "" {
				i++ // its value
			}
		} else if len(args[i]) > 1 && args[i][0] == '-' {
			args[i] = shield + args[i]
		}
	}
	return args
}

func unshield(args []string) []string {
	for i, arg := range args {
		args[i] = strings.TrimPrefix(arg, shield)
	}
	return args
}
