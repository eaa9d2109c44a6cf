package doves

import (
	"errors"
	"testing"

	"kaiseki/engine/game"
	"kaiseki/engine/game/gametest"
)

func TestRandomPlay(t *testing.T) {
	for _, rules := range []Rules{{}, {NoRemoving: true, Tie: BothDraw}} {
		g := gametest.Game[Position, Action]{
			Start: rules.Start(Red), ParsePosition: rules.ParsePosition, ParseMove: Position.ParseAction,
			Over: func(p Position) bool { return p.Outcome().Over },
		}
		if err := g.PlayAtRandom(); err != nil {
			t.Error(err)
		}
	}
}

func TestPerft(t *testing.T) {
	for rules, counts := range map[Rules][]uint64{
		{}:                 {1, 29, 827, 27_481, 812_597, 24_353_315, 648_375_783},
		{NoRemoving: true}: {1, 29, 827, 26_766, 764_292, 21_729_166, 536_850_558},
	} {
		for depth, want := range counts {
			if got, err := Perft(t.Context(), rules.Start(Red), depth); got != want || err != nil {
				t.Errorf("%v, depth %d: got %d, %v, want %d", rules, depth, got, err, want)
			}
		}
		if got, err := game.Perft(t.Context(), rules.Start(Green), 3); got != counts[3] || err != nil {
			t.Errorf("%v by the plain rules: got %d, %v", rules, got, err)
		}
	}
}

func try(t *testing.T, p Position, text string) (Position, error) {
	t.Helper()
	a, err := p.ParseAction(text)
	if err != nil {
		t.Fatal(err)
	}
	return p.Play(a)
}

func TestPlayNamesTheRule(t *testing.T) {
	const start, spread = "b.../B.../..../.... r", "T.../.B../.b../.a.. r"
	for _, c := range []struct {
		position, action string
		cause            Cause
		dove             string
	}{
		{"tbYh/yAHM/.Tm./.Ba. g", "-a", GameOver, "a"},
		{start, "bE1", WrongTurn, "b"},
		{start, "+BE1", NotInHand, "B"},
		{start, "-A", NotOnField, "A"},
		{start, "+AN1", CellTaken, "A"},
		{start, "BN0", CellTaken, "B"},
		{start, "BN2", WrongStep, "B"},
		{spread, "TS4W1", WrongStep, "T"},
		{"TB../b.../..../.... r", "TE1", PathBlocked, "T"},
		{start, "+AN2E1", PutApart, "A"},
		{start, "+AS9", PutApart, "A"},
		{start, "+AN1E1", PutByBoss, "A"},
		{spread, "+AN2W1", TooWide, "A"},
		{spread, "BE1", LeftAlone, "T"},
		{"BAb./..../..../.... r", "-A", LeftAlone, "B"},
		{start, "-B", BossStays, "B"},
		{start, "!-B", BossStays, "B"},
		{start, "!+AN1", CellTaken, "A"},
		{start, "!+AS2", LeftAlone, "A"},
		{start, "!bS5", TooWide, "b"},
	} {
		p := parse(t, Rules{}, c.position)
		after, err := try(t, p, c.action)
		if e, ok := errors.AsType[*Error](err); !ok || e.Cause != c.cause || e.Dove.Letter(e.Colour) != c.dove ||
			e.Text != c.action || after != p {
			t.Errorf("%s in %s: got %+v, want %s of %s", c.action, p, e, c.cause, c.dove)
		}
	}
	p := parse(t, Rules{NoRemoving: true}, spread)
	for cause, a := range map[Cause]Action{
		RemovingOff: {Kind: Remove, Dove: Totsu}, NotOnField: {Kind: Move, Dove: Aniki, East: 1},
		BadAction: {Dove: Doves}, PutApart: {Dove: Aniki, East: 257},
	} {
		if _, err := p.Play(a); causeOf(err) != cause {
			t.Errorf("%+v: got %v, want %s", a, err, cause)
		}
	}
}

func TestUnusualActions(t *testing.T) {
	for _, c := range [][3]string{
		{"T.../.B../.b../.a.. r", "TS3W1", ".B../.b../.a../T... g"},
		{"Bb../..../..ay/..AT r", "-T", "Bb../..../..ay/..A. g"},
		{"b.../B.../..../.... g", "!BN2", "B.../b.../..../.... g"},
		{"b.../B.../..../.... r", "!aN1E1", "ba../B.../..../.... r"},
		{"ba../B.../..../.... g", "!+aS1", "b.../B.../a.../.... r"},
		{"ba../B.../..../.... r", "!aN1E1", "ba../B.../..../.... r"},
		{"tbYh/yAHM/.Tm./.Ba. g", "!-t", ".bYh/yAHM/.Tm./.Ba. r"},
	} {
		if got, err := try(t, parse(t, Rules{}, c[0]), c[1]); err != nil || got != parse(t, Rules{}, c[2]) {
			t.Errorf("%s in %s: got %v, %v", c[1], c[0], got, err)
		}
	}
}

func TestWhoWinsWhenBothAreSurrounded(t *testing.T) {
	both := [2]bool{true, true}
	for tie, want := range map[Tie]Outcome{
		MoverLoses: {Over: true, Winner: Green, Surrounded: both},
		MoverWins:  {Over: true, Winner: Red, Surrounded: both},
		BothDraw:   {Over: true, Draw: true, Surrounded: both},
	} {
		if p, err := try(t, parse(t, Rules{Tie: tie}, "y..t/a..b/HMBY/A.hT r"), "HN1"); err != nil || p.Outcome() != want {
			t.Errorf("%v: got %+v, %v", p.Rules(), p.Outcome(), err)
		}
	}
}
