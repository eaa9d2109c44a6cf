package dict

import (
	"slices"
	"strconv"
	"strings"

	"kaiseki/internal/base/textfile"
)

// The columns of MeCab's dictionaries, counted from 0.
const (
	mecabSurface, mecabCost, mecabClass, mecabSubclass, mecabForm = 0, 3, 4, 5, 9

	ipadicReading      = 11
	unidicLemmaReading = 10
	unidicOrigin       = 16
)

var (
	signClasses  = []string{"記号", "補助記号", "空白"}
	mecabClasses = append(strings.Fields("名詞 動詞 形容詞 副詞 連体詞 接続詞 感動詞 助詞 助動詞 接頭詞 フィラー その他 "+
		"代名詞 形状詞 接頭辞 接尾辞"), signClasses...)
	unidicOrigins   = strings.Fields("和 漢 外 混 固 記号 不明 他")
	dictionaryForms = []string{"", "*", "基本形", "終止形-一般", "終止形"}
)

// mecabFormat looks at cells, so that a file saved again by a spreadsheet is known too.
func mecabFormat(body []textfile.Row) Format {
	mostHave := func(column int, test func(string) bool) bool {
		return most(body, func(row textfile.Row) bool {
			class := cell(row.Cells, mecabClass)
			return len(row.Cells) > max(column, ipadicReading) && slices.Contains(mecabClasses, class) &&
				!hasLetters(row.Cells[mecabCost]) && (slices.Contains(signClasses, class) || test(row.Cells[column]))
		})
	}
	switch {
	case mostHave(unidicOrigin, func(origin string) bool { return slices.Contains(unidicOrigins, origin) }):
		return UniDic
	case mostHave(ipadicReading, isKana):
		return IPADIC
	case mostHave(unidicLemmaReading, isKana):
		return UniDic
	}
	return ""
}

// mecabReading returns the column of a row's reading. For UniDic that is the kana of the
// form, in the releases that have it, since the lemma of やっぱり is やはり.
func mecabReading(format Format, row textfile.Row) int {
	if format == IPADIC {
		return ipadicReading
	}
	kanaByWidth := map[int]int{30: 21, 33: 24}
	if column, ok := kanaByWidth[len(row.Cells)]; ok && isKana(row.Cells[column]) {
		return column
	}
	return unidicLemmaReading
}

func mecabBlock(format Format, row textfile.Row) block {
	return block{reading: []int{mecabReading(format, row)}, spelling: []int{mecabSurface}}
}

func addMeCab(b *builder, format Format, row textfile.Row) {
	switch cells := row.Cells; {
	case len(cells) <= ipadicReading:
		b.skip(Malformed, row.Text)
	case slices.Contains(signClasses, cells[mecabClass]):
		b.skip(Symbol, cells[mecabSurface])
	case !slices.Contains(dictionaryForms, cells[mecabForm]):
		b.skip(Inflected, cells[mecabSurface])
	default:
		const nameCost = 10_000 // a common noun is shown before a name
		b.rarity, _ = strconv.Atoi(cells[mecabCost])
		if cells[mecabSubclass] == "固有名詞" {
			b.rarity += nameCost
		}
		b.add(cells[mecabReading(format, row)], cells[mecabSurface], "")
	}
}
