package cli

import "github.com/spf13/cobra"

func (c *call) kirby() *cobra.Command { return c.group("kirby", "kirby-cli.about") }
