// Package oqapp is OQ as a boardgame.Game.
package oqapp

import (
	"errors"
	"regexp"
	"sort"

	"golang.org/x/text/width"

	"kaiseki/engine/oq"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
)

// Game implements boardgame.Game.
type Game struct{}

// Format reads positions and records.
var Format = boardgame.NewFormat(Game{}, 20)

var info = boardgame.Info{
	Notation: oq.Notation(),
	Start:    oq.Rules{}.Start().String(),
	Sides:    [2]boardgame.Named{{ID: "first", Key: "oq.first"}, {ID: "second", Key: "oq.second"}},
	HouseRules: []boardgame.Named{
		{ID: "rock-ignores-flips", Key: "oq-tab.rock-ignores-flips"},
		{ID: "no-repetition", Key: "oq-tab.no-repetition"},
		{ID: "no-ply-limit", Key: "oq-tab.no-ply-limit"},
	},
	Course:      course,
	Chance:      true,
	UsesHistory: true,
	Megabytes:   64,
	ReviewDepth: 3,
}

// Info implements boardgame.Game.
func (Game) Info() boardgame.Info { return info }

// SideName names a player.
func SideName(l i18n.Lang, s oq.Side) string { return info.SideName(l, int(s)) }

func init() {
	i18n.RegisterError(func(l i18n.Lang, e *oq.Error) i18n.Explanation {
		key := "oq-error." + string(e.Cause)
		cause := l.T(key, e.Text, e.Square.String(), e.Face.Letter(), e.Got, e.Want, e.Square.Rank+1)
		return i18n.Explanation{Cause: cause}
	})
}

var (
	positionLike = regexp.MustCompile(`(?i)([aokqrbgsw.]{6,8}\s*/\s*){3}[aokqrbgsw.]{6,8}`)
	actionLike   = regexp.MustCompile(`(?i)\b[a-g][1-4](=[okqrbgsw]|\PL?x?[a-g][1-4])\b|\*[a-g][1-4]\b`)
)

// Recognises takes a text that has a position, or is largely made of actions.
func (Game) Recognises(text string) bool {
	text = width.Fold.String(text)
	actions := len(actionLike.FindAllStringIndex(text, -1))
	return positionLike.MatchString(text) || actions >= 1 && actions*60 >= len(text)
}

// ParseRules implements boardgame.Game.
func (Game) ParseRules(text string) (boardgame.Rules, error) {
	rules, err := oq.ParseRules(text)
	return boardgame.Rules(rules.String()), err
}

func engineRules(rules boardgame.Rules) oq.Rules {
	r, _ := oq.ParseRules(string(rules)) // they came from ParseRules
	return r
}

// ParsePosition implements boardgame.Game.
func (Game) ParsePosition(rules boardgame.Rules, text string) (boardgame.Position, error) {
	p, err := engineRules(rules).ParsePosition(text)
	if err != nil {
		return nil, err
	}
	return Position{p}, nil
}

// DrawByHistory implements boardgame.Game.
func (Game) DrawByHistory(history []boardgame.Position) (boardgame.Ending, bool) {
	outcome := oq.Judge(relevantHistory(history))
	return ending(outcome), outcome.Drawn()
}

// relevantHistory is as many of the last positions as a draw can depend on: a flip is never undone.
func relevantHistory(history []boardgame.Position) []oq.Position {
	last := history[len(history)-1].(Position)
	switch rules := last.Rules(); {
	case rules.NoPlyLimit && rules.NoRepetition:
		return []oq.Position{last.Position}
	case !rules.NoPlyLimit:
		history = history[max(len(history)-boardgame.RecentPositions, 0):]
	}
	lastFlip := sort.Search(len(history), func(i int) bool {
		return history[i].(Position).Hidden(oq.A) == last.Hidden(oq.A)
	})
	since := make([]oq.Position, len(history)-lastFlip)
	for i, p := range history[lastFlip:] {
		since[i] = p.(Position).Position
	}
	return since
}

func ending(outcome oq.Outcome) boardgame.Ending {
	reason := boardgame.Named{ID: string(outcome.Reason), Key: "oq-reason." + string(outcome.Reason)}
	if outcome.Drawn() {
		return boardgame.Ending{Winner: boardgame.Nobody, Reason: reason}
	}
	return boardgame.Ending{Winner: int(outcome.Winner), Reason: reason}
}

// Classify implements boardgame.Game.
func (Game) Classify(err error) (cause string, unreadable bool) {
	e, ok := errors.AsType[*oq.Error](err)
	if !ok {
		return "", false
	}
	return string(e.Cause), e.Cause == oq.BadAction || e.Cause == oq.TooLong
}

// Position implements boardgame.Position.
type Position struct{ oq.Position }

// Turn implements boardgame.Position.
func (p Position) Turn() int { return int(p.Position.Turn()) }

// Moves implements boardgame.Position.
func (p Position) Moves() (moves []boardgame.Move) {
	for _, c := range p.Choices() {
		moves = append(moves, p.move(c))
	}
	return moves
}

func (p Position) move(c oq.Choice) boardgame.Move {
	m := boardgame.Move{Name: c.String(), From: SquareSpot(c.From), To: SquareSpot(c.To)}
	if c.Kind == oq.Drop {
		m.From = HandSpot(p.Position.Turn())
	}
	if c.Kind != oq.Flip {
		m.Replies = []boardgame.Reply{{Action: m.Name}}
		return m
	}
	for face := oq.O; face <= oq.W; face++ {
		if p.Hidden(face) > 0 {
			m.Replies = append(m.Replies, boardgame.Reply{
				Action: m.Name + face.Letter(), Key: face.Letter(), Odds: p.odds(face), Spot: FaceSpot(face),
			})
		}
	}
	return m
}

// odds is the chance that a flip shows a face.
func (p Position) odds(face oq.Face) float64 {
	return float64(p.Hidden(face)) / float64(p.Hidden(oq.A))
}

// StrikeOdds gives each square the chance that flipping the tile on another takes what is there.
func (p Position) StrikeOdds(from oq.Square) (odds [Squares]float64) {
	if tile, there := p.At(from); !there || tile.Face != oq.A {
		return odds
	}
	for face := oq.O; face <= oq.W; face++ {
		for _, hit := range p.Strikes(from, face) {
			odds[SquareSpot(hit)] += p.odds(face)
		}
	}
	return odds
}

// Play implements boardgame.Position.
func (p Position) Play(action string) (string, boardgame.Position, error) {
	a, err := oq.ParseAction(action)
	if err != nil {
		return "", p, err
	}
	next, err := p.Position.Play(a)
	return a.String(), Position{next}, err
}

// Ending implements boardgame.Position.
func (p Position) Ending() (boardgame.Ending, bool) {
	outcome := p.Outcome()
	return ending(outcome), outcome.Over()
}
