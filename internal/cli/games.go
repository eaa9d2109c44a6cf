package cli

import (
	"github.com/spf13/cobra"

	"kaiseki/internal/app/diceapp"
	"kaiseki/internal/app/kirbyapp"
	"kaiseki/internal/app/mahjongapp"
	"kaiseki/internal/app/mojiapp"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/wordlists"
)

// A gameEntry is a game's files and its commands.
type gameEntry struct {
	format   open.Format
	commands func() *cobra.Command
}

func (c *call) games() []gameEntry {
	return []gameEntry{
		{diceapp.Format, c.dice},
		{mojiapp.Format, c.moji},
		{wordlists.Format, c.dict},
		{open.Format{Game: "secondbest"}, c.secondBest},
		{open.Format{Game: "doves"}, c.doves},
		{open.Format{Game: "oq"}, c.oq},
		{mahjongapp.Format, c.mahjong},
		{kirbyapp.Format, c.kirby},
	}
}
