package dict

import (
	"slices"

	"kaiseki/internal/base/textfile"
)

// The columns of IPADIC.
const ipadicSurface, ipadicCost, ipadicClass, ipadicForm, ipadicReading = 0, 3, 4, 9, 11

var ipadicClasses = []string{
	"名詞", "動詞", "形容詞", "副詞", "連体詞", "接続詞", "感動詞", "助詞", "助動詞", "接頭詞", "記号", "フィラー", "その他",
}

// isIPADIC looks at cells, so that a file saved again by a spreadsheet is known too.
func isIPADIC(row textfile.Row) bool {
	class := cell(row, ipadicClass)
	return len(row.Cells) > ipadicReading && slices.Contains(ipadicClasses, class) && !hasLetters(row.Cells[ipadicCost]) &&
		(class == "記号" || isKana(row.Cells[ipadicReading]))
}

func addIPADIC(b *builder, row textfile.Row) {
	switch cells := row.Cells; {
	case len(cells) <= ipadicReading:
		b.skip(Malformed, row.Text)
	case cells[ipadicClass] == "記号":
		b.skip(Symbol, cells[ipadicSurface])
	case cells[ipadicForm] != "*" && cells[ipadicForm] != "基本形" && cells[ipadicForm] != "":
		b.skip(Inflected, cells[ipadicSurface])
	default:
		b.add(cells[ipadicReading], cells[ipadicSurface], "")
	}
}
