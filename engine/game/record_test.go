package game_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kaiseki/engine/game"
)

func ExampleReadRecord() {
	record, _ := game.ReadRecord(strings.NewReader("Black: East\n1. 3 2. 5! {too good} (5 1) 6"))
	called := record.Root.Next[0].Next[0]
	fmt.Println(record.Tag("black"), called.Action, called.Comment)
	fmt.Print(record)
	// Output:
	// East 5! too good
	// black: East
	// 3 5! {too good} (5 1) 6
}

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"１．３　２．５！、６":                      "3 5! 6\n",
		"\ufeff1.3\r\n2.5,\u00a06\u200b":  "3 5 6\n",
		"# before\n3 # after: all\n5":     "{before} 3 {after: all} 5\n",
		"3（｛別案｝4（5）6）7":                   "3 (4 {別案} 6) (5) 7\n",
		"3 {a (b) # c\nd} {e} 4":          "3 {a (b) # c\nd\ne} 4\n",
		"先手：東\n\nstart: -/b w\n3 4 (5 6)": "先手: 東\nstart: -/b w\n3 4 (5 6)\n",
		"棋譜：1 5?? 2 !\n3":                 "1 5 {??} 2! 3\n",
		"":                                "",
	} {
		if record, err := game.ReadRecord(strings.NewReader(text)); err != nil || record.String() != want {
			t.Errorf("%q gives %q, %v; want %q", text, record, err, want)
		}
	}
}

func TestFaultKeepsWhatCameBefore(t *testing.T) {
	for _, c := range []struct {
		text, kept string
		fault      game.Error
	}{
		{"3 4\n {oops 5", "3 4\n", game.Error{Cause: game.OpenComment, Line: 2, Column: 2}},
		{"3 4 (5 6", "3 4 (5 6)\n", game.Error{Cause: game.OpenVariation, Line: 1, Column: 5}},
		{"3 4) 5", "3 4\n", game.Error{Cause: game.StrayBracket, Line: 1, Column: 4}},
		{"(3) 4", "", game.Error{Cause: game.EarlyVariation, Line: 1, Column: 1}},
	} {
		record, err := game.ReadRecord(strings.NewReader(c.text))
		if fault, ok := errors.AsType[*game.Error](err); !ok || *fault != c.fault || record.String() != c.kept {
			t.Errorf("%q gives %q, %v", c.text, record, err)
		}
	}
}

func sameTree(a, b *game.Node) bool {
	return a.Action == b.Action && a.Comment == b.Comment && slices.EqualFunc(a.Next, b.Next, sameTree)
}

func TestAnyTreeReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	comments := []string{"", "", "key: value", "two\nlines: (here)", "# {"}
	for range 300 {
		nodes := []*game.Node{{Comment: comments[rng.IntN(len(comments))]}}
		for i := range rng.IntN(60) {
			parent := nodes[max(len(nodes)-1-rng.IntN(4), 0)]
			parent.Next = append(parent.Next, &game.Node{Action: fmt.Sprint(i, "-x"),
				Comment: comments[rng.IntN(len(comments))]})
			nodes = append(nodes, parent.Next[len(parent.Next)-1])
		}
		written := (&game.Record{Root: nodes[0]}).String()
		if read, err := game.ReadRecord(strings.NewReader(written)); err != nil || !sameTree(read.Root, nodes[0]) {
			t.Fatalf("%q reads back as %q, %v", written, read, err)
		}
	}
}

func TestValuesAreOrdered(t *testing.T) {
	worstFirst := []game.Value{
		{Result: game.Loss}, {Result: game.Loss, Distance: 140}, {Result: game.Draw}, {Result: game.Win, Distance: 139},
		{Result: game.Win, Distance: 1},
	}
	for i := 1; i < len(worstFirst); i++ {
		worse, better := worstFirst[i-1], worstFirst[i]
		if better.Compare(worse) <= 0 || better.Before().Compare(worse.Before()) >= 0 {
			t.Errorf("%v should be better than %v, and worse to move to", better, worse)
		}
	}
	if got := worstFirst[0].Before(); got != worstFirst[4] {
		t.Errorf("the action that ends the game is worth %v", got)
	}
}
