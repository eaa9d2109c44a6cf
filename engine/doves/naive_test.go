package doves

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"kaiseki/engine/doves/internal/search"
	"kaiseki/engine/game"
)

// A grid is the rules once more, cell by cell, on the text of a position alone.
type grid map[[2]int]rune

func gridOf(text string) grid {
	g := grid{}
	for i, letter := range text[:19] {
		if unicode.IsLetter(letter) {
			g[[2]int{i / 5, i % 5}] = letter
		}
	}
	return g
}

func (g grid) find(letter rune) ([2]int, bool) {
	for at, l := range g {
		if l == letter {
			return at, true
		}
	}
	return [2]int{}, false
}

func (g grid) bounds() (low, high [2]int) {
	low, high = [2]int{9, 9}, [2]int{-9, -9}
	for at := range g {
		for axis := range at {
			low[axis], high[axis] = min(low[axis], at[axis]), max(high[axis], at[axis])
		}
	}
	return low, high
}

func square(a, b [2]int) int { return (a[0]-b[0])*(a[0]-b[0]) + (a[1]-b[1])*(a[1]-b[1]) }

func (g grid) touches(cell [2]int, among string) bool {
	for at, letter := range g {
		if at != cell && square(at, cell) <= 2 && strings.ContainsRune(among, letter) {
			return true
		}
	}
	return false
}

// text returns the rows, or "" if the doves are no legal flock.
func (g grid) text() string {
	low, high := g.bounds()
	text := []rune("..../..../..../....")
	for at, letter := range g {
		if high[0]-low[0] > 3 || high[1]-low[1] > 3 || !g.touches(at, letters) {
			return ""
		}
		text[5*(at[0]-low[0])+at[1]-low[1]] = letter
	}
	return string(text)
}

func (g grid) freeSides(boss rune) (free int) {
	at, _ := g.find(boss)
	low, high := g.bounds()
	for side := range 4 {
		axis, next := side/2, at
		next[axis] += side%2*2 - 1
		if g[next] == 0 && (high[axis]-low[axis] < 3 || next[axis] >= low[axis] && next[axis] <= high[axis]) {
			free++
		}
	}
	return free
}

func (g grid) canMove(letter rune, from, to [2]int) bool {
	if unicode.ToUpper(letter) != 'T' {
		steps := map[rune][]int{'B': {1, 2}, 'A': {1, 2}, 'Y': {1}, 'M': {2}, 'H': {5}}
		return slices.Contains(steps[unicode.ToUpper(letter)], square(from, to))
	}
	for at := range g {
		if at != from && at[0] >= min(from[0], to[0]) && at[0] <= max(from[0], to[0]) && at[1] >= min(from[1], to[1]) &&
			at[1] <= max(from[1], to[1]) {
			return false
		}
	}
	return (from[0] == to[0] || from[1] == to[1]) && square(from, to) <= 16
}

// naiveMoves maps each legal action, as "letter south east" or "letter", to its result.
func naiveMoves(text string, removing bool) map[string]string {
	g, own, enemy, next := gridOf(text), "BAYMHT", 'b', " g"
	if strings.HasSuffix(text, "g") {
		own, enemy, next = "baymht", 'B', " r"
	}
	origin, _ := g.find('B')
	enemyAt, _ := g.find(enemy)
	moves := map[string]string{}
	for i, letter := range own {
		from, onField := g.find(letter)
		rest := maps.Clone(g)
		if onField {
			delete(rest, from)
			if after := rest.text(); after != "" && removing && i > 0 {
				moves[string(letter)] = after + next
			}
		}
		for cell := range 100 {
			to := [2]int{cell/10 - 3, cell%10 - 3}
			if g[to] == 0 && (onField && g.canMove(letter, from, to) ||
				!onField && g.touches(to, own) && square(to, enemyAt) != 1) {
				rest[to] = letter
				if after := rest.text(); after != "" {
					moves[fmt.Sprint(string(letter), to[0]-origin[0], to[1]-origin[1])] = after + next
				}
				delete(rest, to)
			}
		}
	}
	return moves
}

func TestBothGeneratorsAgreeWithTheNaiveOne(t *testing.T) {
	for i, rules := range everyRules {
		for _, p := range scattered(rules, uint64(i), 150) {
			got, tuned := map[string]string{}, rules.searchRules().Moves(p.board(), nil)
			for _, m := range tuned {
				a := p.action(m)
				next, key := play(t, p, a), a.Dove.Letter(a.Colour)
				if a.Kind != Remove {
					key = fmt.Sprint(key, a.South, a.East)
				}
				got[key] = next.String()
				if next.board() != p.board().Play(m) || !slices.Contains(p.Moves(), a) {
					t.Fatalf("%v: the generators differ on %v", p, a)
				}
				checkOutcome(t, next)
			}
			want := naiveMoves(p.String(), !rules.NoRemoving)
			if !maps.Equal(got, want) || len(tuned) != len(want) || len(p.Moves()) != len(want) {
				t.Fatalf("%v %v: got %v, want %v", rules, p, got, want)
			}
		}
	}
}

func checkOutcome(t *testing.T, p Position) {
	t.Helper()
	g := gridOf(p.String())
	endings := map[game.Result]search.Ending{
		game.Unknown: search.GoesOn, game.Loss: search.Won, game.Win: search.Lost, game.Draw: search.Drawn,
	}
	if p.Outcome().Surrounded != [2]bool{g.freeSides('B') == 0, g.freeSides('b') == 0} ||
		p.rules.searchRules().Ending(p.board()) != endings[finalRating(p).Value.Result] {
		t.Fatalf("%v %v: got %+v", p.rules, p, p.Outcome())
	}
}
