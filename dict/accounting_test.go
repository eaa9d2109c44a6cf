package dict_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	plist "github.com/bitrise-io/go-plist"
	"github.com/xuri/excelize/v2"

	"kaiseki/dict"
)

// outcome gives the words and then the skips, or the cause of a refusal.
func outcome(text string, options dict.Options) string {
	d, _, err := dict.ReadWith(strings.NewReader(text), "test", options)
	if bad, ok := errors.AsType[*dict.Error](err); ok {
		return string(bad.Cause)
	}
	var words []string
	for i := range d.Len() {
		words = append(words, d.Word(i))
	}
	return strings.TrimSuffix(strings.Join(words, " ")+" | "+skips(d), " | ")
}

func expectOutcomes(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := outcome(text, dict.Options{}); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAWordIsNoHeaderOrKey(t *testing.T) {
	expectOutcomes(t, map[string]string{
		"単語（たんご）\n海（うみ）\n":                                    "うみ たんご",
		"海（うみ）\n読み（よみ）\n漢字（かんじ）\n":                            "うみ かんじ よみ",
		"読み（カナ）\nうみ\n":                                        "うみ | 1:heading",
		"日本語,にほんご,Japanese\n海,うみ,sea\n":                       "うみ にほんご",
		"ことば\tword\nうみ\tsea\n":                                "うみ ことば",
		"よみ,reading\nうみ,sea\n":                                "うみ よみ",
		"言葉 ことば\n辞書 じしょ\n":                                    "ことば じしよ",
		"名前,すみか\nクジラ,うみ\nワシ,そら\n鹿,やま\n":                       "ambiguous",
		"なまえ,しゅるい\nわし,とり\nたか,とり\n":                            "たか わし | 1:heading",
		"アイテム,値段\nたて,100\nつるぎ,250\n":                          "たて つるぎ | 1:heading",
		"No,ポケモン,タイプ\n1,ピッピ,ノーマル\n2,ニャース,ノーマル\n":              "にやーす ぴつぴ | 1:heading",
		"単語,たんご\n海,うみ\n":                                      "うみ たんご",
		"ことば,いみ\nうみ,みず\n":                                     "うみ | 1:heading",
		"ひらがな,カタカナ\nうみ,ウミ\n,ソラ\n":                             "うみ そら | 1:heading",
		`{"辞書":"じしょ","単語":"たんご","言葉":"ことば"}`:                  "ことば じしよ たんご",
		`{"海":["うみ"],"辞書":["じしょ"],"空":["そら"]}`:                "うみ じしよ そら",
		`{"辞書":{"yomi":"じしょ"},"海":{"yomi":"うみ"}}`:             "うみ じしよ",
		`{"言葉":[{"kana":"ことば"}],"名前":[{"kana":"なまえ"}]}`:       "ことば なまえ",
		`{"ことば":{"meaning":"word"},"たんご":{"meaning":"term"}}`: "ことば たんご",
		`{"word":"たんご","sea":"うみ","sky":"そら"}`:                "うみ そら たんご",
		`[{"海":"うみ"},{"単語":"たんご"},{"空":"そら"}]`:                "うみ そら たんご",
		`{"題":"自然","単語":["うみ","そら"]}`:                         "うみ そら",
	})
}

func TestAGlossIsNoWord(t *testing.T) {
	expectOutcomes(t, map[string]string{
		"海（うみ）　みず\n空（そら）　うえ\n":                                      "うみ そら",
		"海（うみ）：みず\n空（そら）＝うえ\n":                                      "うみ そら",
		"うみ # みず、しお\nそら（上、たかい、あおい）\nやま\n":                           "うみ そら やま",
		"うみ、かわ # みず、しお\nそら、やま、もり\n":                                 "うみ かわ そら もり やま",
		"うみ：みず、しお\nそら\nやま\n":                                        "そら やま | 1:bad-letter",
		"うみ、みず\nそら、うえ\n":                                            "ambiguous",
		"うみ,みず\nそら\nやま,たかい\n":                                       "ambiguous",
		"海,みず\n空,うえ\nパン,たべもの\n":                                     "ambiguous",
		"単語：海\n読み：うみ\n意味：みず\n":                                      "no-words",
		`[{"name":"ウミ","tags":["みず"]},{"name":"ソラ","tags":["うえ"]}]`: "うみ そら",
		`[{"ja":"ウミ","near":["みず"]},{"ja":"ソラ","near":["うえ"]}]`:     "ambiguous",
		`[{"kana":"うみ","near":["みず"],"meaning":{"text":"しお"}}]`:     "うみ | 1:unused",
		`[["海","うみ",["sea","みず"]],["空","そら",["sky"]]]`:              "うみ そら",
		`{"うみ":["みず","しお"],"そら":["うえ"]}`:                            "ambiguous",
		`[["海","うみ","なまえ","",0,["みず"],1,""]]`:                       "うみ",
		`{"うみ":["海","ウミ"],"そら":["空"]}`:                              "うみ そら",
	})
	var categories strings.Builder
	for i := range 30 {
		fmt.Fprintf(&categories, "%c,しぜん\n", '海'+i)
	}
	expectOutcomes(t, map[string]string{categories.String(): "ambiguous"})
}

func TestRuby(t *testing.T) {
	for typed, want := range map[string]string{
		"お茶（ちゃ）": "おちや=お茶", "お茶（おちゃ）": "おちや=お茶", "ゴミ箱(ばこ)": "ごみばこ=ゴミ箱",
		"消（け）しゴム": "けしごむ=消しゴム", "窓ガラス（まど）": "まどがらす=窓ガラス", "飲み物【のみもの】": "のみもの=飲み物",
		"飲（の）み物（もの）": "のみもの=飲み物", "お父（とう）さん": "おとうさん=お父さん", "一ヶ月（いっかげつ）": "いつかげつ=一ヶ月",
		"お 寺[てら]": "おてら=お寺", "｜夕日《ゆうひ》": "ゆうひ=夕日", "Ｔシャツ（ティーシャツ）": "ていーしやつ=Ｔシャツ",
		"<ruby>読<rt>よ</rt></ruby>む": "よむ=読む", "麦酒（ビール） beer": "びーる=麦酒=beer",
		"読む（よ）": "よむ=読む", "お兄さん（にい）": "おにいさん=お兄さん", "とり（いきもの）": "とり=とり=いきもの",
		"お守り（まもり）": "おまもり=お守り", "お守り（まも）": "おまもり=お守り", "お好み焼き（このみやき）": "おこのみやき=お好み焼き",
		// These leave a kanji with no reading, or may be glosses.
		"飲み物（もの）": "", "日本（にほん）語": "", "東京駅（えき）": "", "お金（マネー）": "", "食べる（くう）": "", "勉強（する）": "",
		"～（にほん）しき": "",
	} {
		d := read(t, "わん\nわん\n"+typed+"\n")
		if got := strings.TrimSpace(strings.TrimSuffix(show(d), "わん=わん")); got != want || want == "" && d.Skipped() != 1 {
			t.Errorf("%s gives %q, skipping %d", typed, got, d.Skipped())
		}
	}
}

func TestNothingVanishes(t *testing.T) {
	expectOutcomes(t, map[string]string{
		"表記,読み,表記,読み\n海,うみ,空,そら\n山,やま,川,\n": "うみ そら やま | 1:heading 3:no-reading",

		"単語,意味,,単語,意味\nうみ,みず,,そら,うえ\n":                                                    "うみ そら | 1:heading",
		"表記,読み1,読み2\n明日,あす,あした\n海,うみ,\n":                                                  "あした あす うみ | 1:heading",
		"読み,表記,,\nうみ,海,,そら\n":                                                             "うみ | 1:heading 2:other-column",
		"読み,表記,,単語,意味\nうみ,海,,そら,sky\n":                                                    "うみ そら | 1:heading",
		"うみ,海,,そら,空\nやま,山,,かわ,川\n":                                                        "うみ かわ そら やま",
		"<ruby>海<rt>うみ</rt></ruby>\n<ruby>空<rt>そら</rt></ruby>\n":                          "うみ そら",
		`{"言葉":["ことば"],"海":["うみ"],"辞書":["じしょ"]}`:                                          "うみ ことば じしよ",
		"明日\tあす、あした\n私\tわたし; わたくし\n":                                                      "あした あす わたくし わたし",
		"海：うみ\n空：そら\n":                                                                    "うみ そら",
		"パン,\nバス,\n海,うみ\n":                                                                "うみ ばす ぱん",
		"うみ,海\uFFFD\nそら,空\n":                                                              "うみ そら | 1:damaged",
		`[{"id":1,"name":{"en":"Sea","ja":"ウミ"}},{"id":2,"name":{"en":"Sky","ja":"ソラ"}}]`: "うみ そら",
		`[{"group":"自然","members":[{"name":"うみ"},{"name":"そら"}]}]`:                        "うみ そら",
		`[{"name":"しぜん","words":["うみ","そら"]},{"name":"からっぽ","words":[]}]`:                 "うみ そら",
		`{"しぜん":{"うみ":"海"},"いきもの":{"とり":"鳥"}}`:                                            "うみ とり",
		`{"words":["うみ"],"extra":{"more":["そら","やま"]}}`:                                   "うみ | 1:unused 1:unused",
		`[["読み","意味"],["うみ","みず"],["そら","うえ"]]`:                                           "うみ そら | 1:heading",
	})
}

const (
	unidicRow = "%s,1,1,9,%s,一般,*,*,*,%s,%s,語,語,ゴ,語,ゴ,和,*,*,*,*"
	termBank  = `[["器","うつわ","n","",5,["bowl",` +
		`{"type":"structured-content","content":[{"tag":"li","content":"うけざら"}]}],1,""],
["ビル","","n","",0,["building"],2,""],
["雰囲気","ふいんき","sk","",-9,["air"],3,""],
["見た","みた","","",0,[["見る",["past"]]],4,""]]`
)

func TestFormsThatAreLeftOut(t *testing.T) {
	expectOutcomes(t, map[string]string{
		termBank: "うつわ びる | 3:search-only 4:inflected",
		`[["器","うつわ","n","",0,"さら","おわん"]]`: "うつわ",
		"<JMdict><entry><r_ele><reb>ふんいき</reb></r_ele>\n<r_ele><reb>ふいんき</reb><re_inf>search-only kana form</re_inf>" +
			"</r_ele></entry></JMdict>": "ふんいき | 2:search-only",
		"雰囲気 [ふんいき(P);ふいんき(sk)] /air/\n":                                       "ふんいき | 1:search-only",
		`[{"kana":[{"text":"ふんいき","tags":[]},{"text":"ふいんき","tags":["sk"]}]}]`: "ふんいき | 1:search-only",
		"!!ATOK_TANGO_TEXT_HEADER_1\nうみ\t海\t名詞\nおせ\tお世話\t短縮読み*\n":              "うみ | 3:shortcut",
		"よみ,単語,品詞\nうみ,海,名詞\nそら,宙,抑制単語\n":                                       "うみ | 1:heading 3:suppressed",
		fmt.Sprintf(unidicRow+"\n"+unidicRow+"\n"+unidicRow+"\n"+unidicRow+",*,*,相,ヤッパリ,ヤッパリ,*,*,1,*,*,1,1",
			"走る", "動詞", "終止形-一般", "ハシル", "走ら", "動詞", "未然形-一般", "ハシル", "★", "補助記号", "*", "ホシ",
			"やっぱり", "副詞", "*", "ヤハリ"): "はしる やつぱり | 2:inflected 3:symbol",
	})
	if got := show(read(t, termBank)); got != "うつわ=器=bowl; うけざら びる=ビル=building" {
		t.Errorf("a term bank gives %s", got)
	}

	book, err := excelize.OpenReader(strings.NewReader(workbook(t, "うみ", "そら\nやま")))
	check(t, err)
	check(t, book.SetSheetVisible("B", false))
	saved, err := book.WriteToBuffer()
	check(t, err)
	expectOutcomes(t, map[string]string{saved.String(): "うみ | B1:hidden B2:hidden"})
}

func zipped(t *testing.T, namesAndTexts ...string) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for file := range slices.Chunk(namesAndTexts, 2) {
		part, err := w.Create(file[0])
		check(t, err)
		_, err = io.WriteString(part, file[1])
		check(t, err)
	}
	check(t, w.Close())
	return out.String()
}

func TestArchivesAndPlists(t *testing.T) {
	entries := []map[string]string{{"phrase": "海", "shortcut": "うみ"}, {"phrase": "On my way", "shortcut": "omw"}}
	binary, err := plist.Marshal(entries, plist.BinaryFormat)
	check(t, err)
	text, err := plist.MarshalIndent(entries, plist.XMLFormat, " ")
	check(t, err)
	const second = `[["海","うみ","","",0,["sea"],1,""]]`
	yomitan := zipped(t, "index.json", `{"title":"じしょ"}`, "term_bank_1.json", second, "term_bank_2.json", termBank)
	expectOutcomes(t, map[string]string{
		string(binary): "うみ | 2:bad-letter",
		string(text):   "うみ | 11:bad-letter",
		"<plist><dict><key>a</key><true/></dict></plist>": "unknown-format",
		yomitan: "うつわ うみ びる | term_bank_2.json3:search-only term_bank_2.json4:inflected",
		zipped(t, "term_bank_1.json", second, "term_bank_2.json", second[:20]): "cut-short",
		zipped(t, "a.txt", "うみ", "b.txt", "そら"):                                "unknown-format",
	})
	const wide = "F0\x7f0\n\x00" // うみ in UTF-16, with no mark
	for _, data := range []string{zipped(t, "words.txt", wide), gzipped(t, strings.NewReader(wide))} {
		if got := outcome(data, dict.Options{Encoding: "utf-16"}); got != "うみ" {
			t.Errorf("a named encoding inside an archive gives %s", got)
		}
	}
}

func TestChosenColumn(t *testing.T) {
	const (
		table   = "いきもの,すみか\nくじら,うみ\nわし,そら\n"
		records = `[{"a":"くじら","b":["うみ"]},{"a":"わし","b":["そら"]}]`
		keyed   = `{"くじら":["うみ"],"わし":["そら"]}`
	)
	for _, c := range [][3]string{
		{table, "", "ambiguous"},
		{table, "すみか", "うみ そら | 1:heading"},
		{table, "1", "いきもの くじら わし"},
		{table, "all", "いきもの うみ くじら すみか そら わし"},
		{table, "3", "no-such-column"},
		{table, "えさ", "no-such-column"},
		{records, "", "ambiguous"},
		{records, "A", "くじら わし"},
		{records, "2", "うみ そら"},
		{keyed, "key", "くじら わし"},
		{keyed, "value", "うみ そら"},
		{`{"words":["うみ"],"extra":["そら"]}`, "extra", "そら | 1:unused"},
	} {
		if got := outcome(c[0], dict.Options{Reading: c[1]}); got != c[2] {
			t.Errorf("%q with %q gives %s", c[0], c[1], got)
		}
	}
}

func TestLayout(t *testing.T) {
	for text, want := range map[string]string{
		"意味,読み\nsea,うみ\n":                "{csv UTF-8 [意味 読み] [{1 [意味 読み] true} {2 [sea うみ] false}] 2 0 1}",
		"うみ,みず\nそら,うえ\n":                 "{csv UTF-8 [ ] [{1 [うみ みず] false} {2 [そら うえ] false}] 0 0 0}",
		`{"data":[{"n":1,"kana":"うみ"}]}`: "{json UTF-8 [n kana] [{1 [1 うみ] false}] 2 0 0}",
	} {
		_, layout, _ := dict.ReadWith(strings.NewReader(text), "test", dict.Options{})
		if got := fmt.Sprint(layout); got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
	options := dict.Options{Spelling: "3", Meaning: dict.NoColumn}
	d, _, err := dict.ReadWith(strings.NewReader("うみ,sea,海原\n"), "test", options)
	check(t, err)
	if show(d) != "うみ=海原" {
		t.Errorf("got %s", show(d))
	}
}
