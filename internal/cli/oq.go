package cli

import "github.com/spf13/cobra"

func (c *call) oq() *cobra.Command { return c.group("oq", "oq-cli.about") }
