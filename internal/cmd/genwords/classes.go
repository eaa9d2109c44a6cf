package main

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// leastPercent leaves out the words that are too doubtful to be worth a place.
	leastPercent = 20
	// everydayPercent is for the common nouns of both sources, and no other word gets as
	// much. Puzzles are made of those words, so changing which they are changes every puzzle.
	everydayPercent = 99
)

// A trait is something that a word has to some degree, mostly 0 or 1. Words with the same
// traits are a class, and the sum of weight × degree is the log odds that the game counts one.
type trait struct {
	name   string
	weight float64
	degree func(*word) int
}

// The weights are fitted, with -fit, to 豚辞書: a list of nouns for word puzzles, which stands in
// for the game's. That has no word of 9 letters, so there the trend from 4 to 8 goes on.
var traits = []trait{
	// Sources.
	{"any word", -1.75, func(*word) int { return 1 }},
	{"noun in EDICT", 1.80, when((*word).isNoun)},
	{"noun in IPADIC", 2.55, when((*word).inIPADIC)},
	{"not in EDICT", -1.45, when((*word).notInEDICT)},
	{"noun in IPADIC alone", 0.79, when((*word).notInEDICT, (*word).inIPADIC)},

	// Length.
	{"letters over 4, of a noun in EDICT", -0.07, lettersOver4((*word).isNoun)},
	{"letters over 4, of a noun in IPADIC", -0.14, lettersOver4((*word).inIPADIC)},
	{"letters over 4, not in EDICT", -0.13, lettersOver4((*word).notInEDICT)},

	// Part of speech.
	{"noun that takes suru", 0.42, when(tagged("vs"))},
	{"adverbial noun", 1.04, when(tagged("n-adv", "n-t"))},
	{"adjectival noun only", 1.62, when(tagged("adj-na", "adj-no", "adj-t"), (*word).isNoNoun)},
	{"verb or adjective only", -3.24, when(ipadicHas(hasTag("動詞", "形容詞")), (*word).isNoNoun)},
	{"person's name only", 0.41, when(ipadicHas(hasTag("人名")), (*word).notInEDICT)},

	// Commonness. Counts go by their number of binary digits.
	{"marked common", 0.72, when(tagged("P"))},
	{"frequent in IPADIC", 0.92, when(ipadicHas(isFrequent))},
	{"entries in IPADIC", 0.32, func(w *word) int { return digits(len(w.ipadic)) }},
	{"further meanings", 0.41, func(w *word) int { return digits(max(0, w.meanings()-1)) }},
	{"several senses", 0.36, when(tagged("2"))},
	{"compounds that it starts", 0.42, func(w *word) int { return digits(w.mostCompounds()) }},
	{"one of several readings", -0.50, when(always(func(e entry) bool { return e.readings > 1 }))},
	{"obscure or irregular", -0.84, when(always(hasTag("obsc", "ik", "ok")))},
	{"colloquial or abbreviated", -0.65, when(always(hasTag("col", "abbr")))},
	{"slang or computing", -1.37, when(always(hasTag("sl", "m-sl", "net-sl", "comp")))},
	{"technical", -0.73, when(always(hasTag("math", "med", "anat", "ling", "food", "chem", "physics", "biol")))},

	// Script.
	{"katakana", -0.08, when(always(isLoanword))},
	{"katakana, marked common", 1.63, when(always(isLoanword), tagged("P"))},
	{"katakana, noun in IPADIC", -1.18, when(ipadicHas(isLoanword), (*word).inIPADIC)},
	{"katakana, not in EDICT", 0.37, when(ipadicHas(isLoanword), (*word).notInEDICT)},
	{"not all kanji and hiragana", -0.37, when(always(isMixed))},
	{"hiragana or one kanji", -0.50, when(always(func(e entry) bool { return isHiragana(e) || kanjiOnly(1, 1)(e) }))},
	{"noun of two or three kanji", 0.71, when(nounHas(kanjiOnly(2, 3)))},
	{"noun of four kanji", 0.39, when(nounHas(kanjiOnly(4, 4)))},
	{"up to two kanji, not in EDICT", 0.52, when(ipadicHas(kanjiOnly(1, 2)), (*word).notInEDICT)},
}

// percent returns the chance that the game counts the word.
func (w *word) percent() int {
	if nounHas(hasTag("P"))(w) && w.inIPADIC() {
		return everydayPercent
	}
	logOdds := 0.0
	for _, t := range traits {
		logOdds += t.weight * float64(t.degree(w))
	}
	return min(everydayPercent-1, int(math.Round(100*logistic(logOdds))))
}

func logistic(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

func digits(n int) int { return bits.Len(uint(n)) }

// when gives degree 1 to the words that pass every test.
func when(tests ...func(*word) bool) func(*word) int {
	return func(w *word) int {
		for _, test := range tests {
			if !test(w) {
				return 0
			}
		}
		return 1
	}
}

func lettersOver4(test func(*word) bool) func(*word) int {
	return func(w *word) int { return when(test)(w) * max(0, w.length-4) }
}

// tagged tests for an entry of EDICT with one of the tags.
func tagged(tags ...string) func(*word) bool {
	return func(w *word) bool { return slices.ContainsFunc(w.edict, hasTag(tags...)) }
}

// nounHas tests for such a noun in EDICT.
func nounHas(is func(entry) bool) func(*word) bool {
	return func(w *word) bool {
		return slices.ContainsFunc(w.edict, func(e entry) bool { return e.has("n") && is(e) })
	}
}

// always tests that EDICT has the word, and only as such entries.
func always(is func(entry) bool) func(*word) bool {
	return func(w *word) bool {
		return len(w.edict) > 0 && !slices.ContainsFunc(w.edict, func(e entry) bool { return !is(e) })
	}
}

func ipadicHas(is func(entry) bool) func(*word) bool {
	return func(w *word) bool { return slices.ContainsFunc(w.ipadic, is) }
}

func (w *word) isNoun() bool     { return tagged("n")(w) }
func (w *word) isNoNoun() bool   { return !w.isNoun() }
func (w *word) notInEDICT() bool { return len(w.edict) == 0 }

// inIPADIC reports whether that has the word as a plain noun.
func (w *word) inIPADIC() bool { return slices.ContainsFunc(w.ipadic, isIPADICNoun) }

func (w *word) meanings() int {
	distinct := map[string]bool{}
	for _, e := range w.edict {
		distinct[e.meaning] = true
	}
	return len(distinct)
}

func (w *word) mostCompounds() (n int) {
	for _, e := range w.edict {
		if e.has("n") {
			n = max(n, e.compounds)
		}
	}
	return n
}

func hasTag(tags ...string) func(entry) bool { return func(e entry) bool { return e.has(tags...) } }

func isIPADICNoun(e entry) bool {
	plain := []string{"一般", "サ変接続", "形容動詞語幹", "副詞可能", "ナイ形容詞語幹"}
	return e.tags[0] == "名詞" && slices.Contains(plain, e.tags[1])
}

// isFrequent reports whether IPADIC's cost is under that of the words that its corpus lacks.
func isFrequent(e entry) bool {
	if e.has("固有名詞") {
		return e.cost < properNounCost+7000
	}
	return e.cost < 5500
}

func isLoanword(e entry) bool {
	return !strings.ContainsFunc(e.spelling, func(r rune) bool { return r < 'ァ' || r > 'ー' })
}

func isHiragana(e entry) bool { return e.isIn(unicode.Hiragana) }

func isMixed(e entry) bool { return !e.isIn(unicode.Han, unicode.Hiragana) }

func kanjiOnly(least, most int) func(entry) bool {
	return func(e entry) bool {
		n := utf8.RuneCountInString(e.spelling)
		return n >= least && n <= most && e.isIn(unicode.Han)
	}
}

func (e entry) isIn(scripts ...*unicode.RangeTable) bool {
	return !strings.ContainsFunc(e.spelling, func(r rune) bool { return !unicode.In(r, scripts...) })
}
