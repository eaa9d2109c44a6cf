package dict_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"kaiseki/dict"
)

const benchWords = 200_000

// benchFile puts each word of a random list into line, as argument 1 in hiragana
// and 2 in katakana.
func benchFile(line string) string {
	var file strings.Builder
	for word := range strings.FieldsSeq(randomList(dict.Letters, benchWords)) {
		katakana := strings.Map(func(r rune) rune {
			if r == 'ー' {
				return r
			}
			return r - 'あ' + 'ア'
		}, word)
		fmt.Fprintf(&file, line, word, katakana)
	}
	return file.String()
}

func benchRead(b *testing.B, data string, format dict.Format) {
	b.ReportAllocs()
	for b.Loop() {
		if d := read(b, data); d.Format() != format || d.Report().Len()-d.Skipped() != benchWords {
			b.Fatalf("%d words as %s", d.Len(), d.Format())
		}
	}
}

func BenchmarkRead200k(b *testing.B) {
	for _, f := range []struct {
		format           dict.Format
		encoding         encoding.Encoding
		head, line, tail string
	}{
		{dict.List, unicode.UTF8, "", "%[1]s\n", ""},
		{dict.CSV, japanese.ShiftJIS, "表記,読み,意味\r\n", "漢字,%[2]s,\"a meaning, in brief\"\r\n", ""},
		{dict.TSV, unicode.UTF8, "", "%[1]s\t漢字\ta meaning, in brief\n", ""},
		{dict.IPADIC, japanese.EUCJP, "", "漢字,1285,1285,5543,名詞,一般,*,*,*,*,漢字,%[2]s,%[2]s\n", ""},
		{dict.EDICT, japanese.EUCJP, "", "漢字 [%[1]s] /(n) a meaning/in brief/(P)/\n", ""},
		{dict.SKK, japanese.EUCJP, "", "%[1]s /漢字;注釈/感じ/\n", ""},
		{
			dict.IME, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
			"!Microsoft IME Dictionary Tool\r\n", "%[1]s\t漢字\t名詞\r\n", "",
		},
		{
			dict.JSON, unicode.UTF8,
			`{"words": [`, `{"reading": "%[1]s", "notation": "漢字", "meaning": "a meaning, in brief"},` + "\n", "null]}",
		},
		{
			dict.JMdict, unicode.UTF8, "<JMdict>\n",
			"<entry>\n<ent_seq>1000000</ent_seq>\n<k_ele>\n<keb>漢字</keb>\n</k_ele>\n<r_ele>\n<reb>%[1]s</reb>\n</r_ele>\n" +
				"<sense>\n<pos>&n;</pos>\n<gloss>a meaning</gloss>\n<gloss>in brief</gloss>\n</sense>\n</entry>\n", "</JMdict>\n",
		},
	} {
		b.Run(string(f.format), func(b *testing.B) {
			data, err := f.encoding.NewEncoder().String(f.head + benchFile(f.line) + f.tail)
			check(b, err)
			benchRead(b, data, f.format)
		})
	}
	b.Run("xlsx", func(b *testing.B) {
		benchRead(b, workbook(b, benchFile("%[1]s\t漢字\ta meaning, in brief\n")), dict.XLSX)
	})
}

func BenchmarkRead2M(b *testing.B) {
	list := randomList(dict.Letters, 10*benchWords)
	b.ReportAllocs()
	for b.Loop() {
		read(b, list)
	}
}

func BenchmarkUse200k(b *testing.B) {
	d := read(b, randomList(dict.Letters, benchWords))
	all := d.All()
	for _, use := range []struct {
		name string
		run  func() error
	}{
		{"pattern", func() error { _, err := d.Search("*ん?*"); return err }},
		{"rack", func() error { _, err := d.Spellable(all, "あいうかきくしたんー??", "つ"); return err }},
		{"first-chain", func() error { d.Layer("fresh", nil, nil).ByChain(all); return nil }},
		{"chain", func() error { d.ByChain(all); return nil }},
		{"csv", func() error { return d.Write(io.Discard, dict.CSV, all) }},
	} {
		b.Run(use.name, func(b *testing.B) {
			for b.Loop() {
				check(b, use.run())
			}
		})
	}
}
