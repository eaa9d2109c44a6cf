package mahjongapp

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"kaiseki/engine/game"
	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/puzzle"
)

// Share codes depend on all of this file: the same seed must always give the same puzzle.

// A level is a band of difficulty, and the tiles that are tried for it. Difficulty is the number
// of well-formed orders of the tiles for each right one.
type level struct {
	least, most float64
	// In these patterns # is any digit but 0, and ? any sign.
	equations, plain []string
}

var levels = [puzzle.Levels]level{
	{3, 12, []string{"#?#=#"}, []string{"###*", "###+", "###-", "###/"}},
	{20, 80, []string{"#?#=##", "#?#=#?#"}, []string{"#####*", "####*+", "####*-"}},
	{120, 480, []string{"##?#=##", "#^#=###", "#?#?#=##"}, []string{"#####*+", "#####*-", "#####./"}},
	{700, 2400, []string{"##*#=###", "#^#?#=##", "#^#=##?#"}, []string{"#####^*", "#####^+", "#####^."}},
	{
		3000, math.Inf(1), []string{"##*#=###", "###/#=##", "##^#=###", "#^#?#=###", "#^#?##=##", "##^#=##?#"},
		[]string{"######^*", "######^.", "######^/"},
	},
}

type generator struct {
	level
	rng   *rand.PCG
	tried int // orders, in search of an equation
}

// These see that no seed takes long.
const (
	mostFills = 5_000   // of one pattern, in search of a true equation
	mostTried = 100_000 // before the puzzle is one of beating a value instead
)

func (g *generator) intN(n int) int { return int(g.rng.Uint64() % uint64(n)) }

func (g *generator) pick(patterns []string) string { return patterns[g.intN(len(patterns))] }

func (g *generator) fill(pattern string) []byte {
	tiles := []byte(pattern)
	for i, tile := range tiles {
		switch tile {
		case '#':
			tiles[i] = "123456789"[g.intN(9)]
		case '?':
			tiles[i] = "+-*/^"[g.intN(5)]
		}
	}
	return tiles
}

func generate(ctx context.Context, seed uint64, number int) (puzzle.Puzzle, error) {
	if number < 1 || number > puzzle.Levels {
		return puzzle.Puzzle{}, fmt.Errorf("mahjong: there is no level %d", number)
	}
	g := &generator{level: levels[number-1], rng: rand.NewPCG(seed, uint64(number))}
	wantsEquation := g.intN(2) == 1
	for ctx.Err() == nil {
		try := g.tryTarget
		if wantsEquation && g.tried < mostTried {
			try = g.tryEquation
		}
		p, found := try()
		if !found {
			continue
		}
		tiles, oneThread := mahjong.Hand(p.Position).Sorted(), mahjong.Options{Limits: game.Limits{Threads: 1}}
		best, err := mahjong.Best(ctx, tiles, mahjong.Rules{}, oneThread, nil)
		p.Position, p.Solution = tiles.String(), best.Hand.String()
		if err != nil || best.Proven {
			return p, err
		}
	}
	return puzzle.Puzzle{}, ctx.Err()
}

// rate gives the difficulty, and reports whether it is of the level.
func (g *generator) rate(orders, answers int) (difficulty float64, fits bool) {
	difficulty = math.Round(float64(orders) / float64(answers))
	return difficulty, answers > 0 && g.least <= difficulty && difficulty <= g.most
}

// tryEquation makes a true equation, and keeps its tiles if they are as hard as the level.
func (g *generator) tryEquation() (puzzle.Puzzle, bool) {
	pattern := g.pick(g.equations)
	tiles := g.fill(pattern)
	for fills := 1; !balances(tiles); fills++ {
		if fills == mostFills {
			return puzzle.Puzzle{}, false
		}
		tiles = g.fill(pattern)
		g.tried++
	}
	orders, answers := countOrders(tiles), 0
	for order := range eachOrder(tiles) {
		if g.least*float64(max(answers, 1)) > float64(orders) {
			return puzzle.Puzzle{}, false
		}
		g.tried++
		// Exchanging the sides of an answer gives another, so one of each pair is enough to try.
		left, right, _ := bytes.Cut(order, []byte("="))
		twins := 1 + cmp.Compare(len(left), len(right))
		if twins > 0 && balances(order) && scoreOf(string(order)).Class == mahjong.Equation {
			answers += twins
		}
	}
	difficulty, fits := g.rate(orders, answers)
	return puzzle.Puzzle{Position: string(tiles), Goal: equationGoal, Difficulty: difficulty}, fits
}

// mostTies bounds the orders that the referee compares to find a target.
const mostTies = 24

// tryTarget ranks the orders of some tiles, and takes for the target the lowest that is still
// as hard to beat as the level.
func (g *generator) tryTarget() (puzzle.Puzzle, bool) {
	type valued struct {
		order string
		value float64
	}
	var ranked []valued
	var buffer []float64
	tiles := g.fill(g.pick(g.plain))
	orders := countOrders(tiles)
	for order := range eachOrder(tiles) {
		buffer = values(order, buffer[:0])
		if len(buffer) > 0 {
			ranked = append(ranked, valued{string(order), slices.Max(buffer)})
		}
	}
	slices.SortFunc(ranked, func(a, b valued) int { return cmp.Compare(b.value, a.value) })
	tied := func(i int) bool { return i < len(ranked) && near(ranked[i-1].value, ranked[i].value) }

	answers := min(max(int(float64(orders)/g.least/1.5), 1), len(ranked)-1)
	for answers > 0 && tied(answers) {
		answers--
	}
	difficulty, fits := g.rate(orders, answers)
	if !fits {
		return puzzle.Puzzle{}, false
	}
	rivals := []string{ranked[answers].order}
	for i := answers + 1; tied(i); i++ {
		rivals = append(rivals, ranked[i].order)
	}
	if len(rivals) > mostTies {
		return puzzle.Puzzle{}, false
	}
	slices.Sort(rivals)
	rival := slices.MaxFunc(rivals, func(a, b string) int { return scoreOf(a).Compare(scoreOf(b)) })
	target := scoreOf(rival)
	fails := func(answer valued) bool { return scoreOf(answer.order).Compare(target) <= 0 }
	fits = target.Class == mahjong.Plain && !slices.ContainsFunc(ranked[:answers], fails)
	return puzzle.Puzzle{Position: string(tiles), Goal: beatGoal + rival, Difficulty: difficulty}, fits
}
