package main

import (
	"strings"
	"unicode"
)

// countCompounds notes for each entry of EDICT with kanji how many others start with
// its spelling and reading. Neither source has frequencies, and IPADIC's costs put 生み
// before 海 and 加味 before 紙; the everyday word is the one that has the compounds. It counts the
// readings of each spelling too.
func countCompounds(words map[string]*word) {
	type spelled struct {
		*entry
		reading string
	}
	bySpelling := map[string][]spelled{}
	for reading, w := range words {
		for i, e := range w.edict {
			if strings.ContainsFunc(e.spelling, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
				bySpelling[e.spelling] = append(bySpelling[e.spelling], spelled{&w.edict[i], reading})
			}
		}
	}
	for spelling, compounds := range bySpelling {
		for _, compound := range compounds {
			compound.readings = len(compounds)
			for cut := range spelling {
				for _, head := range bySpelling[spelling[:cut]] {
					if strings.HasPrefix(compound.reading, head.reading) {
						head.compounds++
					}
				}
			}
		}
	}
}
