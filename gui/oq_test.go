package gui

import (
	"regexp"
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/tab"
)

const oqHead = "game: oq\n"

func userAtOQ(t *testing.T) *user {
	u := newUser(t)
	u.menu("OQ")
	u.menu("Clear")
	u.sees("First to move", "reconstruction", "Faces not yet seen: 20")
	return u
}

// square is where a file's letter and a rank's number cross.
func (u *user) square(name string) fyne.Position {
	return fyne.NewPos(u.spot(name[:1]).X, u.spot(name[1:]).Y)
}

func TestOQShowsStrikesBeforeTheAppDeals(t *testing.T) {
	u := userAtOQ(t)
	u.click(u.square("d2"))
	// Two K, Q, and R and G or B and S: five faces in twenty, whichever neighbour.
	u.sees("Hit 25%", "Click the tile again")
	u.has(oqHead)
	u.click(u.square("d2"))
	dealt := u.w.page().Text()
	if !regexp.MustCompile(`\nd2=[OKQRBGSW]\n$`).MatchString(dealt) {
		t.Fatalf("the record is %q", dealt)
	}
	for range 10 { // stepping back is no way to draw again
		u.keys(fyne.KeyLeft)
		u.types("d2=")
	}
	u.has(dealt)
}

func TestOQFollowsARealGame(t *testing.T) {
	u := userAtOQ(t)
	u.choose("Follow a real game")
	u.types("d2=")
	u.sees("What does it show?", "Click the face")
	u.keys(fyne.KeyBackspace)
	u.types("d2")
	u.keys(fyne.KeyReturn)
	u.sees("Click the face")
	u.restart()
	u.click(u.spot("Q"))
	u.sees("Faces not yet seen: 19", "×3")
	u.types("a3=q")
	u.sees("the game has only 1 of Q")
	u.press("W")
	u.drag(u.spot("×3"), u.square("c3"))
	u.has(oqHead + "d2=Q a3=W *c3\n")
	u.drag(u.square("a3"), u.square("a4"))
	u.sees("a W never moves")
}

func TestOQReviewTellsLuckFromChoice(t *testing.T) {
	u := newUser(t)
	// The flip takes the king unless it shows the one O, and it does.
	u.paste(oqHead + "start: r....../...k.../...A.../.AA...A f 0-0 OKQG\nd2=O")
	u.tick("Review")
	u.sees("Bad luck for First")
	u.keys(fyne.KeyHome)
	u.sees("Luck (○): First -")
}

func TestOQWrongTryDoesNotGiveTheAnswerAway(t *testing.T) {
	u := newUser(t)
	u.paste("oq-1-NGS3J0")
	u.sees("to win in 1")
	u.types("a3a2")
	u.sees("× Not a3-a2")
	u.seesNo("threatens")
}

func TestOQRepetitionDraws(t *testing.T) {
	u := newUser(t)
	u.paste("a2-a1 a3-a4 a1-a2 a4-a3 a2-a1 a3-a4 a1-a2 a4-a3")
	u.sees("Draw", "third time")
}

func TestOQEditorKeepsTheFacesInStep(t *testing.T) {
	u := userAtOQ(t)
	u.press("Set up")
	u.press("Second K")
	u.click(u.square("d3"))
	u.sees(".a.a.a./aaakaaa/AAAAAAA/.A.A.A. f 0-0 OOOOOOOOOOKQRBGSWWW")
	u.click(u.spot("Q"))
	u.sees("have 2 of Q, but the game has only 1")
}

func TestOQFaceIsCorrectedWhereItStands(t *testing.T) {
	u := userAtOQ(t)
	u.choose("Follow a real game")
	u.paste("d2=O a3=W d1-d2")
	u.keys(fyne.KeyLeft)
	u.press("Correct this face…")
	u.press("Q")
	u.has(oqHead + "d2=O a3=Q d1-d2\n")
	u.keys(fyne.KeyLeft, fyne.KeyLeft)
	u.press("Correct this face…")
	u.press("W")
	u.sees("Moves dropped from there on: 1")
	u.has(oqHead + "d2=W a3=Q\n")
}

func TestOQLessonDealsTheFaceThatShowsItsRule(t *testing.T) {
	u := userAtOQ(t)
	u.w.page().Tab.(tab.Game).Card().Trainer.Learn()
	u.types("b2=")
	u.sees("b2=W", "✓ Solved!")
	u.press("Next step")
	u.types("c2")
	u.sees("c2… (Enter confirms)")
	u.types("c")
	u.sees("c2c…")
	u.seesNo("Enter confirms")
	u.keys(fyne.KeyBackspace)
	u.types("c2=")
	u.sees("c2=B", " s 2-0 ")
	for range 3 {
		u.press("Next step")
	}
	u.types("b1e4")
	u.sees("First has won. K.out")
}
