package secondbest

import (
	"slices"
	"testing"

	"kaiseki/engine/game"
)

// reachable searches backwards for a game that leads to a position with no line.
func reachable(goal Position) bool {
	seen := map[Position]bool{goal: true}
	var lateOnes []Position // tried last, since they lead no nearer to the start
	for next := []Position{goal}; len(next)+len(lateOnes) > 0; {
		if len(next) == 0 {
			next, lateOnes = lateOnes, nil
		}
		p := next[len(next)-1]
		next = next[:len(next)-1]
		if p == Start() {
			return true
		}
		for _, earlier := range positionsBefore(p) {
			switch {
			case seen[earlier]:
			case earlier.placed < p.placed:
				next = append(next, earlier)
			default:
				lateOnes = append(lateOnes, earlier)
			}
			seen[earlier] = true
		}
	}
	return false
}

func positionsBefore(p Position) (found []Position) {
	for to := range Spaces {
		for from := Hand; from < Spaces && p.stacks[to].shows(p.turn.Other()); from++ {
			s := p.Setup()
			s.Turn, s.Stacks[to] = s.Turn.Other(), s.Stacks[to][:len(s.Stacks[to])-1]
			if from != Hand {
				s.Stacks[from] = append(s.Stacks[from], s.Turn)
			}
			if earlier, err := s.Position(); err == nil && slices.Contains(earlier.Moves(), Move{from, to}) {
				found = append(found, earlier)
			}
		}
	}
	return found
}

func TestPuzzlesHaveOneAnswer(t *testing.T) {
	for name, rules := range bothRules {
		table := solved(rules)
		for distance := 1; distance <= 15; distance++ {
			different := map[Position]bool{}
			for seed := range uint64(10) {
				p := must(table.Puzzle(seed, distance))
				different[p] = true
				if moves := table.Moves(p); moves[0].Value != win(distance) || moves[1].Value.Result == game.Win {
					t.Errorf("%s, distance %d: %v has the moves %v", name, distance, p, moves)
				}
				s := p.Setup()
				barred := s.Barred
				s.Barred = nil
				before := must(s.Position())
				if (barred == nil) != rules.NoCall || barred != nil && *barred != table.Moves(before)[0].Move {
					t.Errorf("%s: %v has the wrong call", name, p)
				}
				if !reachable(before) {
					t.Errorf("%s: no game reaches %v", name, p)
				}
			}
			if len(different) < 8 || !different[must(table.Puzzle(0, distance))] {
				t.Errorf("%s, distance %d: the seeds give %v", name, distance, different)
			}
		}
	}
}

func TestNoPuzzleOfAnImpossibleDistance(t *testing.T) {
	for _, distance := range []int{-1, 0, 1000} {
		if p, err := solved(Rules{}).Puzzle(1, distance); causeOf(err) != NoPuzzle {
			t.Errorf("%d: got %v, %v", distance, p, err)
		}
	}
}
