package dict

import (
	"slices"
	"testing"
)

func TestEmbeddedListsAreSortedAndShowTheCommonSpelling(t *testing.T) {
	for _, d := range []*Dictionary{Builtin(), Standard()} {
		for i := range d.Len() {
			if k, _ := pack(d.Word(i)); k == 0 || i > 0 && k <= d.keys[i-1] || d.Spelling(i) == "" ||
				d == Standard() && d.Meaning(i) == "" {
				t.Fatalf("%s: word %d is %+v", d.Name(), i, d.Entry(i))
			}
		}
		i, _ := d.Index("とうけい")
		isRare := func(h homophone) bool { return h.key == d.keys[i] && h.spelling == "刀圭" }
		if d.Spelling(i) != "統計" || !slices.ContainsFunc(d.homophones(), isRare) {
			t.Errorf("%s shows %s, or lacks its homophones", d.Name(), d.Spelling(i))
		}
	}
}

func TestStandardHasChancesByClass(t *testing.T) {
	d := Standard()
	chance := func(word string) float64 {
		if i, listed := d.Index(word); listed {
			return d.Chance(i)
		}
		return 0
	}
	// A common noun, a rare one, a rare loanword, and a verb.
	got := []float64{chance("がっこう"), chance("じぜんかい"), chance("くいっくらんち"), chance("あたためる")}
	if !(got[0] > 0.95 && got[0] > got[1] && got[1] > got[2] && got[3] == 0) || len(d.percents) != d.Len() {
		t.Errorf("chances %v", got)
	}
	if i, _ := d.Index("とうけい"); d.Meaning(i) != "statistics" || !d.HasChances() || Builtin().HasChances() {
		t.Errorf("meaning %q, chances %t and %t", d.Meaning(i), d.HasChances(), Builtin().HasChances())
	}
}

func TestChancesPassThroughLayers(t *testing.T) {
	d := New("", []Entry{{Word: "いぬ"}, {Word: "うし"}, {Word: "とり"}, {Word: "ねこ"}})
	d = d.WithChances(map[string]float64{"イヌ": 0.5, "うし": 0.1, "とり": 0.2, "ねこ": 0.254, "くま": 0.3})
	layer := d.Layer("", []Entry{{Word: "さる"}, {Word: "ねこ", Spelling: "猫"}}, []string{"うし"}).Confirm([]string{"とり"})
	var got []float64
	for i := range layer.Len() {
		got = append(got, layer.Chance(i))
	}
	if !slices.Equal(got, []float64{0.5, 1, 1, 0.25}) || d.Chance(2) != 0.2 {
		t.Errorf("got %v, over %v", got, d.percents)
	}
	if layer.Confirm([]string{"いぬ", "ねこ"}).HasChances() {
		t.Error("a list of confirmed words has chances")
	}
}

func BenchmarkLoadBuiltin(b *testing.B) {
	for b.Loop() {
		loadEmbedded("ipadic", "IPADIC", IPADIC)
	}
}

func BenchmarkLoadStandard(b *testing.B) {
	for b.Loop() {
		loadEmbedded("standard", "standard", TSV)
	}
}
