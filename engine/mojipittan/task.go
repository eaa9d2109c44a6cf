package mojipittan

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"kaiseki/dict"
	"kaiseki/engine/mojipittan/internal/search"
)

// A task is a position to search from. It puts the question in the search's
// terms, and has the referee check the answer.
type task struct {
	stage    Stage
	game     *Game  // after the moves made
	required []Move // letters that must be placed
	anyEnd   bool   // the goal is not asked for
	strategy Strategy
	rest     search.Stage
}

// confirmMade makes the words of the moves made certain. A fault in them is for newTask to report.
func confirmMade(s Stage, d *dict.Dictionary, made []Move) *dict.Dictionary {
	if g, _ := Replay(s, d, made); g != nil {
		return d.Confirm(wordsOf(g.turns))
	}
	return d
}

// newTask heeds the moves made, the pins and the strategy of o.
func newTask(s Stage, d *dict.Dictionary, o Options) (*task, error) {
	g, err := Replay(s, d, o.Made)
	if err != nil {
		return nil, err
	}
	required, err := g.movesFor(o.Pins)
	if err != nil {
		return nil, err
	}
	t := &task{stage: s, game: g, required: required, rest: g.remainder(), strategy: o.strategy()}
	t.rest.Caution = t.strategy.caution()
	t.pinCells()
	return t, nil
}

// remainder restates what is left of a game as a stage of its own.
func (g *Game) remainder() search.Stage {
	s := g.stage
	rest := search.Stage{
		Rack: s.limitedRack(), Unlimited: s.Unlimited, Queue: s.Queue, Need: max(0, g.needed-g.done),
		OncePerMove: s.Rules.OncePerMove, OncePerStage: s.Rules.OncePerStage,
		Over: g.ended(),
	}
	if !s.Rules.PlayOn {
		rest.Limit = rest.Need
	}
	if s.Rules.OncePerStage {
		rest.Barred = slices.Collect(maps.Keys(g.made))
	}
	switch s.Goal.Kind {
	case GoalWords, GoalLetter, GoalWord:
		rest.Wants, rest.Named = s.Goal.wants, s.Goal.Kind == GoalWord
	case GoalChain:
		rest.Chain = s.Goal.Chain
	}
	everyCell := s.Goal.Kind == GoalPlace || s.Goal.Kind == GoalFill
	for _, area := range s.areas() {
		c := search.Cell{Row: area.Row, Col: area.Col, Size: area.Size}
		switch cell := s.cellOf(area); {
		case cell == Blocked:
			continue
		case cell.IsLetter():
			c.Letter = rune(cell)
		default:
			c.Counts = everyCell || s.Goal.Kind == GoalMarked && cell == Marked
		}
		rest.Cells = append(rest.Cells, c)
	}
	return rest
}

func (t *task) pinCells() {
	for _, m := range t.searchMoves(t.required) {
		i := slices.IndexFunc(t.rest.Cells, func(c search.Cell) bool { return c.Row == m.Row && c.Col == m.Col })
		t.rest.Cells[i].Pin = m.Letter
	}
}

// confine allows the given moves alone, and requires them all.
func (t *task) confine(moves []Move, mustClear bool) {
	t.required, t.anyEnd = moves, !mustClear
	t.pinCells()
	t.rest.Cells = slices.DeleteFunc(t.rest.Cells, func(c search.Cell) bool { return c.Letter == 0 && c.Pin == 0 })
	if t.rest.Queue == 0 { // an ordered rack is needed whole, for its order
		t.rest.Rack, t.rest.Unlimited = "", ""
		for _, m := range moves {
			t.rest.Rack += string(m.Letter)
		}
	}
	if t.anyEnd {
		t.rest.Need = 0
	}
}

func (t *task) index(ctx context.Context) *search.Index {
	return search.NewIndex(ctx, t.rest, t.game.dict)
}

// solve searches with an index that was made for this position or an earlier
// one. It starts from the best of o.From and the other plays given.
func (t *task) solve(ctx context.Context, index *search.Index, o Options, starts ...[]Move) (Result, error) {
	config := search.Config{Limits: o.limits(), Exact: o.Exact, Playout: o.Method == Playout, Short: o.isSlice}
	for _, play := range append(starts, o.From) {
		config.Starts = append(config.Starts, t.searchMoves(play))
	}
	// With chances the search ranks plays only roughly as the referee does, which has the last word.
	weighs := t.rest.Caution > 0 && t.game.dict.HasChances()
	var best *Result
	if o.Progress != nil || weighs {
		config.Progress = func(found search.Outcome) {
			r, err := t.verify(found)
			if err != nil || best != nil && r.compare(*best) >= 0 {
				return
			}
			best = &r
			if o.Progress != nil {
				o.Progress(r)
			}
		}
	}
	last, err := t.verify(index.Run(ctx, t.rest, config))
	if err == nil && weighs && best != nil {
		last = merge(last, *best)
	}
	return last, err
}

// searchMoves names each cell by its top left square.
func (t *task) searchMoves(play []Move) []search.Cell {
	cells := make([]search.Cell, len(play))
	for i, m := range play {
		area := t.stage.AreaAt(m.Row, m.Col)
		cells[i] = search.Cell{Row: area.Row, Col: area.Col, Letter: m.Letter}
	}
	return cells
}

// verify has the referee replay what the search found, and agree with it.
func (t *task) verify(found search.Outcome) (Result, error) {
	play := t.game.Moves()
	for _, m := range found.Moves {
		play = append(play, Move{Row: m.Row, Col: m.Col, Letter: m.Letter})
	}
	g, err := Replay(t.stage, t.game.dict, play)
	if err != nil {
		// Not wrapped: a *RuleError would blame the caller for the solver's fault.
		return Result{}, fmt.Errorf("the solver made an illegal play: %s", err.Error())
	}
	before := t.game.Score()
	r := g.result(t.required, t.strategy)
	r.Proven, r.Bound, r.Work = found.Proven, before+found.Bound, found.Work
	cleared := (r.Cleared || t.anyEnd) && r.Pinned
	if r.Score != before+found.Score || cleared != found.Cleared {
		return Result{}, fmt.Errorf("the solver claims score %d, cleared %t; the referee finds score %d, cleared %t",
			before+found.Score, found.Cleared, r.Score, cleared)
	}
	return r, nil
}

// result describes the game as it stands, with no claim about other plays.
func (g *Game) result(required []Move, strategy Strategy) Result {
	return Result{
		Turns: g.Turns(), Score: g.Score(), Cleared: g.Cleared(), Pinned: g.shows(required), Dictionary: g.dict.Name(),
		Expected: g.Expected(), merit: strategy.Merit(g),
	}
}
