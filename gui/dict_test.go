package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/parts"
)

const queryEntry = "Start of a word"

// lists waits until these are the words in view.
func (u *user) lists(words ...string) {
	u.t.Helper()
	want := strings.Join(words, " ")
	u.until(want, func() bool { return strings.Join(strings.Fields(u.w.page().Text()), " ") == want })
}

func TestSearchTheDictionary(t *testing.T) {
	u := userWithCats(t)
	u.menu("Dictionary")
	u.types("ne")
	u.sees("| 3 words |", "ネコ")
	u.seesNo("まこ")
	u.fill(queryEntry, "?ma")
	u.lists("こま", "ねま")
	u.menu("Clear")
	u.fill("Only words of these letters", "kone")
	u.lists("ねこ")
	u.types("?")
	u.choose("By chain value")
	u.lists("ねこま", "こま", "ねこ", "ねま", "まこ")
	u.pickRow(0)
	u.sees("Holds 3 words: ねこ  ねこま  こま")
	find(u, "the list", func(*parts.List) bool { return true }).TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	u.sees("Holds 1 word: まこ")

	u.choose("IPADIC")
	u.sees("IPADIC, 145,110 words")
	u.menu("Undo")
	u.sees("cats.txt, 5 words")
}

func TestAddBanAndExport(t *testing.T) {
	u := userWithCats(t)
	u.menu("Dictionary")
	u.types("inu")
	u.sees("Not in the list")
	u.press("Add…")
	u.fill("optional", "=犬")
	u.press("Keep this word")
	u.sees("cats.txt [1 added, 0 banned], 6 words", "いぬ  ＋added", "=犬")
	u.fill(queryEntry, "neko")
	u.lists("ねこ", "ねこま")
	u.press("Ban")
	u.lists("ねこま")

	// The corrections lie on whichever list is opened.
	u.restart()
	u.paste("ねこ\nさる\n")
	u.menu("Clear")
	u.lists("いぬ", "さる")
	u.choose("My additions")
	u.lists("いぬ")
	u.chosen = u.write("mine.csv", "")
	u.press("Export as CSV…")
	u.sees("Saved")
	if got := u.read(u.chosen); !strings.Contains(got, "いぬ,'=犬") {
		t.Errorf("exported %q", got)
	}
	u.choose("My bans")
	u.lists("ねこ")
	u.pickRow(0)
	u.press("Remove my change")
	u.choose("All words")
	u.lists("いぬ", "さる", "ねこ")
}

func TestUndoInOneTabLeavesTheOthersCorrections(t *testing.T) {
	u := userWithCats(t)
	ban := func(romaji string) {
		u.press("Pin or ban…")
		u.fill("romaji or kana", romaji)
		u.press("Ban")
		u.press("Close")
	}
	ban("neko")
	u.menu("Dictionary")
	u.types("mako")
	u.press("Ban")
	u.menu("Clear")
	u.menu("Mojipittan")
	u.menu("Undo")
	ban("nema")
	u.restart()
	u.menu("Dictionary")
	u.lists("こま", "ねこ", "ねこま")
}

func TestLayersAndTheImportReport(t *testing.T) {
	u := userWithCats(t)
	u.menu("Dictionary")
	const bans = "ねこ\nネコ\n猫\nまこ\n"
	u.press("Layers…")
	u.chosen = u.write("no.txt", bans)
	u.press("Ban words from a file…")
	u.press("Import")
	u.lists("こま", "ねこま", "ねま")
	if got := u.read(u.chosen); got != bans {
		t.Errorf("the file now holds %q", got)
	}

	u.restart()
	u.sees("cats.txt - no.txt, 3 words")
	u.press("Layers…")
	u.press("Import report (1 skipped)")
	u.sees("2 kept, 1 merged, 1 skipped", `line 3: "猫"`)
	u.choose("Merged with an earlier entry (1)")
	u.sees(`line 2: "ネコ" is merged with "ねこ" of line 1`)
	u.press("Close")
	u.press("Layers…")
	u.press("Remove")
	u.sees("cats.txt, 5 words")
}

func TestListsOfEveryShapeFindTheDictionaryTab(t *testing.T) {
	for _, list := range []string{
		"番号,表記,読み\n1,猫,ねこ\n2,犬,いぬ\n",
		"1. ねこ\n2. いぬ\n",
		"# 2026-01-01 12:00:00\nねこ\nいぬ\n",
		"1\t1\tねこ\n2\t1\tいぬ\n",
		`[{"reading": "ねこ", "id": 123456789}, {"reading": "いぬ"}]`,
		"!Microsoft IME Dictionary Tool\nねこ\t猫\t名詞\nいぬ\t犬\t名詞\n",
		"猫,1285,1285,5543,名詞,一般,*,*,*,*,猫,ネコ,ネコ\n犬,1285,1285,5543,名詞,一般,*,*,*,*,犬,イヌ,イヌ\n",
		"ねこ /猫/\nいぬ /犬/\n",
		"・ねこ（猫）\n・いぬ（犬）\n",
	} {
		u := newUser(t)
		u.paste(list)
		if u.w.session().Name != "dict" {
			t.Errorf("%q went to the %s tab", list, u.w.session().Name)
		} else {
			u.lists("いぬ", "ねこ")
		}
	}
}

func TestPreviewAsksForTheColumnAndRemembersIt(t *testing.T) {
	u := userWithCats(t)
	path := u.open("homes.csv", "いきもの,すみか\nくじら,うみ\nわし,そら\n")
	u.sees("Preview: homes.csv", "not clear which part", "くじら")
	u.seesNo("--column")
	u.keys(fyne.KeyReturn)
	u.sees("not clear which part")
	u.choose("Column 2")
	u.sees("3 kept, 0 passed over", "2 ▶ Reading")
	u.keys(fyne.KeyReturn)
	u.lists("うみ", "すみか", "そら")

	u.restart()
	u.lists("うみ", "すみか", "そら")
	u.choose("IPADIC")
	u.chosen = path
	u.menu("Open…")
	u.sees("3 kept, 0 passed over")
	u.press("Cancel")
	u.sees("IPADIC, 145,110 words")
}

func TestListOpenedFromMojipittanStaysInThatTab(t *testing.T) {
	u := userWithCats(t)
	u.chosen = u.write("sea.txt", "うみ\nそら\n")
	u.press("Word list…")
	u.press("Import")
	u.sees("sea.txt, 2 words", "Goal: fill every cell")
}

func TestPreviewTakesAnEncodingAndWarns(t *testing.T) {
	u := newUser(t)
	u.open("old.txt", "うみ\nそら\n海\n空\nや\xff\n")
	u.sees("line 5: some bytes here are not valid UTF-8")
	u.seesNo("--encoding")
	u.choose("UTF-8")
	u.sees("3 of 5 entries were passed over", "could not be decoded")
	u.press("Import")
	u.lists("うみ", "そら")
	u.restart()
	u.sees("old.txt, 2 words", "3 of 5 entries were passed over")
}

func TestSearchByMeaningShowsEverySpelling(t *testing.T) {
	u := newUser(t)
	u.paste("箸 [はし] /chopsticks/\n橋 [はし] /bridge/(P)/\n吊り橋 [つりばし] /rope bridge/\n海 [うみ] /sea/\n")
	u.sees("橋・箸")
	u.fill("猫, or cat", "bridge")
	u.lists("はし", "つりばし")
	u.choose("Longest first")
	u.lists("つりばし", "はし")
	u.menu("Clear")
	u.fill(queryEntry, "箸")
	u.sees("箸・橋", "chopsticks")
}

func TestEachEditionKeepsItsOwnWords(t *testing.T) {
	u := userWithCats(t)
	u.menu("Dictionary")
	u.types("mako")
	u.press("Ban")
	u.menu("Clear")
	u.choose("Another…")
	u.types("Wii")
	u.press("Use this name")
	u.sees("cats.txt [Wii], 5 words")
	u.press("Layers…")
	u.chosen = u.write("wii.json", `[{"reading":"うみ","notation":"海","meaning":"sea"},{"reading":"まこ"}]`)
	u.press("Take a file for the whole list…")
	u.press("Import")
	u.sees("Taken for all the words of Wii")
	u.restart()
	u.choose("Confirmed words")
	u.lists("うみ", "まこ")
	u.choose("PS2")
	u.sees("cats.txt [0 added, 1 banned], 4 words")
}

func TestNewWorkHasTheStandardListAndOldWorkKeepsIPADIC(t *testing.T) {
	u := newUser(t)
	u.paste(catStage)
	u.sees("Standard, ")
	u.restart()
	u.sees("Standard, ")

	// Release 1.0.0 saved nothing for a Dictionary tab that was never changed.
	u.close()
	u.must(os.Remove(filepath.Join(u.folder, "dict.json")))
	u.start()
	u.sees("IPADIC, ")
}

func TestDamagedCopyOfAListIsReportedInEitherTab(t *testing.T) {
	u := userWithCats(t)
	u.close()
	copies, _ := filepath.Glob(filepath.Join(u.folder, "copies", "*"))
	u.must(os.Truncate(copies[0], 10))
	u.start()
	u.sees("cats.txt is not in use", "is damaged")
	u.press("Close")
	u.menu("Dictionary")
	u.sees("cats.txt is not in use", "Standard, ")
}

func TestLineOfWordsIsPastedIntoTheEntry(t *testing.T) {
	u := userWithCats(t)
	u.fill("romaji or kana", "ma")
	u.paste("ねこ、いぬ")
	u.paste("さる\nとり")
	u.has(strings.Replace(catStage, "まこ", "まねこいぬさるとり", 1))
}

func TestSearchNamesItsFileAndEndsWithANewList(t *testing.T) {
	u := userWithCats(t)
	u.menu("Dictionary")
	u.fill(queryEntry, "neko")
	if _, name, _ := u.w.proposeName(u.w.page()); name != "PS2 ねこ" {
		t.Errorf("the proposed name is %q", name)
	}
	u.paste("うみ\nそら\nやま\n")
	u.lists("うみ", "そら", "やま")
}
