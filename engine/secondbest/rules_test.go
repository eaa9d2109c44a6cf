package secondbest

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"kaiseki/engine/game"
	"kaiseki/engine/game/gametest"
)

const (
	moving  = "wb/wb/bw/bw/wb/wbw/b/bw b"
	oneMove = "bww/bww/bwb/bbw/bbw/w/-/- b"
	noMove  = "bww/wwb/bww/bbw/b/bbw/-/- b"
)

func TestPerft(t *testing.T) {
	for depth, want := range []uint64{1, 8, 64, 512, 4088, 32480, 253176, 1954512, 14302944} {
		if got := must(game.Perft(t.Context(), Start(), depth)); got != want {
			t.Errorf("depth %d: got %d, want %d", depth, got, want)
		}
	}
}

func TestRandomPlay(t *testing.T) {
	err := gametest.Game[Position, Move]{
		Start:         Start(),
		ParsePosition: ParsePosition,
		ParseMove: func(_ Position, text string) (Move, error) {
			m, _, err := ParseMove(text)
			return m, err
		},
		Over: func(p Position) bool { _, over := p.Winner(); return over },
		Event: func(p Position, rng *rand.Rand) (Position, error) {
			if moves := p.Moves(); len(moves) > 0 && rng.IntN(3) == 0 {
				return p.Call(moves[rng.IntN(len(moves))])
			}
			return p, nil
		},
		Check: func(p Position) error {
			stones := [2]int{p.InHand(Black), p.InHand(White)}
			for _, colours := range p.Setup().Stacks {
				for _, c := range colours {
					stones[c]++
				}
			}
			if stones != [2]int{Stones, Stones} {
				return fmt.Errorf("the players have %v stones", stones)
			}
			return nil
		},
	}.PlayAtRandom()
	if err != nil {
		t.Error(err)
	}
}

func TestMoves(t *testing.T) {
	for position, want := range map[string]string{
		"bwb/w/-/-/-/-/-/- b":    "[2 3 4 5 6 7 8]",
		"bwb/w/-/-/-/-/-/- b 4!": "[2 3 5 6 7 8]",
		"bbb/ww/-/-/-/-/-/- w":   "[]",
		moving:                   "[1-2 1-5 1-8 2-1 2-3 5-1 5-4 7-3 7-8]",
		oneMove:                  "[3-7]",
		noMove:                   "[]",
	} {
		if got := fmt.Sprint(at(position).Moves()); got != want {
			t.Errorf("%s: got %s, want %s", position, got, want)
		}
	}
}

func TestLinesAndWinners(t *testing.T) {
	for _, c := range []struct{ name, position, move, want string }{
		{"a stack", "bb/ww/-/-/-/-/-/- b", "1", "b true [[0]] []"},
		{"a mixed stack", "wb/bw/-/-/-/-/-/- b", "1", "b false [] []"},
		{"three tops", "b/b/-/w/w/-/-/- b", "3", "b false [] []"},
		{"a run that wraps", "wb/-/-/w/w/-/b/b b", "2", "b true [[6 7 0 1]] []"},
		{"five tops", "b/b/-/b/b/ww/ww/- b", "3", "b true [[0 1 2 3] [1 2 3 4]] []"},
		{"uncovering the opponent's line", "bw/bw/bw/wb/bw/wb/wb/wb b", "4-8", "w true [] [[0 1 2 3] [1 2 3 4]]"},
		{"both lines", "bw/bw/bw/wb/bw/wb/wb/wb b", "4-5", "b true [[4 5 6 7]] [[0 1 2 3]]"},
	} {
		p := must(at(c.position).Play(move(c.move)))
		winner, over := p.Winner()
		got := fmt.Sprint(winner, over, p.Lines(Black), p.Lines(White))
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestPlayerWithNoMoveLoses(t *testing.T) {
	if winner, over := at(noMove).Winner(); winner != White || !over {
		t.Errorf("got %v, %v", winner, over)
	}
}

func TestCallingAnOnlyMoveWins(t *testing.T) {
	p := at(oneMove)
	if _, over := p.Winner(); over {
		t.Error("the game is over before the call")
	}
	if winner, over := must(p.Call(p.Moves()[0])).Winner(); winner != White || !over {
		t.Errorf("got %v, %v", winner, over)
	}
}

func TestBarLastsOneTurn(t *testing.T) {
	called := must(Start().Call(move("3")))
	if m, barred := called.Barred(); m != move("3") || !barred || called.Turn() != Black {
		t.Errorf("got %v", called)
	}
	if _, err := called.Call(move("4")); causeOf(err) != SecondCall {
		t.Errorf("a second call gave %v", err)
	}
	if got := must(called.Play(move("4"))); got != must(Start().Play(move("4"))) {
		t.Errorf("the next turn starts from %v", got)
	}
}

func TestIllegalMovesNameTheirRule(t *testing.T) {
	for _, c := range []struct {
		position string
		move     Move
		want     Cause
	}{
		{moving, Move{0, Spaces}, NoSuchSpace},
		{moving, Move{-2, 0}, NoSuchSpace},
		{"bbb/ww/-/-/-/-/-/- w", move("2"), GameOver},
		{"b/w/-/-/-/-/-/- b", move("1-2"), MustPlace},
		{"bwb/w/-/-/-/-/-/- b", move("1"), StackFull},
		{moving, move("1"), HandEmpty},
		{oneMove, move("7-8"), NoStone},
		{moving, move("3-4"), NotYours},
		{moving, move("1-3"), OutOfReach},
		{moving, move("1-1"), OutOfReach},
		{moving, move("5-6"), StackFull},
		{moving + " 1-5!", move("1-5"), MoveBarred},
	} {
		p := at(c.position)
		for _, try := range []func(Move) (Position, error){p.Play, p.Call} {
			if got, err := try(c.move); causeOf(err) != c.want || got != p {
				t.Errorf("%v in %v: got %v, %v; want %s", c.move, p, got, err, c.want)
			}
		}
	}
}
