package gui

import (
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
	u.tick("By chain value")
	u.lists("ねこま", "こま", "ねこ", "ねま", "まこ")
	u.pickRow(0)
	u.sees("Holds 3 words: ねこ  ねこま  こま")
	find(u, "the list", func(*parts.List) bool { return true }).TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	u.sees("Holds 1 word: まこ")

	u.press("Use the built-in list")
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
	u.sees("cats.txt [+1 −0], 6 words", "いぬ  =犬  ＋added")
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
		if u.paste(list); u.w.session().Name != "dict" {
			t.Errorf("%q went to the %s tab", list, u.w.session().Name)
		} else {
			u.lists("いぬ", "ねこ")
		}
	}
}

func TestLineOfWordsIsPastedIntoTheEntry(t *testing.T) {
	u := userWithCats(t)
	u.fill("romaji or kana", "ma")
	u.paste("ねこ、いぬ")
	u.paste("さる\nとり")
	u.has(strings.Replace(catStage, "まこ", "まねこいぬさるとり", 1))
}
