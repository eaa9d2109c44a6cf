package dict_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
)

func words(d *dict.Dictionary, numbers []int) string {
	var found []string
	for _, i := range numbers {
		found = append(found, d.Word(i))
	}
	return strings.Join(found, " ")
}

func TestSpellableAgreesWithCounting(t *testing.T) {
	const alphabet = "あつんー"
	d := read(t, randomList(alphabet, 2000))
	r := rand.New(rand.NewPCG(5, 6))
	for range 100 {
		rack, unlimited := randomText(r, "アっんー？、 ", r.IntN(14)), randomText(r, alphabet, r.IntN(2))
		folded := dict.Fold(rack) + strings.Repeat(unlimited, dict.MaxLength)
		want := slices.DeleteFunc(d.All(), func(i int) bool {
			missing := 0
			for _, letter := range strings.Split(alphabet, "") {
				missing += max(0, strings.Count(d.Word(i), letter)-strings.Count(folded, letter))
			}
			return missing > strings.Count(folded, "?")
		})
		if got, err := d.Spellable(d.All(), rack, unlimited); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%q and %q: %d words and %v, want %d", rack, unlimited, len(got), err, len(want))
		}
	}
	if got, _ := d.Spellable([]int{9, 3}, strings.Repeat(alphabet, 300), ""); !slices.Equal(got, []int{9, 3}) {
		t.Errorf("a huge rack gives %v", got)
	}
	_, err := d.Spellable(nil, "あ猫", "")
	got, ok := errors.AsType[*dict.Error](err)
	if !ok || *got != (dict.Error{Cause: dict.BadLetter, Column: 2, Text: "猫"}) {
		t.Errorf("a bad letter gives %v", err)
	}
}

func TestInside(t *testing.T) {
	d := read(t, "もも\nすもも\nもの\nうち\nのう\n")
	for text, want := range map[string]string{
		"スモモ": "すもも もも", "すもももももものうち": "すもも もも もも もも もも もも もの のう うち", "も?の": "", "": "",
	} {
		if got := words(d, d.Inside(text)); got != want {
			t.Errorf("in %s: %s", text, got)
		}
	}
}

func TestChainValueAgreesWithCounting(t *testing.T) {
	base := read(t, randomList("あんー", 3000))
	base.ByChain(nil) // the layer must not inherit these values
	d := base.Layer("mine", []dict.Entry{{Word: "いあ"}}, []string{"ああ", "んー"})
	values := make([]int, d.Len())
	for i := range values {
		word := []rune(d.Word(i))
		for start := range word {
			for end := start + 1; end <= len(word); end++ {
				if d.Contains(string(word[start:end])) {
					values[i]++
				}
			}
		}
		if d.ChainValue(i) != values[i] {
			t.Fatalf("%s holds %d words, not %d", d.Word(i), values[i], d.ChainValue(i))
		}
	}
	want := d.All()
	slices.SortStableFunc(want, func(x, y int) int { return values[y] - values[x] })
	if got := d.ByChain(d.All()); !slices.Equal(got, want) {
		t.Errorf("the order starts %v, want %v", got[:5], want[:5])
	}
}
