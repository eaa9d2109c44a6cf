package board

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"kaiseki/engine/game"
	"kaiseki/gui/internal/parts"
	"kaiseki/gui/internal/tab"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/store"
)

// toss is a game of chance with an engine that only estimates. A side may pass, for an
// even game, or toss a coin that is worth 0.8 at odds of 3 to 1 and else -0.8. A
// position is the actions so far.
type toss struct{}

var tossMoves = []Move{
	{"t", NoSpot, 0, []Reply{{"tH", "heads", 0.75, 0}, {"tT", "tails", 0.25, 1}}},
	{"p", NoSpot, 1, []Reply{{Action: "p"}}},
}

func (toss) Info() Info {
	return Info{Name: "toss", Start: ".", Sides: [2]string{"A", "B"}, Tools: []Named{{}}, Question: "menu.solve", Depth: "board.more-faults", Chance: true, Puzzles: []int{1, 3}}
}
func (toss) Recognises(string) bool                        { return false }
func (toss) Position(_ Rules, text string) (string, error) { return text, nil }
func (toss) Turn(position string) int                      { return strings.Count(position, " ") % 2 }
func (toss) Moves(Rules, string) []Move                    { return tossMoves }
func (toss) Action(string, Spot, Spot) string              { return "" }
func (toss) Ending(Rules, []string) (Ending, bool)         { return Ending{}, false }
func (toss) Edit(setup string, _ Spot, _ string) string    { return setup }
func (toss) Spots(fyne.Size, string) []Place               { return make([]Place, 2) }
func (toss) Draw(*parts.Pen, Scene)                        {}
func (toss) DrawTool(*parts.Pen, parts.Box, string)        {}
func (toss) Instant() bool                                 { return false }

func (toss) Apply(_ Rules, position, action string) (written, next string, err error) {
	return action, position + " " + action, nil
}

func (g toss) Prepare(context.Context, Rules, int, func(float64)) (Engine, error) { return g, nil }

func (toss) Puzzle(context.Context, uint64, int) (string, error) { return "", errors.New("none") }

func about(e game.Estimate) Rating { return Rating{Estimate: e, Estimated: true} }

// Analyse knows nothing at first, and deepens until it is stopped.
func (toss) Analyse(ctx context.Context, _ Question, report func(Analysis)) Analysis {
	report(Analysis{})
	line := func(int) []string { return nil }
	a := Analysis{about(0.4), []Option{
		{tossMoves[0], about(0.4), []Rating{about(0.8), about(-0.8)}, line},
		{tossMoves[1], about(0), []Rating{about(0)}, line},
	}, 1}
	report(a)
	<-ctx.Done()
	return a
}

func tossTab(t *testing.T) (b *Tab, until func(string, func() bool)) {
	test.NewTempApp(t)
	posted := make(chan func(), 100)
	env := &tab.Env{
		Lang: i18n.English, Store: store.New(t.TempDir(), func(err error) { t.Error(err) }), Now: time.Now,
		Post: func(f func()) { posted <- f }, InView: func(string) bool { return true },
		Changed: func(_ *tab.Session, stateToo bool) {
			if stateToo {
				b.Show()
			}
		},
	}
	b = New(env, toss{})
	b.Build()
	b.Show()
	t.Cleanup(func() {
		b.s.Cancel()
		b.Close()
		env.Store.Flush()
	})
	return b, func(what string, done func() bool) {
		t.Helper()
		for timeout := time.After(30 * time.Second); !done(); {
			select {
			case f := <-posted:
				f()
			case <-timeout:
				t.Fatalf("waited in vain for %s", what)
			}
		}
	}
}

func TestEstimatesAndChance(t *testing.T) {
	b, until := tossTab(t)
	until("an estimate", func() bool { return b.lines.heading.Text == "A leads (≈0.40)" })
	if claim := b.lines.claim.Text; !strings.HasPrefix(claim, "Not proven") || !b.s.Busy() {
		t.Errorf("claims %q, busy %t", claim, b.s.Busy())
	}
	b.s.Stop()
	until("the search to stop", func() bool { return !b.s.Busy() })

	b.prefs.Follow = true
	b.typed('t')
	if got, want := b.below.asked, "[heads tails]"; got != want {
		t.Errorf("asks %s, want %s", got, want)
	}
	b.tap(fyne.Position{}) // no move can be made before the coin is known
	b.typed('t')
	if got := b.Text(); got != "game: toss\ntT\n" {
		t.Errorf("the record is %q", got)
	}
}

func TestFailedPuzzleIsNotAskedForAgain(t *testing.T) {
	b, until := tossTab(t)
	b.setMode(puzzleMode)
	until("the fault", func() bool { return b.s.Status.Fault != nil })
	if b.s.Busy() {
		t.Error("it is trying again")
	}
}

func TestBadLuckIsNoMistake(t *testing.T) {
	ended, end := context.WithCancel(t.Context())
	end()
	a := toss{}.Analyse(ended, Question{}, func(Analysis) {})
	if unlucky, timid := judge(a, 0, "tT"), judge(a, 0, "p"); len(unlucky) != 0 || len(timid) != 1 || timid[0].better != "t" {
		t.Errorf("tails gives %v, and passing %v", unlucky, timid)
	}
	if tails, pass := luckOf(a, "tT"), luckOf(a, "p"); math.Abs(tails+1.2) > 1e-9 || pass != 0 {
		t.Errorf("the luck of tails is %v, and of passing %v", tails, pass)
	}
}

func TestWeakerEnginesSeeLessFar(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		level    strength
		distance int
		always   bool
	}{{beginner, 1, true}, {beginner, 5, false}, {casual, 5, true}, {strong, 21, false}, {perfect, 139, true}} {
		ratings := []Rating{{Value: game.Value{Result: game.Draw}}, {Value: game.Value{Result: game.Win, Distance: c.distance}}}
		wins := 0
		for range 100 {
			wins += c.level.pick(ratings, random)
		}
		if (wins == 100) != c.always {
			t.Errorf("%s took a win in %d %d times of 100", c.level, c.distance, wins)
		}
	}
}
