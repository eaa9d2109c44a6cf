package oq

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
)

// A naive game is the rules written again, on the letters of a position's text. It tries
// every pair of squares, and shares no table with the real ones.
type naive struct {
	board   [28]rune // from a4 to g1
	second  bool
	hands   [2]int
	faces   string
	kingOut bool
}

func readNaive(t *testing.T, text string) (n naive) {
	var rows, side string
	if _, err := fmt.Sscanf(text, "%s %s %d-%d %s", &rows, &side, &n.hands[0], &n.hands[1], &n.faces); err != nil {
		t.Fatal(err)
	}
	n.board = [28]rune([]rune(strings.ReplaceAll(rows, "/", "")))
	n.second = side == "s"
	n.faces = strings.Trim(n.faces, "-")
	return n
}

func (n naive) String() string {
	b, side, faces := string(n.board[:]), "f", n.faces
	if n.second {
		side = "s"
	}
	if faces == "" {
		faces = "-"
	}
	if n.kingOut {
		faces += " K.out"
	}
	return fmt.Sprintf("%s/%s/%s/%s %s %d-%d %s", b[:7], b[7:14], b[14:21], b[21:], side, n.hands[0], n.hands[1], faces)
}

func naiveName(i int) string { return fmt.Sprintf("%c%d", 'a'+i%7, 4-i/7) }
func abs(n int) int          { return max(n, -n) }

func (n *naive) hand() *int {
	if n.second {
		return &n.hands[1]
	}
	return &n.hands[0]
}

func (n naive) owns(i int) bool { return n.board[i] != '.' && unicode.IsLower(n.board[i]) == n.second }
func (n naive) canTake(i int) bool {
	return n.board[i] != '.' && !n.owns(i) && unicode.ToUpper(n.board[i]) != 'W'
}

func (n *naive) take(i int) {
	switch unicode.ToUpper(n.board[i]) {
	case 'A':
		*n.hand()++
	case 'K':
		n.kingOut = true
	}
	n.board[i] = '.'
}

func (n naive) cased(face rune) rune {
	if n.second {
		return unicode.ToLower(face)
	}
	return face
}

func (n naive) passed() naive {
	n.second = !n.second
	return n
}

func (n naive) canMove(from, to int) bool {
	x, y := to%7-from%7, to/7-from/7
	far, ahead := max(abs(x), abs(y)), y != 0 && y > 0 == n.second
	straight, slanted := x == 0 || y == 0, abs(x) == abs(y)
	if from == to || !straight && !slanted || n.board[to] != '.' && !n.canTake(to) {
		return false
	}
	for i := 1; i < far; i++ {
		if n.board[from+i*(to-from)/far] != '.' {
			return false
		}
	}
	return map[rune]bool{
		'A': far == 1 && straight && n.board[to] == '.', 'K': far == 1, 'Q': true, 'R': straight, 'B': slanted,
		'G': far == 1 && (straight || ahead), 'S': far == 1 && (slanted || ahead),
	}[unicode.ToUpper(n.board[from])]
}

func (n naive) flipped(at int, face rune) naive {
	n.faces = strings.Replace(n.faces, string(face), "", 1)
	for i := range n.board {
		x, y := abs(i%7-at%7), abs(i/7-at/7)
		if n.canTake(i) && (x+y == 1 && strings.ContainsRune("KQRG", face) ||
			x == 1 && y == 1 && strings.ContainsRune("KQBS", face)) {
			n.take(i)
		}
	}
	n.board[at] = n.cased(face)
	if face == 'O' {
		n.board[at] = '.'
	}
	return n
}

func (n naive) isOut() bool {
	for i := range n.board {
		if n.passed().canTake(i) {
			return false
		}
	}
	return *n.hand() == 0
}

// results maps each action to the position after it.
func (n naive) results(r Rules) map[string]string {
	results, stuck := map[string]string{}, true
	for to := range n.board {
		if next := n; n.board[to] == '.' && *n.hand() > 0 {
			*next.hand()--
			next.board[to] = n.cased('A')
			results["*"+naiveName(to)], stuck = next.passed().String(), false
		}
		for _, face := range n.faces {
			if n.board[to] == n.cased('A') {
				results[naiveName(to)+"="+string(face)] = n.flipped(to, face).passed().String()
			}
		}
		for from := range n.board {
			if next := n; n.owns(from) && n.canMove(from, to) {
				next.take(to)
				next.board[from], next.board[to] = '.', n.board[from]
				results[naiveName(from)+"-"+naiveName(to)], stuck = next.passed().String(), false
			}
		}
	}
	if n.isOut() || n.passed().isOut() || stuck && r.RockIgnoresFlips {
		return nil
	}
	return results
}

func everyAction() (all []Action) {
	for to := range squares {
		all = append(all, Action{Choice: Choice{Drop, to, to}})
		for f := A; f <= W; f++ {
			all = append(all, Action{Choice{Flip, to, to}, f})
		}
		for from := range squares {
			all = append(all, Action{Choice: Choice{Move, from, to}})
		}
	}
	return all
}

func TestRulesAgreeWithNaiveOnes(t *testing.T) {
	rng, all, endings := rand.New(rand.NewPCG(1, 0)), everyAction(), map[Reason]int{}
	for i := range 1600 {
		rules := everyRules()[i%8]
		p := randomPosition(rng, rules, 20)
		want, listed, accepted := readNaive(t, p.String()).results(rules), map[string]string{}, map[string]string{}
		for _, a := range p.Moves() {
			listed[a.String()] = p.after(a).String()
		}
		for _, a := range all {
			if cause, _ := p.refusal(a); cause == "" {
				accepted[a.String()] = p.after(a).String()
			}
		}
		if !maps.Equal(listed, want) || !maps.Equal(accepted, want) || p.Outcome().Over() != (len(want) == 0) {
			t.Fatalf("%v under %q: listed %v, accepted %v, want %v", p, rules, listed, accepted, want)
		}
		endings[p.Outcome().Reason]++
	}
	if endings[Out] == 0 || endings[Rock] == 0 {
		t.Errorf("the endings met were %v", endings)
	}
}
