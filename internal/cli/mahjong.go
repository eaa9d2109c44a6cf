package cli

import "github.com/spf13/cobra"

func (c *call) mahjong() *cobra.Command { return c.group("mahjong", "mahjong-cli.about") }
