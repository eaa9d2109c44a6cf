package mahjong

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// setTable seats some hands before a wall. Seat 0 deals, has five discards, and has drawn.
func setTable(wall string, hands ...string) *Table {
	t := &Table{rules: Rules{Size: 3}, wall: Hand(wall), discarder: -1}
	for _, hand := range hands {
		t.hands = append(t.hands, Hand(hand))
		t.players = append(t.players, Player{TurnsLeft: -1})
	}
	t.players[0].River = Hand("00000")
	t.draw(0)
	return t
}

// play applies actions such as "discard 5", each after the digit of the seat that must be to
// act. One that ends with a cause must be refused for it.
func play(t *testing.T, table *Table, script string) {
	t.Helper()
	for step := range strings.SplitSeq(script, ",") {
		text, cause, _ := strings.Cut(step, "!")
		words := append(strings.Fields(text), "", "")
		action, before := Action{Kind: ActionKind(words[1]), Hand: Hand(words[3])}, table.View(table.actor)
		if words[2] != "" {
			action.Tile = Hand(words[2])[0]
		}
		err := table.Apply(t.Context(), action)
		if before.Actor != int(words[0][0]-'0') || asError(err).Cause != Cause(cause) {
			t.Fatalf("%s: seat %d got %v", step, before.Actor, err)
		}
		if err != nil && !reflect.DeepEqual(before, table.View(before.Actor)) {
			t.Fatalf("%s was refused, but changed the table", step)
		}
	}
}

func TestCallIsNoTurnAndTheNextSeatComesFirst(t *testing.T) {
	table := setTable("√678", "1+2", "345", "999")
	play(t, table, "0 pass!out-of-turn, 0 discard 7!cannot-discard, 0 discard √ 1+3!other-tiles, 0 discard √,"+
		"1 pass, 2 call!no-partner, 2 call 9, 2 discard √!cannot-discard, 2 declare 9!out-of-turn, 2 discard 9,"+
		"0 call, 0 discard 1, 1 pass, 2 pass, 1 discard 6")
	view := table.View(2)
	if view.Hand.String() != "99√" || view.Players[2].Shown.String() != "√9" || view.Players[2].Calls != 1 ||
		view.Players[0].River.String() != "000001" || view.Offer() != '6' || view.Wall != 2 {
		t.Errorf("got %+v", view)
	}
}

func TestOnlyThreeCalls(t *testing.T) {
	table := setTable("77777", "111", "222")
	play(t, table, "0 discard 7, 1 call, 1 discard 7, 0 call, 0 discard 7, 1 call, 1 discard 7, 0 call, 0 discard 7,"+
		"1 call, 1 discard 7, 0 call, 0 discard 7, 1 call!out-of-turn, 1 discard 7, 0 discard 7")
}

func TestEachDeclarationGivesTheOthersTwoLaps(t *testing.T) {
	table := setTable("5555566666", "1-2", "3*4", "777")
	play(t, table, "0 declare 5!cannot-declare, 0 declare - 125!cannot-declare, 0 declare 5 2-1, 1 pass, 2 pass,"+
		"1 discard 5, 2 pass, 2 discard 5, 1 pass, 1 declare 5, 2 pass,"+
		"2 discard 5, 2 discard 7, 2 show, 1 show, 0 show, 0 show!out-of-turn")
	want := Round{Discards: 6, Seats: [MaxPlayers]Seat{{"2-1", 0, "", true}, {"3*4", 0, "", true}, {Hand: "776"}}}
	if got := table.Round(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestDeclaringNeedsSixDiscardsInTheDealersRiver(t *testing.T) {
	play(t, setTable("555", "111", "3*4"), "0 discard 5, 1 call, 1 discard 5, 0 pass, 1 declare 5!cannot-declare,"+
		"1 discard 5, 0 pass, 0 discard 5, 1 pass, 1 show, 0 show")
}

func TestRandomPlayKeepsTheSetWhole(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for seed := range uint64(12) {
		rules := switches[int(seed)+4]
		rules.Size = 1 + int(seed)%5
		table, err := NewTable(rules, MinPlayers+int(seed)%3, int(seed)%Rounds, seed)
		if err != nil {
			t.Fatal(err)
		}
		for tries := 0; table.phase != Over; tries++ {
			hand := table.hands[table.actor]
			kind := []ActionKind{Discard, Declare, Call, Pass, Show}[rng.IntN(5)]
			_ = table.Apply(t.Context(), Action{Kind: kind, Tile: hand[rng.IntN(len(hand))]}) // most are refused
			if tries > 100_000 {
				t.Fatalf("stuck at %+v", table.View(table.actor))
			}
		}
		all := slices.Concat(table.wall, slices.Concat(table.hands...))
		for _, p := range table.players {
			all = append(all, p.River...)
		}
		sheet := Sheet{Players: len(table.hands), Rounds: [Rounds]Round{table.Round()}}
		result, err := sheet.Score(t.Context(), rules)
		if !sameTiles(all, shuffledSet(rules, rand.NewPCG(0, 0))) || err != nil || result.Rounds[0].Standings == nil {
			t.Errorf("seed %d ends with %+v, %v", seed, sheet, err)
		}
	}
}
