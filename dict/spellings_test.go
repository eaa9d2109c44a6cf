package dict_test

import (
	"strings"
	"testing"

	"kaiseki/dict"
)

func TestTheCommonSpellingComesFirst(t *testing.T) {
	for _, text := range []string{
		"箸;筯 [はし] /chopsticks/\n橋 [はし] /bridge/(P)/\n",
		"はし /橋/箸/筯/\n",
		"箸,1,1,9,名詞,一般,*,*,*,*,箸,ハシ,ハシ\n筯,1,1,1,名詞,固有名詞,*,*,*,*,筯,ハシ,ハシ\n橋,1,1,5,名詞,一般,*,*,*,*,橋,ハシ,ハシ\n",
		"<JMdict><entry><k_ele><keb>箸</keb></k_ele><k_ele><keb>筯</keb></k_ele><r_ele><reb>はし</reb></r_ele></entry>" +
			"<entry><k_ele><keb>橋</keb></k_ele><r_ele><reb>はし</reb><re_pri>news1</re_pri></r_ele></entry></JMdict>",
		"橋,はし\n箸,はし\n橋,はし\n筯,はし\n",
	} {
		var spellings string
		for _, e := range read(t, text).Layer("", nil, nil).Entries(0) {
			spellings += e.Spelling
		}
		if spellings != "橋箸筯" {
			t.Errorf("%q gives %s", text, spellings)
		}
	}
}

func joinWords(d *dict.Dictionary, numbers []int) string {
	var words []string
	for _, i := range numbers {
		words = append(words, d.Word(i))
	}
	return strings.Join(words, " ")
}

func TestSearchByTextSetAndLength(t *testing.T) {
	d := read(t, "猫舌 [ねこじた] /dislike of hot food/\n子猫 [こねこ] /young cat/\n根子 [ねこ] /root/(P)/\n"+
		"猫 [ねこ] /(n) Cat/\n牛 [うし] /cattle/\n")
	for text, want := range map[string]string{
		"猫": "ねこ こねこ ねこじた", "ＣＡＴ": "ねこ こねこ うし", "?猫": "こねこ", "hot food": "ねこじた", "犬": "",
	} {
		if got := joinWords(d, d.SearchText(d.All(), text)); got != want {
			t.Errorf("%s finds %s", text, got)
		}
	}
	if i, _ := d.Index("ねこ"); d.EntriesWith(i, "cat")[0].Spelling != "猫" {
		t.Errorf("cat is shown as %v", d.EntriesWith(i, "cat"))
	}
	for pattern, want := range map[string]string{
		"[うね]?": "うし ねこ", "「コネ」*": "こねこ ねこ ねこじた", "[^ね]*": "うし こねこ",
		"ね[こ": `column 2: open set "["`, "[]": `column 1: open set "["`, "[あx]": `column 3: bad letter "x"`,
	} {
		found, err := d.Search(pattern)
		if got := joinWords(d, found); got != want && (err == nil || err.Error() != want) {
			t.Errorf("%s finds %s, %v", pattern, got, err)
		}
	}
	if got := joinWords(d, d.ByLength(d.All())); got != "ねこじた こねこ うし ねこ" {
		t.Errorf("by length: %s", got)
	}
}

func TestExportHasChancesOnlyIfTheListHas(t *testing.T) {
	d := read(t, "うみ\nそら\n").WithChances(map[string]float64{"そら": 0.25})
	const want = "\uFEFFreading,spelling,meaning,chance\nうみ,うみ,,1\nそら,そら,,0.25\n"
	if got := written(t, d, dict.CSV); got != want || show(read(t, got)) != show(d) {
		t.Errorf("got %q", got)
	}
}
