package dict_test

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kaiseki/dict"
)

func read(t testing.TB, text string) *dict.Dictionary {
	t.Helper()
	d, err := dict.Read(strings.NewReader(text), "test")
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func randomText(r *rand.Rand, alphabet string, length int) string {
	letters := []rune(alphabet)
	text := make([]rune, length)
	for i := range text {
		text[i] = letters[r.IntN(len(letters))]
	}
	return string(text)
}

func randomList(alphabet string, words int) string {
	r := rand.New(rand.NewPCG(1, 2))
	var list strings.Builder
	for range words {
		list.WriteString(randomText(r, alphabet, 2+r.IntN(8)) + "\n")
	}
	return list.String()
}

func TestLetters(t *testing.T) {
	letters := []rune(dict.Letters)
	if len(letters) != 72 || !slices.IsSorted(letters) || dict.Fold(dict.Letters) != dict.Letters {
		t.Errorf("want 72 sorted, folded letters; got %d", len(letters))
	}
	for r := 'ァ'; r <= 'ヶ'; r++ {
		if folded := []rune(dict.Fold(string(r))); len(folded) != 1 || !dict.IsLetter(folded[0]) {
			t.Errorf("%c folds to %q", r, string(folded))
		}
	}
}

func TestFold(t *testing.T) {
	for text, want := range map[string]string{
		"もじぴったん": "もじぴつたん", "コーヒー": "こーひー", "ｷﾞｮｳｻﾞ": "ぎようざ",
		"か゛は゜": "がぱ", "か\u3099": "が", "ゐヱ": "いえ", "ヵヶヮ": "かけわ",
		"ヴァヴィヴヴェヴォ": "ばびぶべぼ", "う゛ぁ": "ば", "ヴア": "ぶあ", "ヴュ": "ぶゆ",
		"猫Ａ": "猫A",
	} {
		if got := dict.Fold(text); got != want {
			t.Errorf("Fold(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestSearchAgreesWithRegexp(t *testing.T) {
	d := read(t, randomList("あんー", 2000))
	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		pattern := randomText(r, "アんー?？*＊", r.IntN(12))
		oracle := regexp.MustCompile("^" + strings.NewReplacer("?", ".", "*", ".*").Replace(dict.Fold(pattern)) + "$")
		var want []int
		for i := range d.Len() {
			if oracle.MatchString(d.Word(i)) {
				want = append(want, i)
			}
		}
		if got, err := d.Search(pattern); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%q: %d words and %v, want %d", pattern, len(got), err, len(want))
		}
	}
	if got, err := d.Search(strings.Repeat("?", 18)); got != nil || err != nil {
		t.Errorf("a pattern longer than any word gives %v, %v", got, err)
	}
	_, err := d.Search("あ?x")
	got, ok := errors.AsType[*dict.Error](err)
	if !ok || *got != (dict.Error{Cause: dict.BadLetter, Column: 3, Text: "x"}) {
		t.Errorf("a bad letter gives %v", err)
	}
}

func TestBuiltin(t *testing.T) {
	d := dict.Builtin()
	total := 0
	for n := range 12 {
		total += d.CountOfLength(n)
	}
	if d.Len() < 140_000 || total != d.Len() {
		t.Errorf("%d words, %d by length", d.Len(), total)
	}
	for i := 1; i < d.Len(); i++ {
		if d.Word(i-1) >= d.Word(i) || d.Spelling(i) == "" {
			t.Fatalf("%s is out of order or has no spelling", d.Word(i))
		}
	}
	for word, want := range map[string]bool{"ねこ": true, "トウキョウ": true, "たべる": true, "たべれば": false, "ね": false} {
		if d.Contains(word) != want {
			t.Errorf("Contains(%s) is not %t", word, want)
		}
	}
}

func TestListsFoldAsParseWordDoes(t *testing.T) {
	for r := rune(0x3000); r < 0x3200; r++ {
		for _, text := range []string{"ヴ" + string(r), "カ" + string(r)} {
			want, err := dict.ParseWord(text)
			d := dict.New("test", []dict.Entry{{Word: text}})
			if (d.Len() == 1) != (err == nil) || err == nil && d.Word(0) != want {
				t.Errorf("%s gives %q, want %q", text, show(d), want)
			}
		}
	}
}

func TestLongListIsSortedAndKeepsTheFirstSpelling(t *testing.T) {
	var entries []dict.Entry
	first := map[string]string{}
	for i, word := range strings.Fields(randomList("あんー", 20_000) + strings.Repeat("ねこ\n", 100)) {
		spelling := "字" + strconv.Itoa(i)
		entries = append(entries, dict.Entry{Word: word, Spelling: spelling})
		first[word] = cmp.Or(first[word], spelling)
	}
	d, words := dict.New("test", entries), slices.Sorted(maps.Keys(first))
	if d.Len() != len(words) {
		t.Fatalf("%d words, want %d", d.Len(), len(words))
	}
	for i, word := range words {
		if e := d.Entry(i); e.Word != word || e.Spelling != first[word] {
			t.Fatalf("word %d is %v, want %s as %s", i, e, word, first[word])
		}
	}
}
