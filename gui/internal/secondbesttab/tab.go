// Package secondbesttab puts Second Best on the analysis board.
package secondbesttab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"kaiseki/engine/secondbest"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/secondbestapp"
)

// stoneTools are the editor's tools that add a stone.
var stoneTools = map[string]secondbest.Colour{"b": secondbest.Black, "w": secondbest.White}

// New returns the tab as it was last left. It keeps solved tables in a folder.
func New(env *tab.Env, cacheFolder string) *board.Tab {
	t := board.New(env, board.Config{
		Game: secondbestapp.Game{}, Drawing: drawing{env}, Format: secondbestapp.Format,
		Sample: "game: secondbest\n1 5 2 3 1 1 8\n",
		Tools: []board.Tool{
			{ID: "b", Key: "secondbest-tab.add-black"},
			{ID: "w", Key: "secondbest-tab.add-white"},
			{ID: "take", Key: "secondbest-tab.take"},
		},
		Colours: [2]uint32{0x24211c, 0xffffff}, WideAction: "8-8!", CacheFolder: cacheFolder,
		QuestionKey: "secondbest-tab.question", CaveatKey: "secondbest-tab.caveat",
	})
	t.Extra = func() fyne.CanvasObject {
		show := func() { showFigures(t) }
		return parts.NewButton(env.T("secondbest-tab.figures"), theme.InfoIcon(), show).Flat().Brief()
	}
	return t
}

// drawing implements board.Drawing.
type drawing struct{ env *tab.Env }

// Action takes a lone click, once all stones are down, for a move to the next space.
func (drawing) Action(position boardgame.Position, from, to boardgame.Spot) string {
	switch p := position.(secondbestapp.Position).Position; {
	case from != boardgame.NoSpot:
		return secondbest.Move{From: int(from), To: int(to)}.String()
	case p.InHand(p.Turn()) == 0:
		return secondbest.Move{From: int(to), To: int(to+1) % secondbest.Spaces}.String()
	}
	return secondbest.Move{From: secondbest.Hand, To: int(to)}.String()
}

// Edit sets the side to move too, while the numbers of stones decide it.
func (drawing) Edit(text string, spot boardgame.Spot, tool string) string {
	setup, err := secondbest.ParseSetup(text)
	if err != nil && strings.TrimSpace(text) != "" {
		return text // what was typed stays
	}
	setup.Barred = nil
	if spot == boardgame.NoSpot {
		setup.Turn = setup.Turn.Other()
		return setup.String()
	}
	stack := &setup.Stacks[spot]
	if colour, adds := stoneTools[tool]; !adds {
		*stack = (*stack)[:max(len(*stack)-1, 0)]
	} else if len(*stack) < secondbest.Height {
		*stack = append(*stack, colour)
	}
	if down := stonesDown(setup); down[0] == down[1]+1 {
		setup.Turn = secondbest.White
	} else if down[0] == down[1] && down[0] < secondbest.Stones {
		setup.Turn = secondbest.Black
	}
	return setup.String()
}

func stonesDown(setup secondbest.Setup) (down [2]int) {
	for _, stack := range setup.Stacks {
		for _, stone := range stack {
			down[stone]++
		}
	}
	return down
}
