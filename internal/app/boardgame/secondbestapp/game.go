// Package secondbestapp is Second Best as a boardgame.Game. Its spots are the spaces, from 0.
package secondbestapp

import (
	"errors"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

const noCall = "no-call"

// Game implements boardgame.Game.
type Game struct{}

// Format reads positions and records.
var Format = boardgame.NewFormat(Game{}, 50)

var info = boardgame.Info{
	Notation:   secondbest.Notation(),
	Start:      secondbest.Start().String(),
	Sides:      [2]boardgame.Named{{ID: "black", Key: "secondbest.black"}, {ID: "white", Key: "secondbest.white"}},
	HouseRules: []boardgame.Named{{ID: noCall, Key: "secondbest-tab.no-call"}},
	Course:     course,
	Retakes:    true,
	Solved:     true,
}

// Info implements boardgame.Game.
func (Game) Info() boardgame.Info { return info }

// SideName names a player.
func SideName(l i18n.Lang, c secondbest.Colour) string { return info.SideName(l, int(c)) }

func init() {
	i18n.RegisterError(func(l i18n.Lang, e *secondbest.Error) i18n.Explanation {
		key := "secondbest-error." + string(e.Cause)
		return i18n.Explanation{Cause: l.T(key, e.Text, e.Space+1, e.Got, e.Black, e.White, l.Describe(e.Err))}
	})
}

var (
	positionLike = regexp.MustCompile(`(?im)^\s*(start:\s*)?(([bw]+|\pP|[ー−])\s*/\s*){4}`)
	loneLetter   = regexp.MustCompile(`^\pL$`)
)

// Recognises takes a text that has a position, or whose main line is nearly all moves.
func (g Game) Recognises(text string) bool {
	if positionLike.MatchString(width.Fold.String(text)) {
		return true
	}
	games, err := boardgame.ReadStart(g, text)
	if err != nil {
		return false
	}
	// A row of a word list or a table reads as a move with a remark.
	inColumns := strings.ContainsAny(text, "\t,")
	moves, others := 0, 0
	var actions []*game.Node
	for _, reading := range games {
		for n := reading.Record.Root; len(n.Next) > 0; n = n.Next[0] {
			actions = append(actions, n.Next[0])
		}
	}
	for _, action := range actions {
		if action.Comment != "" && inColumns {
			others++
		}
		switch _, _, err := secondbest.ParseMove(action.Action); {
		case err == nil:
			moves++
		case strings.ContainsAny(action.Action, "+*/×÷="):
			return false // a roll of dice
		default:
			others++
		}
	}
	remarks := 0
	for _, ignored := range games[0].Ignored {
		if loneLetter.MatchString(ignored.Text) { // after its row and column
			others++
		}
		if strings.ContainsFunc(ignored.Text, unicode.IsLetter) { // unlike the time that a move took
			remarks++
		}
	}
	return moves >= 3 && moves >= 5*others && moves >= remarks
}

// ParseRules implements boardgame.Game.
func (Game) ParseRules(text string) (rules boardgame.Rules, _ error) {
	for id := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(width.Fold.String(text)), ",", " ")) {
		if id != noCall {
			return "", i18n.Errorf("board.unknown-rule", textfile.Excerpt(id))
		}
		rules = noCall
	}
	return rules, nil
}

// ParsePosition implements boardgame.Game.
func (Game) ParsePosition(rules boardgame.Rules, text string) (boardgame.Position, error) {
	p, err := secondbest.ParsePosition(text)
	if err != nil {
		return nil, err
	}
	if _, barred := p.Barred(); barred && rules.Has(noCall) {
		return nil, errCallsOff
	}
	return Position{p, !rules.Has(noCall)}, nil
}

var errCallsOff = i18n.Errorf("secondbest-tab.calls-off")

// DrawByHistory implements boardgame.Game.
func (Game) DrawByHistory(history []boardgame.Position) (boardgame.Ending, bool) {
	positions := make([]secondbest.Position, len(history))
	for i, p := range history {
		positions[i] = p.(Position).Position
	}
	outcome := secondbest.Judge(positions)
	return ending(outcome), outcome.Drawn()
}

func ending(outcome secondbest.Outcome) boardgame.Ending {
	reason := boardgame.Named{ID: string(outcome.Reason), Key: "secondbest-reason." + string(outcome.Reason)}
	if outcome.Drawn() {
		return boardgame.Ending{Winner: boardgame.Nobody, Reason: reason}
	}
	return boardgame.Ending{Winner: int(outcome.Winner), Reason: reason}
}

// Classify implements boardgame.Game.
func (Game) Classify(err error) (cause string, unreadable bool) {
	if e, ok := errors.AsType[*secondbest.Error](err); ok {
		return string(e.Cause), e.Cause == secondbest.BadMove
	}
	if errors.Is(err, errCallsOff) {
		return "calls-off", false
	}
	return "", false
}

// Position implements boardgame.Position.
type Position struct {
	secondbest.Position
	calls bool // the rules have the call
}

// Turn implements boardgame.Position.
func (p Position) Turn() int { return int(p.Position.Turn()) }

// Moves implements boardgame.Position.
func (p Position) Moves() (moves []boardgame.Move) {
	for _, m := range p.Position.Moves() {
		moves = append(moves, p.move(m))
	}
	return moves
}

// callable reports whether the opponent may still call in this turn.
func (p Position) callable() bool {
	_, barred := p.Barred()
	return p.calls && !barred
}

func (p Position) move(m secondbest.Move) boardgame.Move {
	move := boardgame.Move{Name: m.String(), From: boardgame.NoSpot, To: boardgame.Spot(m.To)}
	if m.From != secondbest.Hand {
		move.From = boardgame.Spot(m.From)
	}
	move.Replies = []boardgame.Reply{
		{Action: move.Name, Key: "secondbest-reply.accept", LabelKey: "secondbest-label.accept"},
	}
	if p.callable() {
		move.Replies = append(move.Replies, boardgame.Reply{
			Action: move.Name + "!", Key: "secondbest-reply.call", LabelKey: "secondbest-label.call",
		})
	}
	return move
}

// Play implements boardgame.Position.
func (p Position) Play(action string) (string, boardgame.Position, error) {
	m, called, err := secondbest.ParseMove(action)
	switch {
	case err != nil:
		return "", p, err
	case !called:
		p.Position, err = p.Position.Play(m)
		return m.String(), p, err
	case !p.calls:
		return m.String() + "!", p, errCallsOff
	}
	p.Position, err = p.Call(m)
	return m.String() + "!", p, err
}

// Ending implements boardgame.Position.
func (p Position) Ending() (boardgame.Ending, bool) {
	outcome := secondbest.Judge([]secondbest.Position{p.Position})
	return ending(outcome), outcome.Over()
}
