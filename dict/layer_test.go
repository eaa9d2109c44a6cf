package dict_test

import (
	"errors"
	"strings"
	"testing"

	"kaiseki/dict"
)

// show writes a list as "word=spelling=meaning", with spaces between words.
func show(d *dict.Dictionary) string {
	var words []string
	for i := range d.Len() {
		words = append(words, strings.TrimSuffix(d.Word(i)+"="+d.Spelling(i)+"="+d.Meaning(i), "="))
	}
	return strings.Join(words, " ")
}

func TestLayer(t *testing.T) {
	base := dict.New("base", []dict.Entry{
		{Word: "ネコ", Spelling: "猫", Meaning: "cat"}, {Word: "いぬ", Spelling: "犬", Meaning: "dog"},
		{Word: "さる"}, {Word: "x"},
	})
	const before = "いぬ=犬=dog さる=さる ねこ=猫=cat"
	layer := base.Layer("mine",
		[]dict.Entry{
			{Word: "ねこ", Meaning: "puss"}, {Word: "イヌ", Spelling: "狗"}, {Word: "キッテ"},
			{Word: "わに", Spelling: "鰐"}, {Word: "?"},
		},
		[]string{"サル", "わに", "うし", ""})
	if got := show(layer); got != "いぬ=狗=dog きつて=キッテ ねこ=猫=puss" {
		t.Errorf("the layer is %s", got)
	}
	if layer.Name() != "mine" || layer.Skipped() != 1 || layer.CountOfLength(2) != 2 || layer.CountOfLength(3) != 1 {
		t.Errorf("%s skipped %d, and has %d short words", layer.Name(), layer.Skipped(), layer.CountOfLength(2))
	}
	if got := show(layer.Layer("more", []dict.Entry{{Word: "さる"}}, []string{"いぬ"})); got != "きつて=キッテ さる=さる ねこ=猫=puss" {
		t.Errorf("the second layer is %s", got)
	}
	if got := show(base); got != before {
		t.Errorf("the base became %s", got)
	}
}

func TestParseWord(t *testing.T) {
	if word, err := dict.ParseWord("　キャット "); word != "きやつと" || err != nil {
		t.Errorf("got %q, %v", word, err)
	}
	for text, want := range map[string]dict.Cause{
		"": dict.TooShort, "ね": dict.TooShort, "猫だ": dict.BadLetter, "ああああああああああ": dict.TooLong,
	} {
		_, err := dict.ParseWord(text)
		if got, ok := errors.AsType[*dict.Error](err); !ok || got.Cause != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func BenchmarkLayer200k(b *testing.B) {
	d := read(b, randomList(dict.Letters, 200_000))
	var added []dict.Entry
	var banned []string
	for i := range 500 {
		added = append(added, dict.Entry{Word: "ん" + d.Word(i*300)})
		banned = append(banned, d.Word(i*300))
	}
	for b.Loop() {
		d.Layer("mine", added, banned)
	}
}
