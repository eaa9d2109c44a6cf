// Package secondbesttab puts Second Best on the analysis board.
package secondbesttab

import (
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/text/width"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest"
	"kaiseki/gui/internal/board"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
)

const noCall = "no-call"

// secondBest implements board.Game.
type secondBest struct {
	env   *tab.Env
	cache string // the folder for solved tables
}

// New returns the tab as it was last left.
func New(env *tab.Env, cache string) *board.Tab {
	t := board.New(env, secondBest{env, cache})
	t.Extra = func() fyne.CanvasObject {
		return parts.NewButton(env.T("secondbest-tab.figures"), theme.InfoIcon(), func() { showFigures(t) }).Flat().Brief()
	}
	return t
}

func (secondBest) Info() board.Info {
	return board.Info{
		Name: "secondbest", Aliases: []string{"セカンドベスト"}, Start: secondbest.Start().String(),
		Sample:   "game: secondbest\n1 5 2 3 1 1 8\n",
		Sides:    [2]string{"secondbest.black", "secondbest.white"},
		Switches: []board.Named{{ID: noCall, Key: "secondbest-tab.no-call"}},
		Tools: []board.Named{
			{ID: "b", Key: "secondbest-tab.add-black"}, {ID: "w", Key: "secondbest-tab.add-white"}, {ID: "take", Key: "secondbest-tab.take"},
		},
		Question: "secondbest-tab.question",
		Colours:  [2]uint32{0x24211c, 0xffffff}, Retakes: true, Caveat: "secondbest-tab.caveat",
		Longest: "8-8!",
		Puzzles: []int{1, 3, 5, 7, 11, 15},
	}
}

var positionLike = regexp.MustCompile(`(?im)^\s*(start:\s*)?(([bw]+|\pP|[ー−])\s*/\s*){4}`)

// Recognises takes a record for one if nearly all of its main line are moves.
func (secondBest) Recognises(text string) bool {
	if positionLike.MatchString(width.Fold.String(text)) {
		return true
	}
	record, _ := game.ReadRecord(strings.NewReader(text))
	moves, others := 0, 0
	for n := record; n != nil && len(n.Root.Next) > 0; n.Root = n.Root.Next[0] {
		if n.Root.Next[0].Comment != "" && strings.ContainsAny(text, "\t,") {
			others++ // a row of a word list, whose word reads as a remark
		}
		if _, _, err := secondbest.ParseMove(n.Root.Next[0].Action); err == nil {
			moves++
		} else if others++; strings.ContainsAny(n.Root.Next[0].Action, "+*/×÷=") {
			return false // a roll of dice
		}
	}
	return moves >= 3 && moves >= 5*others
}

// parsed is for positions that the board has had checked.
func parsed(position string) secondbest.Position {
	p, _ := secondbest.ParsePosition(position)
	return p
}

func (secondBest) Position(rules board.Rules, text string) (string, error) {
	p, err := secondbest.ParsePosition(text)
	if _, barred := p.Barred(); err == nil && barred && rules.Has(noCall) {
		err = i18n.Errorf("secondbest-tab.calls-off")
	}
	if err != nil {
		return "", err
	}
	return p.String(), nil
}

func (secondBest) Turn(position string) int { return int(parsed(position).Turn()) }

func offer(p secondbest.Position, m secondbest.Move, calls bool) board.Move {
	move := board.Move{Name: m.String(), From: board.NoSpot, To: board.Spot(m.To)}
	if m.From != secondbest.Hand {
		move.From = board.Spot(m.From)
	}
	move.Replies = []board.Reply{{Action: move.Name, Key: "secondbest-tab.accept"}}
	if _, barred := p.Barred(); calls && !barred {
		move.Replies = append(move.Replies, board.Reply{Action: move.Name + "!", Key: "secondbest-tab.call"})
	}
	return move
}

func (secondBest) Moves(rules board.Rules, position string) (moves []board.Move) {
	p := parsed(position)
	for _, m := range p.Moves() {
		moves = append(moves, offer(p, m, !rules.Has(noCall)))
	}
	return moves
}

func (secondBest) Apply(rules board.Rules, position, action string) (written, next string, err error) {
	m, called, err := secondbest.ParseMove(action)
	p := parsed(position)
	switch written = m.String(); {
	case err != nil:
	case called && rules.Has(noCall):
		err = i18n.Errorf("secondbest-tab.calls-off")
	case called:
		written += "!"
		p, err = p.Call(m)
	default:
		p, err = p.Play(m)
	}
	return written, p.String(), err
}

// Action takes a lone click, once all stones are down, for a move to the next space.
func (secondBest) Action(position string, from, to board.Spot) string {
	switch p := parsed(position); {
	case from != board.NoSpot:
		return secondbest.Move{From: int(from), To: int(to)}.String()
	case p.InHand(p.Turn()) == 0:
		return secondbest.Move{From: int(to), To: int(to+1) % secondbest.Spaces}.String()
	}
	return secondbest.Move{From: secondbest.Hand, To: int(to)}.String()
}

func (secondBest) Ending(_ board.Rules, positions []string) (board.Ending, bool) {
	last := positions[len(positions)-1]
	p := parsed(last)
	if winner, over := p.Winner(); over {
		key := "secondbest-tab.by-line"
		if len(p.Lines(winner)) == 0 {
			key = "secondbest-tab.by-no-move"
		}
		return board.Ending{Winner: int(winner), Key: key}, true
	}
	times := len(slices.DeleteFunc(slices.Clone(positions), func(position string) bool { return position != last }))
	return board.Ending{Winner: -1, Key: "secondbest-tab.by-repetition"}, times >= 3
}

// Edit sets the side to move too, while the numbers of stones decide it.
func (secondBest) Edit(text string, spot board.Spot, tool string) string {
	setup, err := secondbest.ParseSetup(text)
	if err != nil && strings.TrimSpace(text) != "" {
		return text // what was typed stays
	}
	if setup.Barred = nil; spot == board.NoSpot {
		setup.Turn = 1 - setup.Turn
		return setup.String()
	}
	switch stack := &setup.Stacks[spot]; {
	case tool == "take":
		*stack = (*stack)[:max(len(*stack)-1, 0)]
	case len(*stack) >= secondbest.Height:
	case tool == "b":
		*stack = append(*stack, secondbest.Black)
	default:
		*stack = append(*stack, secondbest.White)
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
