package dict_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"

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

func TestFormats(t *testing.T) {
	type skip struct {
		line  int
		cause dict.Cause
	}
	for _, c := range []struct {
		name, text string
		format     dict.Format
		words      string
		skips      []skip
	}{
		{
			"plain", "# pets\nネコ\n\n　いぬ \nねこ\nあ\nああああああああああ\ncat\n", dict.List,
			"いぬ=いぬ ねこ=ネコ", []skip{{6, dict.TooShort}, {7, dict.TooLong}, {8, dict.BadLetter}},
		},
		{"columns", "ことば\t言葉\n\"いぬ\",\"dog, hound\"\n,,\n", dict.List, "いぬ=いぬ ことば=ことば", nil},
		{
			"reading second", "表記,よみ\n猫,ねこ\n犬,いぬ\nパン,ぱん\n鳥\n", dict.List,
			"いぬ=いぬ ねこ=ねこ ぱん=ぱん", []skip{{1, dict.Heading}, {5, dict.Malformed}},
		},
		{
			"ipadic", "走る,1,1,9,動詞,自立,*,*,五段,基本形,走る,ハシル,ハシル\n" +
				"走ら,1,1,9,動詞,自立,*,*,五段,未然形,走る,ハシラ,ハシラ\n" +
				"京,2,2,-9,名詞,固有名詞,*,*,*,*,京,キョウ,キョー\n" +
				"δ,4,4,9,記号,一般,*,*,*,*,δ,デルタ,デルタ\n", dict.IPADIC,
			"きよう=京 はしる=走る", []skip{{2, dict.Inflected}, {4, dict.Symbol}},
		},
		{
			"edict", "猫 [ねこ] /(n) cat/\nパン /(n) bread/\n明日(P);翌 [あした(P);あす] /tomorrow/\nうし\n", dict.EDICT,
			"あした=明日 あす=明日 ねこ=猫 ぱん=パン", []skip{{4, dict.Malformed}},
		},
		{
			"skk", ";; okuri-ari\nはしr /走/\nねこ /猫;cat/根子/\n", dict.SKK,
			"ねこ=猫", []skip{{2, dict.BadLetter}},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			saved, err := japanese.EUCJP.NewEncoder().String(c.text)
			if err != nil {
				t.Fatal(err)
			}
			d := read(t, saved)
			var words []string
			for i := range d.Len() {
				words = append(words, d.Word(i)+"="+d.Spelling(i))
			}
			var skips []skip
			for _, s := range d.FirstSkipped() {
				skips = append(skips, skip{s.Line, s.Cause})
			}
			if got := strings.Join(words, " "); got != c.words || d.Format() != c.format || d.Encoding() != "EUC-JP" {
				t.Errorf("got %s as %s in %s", got, d.Format(), d.Encoding())
			}
			if !slices.Equal(skips, c.skips) || d.Skipped() != len(c.skips) {
				t.Errorf("skipped %v, want %v", skips, c.skips)
			}
		})
	}
}

func TestDamagedLineIsSkipped(t *testing.T) {
	d := read(t, "ねこ\nい\xe3\x81\nさる\n")
	if skips := d.FirstSkipped(); d.Len() != 2 || len(skips) != 1 || skips[0].Line != 2 || skips[0].Cause != dict.Damaged {
		t.Errorf("%d words, skipped %v", d.Len(), skips)
	}
}

func TestRefusedLists(t *testing.T) {
	for text, want := range map[string]dict.Cause{
		"":                        dict.Empty,
		"# nothing yet\n\n":       dict.Empty,
		"cat\ndog\n":              dict.NoWords,
		"\x7fELF\x02\x01\x00\x00": dict.Binary,
		"[\n\"ねこ\",\n\"いぬ\"\n]":   dict.UnknownFormat,
		"<JMdict>\nねこ\n</JMdict>": dict.UnknownFormat,
	} {
		_, err := dict.Read(strings.NewReader(text), "test")
		if got, ok := errors.AsType[*dict.Error](err); !ok || got.Cause != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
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
	if got, ok := errors.AsType[*dict.Error](err); !ok || *got != (dict.Error{Cause: dict.BadLetter, Column: 3, Text: "x"}) {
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

func BenchmarkRead200k(b *testing.B) {
	list := randomList(dict.Letters, 200_000)
	for b.Loop() {
		read(b, list)
	}
}

func BenchmarkSearch200k(b *testing.B) {
	d := read(b, randomList(dict.Letters, 200_000))
	for b.Loop() {
		if _, err := d.Search("*ん?*"); err != nil {
			b.Fatal(err)
		}
	}
}
