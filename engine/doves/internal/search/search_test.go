package search

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"

	"kaiseki/internal/base/workgroup"
)

func start() Board { return NewBoard([2][kinds]int{{4, -1, -1, -1, -1, -1}, {0, -1, -1, -1, -1, -1}}) }

// flocks returns every legal set of squares.
func flocks() (sets []uint64) {
	prepare()
	for i := range uint64(1 << 16) {
		all := (i&0x0F0F | i&0xF0F0<<12) << corner
		if s := shapeOf(all); s&connected != 0 && s.offset() == 0 && bits.OnesCount64(all) <= 2*kinds {
			sets = append(sets, all)
		}
	}
	return sets
}

func cellsOf(set uint64) (cells []int) {
	for ; set != 0; set &= set - 1 {
		cells = append(cells, int(cellOf[first(set)]))
	}
	return cells
}

// The prover seeks wins at odd depths alone, and losses at even ones. That is right because
// no position forces its mover to surround its own boss, or leaves it without a move. A
// boss that can step to a free side leaves one behind it; here are all the other positions.
func TestThereIsAlwaysAMoveThatKeepsTheBossFree(t *testing.T) {
	rules, tried := Rules{NoRemoving: true}, 0
	var try func(all, left uint64, cells [2][kinds]int, dove int)
	try = func(all, left uint64, cells [2][kinds]int, dove int) {
		if dove < kinds {
			for _, cell := range cellsOf(left) {
				cells[0][dove] = cell
				try(all, left^cellBit[cell], cells, dove+1)
			}
			cells[0][dove] = -1
			try(all, left, cells, dove+1)
			return
		}
		b := NewBoard(cells)
		b.all = all // the opponent has the rest
		var buffer [maxMoves]Move
		for _, m := range rules.Moves(b, buffer[:0]) {
			if _, mine := b.Play(m).liberties(); mine != 0 {
				tried++
				return
			}
		}
		t.Errorf("%v among %#x has no such move", cells, all)
	}
	for _, all := range flocks() {
		for _, mine := range cellsOf(all) {
			rest := all ^ cellBit[mine]
			if unsurrounded(all, shapeOf(all))&cellBit[mine] != 0 && shapeOf(rest).landings()&sides[mine] == 0 {
				for _, theirs := range cellsOf(rest) {
					try(all, rest^cellBit[theirs], [2][kinds]int{{mine}, {theirs, -1, -1, -1, -1, -1}}, 1)
				}
			}
		}
	}
	if tried == 0 {
		t.Error("no position was tried")
	}
}

func TestNoPositionOverflowsAListOfMoves(t *testing.T) {
	// A put for each of five doves on every landing, or else the dove's eight moves and its
	// removal; and the boss's eight. Puts must touch the mover's own doves, at most 8 each.
	for _, all := range flocks() {
		for hand := range kinds {
			onField := kinds - hand
			puts := min(bits.OnesCount64(shapeOf(all).landings()), 8*onField)
			if most := hand*puts + 9*onField; most > maxMoves {
				t.Fatalf("%#x might have %d moves", all, most)
			}
		}
	}
}

// Each survival bound is worked out afresh from those of one move less, so that no image of
// another flock is taken on trust.
func TestSurvivalBoundsFollowFromShorterOnes(t *testing.T) {
	for moves := 1; moves <= maxSurvivalBound; moves++ {
		found := 0
		for _, all := range flocks() {
			outlast := safeAfterBossMoves
			if moves%2 == 1 {
				outlast = safeAfterAttackerMoves
			}
			got := safeSquares(all, moves) & box
			if want := outlast(all, unsurrounded(all, shapeOf(all)), moves); got != want {
				t.Fatalf("%#x for %d moves: got %#x, want %#x", all, moves, got, want)
			}
			found += bits.OnesCount64(got)
		}
		if found == 0 {
			t.Errorf("there is no survival bound for %d moves", moves)
		}
	}
}

func randomBoards(n int) (boards []Board) {
	rng := rand.New(rand.NewPCG(1, 2))
	for b := start(); len(boards) < n; {
		moves := Rules{}.Moves(b, nil)
		b = b.Play(moves[rng.IntN(len(moves))])
		if (Rules{}).Ending(b) != GoesOn {
			b = start()
		}
		boards = append(boards, b)
	}
	return boards
}

// withoutSurvivalBound is Ends for a prover that uses none beyond its last three moves.
func withoutSurvivalBound(table *Table, b Board, depth int) bool {
	run := NewRun(context.Background(), table, 1, 0)
	run.survivalBound = 0
	yes, _ := run.Ends(b, depth)
	return yes
}

func TestSurvivalBoundsHoldInTheRealGame(t *testing.T) {
	table, tried := NewTable(Rules{MoverWins: true}, 1<<20), 0
	for _, b := range randomBoards(3000) {
		for moves := 3; moves <= maxSurvivalBound; moves++ {
			if hunted := [2]uint64{b.myBoss(), b.theirBoss()}[moves%2]; safe(b.all, hunted, moves) {
				tried++
				if withoutSurvivalBound(table, b, moves) {
					t.Fatalf("%x ends within %d moves", b, moves)
				}
			}
		}
	}
	if tried < 1000 {
		t.Errorf("only %d survival bounds were tried", tried)
	}
}

// images returns a board turned and mirrored in all eight ways.
func images(b Board) (all []Board) {
	var cells [2][kinds]int
	for i := range 8 {
		last := 0
		for pass := range 2 {
			for place := range 2 * kinds {
				side, dove := place/kinds, place%kinds
				cell := int(b.cells >> (32*side + 4*dove) & 15)
				switch {
				case b.field>>(32*side+4*dove)&1 == 0:
					cells[side][dove] = -1
				case pass == 0:
					last = max(last, cell/4)
				case i%2 == 0:
					cells[side][dove] = cell%4*4 + cell/4
				default:
					cells[side][dove] = (last-cell/4)*4 + cell%4
				}
			}
		}
		b = NewBoard(cells)
		all = append(all, b)
	}
	return all
}

func TestBoardsShareAKeyJustIfTheyAreImages(t *testing.T) {
	owners := map[uint64]Board{}
	for _, b := range randomBoards(30_000) {
		owner, taken := owners[b.canonical()]
		for _, image := range images(b) {
			if image.canonical() != b.canonical() || b.canonical()>>48 != 0 {
				t.Fatalf("%x and its image %x have different keys", b, image)
			}
			taken = taken && image != owner
		}
		owners[b.canonical()] = b
		if taken {
			t.Fatalf("%x has the key of %x", b, owner)
		}
	}
}

func TestATableGrowsToItsSizeAndKeepsItsEntries(t *testing.T) {
	const bytes, keys = 3 << 20, 20_000
	table := NewTable(Rules{}, bytes)
	now := table.grow(0)
	small := len(now)
	for key := uint64(1); key <= keys; key++ {
		now.store(proven(key, 5, false))
		now = table.grow(3)
	}
	kept := 0
	for key := uint64(1); key <= keys; key++ {
		if now.probe(key, 7).low() == 5 && now.probe(key, 6).low() == 0 {
			kept++
		}
	}
	if size := len(now) * 8 * bucketSize; size != bytes || small*growth > len(now) || kept < keys*99/100 {
		t.Errorf("it grew from %d buckets to %d bytes, and kept %d entries", small, size, kept)
	}
}

// A panicky context fails in any goroutine but the one that asks the query.
type panicky struct{ context.Context }

func (panicky) Err() error {
	if strings.Contains(string(debug.Stack()), "(*query).help") {
		panic("in a helper")
	}
	return nil
}

func TestAHelpersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got, _ := recover().(*workgroup.Panic); got == nil || got.Value != "in a helper" {
			t.Errorf("recovered %v", got)
		}
	}()
	NewRun(panicky{t.Context()}, NewTable(Rules{}, 1<<20), 2, 0).Ends(start(), 21)
}
