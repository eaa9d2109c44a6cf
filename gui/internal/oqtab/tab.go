// Package oqtab puts OQ on the analysis board.
package oqtab

import (
	"strings"

	"kaiseki/engine/oq"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/oqapp"
)

const takeTool = "take"

// New returns the tab as it was last left.
func New(env *tab.Env) *board.Tab {
	var tools []board.Tool
	for letter := range strings.SplitSeq("AKQRBGSW", "") {
		tools = append(tools,
			board.Tool{ID: letter, Key: "oq.first", Suffix: letter},
			board.Tool{ID: strings.ToLower(letter), Key: "oq.second", Suffix: letter})
	}
	return board.New(env, board.Config{
		Game: oqapp.Game{}, Drawing: drawing{env}, Format: oqapp.Format,
		Sample:  "game: oq\nb2=O f3=W e2=R b3-b2 c2=O\n",
		Tools:   append(tools, board.Tool{ID: takeTool, Key: "oq-tab.take"}),
		Colours: [2]uint32{0xffffff, 0x27324a}, WideAction: "d2-d3",
		QuestionKey: "oq-tab.question", NoticeKey: "oq-tab.reconstruction", DepthKey: "oq-tab.depth",
	})
}

// drawing implements board.Drawing.
type drawing struct{ env *tab.Env }

// Action takes a lone click on a tile for a move to where it stands, which names the
// reason if it is the opponent's or a W.
func (drawing) Action(p boardgame.Position, from, to boardgame.Spot) string {
	if from == boardgame.NoSpot {
		if _, there := p.(oqapp.Position).At(oqapp.SquareOf(to)); !there {
			return ""
		}
		from = to
	}
	start, end := oqapp.SquareOf(from), oqapp.SquareOf(to)
	switch {
	case from < oqapp.Squares && to >= oqapp.FirstFace:
		return oq.Action{Choice: oq.Choice{Kind: oq.Flip, From: start, To: start}, Face: oqapp.FaceOf(to)}.String()
	case to >= oqapp.Squares || from >= oqapp.FirstFace:
		return ""
	case from >= oqapp.Squares:
		return oq.Choice{Kind: oq.Drop, From: end, To: end}.String()
	}
	return oq.Choice{Kind: oq.Move, From: start, To: end}.String()
}

// Edit adds to a hand or to the unrevealed faces with any tool but the one that takes.
func (drawing) Edit(text string, spot boardgame.Spot, tool string) string {
	s := oqapp.ReadSetup(text)
	switch {
	case s.Unreadable:
		return text // what was typed stays
	case spot == boardgame.NoSpot:
		s.Turn = s.Turn.Other()
	case tool == takeTool:
		s.Put(spot, "")
	default:
		s.Put(spot, tool)
	}
	return s.String()
}
