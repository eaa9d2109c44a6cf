package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"

	"kaiseki/dict"
)

// A word is all that the sources have for one folded reading.
type word struct {
	length        int
	ipadic, edict []entry // the commonest first
}

type entry struct {
	spelling, meaning string
	tags              []string // EDICT's, or IPADIC's part of speech and its two subdivisions
	cost              int      // in IPADIC, the lower the commoner
	compounds         int
	readings          int // of its spelling, if that has kanji
	line              string
}

func (e entry) has(tags ...string) bool {
	return slices.ContainsFunc(tags, func(tag string) bool { return slices.Contains(e.tags, tag) })
}

// Each of these costs is above any in IPADIC and the ones after it.
const (
	properNounCost = 1 << 20
	notNounCost    = 1 << 19
	irregularCost  = 1 << 18
	uncommonCost   = 1 << 17
	unknownCost    = 1 << 16
)

// entries returns EDICT's, the commonest noun first by its tags, compounds and cost, and then
// IPADIC's. That has no meanings, so its part of speech stands for one.
func (w *word) entries() []entry {
	all := slices.Clone(w.edict)
	for i := range all {
		all[i].cost = w.costOf(all[i])
	}
	slices.SortStableFunc(all, func(a, b entry) int {
		return cmp.Or(a.cost/uncommonCost-b.cost/uncommonCost, b.compounds-a.compounds, a.cost-b.cost)
	})
	for _, e := range w.ipadic {
		switch {
		case e.has("固有名詞"):
			e.meaning = "(name)"
		case e.has("名詞"):
			e.meaning = "(noun)"
		default:
			e.meaning = "(not a noun)"
		}
		all = append(all, e)
	}
	return slices.DeleteFunc(all, func(e entry) bool { return e.meaning == "" })
}

// costOf ranks an entry of EDICT by its tags, and then by its cost in IPADIC.
func (w *word) costOf(e entry) int {
	cost := unknownCost
	if i := slices.IndexFunc(w.ipadic, func(other entry) bool { return other.spelling == e.spelling }); i >= 0 {
		cost = min(cost, w.ipadic[i].cost)
	}
	if !e.has("n") {
		cost += notNounCost
	}
	if e.has("ok", "ik", "oK", "iK", "io") {
		cost += irregularCost
	}
	if !e.has("P") {
		cost += uncommonCost
	}
	return cost
}

func readSources(ipadicFolder, edictFile string) (map[string]*word, error) {
	words := map[string]*word{}
	// find returns a word to throw away for a reading that the game cannot spell.
	find := func(reading string) *word {
		folded, err := dict.ParseWord(reading)
		if err != nil {
			return &word{}
		}
		if words[folded] == nil {
			words[folded] = &word{length: utf8.RuneCountInString(folded)}
		}
		return words[folded]
	}
	paths, _ := filepath.Glob(filepath.Join(ipadicFolder, "*.csv"))
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s holds no CSV file", ipadicFolder)
	}
	for _, path := range paths {
		if err := eachLine(path, func(line string) error { return addIPADIC(line, find) }); err != nil {
			return nil, err
		}
	}
	for _, w := range words {
		slices.SortFunc(w.ipadic, func(a, b entry) int { return cmp.Or(a.cost-b.cost, strings.Compare(a.line, b.line)) })
	}
	err := eachLine(edictFile, func(line string) error { return addEDICT(line, find) })
	countCompounds(words)
	return words, err
}

// eachLine reads a file in EUC-JP.
func eachLine(path string, add func(line string) error) error {
	data, err := os.ReadFile(path)
	if err == nil {
		data, err = japanese.EUCJP.NewDecoder().Bytes(data)
	}
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(data)) {
		if err := add(strings.TrimRight(line, "\r\n")); err != nil {
			return fmt.Errorf("%s: %q: %w", path, line, err)
		}
	}
	return nil
}

func addIPADIC(line string, find func(string) *word) error {
	const spelling, cost, class, form, reading = 0, 3, 4, 9, 11
	fields := strings.Split(line, ",")
	if len(fields) <= reading {
		return fmt.Errorf("%d columns", len(fields))
	}
	if fields[class] == "記号" || fields[form] != "*" && fields[form] != "基本形" {
		return nil
	}
	n, err := strconv.Atoi(fields[cost])
	e := entry{spelling: fields[spelling], tags: fields[class : class+3], cost: n, line: line}
	if e.has("固有名詞") {
		e.cost += properNounCost
	}
	w := find(fields[reading])
	w.ipadic = append(w.ipadic, e)
	return err
}

var (
	edictLine = regexp.MustCompile(`^(\S+) (?:\[(\S+)\] )?/(.*)$`)
	// edictTags are the words in brackets at the start of a gloss.
	edictTags = regexp.MustCompile(`(?:^|/)((?:\([\w,:-]+\) ?)+)`)
	aside     = regexp.MustCompile(` ?\([^()]*\)`)
)

func addEDICT(line string, find func(string) *word) error {
	parts := edictLine.FindStringSubmatch(line)
	if parts == nil {
		return fmt.Errorf("no spelling and gloss in %d bytes", len(line))
	}
	e := entry{spelling: parts[1], meaning: shortMeaning(parts[3])}
	for _, tags := range edictTags.FindAllStringSubmatch(parts[3], -1) {
		e.tags = append(e.tags, strings.FieldsFunc(tags[1], func(r rune) bool { return strings.ContainsRune("(), ", r) })...)
	}
	w := find(cmp.Or(parts[2], parts[1]))
	w.edict = append(w.edict, e)
	return nil
}

// shortMeaning returns the first gloss with no brackets, cut at a word if it is long.
func shortMeaning(glosses string) string {
	const longest = 48
	bare := glosses
	for aside.MatchString(bare) {
		bare = aside.ReplaceAllString(bare, "")
	}
	if strings.Trim(bare, " /") == "" {
		bare = edictTags.ReplaceAllString(glosses, "") // all that it says is in brackets
	}
	gloss, _, _ := strings.Cut(strings.TrimLeft(bare, " /"), "/")
	if len(gloss) <= longest {
		return gloss
	}
	if end := strings.LastIndex(gloss[:longest], " "); end > 0 {
		return strings.TrimRight(gloss[:end], ",;") + "…"
	}
	return gloss
}
