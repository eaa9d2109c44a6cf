package dict

import (
	"slices"
	"strings"
	"unicode"
)

// A role is what the name of a column, or a JSON key, says that it holds.
type role int

const (
	unknownRole role = iota
	readingRole
	soundRole // the reading if nothing else is
	wordRole  // the spelling if something else is the reading, else the reading
	spellingRole
	nameRole // a word, or the name of a group of words
	meaningRole
	remarkRole // the meaning if nothing else is
	otherRole
	besideListRole // of whatever stands beside a list of words in JSON
)

var roleNames = func() map[string]role {
	all := map[string]role{}
	for r, names := range map[role]string{
		readingRole: "reading readings read yomi yomigana yomikata kana hiragana katakana furigana ruby " +
			"よみ 読み 読 よみがな 読みがな 読み仮名 読仮名 よみかた 読み方 ふりがな 振り仮名 かな 仮名 " +
			"ひらがな 平仮名 かたかな 片仮名 るび 読みかな かな読み かな表記",
		soundRole: "pronunciation 発音",
		wordRole: "word words term text headword entry expression japanese vocabulary vocab tango kotoba " +
			"ことば 言葉 たんご 単語 語 語句 用語 語彙 見出し 見出し語 見出語 日本語 単語名 わーど",
		spellingRole: "spelling spellings notation notations kanji surface written writing orthography hyoki hyouki " +
			"ひょうき 表記 かんじ 漢字 漢字表記 書き方 綴り 表層形",
		nameRole: "name title 名前 なまえ 名称 たいとる",
		meaningRole: "meaning meanings definition definitions gloss glosses glossary sense senses description desc " +
			"translation translations english imi いみ 意味 せつめい 説明 解説 語義 語釈 定義 訳 英訳 英語",
		remarkRole: "note notes comment comments memo remark remarks hint 備考 めも こめんと 注 注釈 ユーザーコメント ひんと",
		otherRole: "no id number index pos partofspeech category categories genre type types tag tags length count " +
			"score chance level date source author version meta metadata romaji example examples " +
			"番号 連番 品詞 分類 種類 かてごり かてごりー じゃんる たいぷ たぐ れべる 文字数 長さ 点数 得点 日付 " +
			"出典 確認 ローマ字 例 例文 しゅるい ぶんるい ばんごう",
	} {
		for name := range strings.FieldsSeq(names) {
			all[Fold(name)] = r
		}
	}
	return all
}()

// namesAsWords has the names in kana, each with what a list would write beside it as a word.
var namesAsWords = map[string]string{
	"よみ": "読み 黄泉 詠み 読 reading yomi", "よみがな": "読み仮名 読みがな yomigana", "よみかた": "読み方 yomikata",
	"ふりがな": "振り仮名 振仮名 furigana", "かな": "仮名 哉 kana", "ひらがな": "平仮名 hiragana",
	"かたかな": "片仮名 katakana", "るび": "ruby", "ことば": "言葉 詞", "たんご": "単語 端午 丹後",
	"ひょうき": "表記 標記", "かんじ": "漢字 感じ 幹事", "いみ": "意味", "せつめい": "説明", "なまえ": "名前",
	"しゆるい": "種類", "ぶんるい": "分類", "ばんごう": "番号",
}

// isEntryOfAName reports whether cells hold a name in kana with its own spelling, as in "よみ,読み".
func isEntryOfAName(cells []string) bool {
	for _, kana := range cells {
		for beside := range strings.FieldsSeq(namesAsWords[Fold(kana)]) {
			if slices.ContainsFunc(cells, func(cell string) bool { return strings.EqualFold(cell, beside) }) {
				return true
			}
		}
	}
	return false
}

// roleOf knows "読み（カナ）" for a name, but "言葉（ことば）" for a word with its ruby.
func roleOf(name string) role {
	const longest = 100
	if len(name) > longest || strings.ContainsAny(name, "<>") { // "ruby>" is a piece of HTML
		return unknownRole
	}
	r := roleNames[plainName(name)]
	if r == unknownRole {
		return r
	}
	if typed := parseTyped(name); typed.Spelling != "" {
		isScript := roleNames[Fold(typed.Word)] == readingRole || Fold(typed.Word) == "ぜんかく"
		if !isScript || isEntryOfAName([]string{typed.Word, typed.Spelling}) {
			return unknownRole
		}
	}
	return r
}

// plainName drops case, width, punctuation, a remark in brackets, and the number of "読み2".
func plainName(name string) string {
	return strings.TrimRight(strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, before(Fold(name), "([")), "0123456789")
}

// sameName reports whether the user means the name of a column by what they typed.
func sameName(name, typed string) bool {
	return typed != "" && strings.EqualFold(Fold(name), Fold(strings.TrimSpace(typed)))
}
