package kirby

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"
)

func passedOver(t *testing.T, text string) string {
	table, err := ReadTable(strings.NewReader(text))
	if err != nil {
		t.Errorf("%.80q: %v", text, err)
	}
	var all []string
	for _, e := range table.PassedOver() {
		all = append(all, fmt.Sprint(e.Cause, "@", e.Line))
	}
	return strings.Join(all, " ")
}

func TestATotalIsNoShot(t *testing.T) {
	const rows = "power,positive,negative\n4,68,62\n63,1419,1310\n"
	for _, total := range []string{
		"合計,1487,1372", "合　計,1487,1372", "計,1487,1372", "【平均】,743.5,686", "平均値(2件),744,686", "Total:,1487,1372",
		"67,1487,1372,合計", "33,743,686,平均", "へいきん,744,686", "Overall,744,686",
		"AVERAGE,743.5,686", "Grand Total,=SUM(B2:B3),#REF!", ",1487,1372", "全部,1487,1372", "最大,1419,1310", ",744,686,平均",
	} {
		if got, report := readings(rows+total), passedOver(t, rows+total); got != twoRows || report != "total-row@4" {
			t.Errorf("%s gives %s, and reports %q", total, got, report)
		}
	}
	if got := readings("No,power,+,-\n1,4,68,62\n小計,4,68,62\n2,63,1419,1310\nsum,67,1487,1372"); got != twoRows {
		t.Errorf("totals with their powers summed give %s", got)
	}
	for _, shot := range []string{"MAX,1500,1385", "67,1487,1372", "計測2,95,87", "8,95,87,平均"} {
		if got := readings(rows + shot); strings.Count(got, ";") != 2 || passedOver(t, rows+shot) != "" {
			t.Errorf("the shot %s gives %s", shot, got)
		}
	}
}

func TestAHeaderOfTwoRowsKeepsItsColumns(t *testing.T) {
	const rows = "4,68,62\n63,1419,1310"
	for _, header := range []string{
		"パワー,フレーム数,\n,正方向,負方向", "記録\nパワー,測定結果,,備考\n,+,-,", "power,frames,frames\npower,positive,negative",
		"power,positive,negative\n-,frames,frames", "power,positive,negative\n-,-,-",
		"パワー,正方向,負方向\n(0-63),(フレーム),(フレーム)", "Shot,Frames to stop\nPower,Positive,Negative",
	} {
		if got := readings(header + "\n" + rows); got != twoRows {
			t.Errorf("%q gives %s", header, got)
		}
	}
	if got := readings("|パワー|フレーム||\n|-|-|-|\n||正|負|\n|4|68|62|\n|63|1419|1310|"); got != twoRows {
		t.Errorf("a Markdown table gives %s", got)
	}
	const want = "4 {68 68} {62 62} {27000 27000} {24577 28671}"
	for _, text := range []string{
		"パワー,フレーム数,,距離,\n,正方向,負方向,正方向,負方向\n4,68,62,27000,13px",
		"パワー,負方向,,正方向,,備考\n,フレーム,距離(px),フレーム,距離,\n4,62,13,68,27000,ok",
		workbook(t, [][]any{{"power", "frames", nil, "distance"}, {nil, "+", "-", "+", "-"}, {4, 68, 62, 27000, "13px"}}),
	} {
		if got := readings(text); got != want {
			t.Errorf("%.80q gives %s", text, got)
		}
	}
}

func TestOtherSheetsAndStrayLinesAreReported(t *testing.T) {
	counts := [][]any{{"power", "+", "-"}, {4, 68, 62}, {63, 1419, 1310}}
	book, err := excelize.OpenReader(strings.NewReader(workbook(t, counts, counts[:2], [][]any{{"notes"}})))
	if err != nil || book.SetSheetVisible("Sheet2", false) != nil {
		t.Fatal(err)
	}
	data, _ := book.WriteToBuffer()
	for text, want := range map[string]string{
		data.String(): "hidden-sheet@0 other-sheet@0",
		"My table\n8,95\npower,positive,negative\n4,68,62\n63,1419,1310": "above-header@2",
		"```4,68,62\n--- # more\n63,1419,1310\n```":                      "",
	} {
		if got, report := readings(text), passedOver(t, text); got != twoRows || report != want {
			t.Errorf("%.80q gives %s, and reports %q", text, got, report)
		}
	}
	if log, err := ReadLog(strings.NewReader("1,xx,yy\n2,4342,0\n"), 0); err != nil || len(log.PassedOver) != 1 {
		t.Errorf("a damaged first line of a log gives %v, %v", log, err)
	}
}

func TestChosenColumnsSurviveSaving(t *testing.T) {
	for text, chosen := range map[string]map[Column]int{
		"power,left,right\n4,62,68\n63,1310,1419": {PositiveColumn: 2, NegativeColumn: 1},
		"power,+,-\n4,62,68\n63,1310,1419":        {PositiveColumn: 2, NegativeColumn: 1},
		"1,4,68,62\n2,63,1419,1310":               {PowerColumn: 1, PositiveColumn: 2, NegativeColumn: 3},
		"power,+,正,-\n4,1,68,62\n63,2,1419,1310":  {PositiveColumn: 2},
	} {
		table, err := ReadTableWith(strings.NewReader(text), chosen)
		if got := readings(table.String()); err != nil || got != twoRows {
			t.Errorf("%q is saved as %q, which gives %s (%v)", text, table, got, err)
		}
	}
}

func TestAnyTextSurvivesSaving(t *testing.T) {
	pieces := []string{
		"a", "東", " ", ",", ";", "\t", `"`, "'", "#", "＃", "=", "-", "+", "\n", "|", "、",
		"1", "```", "---", ">", "N/A", "power", "positive",
	}
	text := rapid.Custom(func(t *rapid.T) string {
		return strings.TrimSpace(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6).Draw(t, "pieces"), ""))
	})
	comment := rapid.Map(text, func(s string) string { return strings.ReplaceAll(s, "\n", "~") })
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			table := Table{Above: []string{comment.Draw(t, "title")}, Header: []string{"power", "+", "-", "備考"}}
			table.Separator = rapid.SampledFrom([]string{"", ";", "\t"}).Draw(t, "separator")
			for range 2 {
				row := Row{Cells: []string{text.Draw(t, "label"), "68", "62", text.Draw(t, "note")}}
				row.Above, row.Remark = []string{comment.Draw(t, "above")}, comment.Draw(t, "remark")
				table.Rows = append(table.Rows, row)
			}
			checkSurvives(t, table)
		}
	})
}

func checkSurvives(t *rapid.T, table Table) {
	saved := table.String()
	back, err := ReadTable(strings.NewReader(saved))
	same := func(a, b Row) bool {
		return a.Cell(0) == b.Cell(0) && a.Cell(3) == b.Cell(3) && a.Remark == b.Remark && slices.Equal(a.Above, b.Above)
	}
	if err != nil || !slices.Equal(back.Above, table.Above) || !slices.EqualFunc(back.Rows, table.Rows, same) {
		t.Fatalf("%q reads back as %q, %v", saved, back, err)
	}
	spreadsheet := csv.NewReader(strings.NewReader(saved))
	spreadsheet.FieldsPerRecord, spreadsheet.LazyQuotes = -1, true
	if records, err := spreadsheet.ReadAll(); table.Separator == "" && len(records) != 6 {
		t.Fatalf("a spreadsheet sees %d rows in %q, %v", len(records), saved, err)
	}
}
