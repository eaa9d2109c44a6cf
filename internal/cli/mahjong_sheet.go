package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/mahjongapp"
	"kaiseki/internal/app/open"
)

type sheetJSON struct {
	Names   []string       `json:"names"`
	Rounds  []rankingJSON  `json:"rounds"` // up to the last that has a hand
	Totals  []float64      `json:"totals"`
	Winners []string       `json:"winners"` // none until every round is ranked
	Faults  []string       `json:"faults"`
	Ignored []open.Ignored `json:"ignored"`
}

func (c *call) mahjongSheet() *cobra.Command {
	return c.verb("sheet FILE", "mahjong-cli.sheet", 1, 1, func(args []string) error {
		return c.openFile(args[0], mahjongapp.MaxFile, c.printSheet)
	})
}

func (c *call) printSheet(file open.File) error {
	contents, err := mahjongapp.Read(file)
	if err != nil {
		return err
	}
	sheet := &contents.Sheet
	result, err := sheet.Score(context.Background(), contents.Rules)
	if err != nil {
		return err
	}
	object := c.sheetJSON(sheet, &result)
	object.Ignored = append(object.Ignored, contents.Ignored...)
	lines := mahjongapp.ResultLines(c.lang, sheet, &result)
	for _, ignored := range contents.Ignored {
		lines = append(lines, c.lang.T("cli.ignored", ignored.Line, ignored.Text))
	}
	for _, fault := range mahjongapp.Faults(contents.Document) {
		object.Faults = append(object.Faults, c.lang.Describe(fault))
		c.code = ruleBroken
	}
	c.answer(object, append(lines, object.Faults...)...)
	return nil
}

func (c *call) sheetJSON(sheet *mahjong.Sheet, result *mahjong.Result) sheetJSON {
	object := sheetJSON{Winners: []string{}, Faults: []string{}, Ignored: []open.Ignored{}}
	for seat, total := range result.Totals {
		object.Names = append(object.Names, mahjongapp.Name(c.lang, sheet, seat))
		object.Totals = append(object.Totals, total.Float())
	}
	for _, seat := range result.Winners() {
		object.Winners = append(object.Winners, object.Names[seat])
	}
	played := 0
	for i, round := range result.Rounds {
		ranking := rankingJSON{standingsJSON: newStandingsJSON(round.Standings)}
		for _, v := range round.Verdicts[:len(round.Standings)] {
			ranking.Hands = append(ranking.Hands, c.handJSON(v.Hand, v.Score))
		}
		object.Rounds = append(object.Rounds, ranking)
		if sheet.Rounds[i].HasHands() {
			played = i + 1
		}
	}
	object.Rounds = object.Rounds[:played]
	return object
}

func (c *call) mahjongSelfPlay() *cobra.Command {
	var houseRules mahjongFlags
	var seed uint64
	var strengths []string
	cmd := c.verb("selfplay", "mahjong-cli.selfplay", 0, 0, func([]string) error {
		rules, err := houseRules.rules()
		if err != nil {
			return err
		}
		var players []mahjong.Strength
		for _, strength := range strengths {
			players = append(players, mahjong.Strength(strength))
		}
		sheet, err := mahjong.SelfPlay(context.Background(), rules, players, seed)
		if err != nil {
			return err
		}
		for seat, strength := range players {
			sheet.Names[seat] = fmt.Sprint(c.lang.T("mahjong-strength."+string(strength)), " ", seat+1)
		}
		document := mahjong.Document{Rules: rules, Sheet: sheet}
		c.print(strings.TrimSuffix(document.String(), "\n"))
		return nil
	})
	c.addMahjongFlags(cmd, &houseRules)
	cmd.Flags().Uint64Var(&seed, "seed", 1, c.lang.T("flag.seed"))
	usual := []string{"strong", "casual", "strong", "casual"}
	cmd.Flags().StringSliceVar(&strengths, "players", usual, c.lang.T("mahjong-flag.players"))
	return cmd
}
