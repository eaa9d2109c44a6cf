// Package gametest is the random-play test that every board game passes.
package gametest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

const (
	seed      = 20170514
	games     = 200
	mostMoves = 120 // in a game, since some never end
	strays    = 8   // moves from other positions to try in each
)

// A Move is a value with a text form.
type Move interface {
	comparable
	fmt.Stringer
}

// A Position is a value with a text form. Play leaves it as it was.
type Position[P any, M Move] interface {
	comparable
	fmt.Stringer
	Moves() []M
	Play(M) (P, error)
}

// A Game is what the test needs to know beyond the methods of a position.
type Game[P Position[P, M], M Move] struct {
	Start         P
	ParsePosition func(text string) (P, error)
	ParseMove     func(p P, text string) (M, error)
	Over          func(P) bool

	// Event, if set, is run before each move. It returns the position after whatever
	// happens that is not a move, such as a call or a chance event, or else p.
	Event func(p P, rng *rand.Rand) (P, error)
	// Check, if set, tests each position for what is true of this game alone.
	Check func(P) error
}

// PlayAtRandom plays the same random games each time, and returns the first fault.
// In every position:
//   - its text, and that of each legal move, reads back as the same value;
//   - it has legal moves unless the game is over, and lists none twice;
//   - Play takes each of them, always with the same result, and refuses other moves.
//
// At least one game must reach its end.
func (g Game[P, M]) PlayAtRandom() error {
	t := trial[P, M]{Game: g, rng: rand.New(rand.NewPCG(seed, 0))}
	ended := false
	for range games {
		last, err := t.playGame()
		if err != nil {
			return fmt.Errorf("at %q: %w", last, err)
		}
		ended = ended || g.Over(last)
	}
	if !ended {
		return errors.New("no game ended")
	}
	return nil
}

type trial[P Position[P, M], M Move] struct {
	Game[P, M]
	rng    *rand.Rand
	played []M // in all the games so far
}

// playGame returns the last position that it reached.
func (t *trial[P, M]) playGame() (P, error) {
	p := t.Start
	for range mostMoves {
		if t.Event != nil {
			next, err := t.Event(p, t.rng)
			if err != nil {
				return p, err
			}
			p = next
		}
		moves := p.Moves()
		err := errors.Join(t.checkPosition(p, moves), t.checkLegal(p, moves), t.checkIllegal(p, moves))
		if err != nil || len(moves) == 0 {
			return p, err
		}
		m := moves[t.rng.IntN(len(moves))]
		t.played = append(t.played, m)
		p, _ = p.Play(m) // checkLegal has played it
	}
	return p, nil
}

func (t *trial[P, M]) checkPosition(p P, moves []M) error {
	if again, err := t.ParsePosition(p.String()); err != nil || again != p {
		return errors.Join(fmt.Errorf("its text reads back as %q", again), err)
	}
	if over := t.Over(p); over != (len(moves) == 0) {
		return fmt.Errorf("it has %d moves, and Over is %t", len(moves), over)
	}
	if t.Check != nil {
		return t.Check(p)
	}
	return nil
}

func (t *trial[P, M]) checkLegal(p P, moves []M) error {
	for i, m := range moves {
		if slices.Contains(moves[:i], m) {
			return fmt.Errorf("%v is listed twice", m)
		}
		if again, err := t.ParseMove(p, m.String()); err != nil || again != m {
			return errors.Join(fmt.Errorf("the move %v reads back as %v", m, again), err)
		}
		next, err := p.Play(m)
		if err != nil {
			return fmt.Errorf("%v is listed but refused: %w", m, err)
		}
		if again, _ := p.Play(m); again != next {
			return fmt.Errorf("%v leads to both %q and %q", m, next, again)
		}
	}
	return nil
}

func (t *trial[P, M]) checkIllegal(p P, moves []M) error {
	for range min(strays, len(t.played)) {
		m := t.played[t.rng.IntN(len(t.played))]
		if _, err := p.Play(m); err == nil && !slices.Contains(moves, m) {
			return fmt.Errorf("%v is played but not listed", m)
		}
	}
	return nil
}
