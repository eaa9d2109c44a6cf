package dict_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"kaiseki/dict"
	"kaiseki/internal/base/textfile"
)

const (
	pets     = "いぬ=犬=dog ねこ=猫=cat"
	barePets = "いぬ=いぬ ねこ=ねこ"

	jmdict = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE JMdict [
<!ELEMENT JMdict (entry*)>
<!-- An <entry> isn't empty. -->
<!ENTITY n "noun (common)">
]>
<JMdict>
<entry><k_ele><keb>明日</keb></k_ele><k_ele><keb>翌</keb></k_ele>
<r_ele><reb>あした</reb></r_ele>
<r_ele><reb>あす</reb><re_restr>翌</re_restr></r_ele>
<r_ele><reb>アスー</reb><re_nokanji/></r_ele>
<sense><pos>&n;</pos><gloss>tomorrow</gloss><gloss xml:lang="ger">morgen</gloss></sense>
<sense><stagr>あす</stagr><gloss g_type="a>b">&n; &amp; <![CDATA[<soon>]]></gloss></sense>
</entry>
<!-- <entry><r_ele><reb>けした</reb></r_ele></entry> -->
<entry><r_ele><reb>&#x3042;</reb></r_ele></entry>
<entry><k_ele><keb>鳥</keb></k_ele></entry>
</JMdict>
`
)

// files give their words as show writes them, and their skips as "line:cause".
var files = []struct {
	name, text   string
	format       dict.Format
	words, skips string
}{
	{
		"plain", "# pets\nネコ\n\n　いぬ \nねこ\nあ\nああああああああああ\ncat\n",
		dict.List, "いぬ=いぬ ねこ=ネコ", "6:too-short 7:too-long 8:bad-letter",
	},
	{"a word that is a heading elsewhere", "よみ\nかな\n", dict.List, "かな=かな よみ=よみ", ""},
	{"one named column", "読み\nねこ\nいぬ\n", dict.List, barePets, "1:heading"},
	{
		"numbered", "1. ねこ\n２）「いぬ」\n・さる # monkey\n- とり\n3じ\n",
		dict.List, "いぬ=いぬ さる=さる=monkey とり=とり ねこ=ねこ", "5:bad-letter",
	},
	{"quoted in a chat", "> 表記,よみ,意味\n> 猫,ねこ,cat\n>\n> 犬,いぬ,dog\n", dict.CSV, pets, "1:heading"},
	{"partly quoted", "たとえば、\nねこ\n>> [2] `いぬ`\n", dict.List, "いぬ=いぬ たとえば=たとえば ねこ=ねこ", ""},
	{"Excel's separator", "sep=;\nねこ;猫, cat\n", dict.CSV, "ねこ=ねこ=猫, cat", "1:bad-letter"},
	{
		"brackets", "猫（ねこ）\nいぬ【犬】\nさる (monkey)\nたべ(る)\nどうぶつ：とり\n",
		dict.List, "いぬ=犬 さる=さる=monkey ねこ=猫", "4:bad-letter 5:bad-letter",
	},
	{"dashes", "こ-ひ-\nす―ぷ\n-あ\n", dict.List, "こーひー=こ-ひ- すーぷ=す―ぷ", "3:bad-letter"},
	{"on one line", "ねこ,いぬ", dict.List, barePets, ""},
	{"on one line, with names of columns", "かな,いみ,ねこ,いぬ", dict.List, "いぬ=いぬ いみ=いみ かな=かな ねこ=ねこ", ""},
	{"in a paragraph", "ねこ、いぬ、さる、\nとり、うし\n", dict.List, "いぬ=いぬ うし=うし さる=さる とり=とり ねこ=ねこ", ""},
	{"between spaces", "ねこ　いぬ  さる # とり\n", dict.List, "いぬ=いぬ さる=さる ねこ=ねこ", ""},
	{"between slashes", "ねこ / いぬ / さる\n", dict.List, "いぬ=いぬ さる=さる ねこ=ねこ", ""},
	{"a name with a space", "ねこ\nやまだ たろう\nいぬ\n", dict.List, barePets, "2:bad-letter"},
	{"columns of spaces", "ねこ  猫  a cat\nいぬ　犬　a dog\n", dict.List, "いぬ=犬=a dog ねこ=猫=a cat", ""},
	{"mixed separators", "ことば\t言葉\n\"いぬ\",\"犬\"\n,,\n", dict.TSV, "いぬ=犬 ことば=言葉", ""},
	{
		"English header", "ID,Meaning,Kanji,Reading (kana)\n1,cat,猫,ねこ\n2,dog,犬,いぬ\n",
		dict.CSV, pets, "1:heading",
	},
	{"Japanese header", "単語\tフリガナ\t意味\n猫\tねこ\tcat\n犬\tいぬ\tdog\n", dict.TSV, pets, "1:heading"},
	{"kana header", "いみ;よみ;ひょうき\ncat;ねこ;猫\n;いぬ;犬\n", dict.CSV, "いぬ=犬 ねこ=猫=cat", "1:heading"},
	{
		"title", "どうぶつ,,\n\nよみ,漢字,意味\nねこ,猫,cat\nよみ,漢字,意味\nいぬ,犬,dog\n",
		dict.CSV, pets, "1:heading 3:heading 5:heading",
	},
	{"header with #", "#,よみ,表記,意味\n1,ねこ,猫,cat\n2,いぬ,犬,dog\n#3,さる,猿,\n", dict.CSV, pets, "1:heading 4:comment"},
	{
		"unknown name for the reading", "分類,単語,よびかた,意味\nどうぶつ,猫,ねこ,cat\nどうぶつ,犬,いぬ,dog\n",
		dict.CSV, pets, "1:heading",
	},
	{"a failed formula", "番号,よみ\n#N/A,ねこ\n#REF!,いぬ\n", dict.CSV, barePets, "1:heading"},
	{"a tag left in", "<b>さる</b>\nねこ\nいぬ\n", dict.List, barePets, "1:bad-letter"},
	{
		"IPADIC saved again", "\"走る\"\t1.0\t1\t9\t動詞\t自立\t*\t*\t五段\t基本形\t走る\tハシル\tハシル\n" +
			"走ら\t1.0\t1\t9\t動詞\t自立\t*\t*\t五段\t未然形\t走る\tハシラ\tハシラ\n",
		dict.IPADIC, "はしる=走る", "2:inflected",
	},
	{"one known name", "よみ,強さ\nねこ,1\nいぬ,2\n", dict.CSV, barePets, "1:heading"},
	{"a reading in romaji", "word,reading\nねこ,neko\nいぬ,inu\n", dict.CSV, barePets, "1:heading"},
	{"JSON with romaji", `[{"word":"ねこ","reading":"neko"},{"word":"いぬ"}]`, dict.JSON, barePets, ""},
	{"words beside a table", "ねこ,猫\nいぬ,犬\nさる,猿,うし\n", dict.CSV, "いぬ=犬 さる=猿=うし ねこ=猫", "3:other-column"},
	{"labelled runs of words", "あ行：あい、いぬ、あか\nな行：なす、ねこ\n", dict.List, "あい=あ行 あか=あ行 いぬ=あ行 なす=な行 ねこ=な行", ""},
	{"no reading", "表記,よみ\n猫,ねこ\nパン,\n鳥\n", dict.CSV, "ねこ=猫 ぱん=パン", "1:heading 4:no-reading"},
	{"no header", "1,cat,猫,名詞,ねこ\n2,dog,犬,名詞,いぬ\n", dict.CSV, pets, ""},
	{"no header, and a category", "どうぶつ,ねこ\nどうぶつ,いぬ\n", dict.CSV, "いぬ=いぬ=どうぶつ ねこ=ねこ=どうぶつ", ""},
	{"no header, and katakana", "ぱん,パン\nばす,バス\n", dict.CSV, "ばす=バス ぱん=パン", ""},
	{"many empty columns", "ねこ,,,,,,,,,,,,\nいぬ,,,,,,,,,,,,dog\n", dict.CSV, "いぬ=いぬ=dog ねこ=ねこ", ""},
	{
		"quoted cells", "word,meaning\nねこ,\"a \"\"cat\"\",\nor two\"\nあ,x\nいぬ,dog, hound\n",
		dict.CSV, "いぬ=いぬ=dog, hound ねこ=ねこ=a \"cat\",\nor two", "1:heading 4:too-short",
	},
	{"a stray quote", "word,meaning\nねこ,\"cat\nいぬ,dog\n", dict.CSV, "いぬ=いぬ=dog ねこ=ねこ=\"cat", "1:heading"},
	{
		"two stray quotes", "word,meaning\nねこ,\"cat\nいぬ,dog\"\n",
		dict.CSV, "ねこ=ねこ=cat\nいぬ,dog", "1:heading 3:quoted",
	},
	{
		"IPADIC", "走る,1,1,9,動詞,自立,*,*,五段,基本形,走る,ハシル,ハシル\n" +
			"走ら,1,1,9,動詞,自立,*,*,五段,未然形,走る,ハシラ,ハシラ\n" +
			"\"京,\",2,2,-9,名詞,固有名詞,*,*,*,*,京,キョウ,キョー\n" +
			"δ,4,4,9,記号,一般,*,*,*,*,δ,デルタ,デルタ\nうし\n",
		dict.IPADIC, "きよう=京, はしる=走る", "2:inflected 4:symbol 5:malformed",
	},
	{
		"EDICT", "猫 [ねこ] /(n) cat/puss/(P)/\nパン /bread/\n明日(P);翌 [あした(P);あす(翌;朝)(ik);あくる] /tomorrow/EntL1X/\nうし\n",
		dict.EDICT, "あくる=明日=tomorrow あした=明日=tomorrow あす=翌=tomorrow ねこ=猫=(n) cat; puss ぱん=パン=bread", "4:malformed",
	},
	{
		"SKK", ";; okuri-ari\nはしr /走/\nねこ /猫;cat/根子/\n#かい /#1回/\nいま /(current-time-string)/\nかぶ /(株)/\n",
		dict.SKK, "いま=いま かぶ=(株) ねこ=猫=cat", "2:bad-letter 4:bad-letter",
	},
	{"SKK suffixes", ">てき /的/\n>さん /様/\nねこ /猫/\n", dict.SKK, "ねこ=猫", "1:bad-letter 2:bad-letter"},
	{"SKK in a chat", "> ねこ /猫;cat/\n> いぬ /犬;dog/\n", dict.SKK, pets, ""},
	{
		"MS-IME", "!Microsoft IME Dictionary Tool\n!Version:\n\nねこ\t猫\t名詞\tcat\nいぬ\t犬\t名詞\tdog\n",
		dict.IME, pets, "",
	},
	{
		"ATOK", "!!ATOK_TANGO_TEXT_HEADER_1\n!!一覧出力\nねこ\t猫\t名詞*\tcat\tしない\nいぬ\t犬\t固有一般$\tdog\nさる\n",
		dict.IME, pets, "5:malformed",
	},
	{
		"Google", "よみ\t単語帳\t名詞\t\nかお\t\"(^^)\t顔文字\t\nめる\t@\"\t短縮よみ\tmail\n",
		dict.IME, "かお=\"(^^) よみ=単語帳", "3:shortcut",
	},
	{
		"JMdict", jmdict,
		dict.JMdict, "あした=明日=tomorrow あす=翌=tomorrow; &n; & <soon> あすー=アスー=tomorrow", "16:too-short 17:no-reading",
	},
	{
		"JSON strings", "[\n\"ねこ\",\n\"\\u3044ぬ\",\nnull,\n\"x\"]",
		dict.JSON, barePets, "4:malformed 5:bad-letter",
	},
	{
		"JSON objects", "\n [{\"meaning\":\"cat\",\"reading\":\"ねこ\",\"notation\":\"猫\",\"tags\":[\"ぺっと\"]},\n" +
			"{\"読み\":\"いぬ\",\"単語\":\"犬\",\"意味\":[\"dog\"]},\n{\"notation\":\"鳥\",\"reading\":null}]",
		dict.JSON, pets, "4:no-reading",
	},
	{
		"JSON lines", "{\"word\":\"ねこ\"}\n\n{\"word\":\n{\"word\":\"いぬ\"}\n{\"word\":\"あ\"}\n",
		dict.JSON, barePets, "3:malformed 5:too-short",
	},
	{
		"JSON wrapped", "{\"name\":\"どうぶつ\",\"text\":\"めも\",\n\"tags\":[\"ぺっと\"],\n\"words\":[\"ねこ\",\"いぬ\"]}",
		dict.JSON, barePets, "2:unused",
	},
	{"JSON lines with commas", "{\"word\":\"ねこ\"},\n{\"word\":\"いぬ\"}\n", dict.JSON, barePets, ""},
	{"JSON from a chat", "\n```json\n[\"ねこ\",\"いぬ\",\n1]\n```\n", dict.JSON, barePets, "4:malformed"},
	{"JSON group with a reading", `[{"kana":"いぬ","words":["ねこ"]}]`, dict.JSON, barePets, ""},
	{"JSON groups", `{"meta":{"title":"どうぶつ"},"a":["ねこ"],"b":{"c":[{"kana":"いぬ"}]}}`, dict.JSON, barePets, ""},
	{"JSON groups in kana", `{"なぎょう":["ねこ"],"あぎょう":["いぬ"]}`, dict.JSON, barePets, ""},
	{
		"JSON by reading", `{"ねこ":{"notation":"猫","meaning":"cat"},"いぬ":"犬","さる":"monkey","とり":true}`,
		dict.JSON, "いぬ=犬 さる=さる=monkey とり=とり ねこ=猫=cat", "",
	},
	{"JSON by reading, with よみ", `{"ねこ":"猫","よみ":"黄泉","いぬ":"犬"}`, dict.JSON, "いぬ=犬 ねこ=猫 よみ=黄泉", ""},
	{"JSON by spelling", `{"猫":"ねこ","犬":"いぬ"}`, dict.JSON, "いぬ=犬 ねこ=猫", ""},
	{"JSON rows", `[["猫","ねこ","cat"],["犬","いぬ","dog"]]`, dict.JSON, pets, ""},
	{
		"JSON rows a line", "[\"よみ\",\"表記\",\"意味\"]\n[\"ねこ\",\"猫\",\"cat\"]\n[\"いぬ\",\"犬\",\"dog\"]\n",
		dict.JSON, pets, "1:heading",
	},
	{
		"JSON columns", `{"reading":["ねこ","いぬ"],"notation":["猫","犬"],"meaning":["cat","dog"]}`,
		dict.JSON, pets, "",
	},
	{
		"JSON columns with gaps", `{"reading":["ねこ",null,"いぬ"],"notation":[null,"鳥","犬"]}`,
		dict.JSON, "いぬ=犬 ねこ=ねこ", "1:no-reading",
	},
	{
		"JSON nested", `{"words":[{"kanji":[{"text":"猫"}],"kana":[{"text":"ねこ"}],` +
			`"sense":[{"gloss":[{"lang":"eng","text":"cat"}]}]}]}`,
		dict.JSON, "ねこ=猫=cat", "",
	},
}

func skips(d *dict.Dictionary) string {
	var all []string
	for _, s := range d.FirstSkipped() {
		all = append(all, fmt.Sprintf("%s%d:%s", s.Sheet, s.Line, s.Cause))
	}
	return strings.Join(all, " ")
}

func refusal(data string) dict.Error {
	_, err := dict.Read(strings.NewReader(data), "test")
	if bad, ok := errors.AsType[*dict.Error](err); ok {
		return *bad
	}
	return dict.Error{}
}

func gzipped(t *testing.T, r io.Reader) string {
	t.Helper()
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, err := io.Copy(w, r)
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestFormats(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8BOM, "EUC-JP": japanese.EUCJP, "CP932": japanese.ShiftJIS,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	}
	for _, f := range files {
		t.Run(f.name, func(t *testing.T) {
			for name, e := range encodings {
				saved, err := e.NewEncoder().String(strings.ReplaceAll(f.text, "\n", "\r\n"))
				if err != nil {
					t.Fatal(err)
				}
				d := read(t, saved)
				if show(d) != f.words || skips(d) != f.skips || d.Format() != f.format || d.Encoding() != name {
					t.Fatalf("from %s: %q, skipping %q, as %s in %s", name, show(d), skips(d), d.Format(), d.Encoding())
				}
			}
		})
	}
}

func TestStampChangesNothing(t *testing.T) {
	for _, f := range files {
		plain, stamped := read(t, "\n"+f.text), read(t, textfile.Stamp+f.text)
		if show(stamped) != f.words || stamped.Format() != f.format || skips(stamped) != skips(plain) {
			t.Errorf("%s: %q, skipping %q, as %s", f.name, show(stamped), skips(stamped), stamped.Format())
		}
		if got := refusal("# kaiseki format 2\n" + f.text); got != (dict.Error{Cause: dict.Newer}) {
			t.Errorf("%s: a newer one gives %+v", f.name, got)
		}
	}
}

// Each of these ends the reading of some program or other.
func TestNoListIsCutShort(t *testing.T) {
	for _, trap := range []string{
		"\n\n\n", "\x1a", `"`, "\uFFFD", "EOF", "__END__", strings.Repeat("あ", 30_000), "/*", "<!--", "```",
	} {
		for _, line := range []string{"%s\n", "%s,漢字\n", "%s /漢字/\n"} {
			text := fmt.Sprintf(line+line+"%s\n"+line, "ねこ", "いぬ", trap, "さる")
			if d := read(t, text); !d.Contains("さる") || d.Len() != 3 {
				t.Errorf("%.60q gives %s", text, show(d))
			}
		}
	}
}

func TestUnicodeForms(t *testing.T) {
	d := read(t, "\u200Bか\u3099き\u00A0\nｹﾞｰﾑ\nす\u2212ぷ\n\uFEFFね\u200Dこ\n")
	for i, want := range []string{"がき", "げーむ", "すーぷ", "ねこ"} {
		if d.Len() != 4 || d.Word(i) != want {
			t.Fatalf("got %s", show(d))
		}
	}
}

func TestGzip(t *testing.T) {
	packed := gzipped(t, strings.NewReader(jmdict))
	if got, want := show(read(t, packed)), show(read(t, jmdict)); got != want {
		t.Errorf("got %s", got)
	}
	if got := refusal(packed[:len(packed)-10]); got != (dict.Error{Cause: dict.Corrupt, Text: "gzip"}) {
		t.Errorf("a file cut short gives %+v", got)
	}
}

func TestDamagedLineIsSkipped(t *testing.T) {
	const damaged = "ねこ\nいぬ\nう\xff\nさる\n"
	if got := refusal(damaged); got != (dict.Error{Cause: dict.UnknownEncoding, Line: 3, Text: "UTF-8"}) {
		t.Errorf("with no encoding named: %+v", got)
	}
	for _, data := range []string{damaged, gzipped(t, strings.NewReader(damaged))} {
		d, err := dict.Read(textfile.NewSource([]byte(data), "utf-8"), "test")
		check(t, err)
		if d.Len() != 3 || skips(d) != "3:damaged" {
			t.Errorf("%d words, skipped %s", d.Len(), skips(d))
		}
	}
}

func TestRefusedLists(t *testing.T) {
	for text, want := range map[string]dict.Error{
		"":                      {Cause: dict.Empty},
		"# nothing yet\n\n":     {Cause: dict.Empty},
		"reading,meaning\n":     {Cause: dict.Empty},
		"[]":                    {Cause: dict.Empty},
		"cat\ndog\n":            {Cause: dict.NoWords, Line: 1, Text: "cat"},
		"word,meaning\n猫,cat\n": {Cause: dict.NoWords, Line: 2, Text: "猫"},
		"漢字,意味\n猫,どうぶつ\n":       {Cause: dict.NoWords, Line: 2, Text: "猫"},
		"ねこ,にゃんこ\nいぬ,わんこ\n":              {Cause: dict.Ambiguous, Line: 1, Text: "ねこ,にゃんこ"},
		`[{"r":"猫","n":1},{"r":"犬"}]`:    {Cause: dict.NoWords, Line: 1, Text: "猫"},
		"[\n\"ねこ\" \"いぬ\"]":              {Cause: dict.Syntax, Line: 2, Column: 6, Text: "JSON"},
		"[\"ねこ\",]":                      {Cause: dict.Syntax, Line: 1, Column: 7, Text: "JSON"},
		"[\n\"ねこ\",\n\"いぬ\"\n":           {Cause: dict.CutShort, Line: 3, Text: "JSON"},
		"<JMdict>\n <entry></reb>":       {Cause: dict.Syntax, Line: 2, Column: 9, Text: "XML"},
		jmdict[:len(jmdict)-10]:          {Cause: dict.CutShort, Line: 17, Text: "XML"},
		"<words>\nねこ\n</words>":          {Cause: dict.UnknownFormat, Text: "XML"},
		"<!DOCTYPE html>\n<html>\nねこ\n":  {Cause: dict.UnknownFormat, Text: "HTML"},
		"{\\rtf1\nねこ\n}":                 {Cause: dict.UnknownFormat, Text: "RTF"},
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\n": {Cause: dict.UnknownFormat, Text: "XLS/DOC"},
		"\x7fELF\x02\x01\x00\x00":        {Cause: dict.Binary},
	} {
		if got := refusal(text); got != want {
			t.Errorf("%.40q: got %+v, want %+v", text, got, want)
		}
	}
	failure := errors.New("unplugged")
	if _, err := dict.Read(iotest.ErrReader(failure), "test"); !errors.Is(err, failure) {
		t.Errorf("a failing reader gives %v", err)
	}
}

func TestLimits(t *testing.T) {
	const entries, size = 2_000_000, 256 << 20
	tooMany := dict.Error{Cause: dict.TooMany, Limit: entries}
	if got := refusal(strings.Repeat("a\n", entries+1)); got != tooMany {
		t.Errorf("too many lines give %+v", got)
	}
	if got := refusal("[" + strings.Repeat("1,", entries) + `"ねこ"]`); got != tooMany {
		t.Errorf("too many values give %+v", got)
	}
	for name, text := range map[string]string{
		"under a header": "読み\n" + strings.Repeat("a\n", entries+1),
		"in UTF-16LE":    "\xFF\xFE" + strings.Repeat("a\x00\n\x00", entries+2),
		"in UTF-16BE":    "\xFE\xFF" + strings.Repeat("\x00a\x00\n", entries+2),
		"as JSON Lines":  strings.Repeat("{}\n", entries+1),
		"in JMdict":      "<JMdict>" + strings.Repeat("<reb>", entries+1),
	} {
		if got := refusal(text); got != tooMany {
			t.Errorf("too many %s give %+v", name, got)
		}
	}
	if d := read(t, "# all\n読み\n"+strings.Repeat("ねこ\n", entries)); d.Report().Count(dict.Merged) != entries-1 {
		t.Errorf("a full list under a header has %d notes", d.Report().Len())
	}
	// Both bytes of U+0A0A, and one of 上, are that of a line end.
	if d := read(t, "\xFF\xFEm0S0\n\x00"+strings.Repeat("#\x00\n\n\nNa\x00\n\x00", entries+2)); d.Len() != 1 {
		t.Errorf("a word above many comments in UTF-16 gives %d words", d.Len())
	}
	tooDeep := dict.Error{Cause: dict.TooDeep, Line: 1, Column: 41, Text: "JSON", Limit: 32}
	if got := refusal(`["]]\"]",` + strings.Repeat("[", 40)); got != tooDeep {
		t.Errorf("deep JSON gives %+v", got)
	}
	tooDeep.Column, tooDeep.Text = 102, "XML"
	if got := refusal("<JMdict>" + strings.Repeat("<a>", 40)); got != tooDeep {
		t.Errorf("deep XML gives %+v", got)
	}
	// Gzip members may follow one another.
	bomb := strings.Repeat(gzipped(t, strings.NewReader(strings.Repeat("\n", 1<<20))), 257)
	if got := refusal(bomb); got != (dict.Error{Cause: dict.TooLarge, Limit: size}) {
		t.Errorf("a file that unpacks past the limit gives %+v", got)
	}
}

// FuzzRead checks that any file is refused with a cause, or gives a list that
// agrees with its report and survives an export.
func FuzzRead(f *testing.F) {
	for _, file := range files {
		f.Add(file.text)
	}
	f.Fuzz(func(t *testing.T, data string) {
		d, err := dict.Read(strings.NewReader(data), "test")
		if err != nil {
			if _, typed := errors.AsType[*dict.Error](err); !typed {
				t.Fatalf("an error of no type: %v", err)
			}
			return
		}
		r := d.Report()
		if r.Count(dict.Kept) != d.Len() {
			t.Fatalf("%d words, %d kept", d.Len(), r.Count(dict.Kept))
		}
		for i := range r.Len() {
			n := r.Note(i)
			if n.Line < 1 || n.Word != "" && !d.Contains(n.Word) || n.Cause == dict.Merged && r.Note(n.Earlier).Word != n.Word {
				t.Fatalf("note %+v", n)
			}
		}
		for _, format := range []dict.Format{dict.List, dict.CSV, dict.TSV} {
			if back := read(t, written(t, d, format)); written(t, back, format) != written(t, d, format) {
				t.Fatalf("%q comes back from %s as %q", show(d), format, show(back))
			}
		}
	})
}
