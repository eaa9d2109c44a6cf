package mojipittan

import (
	"maps"
	"slices"
	"strings"

	"kaiseki/dict"
)

// A Move puts a folded letter on a cell. It may name any square of a large one.
type Move struct {
	Row, Col int
	Letter   rune
}

// A Turn is a legal move with what it made.
type Turn struct {
	Move
	Words []Word // across before down, then by first cell, then shortest first
	Score int
	Risk  float64 // the chance, by the list, that the game counts none of the words
}

// Chain returns the number of words that the move made.
func (t Turn) Chain() int { return len(t.Words) }

// A Game is a stage in play, and its referee. To take a move back, Replay the
// moves before it. Only Play changes a Game.
type Game struct {
	stage        Stage // Board and Rack are as the moves have left them
	dict         *dict.Dictionary
	turns        []Turn
	made         map[string]bool
	score        int
	done, needed int
}

// NewGame starts a stage, or returns the *Error from Validate.
func NewGame(s Stage, d *dict.Dictionary) (*Game, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	return &Game{stage: s.Clone(), dict: d, made: map[string]bool{}, needed: s.Goal.needed(s)}, nil
}

// Replay starts a stage and makes the moves of a play. At an illegal move it
// returns the game so far with a *RuleError. For a stage that is not valid it
// returns nil with an *Error.
func Replay(s Stage, d *dict.Dictionary, play []Move) (*Game, error) {
	g, err := NewGame(s, d)
	if err != nil {
		return nil, err
	}
	for _, m := range play {
		if _, err := g.Play(m); err != nil {
			return g, err
		}
	}
	return g, nil
}

// Play makes a move, or returns a *RuleError and leaves the game as it was.
func (g *Game) Play(m Move) (Turn, error) {
	t, err := g.Try(m)
	if err != nil {
		return Turn{}, err
	}
	g.apply(t)
	return t, nil
}

// apply makes a turn that has been judged legal.
func (g *Game) apply(t Turn) {
	s, m := &g.stage, t.Move
	g.done += s.Goal.steps(s.Board[m.Row][m.Col], t.Words)
	s.Set(m.Row, m.Col, Cell(m.Letter))
	if !strings.ContainsRune(s.Unlimited, m.Letter) {
		s.Rack = strings.Replace(s.Rack, string(m.Letter), "", 1)
	}
	for _, w := range t.Words {
		g.made[w.Text] = true
	}
	g.score += t.Score
	g.turns = append(g.turns, t)
}

func (g *Game) clone() *Game {
	c := *g
	c.stage, c.turns, c.made = g.stage.Clone(), slices.Clone(g.turns), maps.Clone(g.made)
	return &c
}

// Try returns what Play would, without making the move.
func (g *Game) Try(m Move) (Turn, error) {
	t, broken := g.judge(m)
	if broken != "" {
		return Turn{}, &RuleError{Cause: broken, Number: len(g.turns) + 1, Move: m}
	}
	return t, nil
}

func (g *Game) judge(m Move) (Turn, Cause) {
	board := g.stage.Board
	switch {
	case g.ended():
		return Turn{}, StageOver
	case !board.contains(m.Row, m.Col):
		return Turn{}, OffBoard
	case board[m.Row][m.Col] == Blocked:
		return Turn{}, CellBlocked
	case board[m.Row][m.Col].IsLetter():
		return Turn{}, CellFilled
	case !strings.ContainsRune(g.stage.Rack, m.Letter) && !strings.ContainsRune(g.stage.Unlimited, m.Letter):
		return Turn{}, NotInRack
	case g.stage.Queue > 0 && !strings.ContainsRune(g.Playable(), m.Letter):
		return Turn{}, NotInReach
	}
	words := g.runsThrough(m, g.dict.Contains)
	if len(words) == 0 {
		return Turn{}, NoWord
	}
	words = g.counted(words)
	if len(words) == 0 {
		return Turn{}, NoNewWord
	}
	return Turn{Move: m, Words: words, Score: scoreOf(words), Risk: riskOf(g.dict, words)}, ""
}

// Playable returns the letters that may be played next: the rack, or the front of an
// ordered one, and then the unlimited letters.
func (g *Game) Playable() string {
	letters := []rune(g.stage.limitedRack())
	if g.stage.Queue > 0 {
		letters = letters[:min(len(letters), g.stage.Queue)]
	}
	return string(letters) + g.stage.Unlimited
}

// LegalAt returns the legal moves on one cell, in the order of dict.Letters.
func (g *Game) LegalAt(row, col int) []Turn {
	var turns []Turn
	for _, letter := range dict.Letters {
		if t, broken := g.judge(Move{row, col, letter}); broken == "" {
			turns = append(turns, t)
		}
	}
	return turns
}

// Legal returns every legal move, row by row. One on a large cell names its top left square.
func (g *Game) Legal() []Turn {
	var turns []Turn
	for _, area := range g.stage.areas() {
		turns = append(turns, g.LegalAt(area.Row, area.Col)...)
	}
	return turns
}

// Board returns a copy of the board as it stands.
func (g *Game) Board() Board { return g.stage.Board.Clone() }

// Rack returns the letters left. An unlimited letter is never taken from it.
func (g *Game) Rack() string { return g.stage.Rack }

// Turns returns the moves made, with their words and scores.
func (g *Game) Turns() []Turn { return slices.Clone(g.turns) }

// Moves returns the moves made.
func (g *Game) Moves() []Move { return movesOf(g.turns) }

// Score returns the total so far.
func (g *Game) Score() int { return g.score }

// Progress returns how many letters, words, chains or cells count towards the
// goal so far, and how many it needs. The first may pass the second.
func (g *Game) Progress() (done, needed int) { return g.done, g.needed }

// Cleared reports whether the goal has been reached.
func (g *Game) Cleared() bool { return g.done >= g.needed }

// Over reports whether the goal has ended the stage, or no legal move is left.
func (g *Game) Over() bool {
	return !slices.ContainsFunc(g.stage.areas(), func(a Area) bool { return len(g.LegalAt(a.Row, a.Col)) > 0 })
}

func (g *Game) ended() bool {
	return g.Cleared() && g.stage.Goal.Kind != GoalNone && !g.stage.Rules.PlayOn
}

func movesOf(turns []Turn) []Move {
	moves := make([]Move, len(turns))
	for i, t := range turns {
		moves[i] = t.Move
	}
	return moves
}
