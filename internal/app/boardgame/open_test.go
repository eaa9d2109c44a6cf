package boardgame_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"kaiseki/internal/app/boardgame"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
)

func TestEveryGameRefereesItsVariations(t *testing.T) {
	for g, text := range map[boardgame.Game]string{
		doves:      "game: Tokyo-Doves\n+AS1 (+AN1E1 +aN2) +aN2",
		oq:         "game: ＯＱ\nd2=O (d3=O a3=O) a3=O",
		secondBest: "game: Second Best!\n1 (1-2 3) 2",
	} {
		o := read(t, g, text)
		if len(o.Faults) != 1 || o.Faults[0].MainLine || o.Faults[0].Ply != 1 || o.Faults[0].Line != 2 {
			t.Errorf("%q has the faults %+v", text, o.Faults)
		}
		if o.End.Ply != 2 || len(o.Tree.Nodes) != 3 || o.Loss() == nil {
			t.Errorf("%q opens as %q", text, o.Tree)
		}
	}
}

func TestAVariationDoesNotStandInForAnIllegalMove(t *testing.T) {
	o := read(t, oq, "d2=Q a3=Q (a3=O g2=O)")
	if o.End.Action != "d2=Q" || len(o.Faults) != 1 || !strings.Contains(o.Tree.String(), "a3=O g2=O") {
		t.Errorf("it ends at %s, as %q", o.End.Action, o.Tree)
	}
}

// Release 1.0.0 saved such records from its window.
func TestMovesAfterADrawAreAFaultButAreKept(t *testing.T) {
	for g, text := range map[boardgame.Game]string{
		oq:         "game: oq\n" + strings.Repeat("a2-a1 a3-a4 a1-a2 a4-a3 ", 2) + "d2=O a3=O\n",
		secondBest: "game: secondbest\nstart: wb/bw/wb/bw/wb/bw/wb/bw b\n" + strings.Repeat("1-5 2-6 5-1 6-2 ", 2) + "1-5\n",
	} {
		o := read(t, g, text)
		if len(o.Faults) != 1 || o.Faults[0].Ply != 9 || o.End.Ply != 8 || o.End.Ending.Reason.ID != "repetition" {
			t.Errorf("%q ends at %d with %+v", text, o.End.Ply, o.Faults)
		}
		if tree, err := boardgame.ParseTree(g, text); err != nil || tree.String() != text || o.Loss() != nil {
			t.Errorf("%q is kept as %q: %v", text, tree, err)
		}
	}
}

func TestOneOfSeveralGamesMustBeChosen(t *testing.T) {
	file := open.File{Data: []byte("game: doves\n+HS1 +hN2\n\ngame: doves\nred: 東\n+AS1 +aN2 +aN1E1\n")}
	_, err := boardgame.Read(doves, file, boardgame.ReadOptions{})
	several, ok := errors.AsType[*boardgame.SeveralGames](err)
	if !ok || !strings.Contains(err.Error(), "2 games") {
		t.Fatalf("got %v", err)
	}
	if title, moves := boardgame.Outline(i18n.English, several.Games[1]); !strings.Contains(title, "東") ||
		!strings.Contains(title, "3 moves, from line 4") || moves != "+AS1 +aN2 +aN1E1" {
		t.Errorf("the second is listed as %q, %q", title, moves)
	}
	summary, err := boardgame.NewFormat(doves, 0).Inspect(file)
	if err != nil || summary.Records != 2 || len(summary.Faults) != 1 {
		t.Errorf("the summary is %+v, %v", summary, err)
	}
	file.Record = 2
	o, err := boardgame.Read(doves, file, boardgame.ReadOptions{})
	if err != nil || o.End.Action != "+aN2" || o.Games != 2 {
		t.Errorf("the second is %+v, %v", o, err)
	}
	file.Record = 3
	if _, err := boardgame.Read(doves, file, boardgame.ReadOptions{}); err == nil {
		t.Error("a third was read")
	}
}

func TestTheRulesPartGamesThatNothingElseDoes(t *testing.T) {
	for _, c := range []struct {
		game boardgame.Game
		text string
		want int
	}{
		{doves, "+TE1 +yN1W1\n\n+TE1 +aN2 +HS1\n\nagain\n+TE1 +yN1W1 +AS1W1", 3},
		{doves, "+TE1 +yN1W1\n+TE1 +aN2 +HS1", 1},
		{doves, "+TE1 +yN1W1\n\n+TE1 yW1 +HS1", 1},
		{oq, "d2=Q a3=O\n\nd2=Q a3=O *c3", 2},
		{secondBest, "1 2 1 2 1\n3 4 5", 2},
		{secondBest, "1 2 1\n\n3 4 5", 1},
	} {
		summary, err := boardgame.NewFormat(c.game, 0).Inspect(open.File{Data: []byte(c.text)})
		if err != nil || summary.Records != c.want || c.want > 1 && summary.Faults != nil {
			t.Errorf("%q gives %+v, %v", c.text, summary, err)
		}
	}
}

func TestARecordIsRecognisedAmongItsRemarks(t *testing.T) {
	long := " {" + strings.Repeat("ここは難しい。", 10) + "}\n"
	for g, text := range map[boardgame.Game]string{
		doves:      "+TE1" + long + "+yN1W1" + long + "+AS1W1",
		oq:         "d2=Q" + long + "a3=O" + long + "*c3",
		secondBest: "第1局\n5 (0:03) 3 ◎ (0:10)\n第2局\n5 4",
	} {
		if !boardgame.NewFormat(g, 0).Recognises(text, open.File{}) {
			t.Errorf("%q is not recognised", text)
		}
	}
}

// annotated writes a game as a person would, and returns all that they wrote besides the moves.
func annotated(tree *boardgame.Tree, rng *rand.Rand) (text string, written []string) {
	pieces := []string{"日曜の例会", "a good idea", "3 回目", "(1)", "50%", "#", "『次は』", "d2=O", "+AS1", "x: y", "//", "😀"}
	note := func() string {
		text := fmt.Sprintf("n%d %s %s。", len(written), pieces[rng.IntN(len(pieces))], pieces[rng.IntN(len(pieces))])
		written = append(written, text)
		return text
	}
	plain := func() string { // a tag's value ends at a comment's mark
		written = append(written, fmt.Sprintf("第 %d 回 %s", len(written), pieces[rng.IntN(5)]))
		return written[len(written)-1]
	}
	text = "# " + note() + "\ngame: " + nameOf(tree.Game) + "\nevent: " + plain() + "\n# " + note() + "\n"
	for _, action := range tree.End().Actions() {
		text += action + " "
		if form := rng.IntN(6); form < 4 {
			text += fmt.Sprintf([]string{"{%s} ", "# %s\n", "// %s\n", "\n# %s\n"}[form], note())
		}
	}
	return text + "\n# " + note() + "\n", written
}

func TestWhatTheUserWroteSurvivesOpenEditAndSave(t *testing.T) {
	rng := rand.New(rand.NewPCG(21, 0))
	for i := range 150 {
		g := games[i%len(games)]
		text, written := annotated(randomGame(t, g, 1+rng.IntN(12), rng), rng)
		o := read(t, g, text)
		if o.Loss() != nil || o.Games != 1 {
			t.Fatalf("%q: %v", text, o.Loss())
		}
		from := o.Tree.Nodes[rng.IntN(len(o.Tree.Nodes)-1)]
		added, _ := o.Tree.Play(from, randomAction(from.Position, rng))
		if rng.IntN(2) == 0 {
			o.Tree.Promote(added)
		}
		saved := o.Tree.String()
		if again := read(t, g, saved).Tree.String(); again != saved {
			t.Fatalf("%q opens as %q", saved, again)
		}
		for _, piece := range written {
			if !strings.Contains(saved, piece) {
				t.Fatalf("%q is lost from %q, which is saved as %q", piece, text, saved)
			}
		}
	}
}
