package cli

import "github.com/spf13/cobra"

func (c *call) doves() *cobra.Command { return c.group("doves", "doves-cli.about") }
