package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

var roomy = Limits{Bytes: 1 << 20, Rows: 1000, Cells: 100_000}

const (
	// Japanese Excel keeps, unseen, the reading of whatever was typed through an IME.
	sharedStrings = `<si><t>猫</t><rPh sb="0" eb="1"><t>ネコ</t></rPh><phoneticPr fontId="1"/></si>` +
		`<si><r><rPr><b/></rPr><t xml:space="preserve"> a </t></r><r><t>&lt;b&gt;_x000D_` + "\n" + `c</t></r></si><si/>`

	spreadsheetML = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	sheetEnd      = `</sheetData></worksheet>`
)

// workbook has one sheet, whose XML after <sheetData> is given. Style 1 is a date.
func workbook(t testing.TB, sheet, shared string) []byte {
	t.Helper()
	related := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="one" Type="` + relationships + kind + `" Target="` + target + `"/></Relationships>`
	}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, file := range [][2]string{
		{"_rels/.rels", related("/officeDocument", "xl/workbook.xml")},
		{"xl/workbook.xml", `<workbook` + spreadsheetML + ` xmlns:r="` + relationships + `">` +
			`<sheets><sheet name="A &amp; B" sheetId="9" r:id="one"/></sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", related("/worksheet", "/xl/worksheets/sheet7.xml")},
		{"xl/worksheets/sheet7.xml", `<worksheet` + spreadsheetML + `><sheetData>` + sheet},
		{"xl/sharedStrings.xml", "<sst" + spreadsheetML + ">" + shared + "</sst>"},
		{"xl/styles.xml", "<styleSheet" + spreadsheetML + `><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>`},
	} {
		part, err := w.CreateHeader(&zip.FileHeader{Name: file[0]})
		if err == nil {
			_, err = io.WriteString(part, file[1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

var sheets = []struct{ rows, want string }{
	{
		`<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c><c r="E2" t="s"><v>2</v></c></row>`,
		`2["" "猫" "" "a <b>\nc"]`,
	},
	{`<row/><row><c/><c t="inlineStr"><is><t>=1</t></is></c></row><row><c s="1"/></row>`, `2["" "=1"]`},
	{`<row><c><v>2.2999999999999998</v></c><c><v>1.5E-2</v></c><c s="1"><v>7</v></c></row>`, `1["2.3" "0.015" "7"]`},
	{`<row><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c><f>1+1</f><v>2</v></c></row>`, `1["TRUE" "#N/A" "2"]`},
	{`<row><c r="XFE1"><v>1</v></c></row>`, "xlsx: corrupt A & B"},
}

func show(sheets []Sheet, err error) string {
	if err != nil {
		return err.Error()
	}
	var text strings.Builder
	for _, sheet := range sheets {
		for _, row := range sheet.Rows {
			fmt.Fprintf(&text, "%d%q", row.Line, row.Cells)
		}
	}
	return text.String()
}

func TestCells(t *testing.T) {
	for _, c := range sheets {
		if got := show(Read(workbook(t, c.rows+sheetEnd, sharedStrings), roomy)); got != c.want {
			t.Errorf("%s gives %s", c.rows, got)
		}
	}
	if got := show(Read(workbook(t, `<row><c><v>1</v></c></row><row>`, ""), roomy)); got != "xlsx: corrupt" {
		t.Errorf("a sheet that is cut short gives %s", got)
	}
}

func TestLimits(t *testing.T) {
	const full, blank = `<row><c r="C1" t="s"><v>0</v></c></row>`, `<row><c s="1"/><c><v></v></c></row>`
	data := workbook(t, strings.Repeat(full+blank, 4)+sheetEnd, "<si><t>"+strings.Repeat("a", 2000)+"</t></si>")
	for limits, want := range map[Limits]string{
		{Bytes: 1000, Rows: 4, Cells: 12}: "xlsx: too-large",
		{Bytes: 7999, Rows: 4, Cells: 12}: "xlsx: too-large A & B",
		{Bytes: 8000, Rows: 3, Cells: 12}: "xlsx: too-many-rows", // found before any sheet is read
		{Bytes: 8000, Rows: 4, Cells: 11}: "xlsx: too-many-cells A & B",
		{Bytes: 8000, Rows: 4, Cells: 12}: "1[",
	} {
		if got := show(Read(data, limits)); got != want && (want != "1[" || !strings.HasPrefix(got, want)) {
			t.Errorf("%+v gives %.40s", limits, got)
		}
	}
}

func TestDamagedCellsAreRefused(t *testing.T) {
	data := workbook(t, `<row><c t="s"><v>0</v></c></row>`+sheetEnd, sharedStrings)
	for _, text := range []string{"<v>0", "猫"} {
		damaged := bytes.Clone(data)
		damaged[bytes.Index(data, []byte(text))+len(text)-1] ^= 1
		if got := show(Read(damaged, roomy)); got != "xlsx: corrupt" {
			t.Errorf("a changed byte of %s gives %s", text, got)
		}
	}
}

// FuzzRead changes the XML, since a changed archive only fails its checksum.
func FuzzRead(f *testing.F) {
	for _, c := range sheets {
		f.Add(c.rows, sharedStrings)
	}
	f.Fuzz(func(t *testing.T, rows, shared string) {
		sheets, err := Read(workbook(t, rows+sheetEnd, shared), roomy)
		if err != nil {
			if _, typed := errors.AsType[*Error](err); !typed {
				t.Fatalf("an error of no type: %v", err)
			}
			return
		}
		last := 0
		for _, row := range sheets[0].Rows {
			if row.Line <= last || len(row.Cells) == 0 || row.Cells[len(row.Cells)-1] == "" {
				t.Fatalf("after row %d comes %+v", last, row)
			}
			last = row.Line
		}
	})
}
