package mahjongapp

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
)

var smallHands = mahjong.Rules{Size: 5}

// playRound has the user pass, and discard the last tile in sorted order.
func playRound(t *testing.T, g *Game) {
	for view := g.View(); view.Phase != mahjong.Over; view = g.View() {
		actions, err := g.ComputerTurn()(t.Context())
		if view.Actor == UserSeat {
			actions = append(actions, map[mahjong.Phase]mahjong.Action{
				mahjong.Calling: {Kind: mahjong.Pass}, mahjong.Showing: {Kind: mahjong.Show},
				mahjong.Discarding: {Kind: mahjong.Discard, Tile: view.Hand.Sorted()[len(view.Hand)-1]},
			}[view.Phase])
		}
		for _, action := range actions {
			err = errors.Join(err, g.Apply(action))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func playedGame(t *testing.T) *Game {
	g, err := NewGame(smallHands, mahjong.Sheet{Players: 2}, mahjong.Casual, 1<<63+5)
	if err != nil {
		t.Fatal(err)
	}
	playRound(t, g)
	return g
}

func TestSavedGameIsRefereedAgain(t *testing.T) {
	g := playedGame(t)
	data, _ := json.Marshal(g)
	var again Game
	if json.Unmarshal(data, &again) != nil || !again.Restore() || !reflect.DeepEqual(again.View(), g.View()) {
		t.Errorf("%s comes back as %+v", data, again)
	}
	for old, damage := range map[string]string{
		`"pass"`: `"show"`, `"order":"`: `"order":"1`, `"round":0`: `"round":4`, `"casual"`: `"x"`,
	} {
		var damaged Game
		if json.Unmarshal([]byte(strings.Replace(string(data), old, damage, 1)), &damaged) != nil || damaged.Restore() {
			t.Errorf("%s was not noticed", damage)
		}
	}
}

func TestReviewAgreesWithAdvice(t *testing.T) {
	g := playedGame(t)
	var want []Mistake
	number := 0
	_, err := g.replay(0, func(table *mahjong.Table, action mahjong.Action) {
		if actor, _ := table.Turn(); actor != UserSeat || action.Kind != mahjong.Discard {
			return
		}
		number++
		position := mahjong.Position{Hand: table.View(UserSeat).Hand}
		advice, _ := mahjong.Advise(t.Context(), position, smallHands, mahjong.Options{}, nil)
		made := slices.IndexFunc(advice.Changes, func(c mahjong.Change) bool { return c.Discard == action.Tile })
		if kept := advice.Changes[made].Best; kept.Score.Compare(advice.Changes[0].Best.Score) < 0 {
			want = append(want, Mistake{number, action.Tile, kept, advice.Changes[0]})
		}
	})
	slices.SortStableFunc(want, func(a, b Mistake) int { return compareCost(b, a) })
	review, failure := g.Reviewer()(t.Context(), func(Review) {})
	if err != nil || failure != nil || len(want) <= mostMistakes || len(review.Mistakes) != mostMistakes {
		t.Fatalf("%d mistakes of %d: %v, %v", len(review.Mistakes), len(want), err, failure)
	}
	for i, got := range review.Mistakes {
		if got.Number != want[i].Number || got.Better.Best.Score.Compare(want[i].Better.Best.Score) != 0 {
			t.Errorf("mistake %d is %+v, want %+v", i, got, want[i])
		}
	}
	if !review.Complete || !review.Best.Proven || review.Best.Score.Compare(review.Shown) < 0 {
		t.Errorf("got %+v", review)
	}
}

func TestSearchThatHasFoundNothingIsNoVerdict(t *testing.T) {
	for _, c := range []struct {
		tiles string
		work  int64
		want  string
	}{
		{"9876543^2*1+.n=", 1, "式になる並べ方は未発見"},
		{"9999999888877^", 0, "桁あふれ"},
		{"12=45", 0, "等式が作れない"},
		{"1++", 0, "式にならない"},
	} {
		best, err := mahjong.Best(t.Context(), mahjong.Hand(c.tiles), mahjong.Rules{}, withWork(c.work), nil)
		if got := Arrangement(i18n.Japanese, best); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v", c.tiles, got, err)
		}
	}
}
