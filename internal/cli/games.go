package cli

import (
	"github.com/spf13/cobra"

	"kaiseki/internal/app/boardgame/dovesapp"
	"kaiseki/internal/app/boardgame/oqapp"
	"kaiseki/internal/app/boardgame/secondbestapp"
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
		{secondbestapp.Format, c.secondBest},
		{dovesapp.Format, c.doves},
		{oqapp.Format, c.oq},
		{mahjongapp.Format, c.mahjong},
		{kirbyapp.Format, c.kirby},
	}
}
