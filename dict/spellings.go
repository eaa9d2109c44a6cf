package dict

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Entries returns all the spellings of word number i, each with its meaning. The first is
// Entry(i), and the commoner come first where the list tells them.
func (d *Dictionary) Entries(i int) []Entry {
	const most = 500
	entries := []Entry{d.Entry(i)}
	all := d.allHomophones()
	first, _ := slices.BinarySearchFunc(all, d.keys[i], func(h homophone, k key) int { return cmp.Compare(h.key, k) })
	for _, h := range all[first:min(first+most, len(all))] {
		if h.key != d.keys[i] {
			break
		}
		if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Spelling == h.spelling }) {
			entries = append(entries, Entry{entries[0].Word, h.spelling, h.meaning})
		}
	}
	return entries
}

func (d *Dictionary) allHomophones() []homophone {
	if d.homophones == nil {
		return nil
	}
	return d.homophones()
}

// How well an entry answers a search for text, the best first.
const (
	isSpelling = iota
	isGloss
	inSpelling
	wordOfMeaning
	inMeaning
	noMatch
)

// SearchText returns those of words that have text in any of their spellings or meanings,
// whatever its case. The closest matches come first, and equals keep their order. Text with
// ? or * is a pattern for a whole spelling.
func (d *Dictionary) SearchText(words []int, text string) []int {
	q := newTextQuery(text)
	homophoneMatch := map[key]int{}
	for _, h := range d.allHomophones() {
		match := q.match(h.spelling, h.meaning)
		if best, found := homophoneMatch[h.key]; match < noMatch && (!found || match < best) {
			homophoneMatch[h.key] = match
		}
	}
	var byMatch [noMatch + 1][]int
	for _, i := range words {
		e := d.Entry(i)
		match := q.match(e.Spelling, e.Meaning)
		if other, found := homophoneMatch[d.keys[i]]; found {
			match = min(match, other)
		}
		byMatch[match] = append(byMatch[match], i)
	}
	return slices.Concat(byMatch[:noMatch]...)
}

// EntriesWith is Entries, with those that SearchText would find first.
func (d *Dictionary) EntriesWith(i int, text string) []Entry {
	entries := d.Entries(i)
	if text != "" && len(entries) > 1 {
		q := newTextQuery(text)
		slices.SortStableFunc(entries, func(a, b Entry) int {
			return q.match(a.Spelling, a.Meaning) - q.match(b.Spelling, b.Meaning)
		})
	}
	return entries
}

type textQuery struct {
	text    string         // in lower case
	pattern *regexp.Regexp // if it has wildcards
}

func newTextQuery(text string) textQuery {
	q := textQuery{text: strings.ToLower(norm.NFKC.String(strings.ToValidUTF8(visible(text), "")))}
	if strings.ContainsAny(q.text, "?*") {
		wildcards := strings.NewReplacer(`\?`, ".", `\*`, ".*")
		q.pattern, _ = regexp.Compile("^" + wildcards.Replace(regexp.QuoteMeta(q.text)) + "$") // only a huge one fails
	}
	return q
}

func (q textQuery) match(spelling, meaning string) int {
	if q.pattern != nil {
		if q.pattern.MatchString(spelling) {
			return isSpelling
		}
		return noMatch
	}
	spelling, meaning = strings.ToLower(spelling), strings.ToLower(meaning)
	if spelling == q.text {
		return isSpelling
	}
	best := noMatch
	if strings.Contains(spelling, q.text) {
		best = inSpelling
	}
	if !strings.Contains(meaning, q.text) {
		return best
	}
	for gloss := range strings.SplitSeq(meaning, ";") {
		isPunctuation := func(r rune) bool { return strings.ContainsRune(" ,.()", r) }
		words := " " + strings.Join(strings.FieldsFunc(gloss, isPunctuation), " ") + " "
		switch {
		case strings.TrimSpace(bracketedRemark.ReplaceAllString(gloss, "")) == q.text:
			return isGloss
		case strings.Contains(words, " "+q.text+" "):
			best = min(best, wordOfMeaning)
		}
	}
	return min(best, inMeaning)
}

var bracketedRemark = regexp.MustCompile(`\([^)]*\)`)
