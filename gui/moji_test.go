package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"golang.org/x/text/encoding/japanese"
)

// With catWords, the best play of catStage is こ for 20 and then ま for 2 × (20 + 40).
const (
	catWords = "ネコ\nこま\nねこま\nねま\nまこ\n"
	catStage = "rack: まこ\ngoal: fill\nboard:\nね..\n"

	wideStage = "rack: あいうかきくこしたつとなるんんんー\ngoal: none\nboard:\n.......\n.......\n..さくら..\n.......\n.......\n"
)

func userWithCats(t *testing.T) *user {
	u := newUser(t)
	encoded, err := japanese.EUCJP.NewEncoder().String(catWords)
	if err != nil {
		t.Fatal(err)
	}
	u.open("cats.txt", encoded)
	u.press("Import")
	u.sees("cats.txt, 5 words", "EUC-JP")
	u.open("stage.txt", catStage)
	u.sees("Goal: fill every cell", "cats.txt, 5 words")
	return u
}

// cell is where the numbers of a row and a column meet, on a board of one row.
func (u *user) cell(column string) fyne.Position {
	return fyne.NewPos(u.spot(column).X, u.spot("1").Y)
}

func TestOpenStageAndListThenSolveAndStep(t *testing.T) {
	u := userWithCats(t)
	u.press("Solve")
	u.sees("140 points", "Proven: no play that clears the stage scores more")
	u.idle()
	u.keys(fyne.KeyRight)
	u.sees("Move 1 of 2    +20, total 20")
	u.press("Next")
	u.sees("Move 2 of 2    +120, total 140")
	u.has(catStage + "play:\n1 2 こ\n1 3 ま\n")

	u.restart()
	u.sees("Move 2 of 2    +120, total 140", "cats.txt, 5 words", "Proven")
}

func TestPlayByHand(t *testing.T) {
	u := userWithCats(t)
	u.press("Play")
	u.click(u.cell("3"))
	u.types("ma")
	u.sees("row 1, column 3: ま makes no word there")
	u.drag(u.spot("ま"), u.cell("2"))
	u.sees("Your play: 20 points", "ねま")
	u.click(u.cell("3"))
	u.click(u.spot("こ"))
	u.sees("Your play: 40 points", "(cleared)")
	u.keys(fyne.KeyBackspace)
	u.has(catStage + "play:\n1 2 ま\n")
}

func TestDrawAStage(t *testing.T) {
	u := userWithCats(t)
	u.menu("Clear")
	u.sees("the board needs at least one letter")
	u.choose("2")
	u.press("Letter")
	u.types("neko#.*")
	u.fill("romaji or kana", "kyan")
	u.choose("Make chains")
	u.fill("1", "2")
	u.has("rack: きやん\ngoal: chain 3 2\nboard:\nねこ#\n.*.\n")

	u.fill("romaji or kana", "ka1")
	u.sees(`Rack: character 2: "1" is not one of the game's letters`, "か1")
}

func TestBadFilesLeaveTheTabAsItWas(t *testing.T) {
	u := userWithCats(t)
	for message, stage := range map[string]string{
		"bad.txt: line 5: this row has 2 cells, but the first has 3": catStage + "..\n",
		"the board has 10 rows; the most is 9":                       catStage + strings.Repeat("...\n", 9),
		`line 4, character 2: "x" is not a cell`:                     strings.Replace(catStage, "..", "x.", 1),
	} {
		u.open("bad.txt", stage)
		u.sees(message)
		u.has(catStage)
	}
	u.menu("Dictionary")
	for message, list := range map[string]string{
		"the word list is empty":  "",
		"this is not a text file": "\x7fELF\x00\x01\x00\x00\x02",
	} {
		u.open("bad.dic", list)
		u.sees("bad.dic: "+message, "cats.txt, 5 words")
	}
}

// searching starts a search that only the user can end.
func searching(t *testing.T) *user {
	u := newUser(t)
	u.paste(wideStage)
	u.choose("No limit")
	u.press("Solve")
	u.sees("not proven", "Stop (Esc)")
	return u
}

func TestEscapeKeepsTheBestSoFar(t *testing.T) {
	u := searching(t)
	u.menu("Dice Columbus' Egg")
	u.press("Show the best")
	u.sees("Proven: no table leaves fewer")
	u.menu("Mojipittan")
	u.sees("Stop (Esc)")
	u.keys(fyne.KeyEscape)
	u.idle()
	u.sees("not proven", "Standard")
	u.seesNo("Stop (Esc)")
}

func TestAnswerGoesWithItsStageAndList(t *testing.T) {
	u := searching(t)
	u.press("Draw")
	u.types("#")
	for len(u.posted) > 0 {
		(<-u.posted)()
	}
	u.seesNo("not proven", "Stop (Esc)")
	u.menu("Undo")
	u.sees("not proven")

	u.paste(catWords)
	u.sees("5 words")
	u.menu("Mojipittan")
	u.seesNo("not proven")
}

func TestCommentsSurviveDrawing(t *testing.T) {
	u := userWithCats(t)
	const mine = "// 日曜の例会\nrack: まこ\ngoal: none\nboard:\nね.. // 一段だけ\n"
	u.open("mine.txt", mine)
	u.sees("Goal: none")
	u.types("i")
	u.paste("// 最善\n1 2 ま")
	u.idle()
	u.restart()
	u.has("// 日曜の例会\nrack: まこ\ngoal: none\nboard:\nい.. // 一段だけ\nplay:\n// 最善\n1 2 ま\n")
}
