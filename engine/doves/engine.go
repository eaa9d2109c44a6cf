package doves

import (
	"context"
	"sync"

	"kaiseki/engine/doves/internal/search"
)

const (
	// DefaultMegabytes is the usual size of an engine's hash table.
	DefaultMegabytes = 256
	// MaxMegabytes is the largest size.
	MaxMegabytes = 1 << 17
	// MaxDepth is the most actions that a search looks ahead.
	MaxDepth = search.MaxDepth
)

// An Engine searches positions, and keeps what it has proven from one call to the next.
// It is safe for concurrent use.
type Engine struct {
	rules Rules
	bytes int

	lock  sync.Mutex
	table *search.Table
}

// NewEngine returns an engine whose hash table grows, as it fills, to so many megabytes;
// 0 means DefaultMegabytes. The rules are those of its puzzles. A position is analysed
// under its own rules, and a change of rules empties the table.
func NewEngine(rules Rules, megabytes int) *Engine {
	if megabytes <= 0 {
		megabytes = DefaultMegabytes
	}
	return &Engine{rules: rules, bytes: min(megabytes, MaxMegabytes) << 20}
}

func (e *Engine) tableFor(rules Rules) *search.Table {
	e.lock.Lock()
	defer e.lock.Unlock()
	if e.table == nil || e.table.Rules != rules.searchRules() {
		e.table = search.NewTable(rules.searchRules(), e.bytes)
	}
	return e.table
}

// Perft counts the sequences of exactly depth actions, as game.Perft does but far faster.
// If ctx ends first, it returns ctx's error.
func Perft(ctx context.Context, p Position, depth int) (uint64, error) {
	if depth < 0 {
		return 0, nil
	}
	if depth == 0 {
		return 1, nil
	}
	nodes := p.rules.searchRules().Perft(ctx, p.board(), depth)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return nodes, nil
}

func (r Rules) searchRules() search.Rules {
	return search.Rules{NoRemoving: r.NoRemoving, MoverWins: r.Tie == MoverWins, BothDraw: r.Tie == BothDraw}
}

func (p Position) board() search.Board {
	var cells [2][Doves]int
	for i, c := range []Colour{p.turn, p.turn.Other()} {
		for d, s := range p.spots[c] {
			cells[i][d] = -1
			if s.onField {
				cells[i][d] = Size*int(s.row) + int(s.col)
			}
		}
	}
	return search.NewBoard(cells)
}

// action turns a move of the search into an action of the side to move.
func (p Position) action(m search.Move) Action {
	dove, row, col, removed := m.Parts()
	if removed {
		return Action{Kind: Remove, Colour: p.turn, Dove: Dove(dove)}
	}
	origin := p.spots[Red][Boss]
	south, east := row-int(origin.row), col-int(origin.col)
	return p.resolve(Action{Kind: Move, Colour: p.turn, Dove: Dove(dove), South: south, East: east})
}

// playLine plays a line of the search by the plain rules. A line that breaks them is a
// fault of the program.
func (p Position) playLine(moves []search.Move) (line []Action, end Position) {
	for _, m := range moves {
		a := p.action(m)
		next, err := p.Play(a)
		if err != nil {
			panic("doves: the search broke a rule in " + p.String() + ": " + err.Error())
		}
		line = append(line, a)
		p = next
	}
	return line, p
}
