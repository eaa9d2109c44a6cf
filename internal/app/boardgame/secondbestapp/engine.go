package secondbestapp

import (
	"context"

	"kaiseki/engine/game"
	"kaiseki/engine/secondbest"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/tablecache"
)

// drawnLine is how far a line goes that never ends.
const drawnLine = 20

// Engine implements boardgame.Engine by looking up the solved table.
type Engine struct{ Table *secondbest.Table }

// NewEngine implements boardgame.Game.
func (Game) NewEngine(ctx context.Context, rules boardgame.Rules, o boardgame.EngineOptions) (boardgame.Engine, error) {
	options := secondbest.Options{Limits: game.Limits{Threads: o.Threads}, Progress: o.Progress}
	table, err := tablecache.SecondBest(ctx, o.CacheFolder, secondbest.Rules{NoCall: rules.Has(noCall)}, options)
	if err != nil {
		return nil, err
	}
	return Engine{table}, nil
}

// Puzzle implements boardgame.Engine.
func (e Engine) Puzzle(_ context.Context, seed uint64, n int) (boardgame.Position, error) {
	p, err := e.Table.Puzzle(seed, n)
	return Position{p, !e.Table.Rules().NoCall}, err
}

// Analyse implements boardgame.Engine.
func (e Engine) Analyse(_ context.Context, q boardgame.Query, _ func(boardgame.Analysis)) boardgame.Analysis {
	p := q.Position().(Position)
	a := boardgame.Analysis{Rating: boardgame.Rating{Value: e.Table.Value(p.Position)}}
	for _, rated := range e.Table.Moves(p.Position) {
		o := boardgame.Option{Move: p.move(rated.Move), Rating: boardgame.Rating{Value: rated.Value}}
		o.Ratings = []boardgame.Rating{o.Rating}
		if p.callable() {
			called, _ := p.Call(rated.Move) // the move is the table's own
			o.Ratings = append(o.Ratings, boardgame.Rating{Value: e.Table.Value(called)})
		}
		o.Line = func(n int) []string {
			if rated.Value.Result == game.Draw {
				n = min(n, drawnLine)
			}
			return e.line(p, rated.Move, n)
		}
		a.Options = append(a.Options, o)
	}
	return a
}

// line lets the first move stand. After it each side offers its best move, which is
// called whenever that gains.
func (e Engine) line(p Position, first secondbest.Move, n int) []string {
	line := []string{first.String()}
	p.Position, _ = p.Position.Play(first) // every move here is the table's own
	for len(line) < n {
		moves := e.Table.Moves(p.Position)
		if len(moves) == 0 {
			break
		}
		best := moves[0]
		if p.callable() && (len(moves) == 1 || best.Value != moves[1].Value) {
			line = append(line, best.Move.String()+"!")
			p.Position, _ = p.Call(best.Move)
		} else {
			line = append(line, best.Move.String())
			p.Position, _ = p.Position.Play(best.Move)
		}
	}
	return line
}
