package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kaiseki/dict"
)

// leastPercent leaves out the words that are too doubtful to be worth a place.
const leastPercent = 20

// A class is words that are alike in part of speech, commonness, script and sources.
type class struct {
	name  string
	holds func(*word) bool
	// The chances, in percent, at 2, 4 and 8 letters. They are the rounded shares of the class
	// that are in 豚辞書, a list of nouns for word puzzles which stands in for the game's. That
	// has no word of 9 letters, so there the line from 4 to 8 goes on.
	at2, at4, at8 int
}

func (c *class) percent(length int) int {
	if length < 4 {
		return c.at2 + (c.at4-c.at2)*(length-2)/2
	}
	return c.at4 + (c.at8-c.at4)*(length-4)/4
}

// classes are tried in order. A word in none, such as a verb, is left out.
var classes = []class{
	{"common noun in both", func(w *word) bool { return w.anyNoun(isCommon) && w.inIPADIC() }, 99, 99, 99},
	{"common noun", func(w *word) bool { return w.anyNoun(isCommon) }, 88, 90, 88},
	{"loanword in both", func(w *word) bool { return w.allNouns(isLoanword) && w.inIPADIC() }, 86, 92, 78},
	{"noun in both", func(w *word) bool { return w.isNoun() && w.inIPADIC() }, 95, 98, 91},
	{"noun only to IPADIC", func(w *word) bool { return w.inIPADIC() && len(w.edict) > 0 }, 78, 88, 85},
	{"noun in IPADIC alone", (*word).inIPADIC, 62, 72, 32},
	{"noun that IPADIC has as a name", func(w *word) bool { return w.isNoun() && len(w.ipadic) > 0 }, 65, 77, 82},
	{"slang or computing", func(w *word) bool { return w.allNouns(isJargon) }, 21, 21, 13},
	{"loanword", func(w *word) bool { return w.allNouns(isLoanword) }, 43, 37, 30},
	{"technical or obscure", func(w *word) bool { return w.allNouns(isObscure) }, 48, 43, 32},
	{"noun partly in katakana", func(w *word) bool { return w.allNouns(isMixed) }, 52, 45, 35},
	{"several nouns", (*word).hasSeveralNouns, 75, 85, 87},
	{"noun of up to three kanji", func(w *word) bool { return w.anyNoun(isShortKanji) }, 52, 66, 64},
	{"other noun", (*word).isNoun, 48, 58, 52},
	{"adjectival noun", func(w *word) bool { return w.inEDICT("adj-na", "adj-no", "n-adv", "n-t") }, 45, 51, 40},
	{"other short word", func(w *word) bool { return w.length == 2 }, 24, 0, 0},
}

func classOf(w *word) *class {
	for i := range classes {
		if classes[i].holds(w) {
			return &classes[i]
		}
	}
	return nil
}

func (w *word) inEDICT(tags ...string) bool {
	return slices.ContainsFunc(w.edict, func(e entry) bool { return e.has(tags...) })
}

func (w *word) isNoun() bool { return w.inEDICT("n") }

func (w *word) anyNoun(is func(entry) bool) bool {
	return slices.ContainsFunc(w.edict, func(e entry) bool { return e.has("n") && is(e) })
}

func (w *word) allNouns(is func(entry) bool) bool {
	return w.isNoun() && !w.anyNoun(func(e entry) bool { return !is(e) })
}

// hasSeveralNouns reports whether the reading is that of nouns with different meanings.
func (w *word) hasSeveralNouns() bool {
	return w.anyNoun(func(a entry) bool { return w.anyNoun(func(b entry) bool { return a.meaning != b.meaning }) })
}

// inIPADIC reports whether that has the word as a plain noun.
func (w *word) inIPADIC() bool { return slices.ContainsFunc(w.ipadic, isIPADICNoun) }

func isIPADICNoun(e entry) bool {
	plain := []string{"一般", "サ変接続", "形容動詞語幹", "副詞可能", "ナイ形容詞語幹"}
	return e.tags[0] == "名詞" && slices.Contains(plain, e.tags[1])
}

func isCommon(e entry) bool { return e.has("P") }

func isJargon(e entry) bool { return e.has("comp", "sl", "m-sl", "net-sl") }

func isObscure(e entry) bool {
	return isJargon(e) || e.has("abbr", "obsc", "obs", "col", "vulg", "derog", "exp", "ik") ||
		e.has("math", "med", "chem", "ling", "food")
}

func isLoanword(e entry) bool {
	return !strings.ContainsFunc(e.spelling, func(r rune) bool { return r < 'ァ' || r > 'ー' })
}

func isShortKanji(e entry) bool {
	isKana := func(r rune) bool { return !unicode.Is(unicode.Han, r) }
	return utf8.RuneCountInString(e.spelling) <= 3 && !strings.ContainsFunc(e.spelling, isKana)
}

func isMixed(e entry) bool {
	return strings.ContainsFunc(e.spelling, func(r rune) bool { return !unicode.In(r, unicode.Han, unicode.Hiragana) })
}

// measure prints, for each class and length, the share that is in a list and the number of words.
func measure(words map[string]*word, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	other, err := dict.Read(file, path)
	if err != nil {
		return err
	}
	type group struct {
		class  *class
		length int
	}
	all, held := map[group]int{}, map[group]int{}
	for reading, w := range words {
		g := group{classOf(w), w.length}
		all[g]++
		if other.Contains(reading) {
			held[g]++
		}
	}
	for i, c := range classes {
		fmt.Printf("%-32s", c.name)
		for length := dict.MinLength; length <= dict.MaxLength; length++ {
			g := group{&classes[i], length}
			fmt.Printf("%4d%% of %-6d", 100*held[g]/max(all[g], 1), all[g])
		}
		fmt.Println()
	}
	return nil
}
