package boardgame

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

// A Task is a puzzle's Goal, taken apart. Its text is "7" for a win in 7, or else a Goal and any offer.
type Task struct {
	Goal     Goal
	Distance int    // of the win, if Goal is Fastest and it is known
	Offer    string // the opponent's move, if the task is to reply to it
}

// ParseTask reads what String wrote.
func ParseTask(text string) Task {
	if distance, err := strconv.Atoi(text); err == nil {
		return Task{Goal: Fastest, Distance: distance}
	}
	goal, offer, _ := strings.Cut(text, " ")
	return Task{Goal: Goal(goal), Offer: offer}
}

func (t Task) String() string {
	if t.Distance > 0 {
		return strconv.Itoa(t.Distance)
	}
	return strings.TrimSpace(string(t.Goal) + " " + t.Offer)
}

// PuzzleTree is an empty record from a puzzle's Position. That is a position or, under house rules,
// such a record already.
func PuzzleTree(g Game, p puzzle.Puzzle) (*Tree, error) {
	if strings.Contains(p.Position, "\n") {
		return ParseTree(g, p.Position)
	}
	start, err := g.ParsePosition("", p.Position)
	if err != nil {
		return nil, err
	}
	return NewTree(g, "", start), nil
}

// Task is a second try at the mistake.
func (m Mistake) Task() Task {
	if m.Played.Reply != nil {
		return Task{Goal: m.Goal(), Offer: m.Played.Move.Name}
	}
	return Task{Goal: m.Goal()}
}

// OwnPuzzle makes a puzzle of a position from the player's own game.
func OwnPuzzle(g Game, rules Rules, p Position, task Task, best Choice) puzzle.Puzzle {
	return puzzle.Puzzle{Position: NewTree(g, rules, p).String(), Goal: task.String(), Solution: best.Text()}
}

// NewPuzzle makes a win in exactly so many moves, and has the plain rules replay its solution.
func NewPuzzle(ctx context.Context, engine Engine, seed uint64, distance int) (puzzle.Puzzle, error) {
	p, err := engine.Puzzle(ctx, seed, distance)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	solution := PlayOut(ctx, engine, []Position{p})
	if err := ctx.Err(); err != nil {
		return puzzle.Puzzle{}, err
	}
	if !winsIn(p, solution, distance) {
		return puzzle.Puzzle{}, fmt.Errorf("boardgame: %v does not win in %d from %s", solution, distance, p)
	}
	first, _ := FindMove(p, solution[0])
	return puzzle.Puzzle{
		Position: p.String(), Goal: Task{Distance: distance}.String(), Solution: strings.Join(solution, " "),
		Difficulty: difficulty(p, first, distance),
	}, nil
}

func winsIn(p Position, line []string, distance int) bool {
	positions := Walk(p, line)
	for i, next := range positions[1:] {
		if next.Turn() != positions[i].Turn() {
			distance--
		}
	}
	ending, over := positions[len(positions)-1].Ending()
	return over && ending.Winner == p.Turn() && distance == 0
}

// difficulty is the distance and, past a win in 1, 2 more for a first move that threatens nothing and 1
// more for each doubling of the wrong moves that do threaten. It depends on the rules alone.
func difficulty(p Position, first Move, distance int) float64 {
	if distance == 1 {
		return 1
	}
	rating, decoys := float64(distance), 0
	if threatsAfter(p, first) == 0 {
		rating += 2
	}
	for _, m := range p.Moves() {
		if m.Name != first.Name && threatsAfter(p, m) > 0 {
			decoys++
		}
	}
	return math.Round(10*(rating+math.Log2(float64(1+decoys)))) / 10
}

// A Level is the puzzles of one distance whose difficulty is at least From and, unless that is 0, below To.
type Level struct {
	Distance int
	From, To float64
}

// A Course is a game's levels and its lesson.
type Course struct {
	Levels [puzzle.Levels]Level
	Lesson []LessonStep
}

// A LessonStep teaches a rule by one choice in a position.
type LessonStep struct {
	Key      string // followed by "rule", "task" and "wrong", the keys of its messages
	Position string // as a puzzle has it
	Offer    string // the opponent's move, if the choice is a reply
	Solution string
	// Accepts judges the choice. Its Action is that of the first reply, unless a reply was chosen.
	Accepts func(Facts) bool
}

// WinsAtOnce accepts a move that wins.
func WinsAtOnce(f Facts) bool { return WinningOdds(f.Before, f.Move, f.Mover()) == 1 }

// Puzzles returns a game's puzzles, which are under the usual rules, and its lesson.
func Puzzles(g Game, cacheFolder string) puzzle.Game {
	course, maker := g.Info().Course, &puzzleMaker{game: g, cacheFolder: cacheFolder}
	var lesson []puzzle.Step
	for _, step := range course.Lesson {
		task := Task{Goal: KeepResult, Offer: step.Offer}
		p := puzzle.Puzzle{
			ID:       puzzle.ID{Game: g.Info().Notation.Name},
			Position: step.Position, Goal: task.String(), Solution: step.Solution,
		}
		check := func(l i18n.Lang, attempt string) puzzle.Verdict { return step.check(g, p, l, attempt) }
		lesson = append(lesson, puzzle.Step{Rule: step.Key + "rule", Task: step.Key + "task", Puzzle: p, Check: check})
	}
	return puzzle.Game{Name: g.Info().Notation.Name, Generate: maker.generate, Lesson: lesson}
}

func (s LessonStep) check(g Game, p puzzle.Puzzle, l i18n.Lang, attempt string) puzzle.Verdict {
	tree, _ := PuzzleTree(g, p) // the tests have read it
	start := tree.Root().Position
	if m, legal := FindMove(start, attempt); legal {
		e, _ := Explain(g, start, Analysis{}, m.Replies[max(m.ReplyIndex(attempt), 0)].Action)
		if s.Accepts(e.Facts) {
			return puzzle.Verdict{Outcome: puzzle.Solved}
		}
	}
	return puzzle.Verdict{Outcome: puzzle.Wrong, Text: l.T(s.Key + "wrong")}
}

// A puzzleMaker keeps its engine from one puzzle to the next.
type puzzleMaker struct {
	game        Game
	cacheFolder string

	lock   sync.Mutex
	engine Engine
}

// PuzzleMegabytes is a hash table that is large enough to make puzzles.
const PuzzleMegabytes = 16

func (m *puzzleMaker) generate(ctx context.Context, seed uint64, number int) (p puzzle.Puzzle, err error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.engine == nil {
		m.engine, err = m.game.NewEngine(ctx, "", EngineOptions{Megabytes: PuzzleMegabytes, CacheFolder: m.cacheFolder})
		if err != nil {
			return p, err
		}
	}
	level := m.game.Info().Course.Levels[number-1]
	for attempt := uint64(0); ; attempt++ {
		p, err = NewPuzzle(ctx, m.engine, seed+attempt<<32, level.Distance)
		if err != nil || level.From <= p.Difficulty && (level.To == 0 || p.Difficulty < level.To) {
			return p, err
		}
	}
}
