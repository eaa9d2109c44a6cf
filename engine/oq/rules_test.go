package oq

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"kaiseki/engine/game"
	"kaiseki/engine/game/gametest"
)

func causeOf(err error) Cause {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Cause
	}
	return ""
}

func TestRandomPlay(t *testing.T) {
	err := gametest.Game[Position, Action]{
		Start: Rules{}.Start(), ParsePosition: Rules{}.ParsePosition,
		ParseMove: func(_ Position, text string) (Action, error) { return ParseAction(text) },
		Over:      func(p Position) bool { return p.Outcome().Over() },
	}.PlayAtRandom()
	if err != nil {
		t.Error(err)
	}
}

func TestPerftOfTheStart(t *testing.T) {
	start := Rules{}.Start()
	if n := len(start.Choices()); n != 20 {
		t.Errorf("%d choices", n)
	}
	for depth, want := range []uint64{1, 90, 7144, 538687} {
		if got, err := game.Perft(background, start, depth); got != want || err != nil {
			t.Errorf("depth %d: %d, %v", depth, got, err)
		}
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	p := position(t, Rules{}, "k..a.../w..a.../R..A..G/W..Q... f 0-1 OOOK")
	for action, want := range map[string]Cause{
		"b1-b2": NoTile, "b1=O": NoTile, "d3-c3": NotYours, "d3=O": NotYours, "a2=O": FaceUp,
		"d2=": NoResult, "d2=Q": FaceUsedUp, "a1-b1": WallMoves, "g2-f1": OutOfReach, "d2-d2": OutOfReach,
		"d1-d3": SlideBlocked, "a2-a3": WallEntered, "a2-d2": OwnTile, "d2-d3": ATakes, "*c3": HandEmpty,
	} {
		a, err := ParseAction(action)
		if err != nil {
			t.Fatal(err)
		}
		if next, err := p.Play(a); causeOf(err) != want || next != p {
			t.Errorf("%s: %v, want %s", action, err, want)
		}
	}
	a4, off := Square{0, 3}, Square{Files, -1}
	for a, want := range map[Action]Cause{
		{Choice{Drop, a4, a4}, A}: SquareFull, {Choice{Move, a4, off}, A}: NoSuchSquare,
		{Choice{Flip, a4, a4}, 99}: BadAction, {Choice{9, a4, a4}, A}: BadAction,
	} {
		if _, err := played(t, p, "d2=O")[1].Play(a); causeOf(err) != want {
			t.Errorf("%v: %v, want %s", a, err, want)
		}
	}
}

func TestStrikes(t *testing.T) {
	p := position(t, Rules{}, "......./..kaw../..AAg../..a.... f 0-0 OOOO")
	for face, want := range map[Face]string{O: "[]", W: "[]", G: "[d3 e2]", S: "[c3 c1]", Q: "[d3 e2 c3 c1]"} {
		if got := fmt.Sprint(p.Strikes(Square{3, 1}, face)); got != want {
			t.Errorf("%v strikes %s, want %s", face, got, want)
		}
	}
}

const shuffle = "a2-a1 a3-a4 a1-a2 a4-a3 "

func TestEndings(t *testing.T) {
	start, noRepeat := Rules{}.Start().String(), Rules{NoRepetition: true}
	const walled, kings = "......a/......./w....../Aw..... s 0-0 OO", "......./k....../K....../......g f 0-0 -"
	for _, c := range []struct {
		rules             Rules
		position, actions string
		want              Outcome
	}{
		{Rules{}, kings, "a2-a3", Outcome{KingOut, First}},
		{Rules{}, "......./k....../.A...../....... f 0-0 S", "b2=S", Outcome{KingOut, First}},
		{Rules{}, "w....../a....../R....../....... f 0-0 K", "a2-a3", Outcome{Out, First}},
		{Rules{}, "w....../a....../R....../....... f 0-1 KO", "a2-a3", Outcome{}},
		{Rules{}, "k....../......./......./A...... f 0-0 W", "a1=W", Outcome{Out, Second}},
		{Rules{}, "......a/......./.w...../B...... s 0-0 O", "g4-g3", Outcome{Rock, Second}},
		{Rules{}, walled, "g4-g3", Outcome{}},
		{Rules{RockIgnoresFlips: true}, walled, "g4-g3", Outcome{Rock, Second}},
		{Rules{}, start, shuffle + "a2-a1 a3-a4 a1-a2", Outcome{}},
		{Rules{}, start, shuffle + shuffle, Outcome{Reason: Repetition}},
		{noRepeat, start, strings.Repeat(shuffle, 14) + "a2-a1 a3-a4 a1-a2", Outcome{}},
		{noRepeat, start, strings.Repeat(shuffle, 15), Outcome{Reason: PlyLimit}},
		{noRepeat, start, shuffle + "g2=O g3=W " + strings.Repeat(shuffle, 14) + "a2-a1 a3-a4 a1-a2", Outcome{}},
		{noRepeat, start, shuffle + "g2=O g3=W " + strings.Repeat(shuffle, 15), Outcome{Reason: PlyLimit}},
		// Taking an A does not start the count again, and taking a face-up tile does.
		{noRepeat, start, "g2=G f3=W " + strings.Repeat(shuffle, 14) + "g2-g3 f4-g4 g3-g4 a3-a4", Outcome{Reason: PlyLimit}},
		{noRepeat, "......s/a.....G/A....../....... f 0-0 OO", strings.Repeat(shuffle, 14) + "g3-g4 a3-a4 a2-a1 a4-a3",
			Outcome{}},
		{Rules{NoRepetition: true, NoPlyLimit: true}, start, strings.Repeat(shuffle, 40), Outcome{}},
		// A win on the sixtieth ply is a win.
		{noRepeat, "......r/a....../A....../....... f 0-0 OO", strings.Repeat(shuffle, 14) + "a2-a1 g4-g3 a1-b1 g3-b3",
			Outcome{Reason: PlyLimit}},
		{noRepeat, "......r/a....../A....../....... f 0-0 OO", strings.Repeat(shuffle, 14) + "a2-a1 g4-g1 a1-b1 g1-b1",
			Outcome{Out, Second}},
	} {
		if got := Judge(played(t, position(t, c.rules, c.position), c.actions)); got != c.want {
			t.Errorf("%s, %s: %v, want %v", c.position, c.actions, got, c.want)
		}
	}
}
