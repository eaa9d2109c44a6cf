// Package dovestab puts Tokyo Doves on the analysis board.
package dovestab

import (
	"slices"

	"kaiseki/engine/doves"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/boardgame/dovesapp"
)

// sample ends where Red wins in 7.
const sample = "game: doves\n+HS1E1 +hN1E1 +YS2E2 bN1W1 +MS2E1 +mE2 MS1 +yN1E2\n"

// New returns the tab as it was last left.
func New(env *tab.Env) *board.Tab {
	var tools []board.Tool
	for kind := range doves.Doves {
		for colour, side := range (dovesapp.Game{}).Info().Sides {
			letter := kind.Letter(doves.Colour(colour))
			tools = append(tools, board.Tool{ID: letter, Key: side.Key, Suffix: letter})
		}
	}
	return board.New(env, board.Config{
		Game: dovesapp.Game{}, Drawing: drawing{env}, Format: dovesapp.Format, Sample: sample,
		Tools:   append(tools, board.Tool{ID: "take", Key: "doves-tab.take"}),
		Colours: [2]uint32{0xc23b2e, 0x1f7a3d}, WideAction: "+MN2W2", Coordinates: true, EmptyTargets: true,
		DepthKey: "doves-tab.depth",
	})
}

// drawing implements board.Drawing and board.Recentring.
type drawing struct{ env *tab.Env }

// pieceOf is the dove that a tool puts, if it puts one.
func pieceOf(tool string) (dovesapp.Piece, bool) {
	for slot := boardgame.Spot(dovesapp.Cells); slot < dovesapp.Spots; slot++ {
		if p := dovesapp.SlotOwner(slot); p.Letter() == tool {
			return p, true
		}
	}
	return dovesapp.Piece{}, false
}

// Action takes a lone click on a dove for a move to where it stands, which names the
// turn if that is wrong, and any spot of the hands for a removal.
func (drawing) Action(p boardgame.Position, from, to boardgame.Spot) string {
	f := p.(dovesapp.Position).Field()
	if from == boardgame.NoSpot {
		from = to
	}
	dove, there := f.DoveAt(from)
	if !there || from == to && dove.Colour == f.Turn {
		return ""
	}
	a := doves.Action{Kind: doves.Move, Colour: dove.Colour, Dove: dove.Dove}
	a.South, a.East = f.FromRedBoss(to)
	if to >= dovesapp.Cells {
		a.Kind = doves.Remove
	} else if from >= dovesapp.Cells {
		a.Kind = doves.Put
	}
	return a.String()
}

// LastMove lines up the fields before and after an action by a boss that did not move.
func (drawing) LastMove(before, after boardgame.Position, action string) (from, to boardgame.Spot) {
	a, _ := before.(dovesapp.Position).ParseAction(action) // it has been played
	old, now := before.(dovesapp.Position).Field(), after.(dovesapp.Position).Field()
	dove := dovesapp.Piece{Colour: a.Colour, Dove: a.Dove}
	from = old.SpotOf(dove)
	if from < dovesapp.Cells {
		anchor := dovesapp.Piece{Colour: a.Colour.Other(), Dove: doves.Boss}
		row, column := dovesapp.RowColumn(from)
		oldRow, oldColumn := dovesapp.RowColumn(old.SpotOf(anchor))
		newRow, newColumn := dovesapp.RowColumn(now.SpotOf(anchor))
		from = dovesapp.CellAt(row+newRow-oldRow, column+newColumn-oldColumn)
	}
	return from, now.SpotOf(dove)
}

// Edit moves a dove that is on the field already, since each side has one of a kind.
func (drawing) Edit(text string, spot boardgame.Spot, tool string) string {
	setup, err := doves.ParseSetup(text)
	if err != nil {
		return text // what was typed stays
	}
	f := dovesapp.NewField(setup)
	if spot == boardgame.NoSpot {
		f.Turn = f.Turn.Other()
		return f.String()
	}
	dove, puts := pieceOf(tool)
	if spot >= dovesapp.Cells {
		dove, puts = dovesapp.SlotOwner(spot), false
	}
	f.Pieces = slices.DeleteFunc(f.Pieces, func(p doves.Piece) bool {
		lifted := (puts || spot >= dovesapp.Cells) && p.Colour == dove.Colour && p.Dove == dove.Dove
		return lifted || dovesapp.CellAt(p.Row, p.Col) == spot
	})
	if puts {
		row, column := dovesapp.RowColumn(spot)
		f.Pieces = append(f.Pieces, doves.Piece{Colour: dove.Colour, Dove: dove.Dove, Row: row, Col: column})
	}
	return f.String()
}
