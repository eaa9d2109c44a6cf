package mahjong

import (
	"context"
	"errors"
	"testing"
)

// viewOf is seat 0 of two, in a round that seat 1 deals and has some discards in.
func viewOf(hand, dealerRiver string, phase Phase) View {
	players := []Player{{TurnsLeft: -1}, {TurnsLeft: -1, River: Hand(dealerRiver)}}
	return View{Dealer: 1, Discarder: 1, Hand: Hand(hand), Players: players, Wall: 50, Phase: phase}
}

func TestStrongChoices(t *testing.T) {
	for _, c := range []struct {
		view  View
		kind  ActionKind
		class Class
	}{
		{viewOf("00112233456789", "=", Calling), Call, None},
		{viewOf("0011223345678=", "=", Calling), Pass, None},
		{viewOf("00112233456789", "^", Calling), Call, None},
		{viewOf("00112233456789", "7", Calling), Pass, None},
		{viewOf("012223566678*=.", "1", Discarding), Discard, Equation},
		{viewOf("012223566678*=.", "111333444", Discarding), Declare, Equation},
		{viewOf("112334555689.9+", "111333", Discarding), Declare, Beautiful},
	} {
		action, err := Strong.Choose(t.Context(), c.view)
		if err != nil || action.Kind != c.kind || mustScore(t, action.Hand, Rules{}).Class != c.class {
			t.Errorf("with %s after %s: got %+v, %v", c.view.Hand, c.view.Players[1].River, action, err)
		}
	}
}

func TestStrongGivesUpAnEqualsOnlyOnItsLastDraw(t *testing.T) {
	view := viewOf("12345678912349=", "1", Discarding)
	for turnsLeft, discards := range []bool{true, false} {
		view.Players[0].TurnsLeft = turnsLeft
		if action, err := Strong.Choose(t.Context(), view); err != nil || (action.Tile == Equals) != discards {
			t.Errorf("with %d draws left: got %+v, %v", turnsLeft, action, err)
		}
	}
}

func TestSelfPlayRepeatsUnderHouseRules(t *testing.T) {
	for i, rules := range []Rules{
		{Size: 8}, {Size: 5, Brackets: 4, Factorials: 4, TenAlone: true}, {Size: 1, Spare: true},
	} {
		players := []Strength{Casual, Casual, Casual}[:2+i%2]
		sheet, err := SelfPlay(t.Context(), rules, players, 3)
		again, _ := SelfPlay(t.Context(), rules, players, 3)
		result, _ := sheet.Score(t.Context(), rules)
		if err != nil || sheet != again || !sheet.Valid() || !result.Finished() {
			t.Errorf("under %+v: got %+v, %v", rules, sheet, err)
		}
	}
}

func TestStoppedComputerMakesNoChoice(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Strong.Choose(ctx, viewOf("012223566678*=.", "1", Discarding)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBestDiscardEqualsTheFirstAdvice(t *testing.T) {
	rules := Rules{Size: 6}
	for seed := range uint64(6) {
		position := Position{Hand: Deal(Rules{Size: 7}, seed)}
		position.Shown = position.Hand[:1]
		got, err := BestDiscard(t.Context(), position, rules, oneThread(0))
		advice, _ := Advise(t.Context(), position, rules, oneThread(0), nil)
		if err != nil || !got.Best.Proven || got.Best.Score.Compare(advice.Changes[0].Best.Score) != 0 ||
			!sameTiles(got.Best.Hand, position.Hand.without(got.Discard)) {
			t.Errorf("%s: got %s less %s, %v", position.Hand, got.Best.Hand, got.Discard, err)
		}
	}
}
