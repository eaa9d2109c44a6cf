package gui

import (
	"io/fs"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"kaiseki/gui/internal/parts"
	"kaiseki/resources"
)

const report = "What the game said…"

func (u *user) solve(want ...string) {
	u.t.Helper()
	u.press("Solve")
	u.idle()
	u.sees(want...)
}

// pickRow clicks a row of the list in view.
func (u *user) pickRow(row int) {
	u.t.Helper()
	find(u, "a list", func(l *parts.List) bool { return l.Length() > row }).Select(row)
}

func TestRefusedWordKeepsTheMovesMade(t *testing.T) {
	u := userWithCats(t)
	u.solve("140 points")
	u.keys(fyne.KeyEnd)
	u.press(report)
	u.tick("ねこま")
	u.press("Correct the list and go on")
	u.idle()
	u.sees("cats.txt [0 added, 1 banned], 4 words", "| 40 points", "ねこ✓", "こま✓", "After my moves")
	u.has(catStage + "play:\n1 2 こ\n1 3 ま\n")

	u.restart()
	u.sees("cats.txt [0 added, 1 banned], 4 words")
	u.menu("Undo")
	u.sees("cats.txt, 5 words", "140 points")
	u.seesNo("ねこ✓")
}

func TestMoveThatTheGameRefusedIsPlannedAgain(t *testing.T) {
	u := userWithCats(t)
	u.solve("140 points")
	u.keys(fyne.KeyRight)
	u.press(report)
	u.tick("ねこ")
	u.press("Correct the list and go on")
	u.idle()
	u.has(catStage + "play:\n1 2 ま\n1 3 こ\n")
}

func TestWordThatTheGameAlsoCounted(t *testing.T) {
	u := userWithCats(t)
	u.paste("rack: るま\ngoal: fill\nboard:\nね..\n")
	u.press("Play")
	u.click(u.cell("2"))
	u.types("ru")
	u.sees("る makes no word there")
	u.press(report)
	u.sees("The game also counted this word")
	u.tick("ねる")
	u.press("Correct the list and go on")
	u.sees("cats.txt [1 added, 0 banned], 6 words", "Your play: 20 points")
	u.solve("Proven: after these moves, the stage cannot be cleared")
	u.seesNo("✓ Proven")

	u.menu("Dictionary")
	u.choose("Confirmed words")
	u.sees("| 1 word |", "ねる")
}

func TestSolveAfterMyMovesClaimsNoMore(t *testing.T) {
	u := userWithCats(t)
	u.paste("1 2 ま")
	u.choose("After my moves")
	u.solve("| 40 points", "Proven: from these moves")
	u.choose("From the start")
	u.sees("| 40 points", "The best play kept so far, not proven")
	u.solve("140 points", "Proven: no play")
}

func TestReorderMyPlay(t *testing.T) {
	u := userWithCats(t)
	// ね then ま fires ねこ, and then ねこま, こま and まこ; the other order makes chains of two.
	u.paste("rack: ねま\ngoal: fill\nboard:\n.こ.\n##こ\nplay:\n1 3 ま\n1 1 ね\n")
	u.sees("Your play: 200 points")
	u.choose("Reorder my moves")
	u.solve("Proven: no other order scores more", "Your play: 200 points", "| 260 points")
}

func TestPinAndBan(t *testing.T) {
	u := userWithCats(t)
	u.press("Pin or ban…")
	u.types("koma")
	u.press("Pin")
	u.sees("the pinned word こま meets a block or another letter")
	u.fill("romaji or kana", "nema")
	u.press("Pin")
	u.sees("ねま: row 1, column 1, across")
	u.keys(fyne.KeyEscape)
	u.solve("| 40 points", "Proven: no play that holds the pins")

	u.press("Pins (1)…")
	u.fill("romaji or kana", "nema")
	u.press("Ban")
	u.seesNo("Unpin")
	u.keys(fyne.KeyEscape)
	u.solve("140 points", "cats.txt [0 added, 1 banned], 4 words")
}

func TestNextMovesAreRankedByWhereTheyLead(t *testing.T) {
	u := userWithCats(t)
	u.press("Next moves")
	u.idle()
	screen := u.screen()
	if !strings.Contains(screen, "→ 140, proven") || strings.Index(screen, "→ 140") > strings.Index(screen, "→ 40") {
		t.Fatal(screen)
	}
	u.pickRow(1)
	u.idle()
	u.has(catStage + "play:\n1 2 ま\n")
	u.sees("→ 40, proven")
	u.keys(fyne.KeyBackspace)
	u.seesNo(", proven")
	u.sees("The solver's best: 140 points")
}

func TestConfirmedPlanAndWordsToTest(t *testing.T) {
	u := userWithCats(t)
	u.menu("Dictionary")
	u.press("Layers…")
	u.chosen = u.write("seen.txt", "ねこ\nこま\n")
	u.press("Confirm words from a file…")
	u.press("Import")
	u.sees("cats.txt + seen.txt, 5 words")

	u.menu("Mojipittan")
	u.press("Words to test")
	u.idle()
	u.sees("Confirmed words: 40 points", "All words: 140 points", "ねこま | +100")
	u.pickRow(0)
	u.press("Show the play")
	u.sees("A play that tests ねこま", "Move 2 of 2")
	u.press("Close")
	u.seesNo("Your play", "Show my own moves")
	u.pickRow(0)
	u.press("The game counted it")
	u.idle()
	u.sees("Confirmed words: 140 points")

	u.menu("Undo")
	u.tick("Confirmed words only")
	u.sees("Confirmed words, 2 words", "| 40 points")
}

func TestBestPlayIsKeptForEachStageAndList(t *testing.T) {
	u := userWithCats(t)
	u.solve("140 points")
	u.paste(wideStage)
	u.seesNo("140 points")
	u.restart()
	u.paste("name: the same stage\n" + catStage)
	u.sees("140 points", "Proven", "score over time")

	u.paste("ねま\nまこ\n")
	u.sees("2 words")
	u.menu("Mojipittan")
	u.seesNo("140 points")
	u.paste(strings.ReplaceAll(catWords, "ネコ", "ねこ"))
	u.sees("5 words")
	u.menu("Mojipittan")
	u.sees("140 points")
}

func TestEverySampleOpens(t *testing.T) {
	names, err := fs.Glob(resources.Files, "samples/stages/*.txt")
	if err != nil || len(names) < 12 {
		t.Fatalf("samples: %v, %v", names, err)
	}
	u := newUser(t)
	u.menu("Mojipittan")
	for _, name := range names {
		text := u.read("../resources/" + name)
		_, title, _ := strings.Cut(text, "name: ")
		title, _, _ = strings.Cut(title, "\n")
		u.press("Samples")
		test.Tap(find(u, title, func(b *parts.Button) bool { return b.Text == title }))
		u.has(text)
	}
}

func TestPinnedClaimNamesTheMovesMadeToo(t *testing.T) {
	u := userWithCats(t)
	u.paste("1 2 ま")
	u.choose("After my moves")
	u.press("Pin or ban…")
	u.fill("romaji or kana", "nema")
	u.press("Pin")
	u.menu("Undo") // which must not reach behind the dialog
	u.press("Close")
	u.solve("Proven: from these moves, no play that holds the pins")
}

func TestSavingTheSolversPlayLeavesMyFile(t *testing.T) {
	u := userWithCats(t)
	const mine = "// my notes\n" + catStage + "play:\n1 2 ま\n"
	path := u.open("mine.txt", mine)
	u.sees("Your play: 20 points")
	u.solve("140 points")
	best := u.saveBy("Save", "best.txt")
	if best != "// my notes\n"+catStage+"play:\n1 2 こ\n1 3 ま\n// plan: at move 0\n" || u.read(path) != mine {
		t.Errorf("saved %q; my file holds %q", best, u.read(path))
	}
	u.press("Draw")
	u.menu("Save")
	u.sees("Saved " + path)
}

func TestPlanInViewSurvivesAChangeOfList(t *testing.T) {
	u := userWithCats(t)
	u.solve("140 points")
	u.keys(fyne.KeyRight)
	u.paste(catWords + "いぬ\n")
	u.sees("6 words")
	u.restart()
	u.menu("Mojipittan")
	u.sees("Move 1 of 2", "140 points", "not proven")
	u.paste("ねこ\nいぬ\n")
	u.sees("2 words")
	u.menu("Mojipittan")
	u.sees("Move 1 of 1", "holds only this far")
}

func TestReportOnAnEarlierMoveKeepsMyLaterOnes(t *testing.T) {
	u := userWithCats(t)
	u.paste("1 2 ま\n1 3 こ")
	u.keys(fyne.KeyRight)
	u.press(report)
	u.press("Correct the list and go on")
	u.idle()
	u.press("Play")
	u.has(catStage + "play:\n1 2 ま\n1 3 こ\n")
}
