// Package dovesapp is Tokyo Doves as a boardgame.Game.
package dovesapp

import (
	"errors"
	"regexp"

	"golang.org/x/text/width"

	"kaiseki/engine/doves"
	"kaiseki/engine/game"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

// Game implements boardgame.Game and boardgame.Mender.
type Game struct{}

// Format reads positions and records.
var Format = boardgame.NewFormat(Game{}, 30)

var info = boardgame.Info{
	Notation: doves.Notation(),
	Start:    doves.Rules{}.Start(doves.Red).String(),
	Sides:    [2]boardgame.Named{{ID: "red", Key: "doves.red"}, {ID: "green", Key: "doves.green"}},
	HouseRules: []boardgame.Named{
		{ID: "no-remove", Key: "doves-tab.no-remove"},
		{ID: "mover-wins", Key: "doves-tab.mover-wins"},
		{ID: "both-draw", Key: "doves-tab.both-draw"},
	},
	Exclusive:     []string{"mover-wins", "both-draw"},
	Course:        course,
	Megabytes:     doves.DefaultMegabytes,
	ReviewDepth:   9,
	EstimateNoise: 0.5,
}

// Info implements boardgame.Game.
func (Game) Info() boardgame.Info { return info }

var (
	positionLike = regexp.MustCompile(`(?i)(^|[\s:"'「])([baymht.]{3,5}\s*/\s*){3}[baymht.]{3,5}(\s|$)`)
	actionLike   = regexp.MustCompile(`(?i)(^|[^a-z])[baymht]([ns][1-6]([ew][1-6])?|[ew][1-6])\b`)
)

// Recognises takes a text that has a position, or is largely made of actions.
func (Game) Recognises(text string) bool {
	if setup, err := doves.ParseSetup(text); err == nil && hasBothBosses(setup) {
		return true
	}
	text = width.Fold.String(text)
	actions := len(actionLike.FindAllStringIndex(text, -1))
	return positionLike.MatchString(text) || actions >= 2 && actions*60 >= len(text)
}

func hasBothBosses(setup doves.Setup) bool {
	f := NewField(setup)
	return f.SpotOf(Piece{doves.Red, doves.Boss}) < Cells && f.SpotOf(Piece{doves.Green, doves.Boss}) < Cells
}

// ParseRules implements boardgame.Game.
func (Game) ParseRules(text string) (boardgame.Rules, error) {
	rules, err := doves.ParseRules(text)
	return boardgame.Rules(rules.String()), err
}

func engineRules(rules boardgame.Rules) doves.Rules {
	r, _ := doves.ParseRules(string(rules)) // they came from ParseRules
	return r
}

// ParsePosition implements boardgame.Game.
func (Game) ParsePosition(rules boardgame.Rules, text string) (boardgame.Position, error) {
	p, err := engineRules(rules).ParsePosition(text)
	if setup, _ := doves.ParseSetup(text); err != nil && tooWide(setup) {
		return nil, i18n.Errorf("doves-tab.too-wide")
	}
	if err != nil {
		return nil, err
	}
	return Position{p}, nil
}

func tooWide(setup doves.Setup) bool {
	rows, columns := setup.Span()
	return max(rows, columns) > doves.Size
}

// DrawByHistory implements boardgame.Game. There is no such rule.
func (Game) DrawByHistory([]boardgame.Position) (boardgame.Ending, bool) {
	return boardgame.Ending{}, false
}

// Classify implements boardgame.Game.
func (Game) Classify(err error) (cause string, unreadable bool) {
	e, ok := errors.AsType[*doves.Error](err)
	if !ok {
		return "", false
	}
	return string(e.Cause), e.Cause == doves.BadAction
}

// Diagnose implements boardgame.Mender.
func (Game) Diagnose(record *game.Record) (faults []boardgame.Fault) {
	replayed, _ := doves.Replay(record) // the tags have been checked
	for _, f := range replayed.Faults {
		fault := boardgame.Fault{
			Ply: f.Action, Number: f.Action, Line: f.Line, Column: f.Column,
			Err: f.Err, MainLine: true, Forceable: f.Forceable,
		}
		if f.Mend != nil {
			fault.Remedy = describeMend(*f.Mend)
		}
		faults = append(faults, fault)
	}
	return faults
}

// Repair implements boardgame.Mender.
func (Game) Repair(record *game.Record, how boardgame.Repair, all bool) int {
	first, every := doves.MendFirst, doves.MendAll
	if how == boardgame.Force {
		first, every = doves.ForceFirst, doves.ForceAll
	}
	switch {
	case all:
		return every(record)
	case first(record):
		return 1
	}
	return 0
}

// Position implements boardgame.Position.
type Position struct{ doves.Position }

// Turn implements boardgame.Position.
func (p Position) Turn() int { return int(p.Position.Turn()) }

// Field places the position's doves on their spots.
func (p Position) Field() *Field { return NewField(p.Setup()) }

// Moves implements boardgame.Position.
func (p Position) Moves() (moves []boardgame.Move) {
	f := p.Field()
	for _, a := range p.Position.Moves() {
		moves = append(moves, f.move(a))
	}
	return moves
}

// Play implements boardgame.Position.
func (p Position) Play(action string) (string, boardgame.Position, error) {
	a, err := p.ParseAction(action)
	if err != nil {
		return "", p, err
	}
	next, err := p.Position.Play(a)
	return a.String(), Position{next}, err
}

// Ending implements boardgame.Position.
func (p Position) Ending() (boardgame.Ending, bool) {
	outcome := p.Outcome()
	if !outcome.Over {
		return boardgame.Ending{}, false
	}
	reason := boardgame.Named{ID: "surrounded", Key: "doves-tab.by-" + outcome.Winner.Other().String()}
	if outcome.Surrounded == [2]bool{true, true} {
		reason = boardgame.Named{ID: "both-surrounded", Key: "doves-tab.by-both-bosses"}
	}
	if outcome.Draw {
		return boardgame.Ending{Winner: boardgame.Nobody, Reason: reason}, true
	}
	return boardgame.Ending{Winner: int(outcome.Winner), Reason: reason}, true
}
