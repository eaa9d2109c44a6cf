package gui

import (
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/parts"
)

const dovesHead = "game: doves\n"

func userAtDoves(t *testing.T) *user {
	u := newUser(t)
	u.menu("Tokyo Doves")
	u.menu("Clear")
	u.tick("Coordinates")
	u.sees("Red to move", "No forced win within")
	return u
}

func TestDovesArePutMovedAndRemovedByHand(t *testing.T) {
	u := userAtDoves(t)
	u.click(u.spot("A"))
	u.click(u.spot("N1E1"))
	u.sees("cannot be put directly above, below or beside Green's boss")
	u.drag(u.spot("A"), u.spot("S1"))
	u.has(dovesHead + "+AS1\n")

	u.click(u.spot("B"))
	u.sees("it is Red's action, but Green's turn")
	u.click(u.spot("b"))
	u.click(u.spot("N2"))
	u.sees("Green's Boss (b) would touch no other dove")
	u.types("bn1e1")
	u.drag(u.spot("S1"), u.spot("T")) // anywhere in the hand will do
	u.has(dovesHead + "+AS1 bN1E1 -A\n")

	u.types("-b")
	u.sees("a boss cannot be removed")
	u.types("bN1") // which could go on to be bN1E1's neighbour
	u.keys(fyne.KeyReturn)
	u.has(dovesHead + "+AS1 bN1E1 -A bN1\n")
}

var provenBest = regexp.MustCompile(`★(Win|Loss)`)

func TestDovesProofIsShownWithItsLine(t *testing.T) {
	u := newUser(t)
	u.paste("m.../yba./.BYT/.... g")
	u.sees("Green wins in 7", "Proven", "★Win 7")
	u.stopSearch()
	for !strings.Contains(u.screen(), "Green has won") {
		u.until("a proof for the best move", func() bool { return provenBest.MatchString(u.screen()) })
		u.keys(fyne.KeySpace)
	}
	if moves := strings.Fields(u.w.page().Text())[5:]; len(moves) != 7 {
		t.Errorf("best play was %v", moves)
	}
}

func TestDovesRecordIsMendedForcedOrCut(t *testing.T) {
	const faulty = "1. +AS1 2. +aN2\n3. +YS1E1 4. +yN2E1\n5. yE1 6. yN1E1※1 7. BW1"
	u := newUser(t)
	u.paste(faulty)
	u.sees("move 5: yE1 is illegal: it is Green's action, but Red's turn", "read yE1 as YE1")
	u.has(dovesHead + "+AS1 +aN2 +YS1E1 +yN2E1\n")
	u.restart()
	u.press("Mend it")
	u.has(dovesHead + "+AS1 +aN2 +YS1E1 +yN2E1 YE1 yN1E1 BW1\n")
	u.seesNo("Mend it")

	u.menu("Undo")
	u.press("Force it")
	if got := u.w.page().Text(); !strings.Contains(got, "+yN2E1 !yE1") {
		t.Errorf("forcing gives %q", got)
	}
	u.sees("| 5. | !yE1 |")
	u.menu("Undo")
	u.press("Stop here")
	u.seesNo("illegal")
	u.has(dovesHead + "+AS1 +aN2 +YS1E1 +yN2E1\n")
}

func TestDovesReviewNamesAMissedWin(t *testing.T) {
	u := newUser(t)
	u.paste(dovesHead + "start: m.../yba./.BYT/.... g\n-m")
	u.tick("Review")
	u.keys(fyne.KeyHome)
	u.sees("Wins missed at move 1 (in 7)")
	u.idle()
	u.press("Next mistake")
	u.press("Better move")
	u.sees("Red loses in 6")
}

func TestDovesTieRulesExcludeEachOther(t *testing.T) {
	u := newUser(t)
	u.paste(dovesHead + "start: y..t/a..b/HMBY/A.hT r\nHN1")
	u.sees("Green has won", "Both bosses are surrounded")
	for rule, ending := range map[string]string{"the mover wins": "Red has won", "it is a draw": "Draw"} {
		u.press("House rules…")
		u.tick("If both bosses are surrounded, " + rule)
		u.choose("16 MB")
		u.press("Close")
		u.sees(ending)
	}
	if got := u.w.page().Text(); strings.Contains(got, "mover-wins") == strings.Contains(got, "both-draw") {
		t.Errorf("the record is %q", got)
	}
}

func TestDovesEditorAndPuzzle(t *testing.T) {
	u := userAtDoves(t)
	u.press("Set up")
	u.press("Green t")
	u.click(u.spot("S2"))
	u.sees("b.../B.../..../t... r", "Green's Totsu (t) touches no other dove")
	u.click(u.spot("S1"))
	u.press("Analyse this position")
	u.has(dovesHead + "start: b.../B.../t.../.... r\n")

	u.press("Puzzle")
	u.sees("to win in 1")
	u.press("Show the answer")
	u.sees("This is one answer", "Surrounded")
}

func TestSearchThatStartsUnaskedLeavesAFaultInView(t *testing.T) {
	u := newUser(t)
	u.paste("+TE1 +yN1W1 -T +aN2")
	u.press("House rules…")
	u.tick("No dove may be removed")
	u.sees("No forced win within")
	u.stopSearch()
	u.sees("these rules allow no removing")
}

func TestLongRecordIsReadInTheBackground(t *testing.T) {
	u, long := newUser(t), "game: doves\n"+strings.Repeat("BE1 bN1 BW1 bN1\n", 600)
	u.paste(long + "+AS1 +AS2\n")
	u.sees("Opening", "2401.", "move 2,402")
	u.paste(long)
	u.paste("game: doves\n+HS1\n") // which the long one must not replace
	u.stopSearch()
	u.paste("game: oq\n" + strings.Repeat("{a remark} ", 1000) + "d9=Q")
	u.sees("d9")
	u.menu("Tokyo Doves")
	u.has("game: doves\n+HS1\n")
}

func TestOneOfSeveralGamesIsChosenAndNeverSavedOverThem(t *testing.T) {
	const file = "game: doves\n+HS1\n\ngame: doves\nevent: 例会\n+AS1 +aN2 なるほど\n"
	u := newUser(t)
	path := u.open("games.txt", file)
	u.sees("This holds 2 games", "event: 例会", "+AS1 +aN2")
	u.keys(fyne.KeyDown, fyne.KeyReturn)
	u.sees("was not read as moves", "line 6: なるほど")
	want := dovesHead + "event: 例会\n+AS1 +aN2 {なるほど}\n"
	if saved := u.saveBy("Save", "one.txt"); saved != want || u.read(path) != file {
		t.Errorf("saved %q; the opened file holds %q", saved, u.read(path))
	}
}

func TestEditingACommentKeepsItsLines(t *testing.T) {
	u := newUser(t)
	u.paste(dovesHead + "+AS1 # one\n# two\n")
	entry := find(u, "the comment", func(e *parts.Entry) bool { return e.PlaceHolder == "Comment" })
	u.w.Canvas().Focus(entry)
	u.keys(fyne.KeyEnd)
	u.types(" and three")
	u.has(dovesHead + "+AS1 {one\ntwo and three}\n")
}
