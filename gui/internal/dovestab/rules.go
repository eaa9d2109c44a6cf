// Package dovestab puts Tokyo Doves on the analysis board.
package dovestab

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/engine/doves"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
)

// tokyoDoves implements board.Game, board.Drifting and board.Mending.
type tokyoDoves struct{ env *tab.Env }

// New returns the tab as it was last left.
func New(env *tab.Env) *board.Tab { return board.New(env, tokyoDoves{env}) }

const takeTool = "take"

func (tokyoDoves) Info() board.Info {
	var tools []board.Named
	for kind := range doves.Doves {
		for colour, key := range []string{"doves.red", "doves.green"} {
			letter := kind.Letter(doves.Colour(colour))
			tools = append(tools, board.Named{ID: letter, Key: key, Suffix: letter})
		}
	}
	return board.Info{
		Name: "doves", Aliases: []string{"tokyodoves", "トウキョウのハト"}, Start: doves.Rules{}.Start(doves.Red).String(),
		Sample: sample,
		Sides:  [2]string{"doves.red", "doves.green"},
		Switches: []board.Named{
			{ID: "no-remove", Key: "doves-tab.no-remove"}, {ID: "mover-wins", Key: "doves-tab.mover-wins"}, {ID: "both-draw", Key: "doves-tab.both-draw"},
		},
		Exclusive: []string{"mover-wins", "both-draw"},
		Tools:     append(tools, board.Named{ID: takeTool, Key: "doves-tab.take"}),
		Colours:   [2]uint32{0xc23b2e, 0x1f7a3d},
		Puzzles:   []int{1, 3, 5, 7, 9},
		Longest:   "+MN2W2", Depth: "doves-tab.depth", Memory: doves.DefaultMegabytes, Coordinates: true, Slack: 0.5,
	}
}

var (
	positionLike = regexp.MustCompile(`(?i)(^|[\s:"'「])([baymht.]{3,5}\s*/\s*){3}[baymht.]{3,5}(\s|$)`)
	actionLike   = regexp.MustCompile(`(?i)(^|[^a-z])[baymht]([ns][1-6]([ew][1-6])?|[ew][1-6])\b`)
)

// Recognises takes a text that is, or is largely made of, actions.
func (tokyoDoves) Recognises(text string) bool {
	text = width.Fold.String(text)
	actions := len(actionLike.FindAllStringIndex(text, -1))
	return positionLike.MatchString(text) || actions >= 2 && actions*60 >= len(text)
}

// ruled and parsed are for texts that the board has had checked.
func ruled(rules board.Rules) doves.Rules {
	r, _ := doves.ParseRules(string(rules))
	return r
}

func parsed(rules board.Rules, position string) doves.Position {
	p, _ := ruled(rules).ParsePosition(position)
	return p
}

func (tokyoDoves) Position(rules board.Rules, text string) (string, error) {
	p, err := ruled(rules).ParsePosition(text)
	if s := readField(text).span(); err != nil && max(s.rows, s.columns) > doves.Size {
		return "", i18n.Errorf("doves-tab.too-wide")
	} else if err != nil {
		return "", err
	}
	return p.String(), nil
}

func (tokyoDoves) Turn(position string) int {
	if strings.HasSuffix(position, "g") {
		return int(doves.Green)
	}
	return int(doves.Red)
}

func (tokyoDoves) Moves(rules board.Rules, position string) (moves []board.Move) {
	f := readField(position)
	for _, a := range parsed(rules, position).Moves() {
		moves = append(moves, f.move(a))
	}
	return moves
}

func (tokyoDoves) Apply(rules board.Rules, position, action string) (written, next string, err error) {
	p := parsed(rules, position)
	a, err := p.ParseAction(action)
	if err == nil {
		p, err = p.Play(a)
	}
	return a.String(), p.String(), err
}

// Action takes a lone click on a dove for a move to where it stands, which names the
// turn if that is wrong, and any spot of the hands for a removal.
func (tokyoDoves) Action(position string, from, to board.Spot) string {
	f := readField(position)
	if from == board.NoSpot {
		from = to
	}
	dove, there := f.doveAt(from)
	if !there || from == to && dove.colour == f.turn {
		return ""
	}
	a := doves.Action{Kind: doves.Move, Colour: dove.colour, Dove: dove.kind}
	if a.South, a.East = f.fromBoss(to); from >= cells {
		a.Kind = doves.Put
	}
	if to >= cells {
		a.Kind = doves.Remove
	}
	return a.String()
}

// Trace finds the frame after an action by a boss that did not move.
func (tokyoDoves) Trace(rules board.Rules, before, action string) (from, to board.Spot) {
	p := parsed(rules, before)
	a, _ := p.ParseAction(action)
	next, _ := p.Play(a)
	old, now := readField(before), readField(next.String())
	dove, anchor := piece{a.Colour, a.Dove}, piece{a.Colour.Other(), doves.Boss}
	if from = old.spotOf(dove); from < cells {
		was, is := old.spotOf(anchor), now.spotOf(anchor)
		from = cellAt(row(from)+row(is)-row(was), column(from)+column(is)-column(was))
	}
	return from, now.spotOf(dove)
}

func (tokyoDoves) Ending(rules board.Rules, positions []string) (board.Ending, bool) {
	outcome := parsed(rules, positions[len(positions)-1]).Outcome()
	ending := board.Ending{Winner: int(outcome.Winner), Key: "doves-tab.by-" + outcome.Winner.Other().String()}
	if outcome.Surrounded == [2]bool{true, true} {
		ending.Key = "doves-tab.by-both-bosses"
	}
	if outcome.Draw {
		ending.Winner = -1
	}
	return ending, outcome.Over
}

// Edit moves a dove that is on the field already, since each side has one of a kind.
func (tokyoDoves) Edit(setup string, spot board.Spot, tool string) string {
	f := readField(setup)
	dove, placing := pieceOf(tool)
	switch {
	case f.unreadable:
		return setup // what was typed stays
	case spot == board.NoSpot:
		f.turn = f.turn.Other()
	case spot >= cells:
		f.lift(slotOwner(spot))
	case placing:
		f.lift(dove)
		f.letters[spot] = tool
	default:
		f.letters[spot] = ""
	}
	return f.String()
}
