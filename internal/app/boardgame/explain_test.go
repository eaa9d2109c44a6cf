package boardgame_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kaiseki/engine/game"
	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/puzzle"
)

func position(t testing.TB, g boardgame.Game, text string) boardgame.Position {
	t.Helper()
	p, err := g.ParsePosition("", text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func explain(
	t *testing.T, g boardgame.Game, engine boardgame.Engine, p boardgame.Position, move string,
) boardgame.Explanation {
	t.Helper()
	a := boardgame.Analyse(t.Context(), engine, game.Limits{Depth: 3, Threads: 1}, p)
	e, legal := boardgame.Explain(g, p, a, move)
	if !legal {
		t.Fatalf("%s is illegal in %s", move, p)
	}
	return e.Finished(t.Context(), engine, []boardgame.Position{p})
}

// forces reports by brute force whether a side wins within so many moves that stand.
func forces(p boardgame.Position, side, moves int) bool {
	if ending, over := p.Ending(); over || moves < 0 {
		return over && ending.Winner == side && moves >= 0
	}
	own := p.Turn() == side
	for _, m := range p.Moves() {
		if moveForces(p, m, side, moves) == own {
			return own
		}
	}
	return !own
}

func moveForces(p boardgame.Position, m boardgame.Move, side, moves int) bool {
	picks := !m.ByChance() && p.Turn() != side // the reply is the side's own
	for _, r := range m.Replies {
		next, left := boardgame.After(p, r.Action), moves
		if next.Turn() != p.Turn() {
			left--
		}
		if forces(next, side, left) == picks {
			return picks
		}
	}
	return !picks
}

// winsAtOnce names the moves that win however they turn out, if they stand.
func winsAtOnce(p boardgame.Position) (names []string) {
	for _, m := range p.Moves() {
		wins := true
		for _, r := range m.Replies {
			next := boardgame.After(p, r.Action)
			ending, over := next.Ending()
			wins = wins && (next.Turn() == p.Turn() || over && ending.Winner == p.Turn())
		}
		if wins {
			names = append(names, m.Name)
		}
	}
	return names
}

func namesOf(wins []boardgame.Win) (names []string) {
	for _, w := range boardgame.Certain(wins) {
		names = append(names, w.Name)
	}
	return names
}

// stackThreats works out on the text alone where a stone from the hand would make a line.
func stackThreats(p boardgame.Position) (names []string) {
	stacks, stone := strings.Split(strings.Fields(p.String())[0], "/"), "wb"[p.Turn():][:1]
	for space, stack := range stacks {
		tops := ""
		for i, other := range slices.Concat(stacks, stacks) {
			if i%len(stacks) == space {
				other = stone
			}
			tops += other[len(other)-1:]
		}
		if len(stack) < 3 && (stack == stone+stone || strings.Contains(tops, strings.Repeat(stone, 4))) {
			names = append(names, string(rune('1'+space)))
		}
	}
	return names
}

// wantedThreats is false where the test has no way of its own to find them.
func wantedThreats(g boardgame.Game, p boardgame.Position) ([]string, bool) {
	if _, over := p.Ending(); over {
		return nil, true
	}
	fields := strings.Fields(p.String())
	if g == secondBest && len(strings.NewReplacer("/", "", "-", "").Replace(fields[0])) < 15 {
		return stackThreats(p), true
	}
	fields[1] = map[string]string{"r": "g", "g": "r", "f": "s", "s": "f", "b": "w", "w": "b"}[fields[1]]
	passed, err := g.ParsePosition("", strings.Join(fields, " "))
	if err != nil {
		return nil, false
	}
	return winsAtOnce(passed), true
}

func checkRefutation(t *testing.T, e boardgame.Explanation) {
	t.Helper()
	positions, stood := boardgame.Walk(e.Before, e.Line), 0
	for i, p := range positions[1:] {
		if p.Turn() != positions[i].Turn() {
			stood++
		}
	}
	ending, over := positions[len(positions)-1].Ending()
	if !over || ending.Winner == e.Mover() || stood != e.Value.Distance || len(positions) != len(e.Line)+1 {
		t.Fatalf("in %s, %v does not lose in %d", e.Before, e.Line, e.Value.Distance)
	}
	left := e.Value.Distance - 1
	if e.SentBack() {
		left++
	}
	if left <= 2 && !forces(positions[1], 1-e.Mover(), left) {
		t.Fatalf("in %s, %s can be defended", e.Before, e.Line[0])
	}
}

func TestThreatsAndRefutationsAgreeWithBruteForce(t *testing.T) {
	for _, g := range games {
		rng, engine := rand.New(rand.NewPCG(18, 0)), engineOf(t, g)
		threats, refutations := 0, 0
		for range 30 {
			nodes := randomGame(t, g, 200, rng).Nodes
			for _, n := range nodes[max(len(nodes)-4, 1):] {
				e := explain(t, g, engine, n.Parent.Position, n.Action)
				if want, known := wantedThreats(g, n.Position); known && !e.SentBack() {
					if got := namesOf(e.Threats); !slices.Equal(got, want) {
						t.Fatalf("%s has the threats %v, want %v", n.Position, got, want)
					}
					if got, want := namesOf(e.Allowed), winsAtOnce(n.Position); !slices.Equal(got, want) {
						t.Fatalf("%s has the wins %v, want %v", n.Position, got, want)
					}
					threats += len(want)
				}
				if e.Value.Result == game.Loss {
					checkRefutation(t, e)
					refutations++
				}
				for _, l := range []i18n.Lang{i18n.English, i18n.Japanese} {
					if text := boardgame.Paragraph(e.Remarks())(l); text == "" || strings.Contains(text, "%!") {
						t.Fatalf("%s in %s is explained as %q", n.Action, e.Before, text)
					}
				}
			}
		}
		if threats < 5 || refutations < 5 {
			t.Errorf("%s: only %d threats and %d refutations were checked", nameOf(g), threats, refutations)
		}
	}
}

func TestEachGameGivesItsOwnReasons(t *testing.T) {
	for _, c := range []struct {
		g                    boardgame.Game
		position, move, want string
	}{
		{doves, "aB../Yb../.A../.H.. g", "-a", "Green's boss is open only to the east, and Red's Hajike"},
		{secondBest, "bb/ww/w/-/bb/-/-/- w", "7", "Black then has several winning moves (1 and 5)"},
		{secondBest, "bb/ww/w/-/b/-/-/- b", "5", "Black threatens several wins (1 and 5)"},
		{secondBest, "bb/ww/-/-/-/-/-/- b", "1!", "1 would win, so White calls it"},
		{oq, "r....../......./......./A.....A f 0-0 OK", "a1=", "K, the game can be lost by the next move: 50.0%"},
		{oq, "r....../...k.../...A.../.AA...A f 0-0 OKQG", "d2=", "It wins at once at 75%"},
	} {
		e := explain(t, c.g, engineOf(t, c.g), position(t, c.g, c.position), c.move)
		if text := boardgame.Paragraph(e.Remarks())(i18n.English); !strings.Contains(text, c.want) {
			t.Errorf("%s in %s: %s", c.move, c.position, text)
		}
	}
}

func TestATryIsJudgedByItsGoal(t *testing.T) {
	p := position(t, secondBest, "wb/w/b/bw/w/b/-/- b 7!") // 4 wins in 7, 2 in 139, and 1 draws
	a := boardgame.Analyse(t.Context(), engineOf(t, secondBest), game.Limits{}, p)
	for goal, want := range map[boardgame.Goal]string{
		boardgame.Fastest: "4", boardgame.NoMistake: "4", boardgame.KeepResult: "42",
	} {
		passed := ""
		for _, o := range a.Options {
			if c, _ := boardgame.Compare(a, nil, o.Name); c.Meets(secondBest, goal) {
				passed += o.Name
			}
		}
		if passed != want {
			t.Errorf("%s is met by %s, want %s", goal, passed, want)
		}
	}
	idea, places := boardgame.Hint(p, a, nil, puzzle.Idea), boardgame.Hint(p, a, nil, puzzle.Piece).Marks
	marksAnswer := slices.ContainsFunc(places, func(m boardgame.Mark) bool { return m.To == 3 })
	move := boardgame.Hint(p, a, nil, puzzle.Move).Text(i18n.English)
	if strings.Contains(idea.Text(i18n.English), "4") || len(places) < 2 || !marksAnswer || move != "The answer is 4." {
		t.Errorf("the hints are %q, %v and %q", idea.Text(i18n.English), places, move)
	}
}

func TestOpeningsFoldSymmetricMoves(t *testing.T) {
	// Of Doves' 29 first actions, 5 put a dove in line with the bosses, and of OQ's 20, 2 flip on the middle
	// file. The rest come in mirror pairs.
	for g, want := range map[boardgame.Game]int{secondBest: 1, doves: 17, oq: 11} {
		p := position(t, g, g.Info().Start)
		a := boardgame.Analyse(t.Context(), engineOf(t, g), game.Limits{Depth: 1}, p)
		openings, moves := boardgame.Openings(p, a), 0
		for _, o := range openings {
			moves += 1 + len(o.Same)
		}
		if len(openings) != want || moves != len(p.Moves()) {
			t.Errorf("%s has %d openings for %d moves", nameOf(g), len(openings), moves)
		}
	}
}

func TestAFaceIsCorrectedWhereItStands(t *testing.T) {
	tree := read(t, oq, "d2=O {めくる} a3=W d1-d2 g3=R").Tree
	kept, n, loss, err := tree.Corrected(tree.Nodes[2], "a3=Q")
	if err != nil || loss != nil || n.Action != "a3=Q" || kept.String() != "game: oq\nd2=O {めくる} a3=Q d1-d2 g3=R\n" {
		t.Errorf("it becomes %q: %v, %v", kept, loss, err)
	}
	cut, _, loss, _ := tree.Corrected(tree.Nodes[1], "d2=W")
	if loss == nil || cut.String() != "game: oq\nd2=W {めくる} a3=W\n" || tree.Nodes[1].Action != "d2=O" {
		t.Errorf("it becomes %q: %v", cut, loss)
	}
}
