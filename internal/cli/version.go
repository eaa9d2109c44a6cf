package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/internal/app/about"
)

// addVersion gives the root command its flags --version and --licences.
func (c *call) addVersion(root *cobra.Command) {
	var version, texts bool
	root.Flags().BoolVar(&version, "version", false, c.lang.T("about.version-flag"))
	root.Flags().BoolVar(&texts, "licences", false, c.lang.T("about.licences-flag"))
	root.Flags().BoolVar(&texts, "licenses", false, "")
	root.Flag("licenses").Hidden = true
	otherwise := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !version && !texts {
			return otherwise(cmd, args)
		}
		c.version(texts)
		return nil
	}
}

func (c *call) version(texts bool) {
	parts := slices.Clone(about.Parts())
	lines := []string{"Kaiseki " + about.Version, ""}
	if texts {
		lines = append(lines, strings.TrimSpace(about.Format(parts)))
	} else {
		lines = append(lines, c.lang.T("about.list"))
		width := 0
		for _, p := range parts {
			width = max(width, len(p.Name))
		}
		for i, p := range parts {
			lines = append(lines, fmt.Sprintf("  %-*s  %s", width, p.Name, p.Licence))
			parts[i].Text = ""
		}
	}
	c.answer(struct {
		Version  string       `json:"version"`
		Licences []about.Part `json:"licences"`
	}{about.Version, parts}, lines...)
}
