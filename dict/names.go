package dict

import (
	"strings"
	"unicode"
)

// A role is what the name of a column, or a JSON key, says that it holds.
type role int

const (
	unknownRole role = iota
	readingRole
	wordRole // the spelling if something else is the reading, else the reading
	spellingRole
	meaningRole
	remarkRole // the meaning if nothing else is
	otherRole
	roles
)

var roleNames = func() map[string]role {
	all := map[string]role{}
	for r, names := range map[role]string{
		readingRole: "reading readings read yomi yomigana yomikata kana hiragana katakana furigana ruby pronunciation " +
			"よみ 読み 読 よみがな 読みがな 読み仮名 読仮名 よみかた 読み方 ふりがな 振り仮名 かな 仮名 ひらがな 平仮名 かたかな 片仮名 るび " +
			"読みかな かな読み かな表記 発音",
		wordRole: "word words term text headword entry expression japanese vocabulary vocab tango kotoba " +
			"ことば 言葉 たんご 単語 語 語句 用語 語彙 見出し 見出し語 見出語 日本語 単語名 わーど",
		spellingRole: "spelling spellings notation notations kanji surface written writing orthography hyoki hyouki " +
			"ひょうき 表記 かんじ 漢字 漢字表記 書き方 綴り 表層形",
		meaningRole: "meaning meanings definition definitions gloss glosses sense senses description desc translation english imi " +
			"いみ 意味 せつめい 説明 解説 語義 語釈 定義 訳 英訳 英語",
		remarkRole: "note notes comment comments memo remark remarks 備考 めも こめんと 注 注釈 ユーザーコメント",
		otherRole: "no id number index pos partofspeech category type tag tags length count score level date name source romaji " +
			"番号 連番 品詞 分類 種類 かてごり かてごりー じゃんる 文字数 長さ 点数 得点 日付 名前 出典 確認 ローマ字",
	} {
		for name := range strings.FieldsSeq(names) {
			all[Fold(name)] = r
		}
	}
	return all
}()

// namePairs are readings and spellings that would each pass for a heading. A row
// with both is the entry for that word.
var namePairs = [][2]string{
	{"よみ", "読み"}, {"よみ", "黄泉"}, {"よみがな", "読み仮名"}, {"よみかた", "読み方"}, {"ふりがな", "振り仮名"}, {"かな", "仮名"},
	{"ひらがな", "平仮名"}, {"かたかな", "片仮名"}, {"ことば", "言葉"}, {"たんご", "単語"},
	{"ひょうき", "表記"}, {"かんじ", "漢字"}, {"いみ", "意味"}, {"せつめい", "説明"},
}

// roleOf ignores case, width, punctuation, and a remark in brackets.
func roleOf(name string) role {
	const longest = 100
	if len(name) > longest {
		return unknownRole
	}
	return roleNames[strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, before(Fold(name), "(["))]
}
