// Package oqtab puts OQ on the analysis board.
package oqtab

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"kaiseki/engine/oq"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/tab"
)

// hiddenFaces implements board.Game.
type hiddenFaces struct{ env *tab.Env }

// New returns the tab as it was last left.
func New(env *tab.Env) *board.Tab { return board.New(env, hiddenFaces{env}) }

const (
	sample   = "game: oq\nb2=O f3=W e2=R b3-b2 c2=O\n"
	takeTool = "take"
)

func (hiddenFaces) Info() board.Info {
	var tools []board.Named
	for _, letter := range "AKQRBGSW" {
		small := strings.ToLower(string(letter))
		tools = append(tools, board.Named{ID: string(letter), Key: "oq.first", Suffix: string(letter)}, board.Named{ID: small, Key: "oq.second", Suffix: string(letter)})
	}
	return board.Info{
		Name: "oq", Start: oq.Rules{}.Start().String(), Sample: sample,
		Sides: [2]string{"oq.first", "oq.second"},
		Switches: []board.Named{
			{ID: "rock-ignores-flips", Key: "oq-tab.rock-ignores-flips"}, {ID: "no-repetition", Key: "oq-tab.no-repetition"}, {ID: "no-ply-limit", Key: "oq-tab.no-ply-limit"},
		},
		Tools:    append(tools, board.Named{ID: takeTool, Key: "oq-tab.take"}),
		Question: "oq-tab.question", Notice: "oq-tab.reconstruction",
		Colours: [2]uint32{0xffffff, 0x27324a},
		Puzzles: []int{1, 3, 5},
		Longest: "d2-d3", Depth: "oq-tab.depth", Memory: 64, Remembers: true, Chance: true,
	}
}

var (
	positionLike = regexp.MustCompile(`(?i)([aokqrbgsw.]{6,8}\s*/\s*){3}[aokqrbgsw.]{6,8}`)
	actionLike   = regexp.MustCompile(`(?i)\b[a-g][1-4](=[okqrbgsw]|\PL?x?[a-g][1-4])\b|\*[a-g][1-4]\b`)
)

// Recognises takes a text that is, or is largely made of, actions.
func (hiddenFaces) Recognises(text string) bool {
	text = width.Fold.String(text)
	actions := len(actionLike.FindAllStringIndex(text, -1))
	return positionLike.MatchString(text) || actions >= 1 && actions*60 >= len(text)
}

// ruled and parsed are for texts that the board has had checked.
func ruled(rules board.Rules) oq.Rules {
	r, _ := oq.ParseRules(string(rules))
	return r
}

func parsed(rules board.Rules, position string) oq.Position {
	p, _ := ruled(rules).ParsePosition(position)
	return p
}

func (hiddenFaces) Position(rules board.Rules, text string) (string, error) {
	p, err := ruled(rules).ParsePosition(text)
	if err != nil {
		return "", err
	}
	return p.String(), nil
}

func (hiddenFaces) Turn(position string) int {
	if strings.Contains(position, " s ") {
		return int(oq.Second)
	}
	return int(oq.First)
}

func move(p oq.Position, c oq.Choice) board.Move {
	m := board.Move{Name: c.String(), From: squareSpot(c.From), To: squareSpot(c.To)}
	if c.Kind == oq.Drop {
		m.From = handSpot(p.Turn())
	}
	if c.Kind != oq.Flip {
		m.Replies = []board.Reply{{Action: m.Name}}
		return m
	}
	for face := oq.O; face <= oq.W; face++ {
		if n := p.Hidden(face); n > 0 {
			m.Replies = append(m.Replies, board.Reply{
				Action: m.Name + face.Letter(), Key: face.Letter(), Odds: float64(n) / float64(p.Hidden(oq.A)), Spot: faceSpot(face),
			})
		}
	}
	return m
}

func (hiddenFaces) Moves(rules board.Rules, position string) (moves []board.Move) {
	p := parsed(rules, position)
	for _, c := range p.Choices() {
		moves = append(moves, move(p, c))
	}
	return moves
}

func (hiddenFaces) Apply(rules board.Rules, position, action string) (written, next string, err error) {
	p := parsed(rules, position)
	a, err := oq.ParseAction(action)
	if err == nil {
		p, err = p.Play(a)
	}
	return a.String(), p.String(), err
}

// Action takes a lone click on a tile for a move to where it stands, which names the
// reason if it is the opponent's or a W.
func (hiddenFaces) Action(position string, from, to board.Spot) string {
	p := parsed("", position)
	if from == board.NoSpot {
		if _, there := p.At(squareOf(to)); to >= squares || !there {
			return ""
		}
		from = to
	}
	switch {
	case from < squares && to >= faceSpots:
		return oq.Action{Choice: oq.Choice{Kind: oq.Flip, From: squareOf(from), To: squareOf(from)}, Face: faceOf(to)}.String()
	case to >= squares || from >= faceSpots:
		return ""
	case from >= squares:
		return oq.Choice{Kind: oq.Drop, From: squareOf(to), To: squareOf(to)}.String()
	}
	return oq.Choice{Kind: oq.Move, From: squareOf(from), To: squareOf(to)}.String()
}

// history reads as many of the last positions as the draws depend on: a flip can never
// be undone.
func history(rules board.Rules, positions []string) (since []oq.Position) {
	for _, position := range slices.Backward(positions) {
		p := parsed(rules, position)
		if len(since) > 0 && (p.Hidden(oq.A) != since[0].Hidden(oq.A) || len(since) > 60 && !p.Rules().NoPlyLimit) {
			break
		}
		since = append(since, p)
	}
	slices.Reverse(since)
	return since
}

func (hiddenFaces) Ending(rules board.Rules, positions []string) (board.Ending, bool) {
	outcome := oq.Judge(history(rules, positions))
	ending := board.Ending{Winner: int(outcome.Winner), Key: "oq-reason." + string(outcome.Reason)}
	if outcome.Drawn() {
		ending.Winner = -1
	}
	return ending, outcome.Over()
}
