package kirby

import (
	"regexp"
	"slices"
	"strings"
)

// A Column is what a column of a table holds. Its value is its usual heading.
type Column string

// The columns. Any other is kept, and not read.
const (
	PowerColumn     Column = "power"
	PositiveColumn  Column = "positive"
	NegativeColumn  Column = "negative"
	ToleranceColumn Column = "tolerance" // of both counts, in frames
	// DistanceColumn is toward +, unless the row counts only toward −.
	DistanceColumn          Column = "distance"
	PositiveDistanceColumn  Column = "positive_distance"
	NegativeDistanceColumn  Column = "negative_distance"
	DistanceToleranceColumn Column = "distance_tolerance"
	OtherColumn             Column = ""
)

// labelColumn stands in for the power if no column has that.
const labelColumn Column = "label"

var (
	headings     = headingNames()
	headingNoise = regexp.MustCompile(`frames?|counts?|directions?|towards?|\b(?:dir|in|n|f)\b|` +
		`フレーム数?|コマ数?|静止まで|停止まで|方向|向き|[のへ側値]|[ ()\[\]「」"“”:.*]`)
	// A sign or a range in brackets only repeats the heading: "正方向 (+)", "power (0-63)".
	headingAside = regexp.MustCompile(`(.)\((?:[+±-]|\d+ ?[-~〜] ?\d+)\)`)
	innerDash    = regexp.MustCompile(`([a-z]{2})-([a-z]{2})`)
)

// headingNames maps each heading, without its headingNoise, to its column.
func headingNames() map[string]Column {
	names := map[string]Column{}
	add := func(column, distanceColumn Column, words string) {
		for word := range strings.FieldsSeq(words) {
			names[word] = column
			for distance := range strings.FieldsSeq("distance dist 距離 移動距離 飛距離") {
				names[distance] = DistanceColumn
				names[word+distance], names[distance+word] = distanceColumn, distanceColumn
			}
		}
	}
	add(PowerColumn, OtherColumn, "power pow pwr パワー ぱわー 強さ 威力 ショットパワー")
	add(labelColumn, OtherColumn, "label name shot ラベル 名前 ショット")
	add(PositiveColumn, PositiveDistanceColumn, "positive pos plus + +x x+ npos nplus 正 プラス")
	add(NegativeColumn, NegativeDistanceColumn, "negative neg minus - -x x- nneg nminus 負 マイナス")
	add(ToleranceColumn, DistanceToleranceColumn, "tolerance tol error ± +- +/- 誤差 許容 許容誤差 許容差 許容範囲 許容幅")
	return names
}

// headingArrow ends the part of a heading that is read. What follows is kept for the user.
const headingArrow = " ← "

// ChoosableColumns lists the columns that ReadTableWith can be told.
func ChoosableColumns() []Column {
	return []Column{PowerColumn, PositiveColumn, NegativeColumn, ToleranceColumn, DistanceColumn}
}

func columnOf(heading string) Column {
	heading, _, _ = strings.Cut(heading, headingArrow)
	if len(heading) > 200 {
		return OtherColumn
	}
	text := innerDash.ReplaceAllString(strings.ReplaceAll(fold(heading), "_", " "), "$1 $2")
	for _, text := range []string{text, headingAside.ReplaceAllString(text, "$1")} {
		name := headingNoise.ReplaceAllString(text, "")
		if column := headings[name]; column != OtherColumn {
			return column
		}
		if column := headings[distanceUnit.ReplaceAllString(name, "")]; strings.Contains(string(column), "distance") {
			return column
		}
	}
	return OtherColumn
}

func columnsOf(header []string) (columns []Column) {
	for _, heading := range header {
		columns = append(columns, columnOf(heading))
	}
	for i, column := range columns {
		if column == labelColumn && slices.Contains(columns, PowerColumn) {
			columns[i] = OtherColumn
		} else if column == labelColumn {
			columns[i] = PowerColumn
		}
	}
	return columns
}

// Columns says what each heading, in English or Japanese, stands for.
func (t Table) Columns() []Column { return columnsOf(t.Header) }

func (c Column) isReading() bool {
	switch c {
	case PositiveColumn, NegativeColumn, DistanceColumn, PositiveDistanceColumn, NegativeDistanceColumn:
		return true
	}
	return false
}

// isHeader reports whether cells name a reading, and are not a row with "-" for one.
func isHeader(cells []string) bool {
	if slices.ContainsFunc(cells, isNumber) {
		return false
	}
	named, reading := false, false
	for _, cell := range cells {
		column := columnOf(cell)
		named = named || column != OtherColumn && !isBlankCell(cell)
		reading = reading || column.isReading()
	}
	return named && reading
}

// knownColumns counts the headings that are read.
func knownColumns(header []string) (n int) {
	for _, column := range columnsOf(header) {
		n += boolToInt(column != OtherColumn)
	}
	return n
}

// headerScore is knownColumns for a header, and 0 for any other line. A header that was cut at
// spaces must be known whole, since a heading of two words would shift every later column.
func headerScore(cells []string, separator string) int {
	if !isHeader(cells) {
		return 0
	}
	known := knownColumns(cells)
	if separator == spaces && known < len(cells) {
		return 0
	}
	return known
}
