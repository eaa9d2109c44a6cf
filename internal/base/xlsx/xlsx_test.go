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

const sharedStrings = `<si><t>猫</t><rPh sb="0" eb="1"><t>ネコ</t></rPh><phoneticPr fontId="1"/></si>` +
	`<si><r><rPr><b/></rPr><t xml:space="preserve"> a </t></r><r><t>&lt;b&gt;_x000D_` + "\n" + `_x005F_x0041_</t></r></si><si/>`

// workbook has one sheet, with the given rows and shared strings.
func workbook(t testing.TB, rows, shared string) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, text := range map[string]string{
		"xl/workbook.xml": `<workbook><sheets><sheet name="A &amp; B" sheetId="9" r:id="one"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Target="/xl/worksheets/Sheet7.xml" Id="one" Type="a/worksheet"/>` +
			`<Relationship Id = 'two' Type='a/sharedStrings' Target='texts.xml'/></Relationships>`,
		"xl/worksheets/sheet7.xml": `<?xml version="1.0"?><worksheet><sheetData>` + rows + `</sheetData></worksheet>`,
		"xl/texts.xml":             "<sst>" + shared + "</sst>",
	} {
		part, err := w.CreateHeader(&zip.FileHeader{Name: name})
		if err == nil {
			_, err = io.WriteString(part, text)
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

var sheets = map[string]string{
	`<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c><c r="E2" t="s"><v>2</v></c></row>`:        `2["" "猫" "" "a <b>\n_x0041_"]`,
	`<row/><x:row><x:c/><x:c t="inlineStr"><x:is><x:t>=1</x:t></x:is></x:c></x:row><row><c s="1"/></row>`:          `2["" "=1"]`,
	`<row><c><v>2.2999999999999998</v></c><c><v>1.5E-2</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c></row>`: `1["2.3" "0.015" "TRUE" "#N/A"]`,
	`<row><c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c><c><f>A1</f><v/></c></row>`:                      `1["2" "" "=A1"]`,
	`<row><c t="s"><v>3</v></c></row>`:                        "xlsx: corrupt A & B",
	`<row><c><v>1</v></row>`:                                  "xlsx: corrupt A & B",
	`<row r="2"/><row r="1"/>`:                                "xlsx: corrupt A & B",
	`<row><c r="A1"><v>1</v></c><c r="A1"><v>2</v></c></row>`: "xlsx: corrupt A & B",
	`<row><c r="XFE1"><v>1</v></c></row>`:                     "xlsx: corrupt A & B",
}

func show(sheets []Sheet, err error) string {
	if err != nil {
		return err.Error()
	}
	var text strings.Builder
	for _, row := range sheets[0].Rows {
		fmt.Fprintf(&text, "%d%q", row.Line, row.Cells)
	}
	return text.String()
}

func TestCells(t *testing.T) {
	for rows, want := range sheets {
		if got := show(Read(workbook(t, rows, sharedStrings), roomy)); got != want {
			t.Errorf("%s gives %s", rows, got)
		}
	}
}

func TestLimits(t *testing.T) {
	data := workbook(t, strings.Repeat(`<row><c r="C1" t="s"><v>0</v></c></row>`, 4), "<si><t>"+strings.Repeat("a", 1000)+"</t></si>")
	for limits, want := range map[Limits]string{
		{Bytes: 1000, Rows: 4, Cells: 12}: "xlsx: too-large",
		{Bytes: 3999, Rows: 4, Cells: 12}: "xlsx: too-large A & B",
		{Bytes: 4000, Rows: 3, Cells: 12}: "xlsx: too-many-rows A & B",
		{Bytes: 4000, Rows: 4, Cells: 11}: "xlsx: too-many-cells A & B",
		{Bytes: 4000, Rows: 4, Cells: 12}: "1[",
	} {
		if got := show(Read(data, limits)); got != want && (want != "1[" || !strings.HasPrefix(got, want)) {
			t.Errorf("%+v gives %.40s", limits, got)
		}
	}
}

func TestRowsAreCountedBeforeAnyIsRead(t *testing.T) {
	const full, blank = `<row><c t="s"><v>7</v></c></row>`, `<row><c s="1"/><c><v></v></c><c t="inlineStr"><is><t> </t></is></c></row>`
	limits := Limits{Bytes: 1 << 20, Rows: 3000, Cells: 10_000}
	// There is no string 7, which only reading a row finds. The text spans many pieces.
	for rows, want := range map[int]string{3000: "xlsx: corrupt A & B", 3001: "xlsx: too-many-rows A & B"} {
		if got := show(Read(workbook(t, strings.Repeat(full+blank, rows), ""), limits)); got != want {
			t.Errorf("%d rows give %s", rows, got)
		}
	}
}

func TestAnyDamagedByteIsRefusedOrHarmless(t *testing.T) {
	data := workbook(t, `<row><c t="s"><v>0</v></c></row>`, sharedStrings)
	for i := range data {
		data[i] ^= 0x10
		if sheets, err := Read(data, roomy); err == nil && show(sheets, nil) != `1["猫"]` {
			t.Errorf("byte %d gives %s", i, show(sheets, nil))
		}
		data[i] ^= 0x10
	}
}

// FuzzRead changes the XML, since a changed archive only fails its checksum.
func FuzzRead(f *testing.F) {
	for rows := range sheets {
		f.Add(rows, sharedStrings)
	}
	f.Add(`<!DOCTYPE a [<!ENTITY e "">]><row><c><v>&e;<![CDATA[1]]><!-- 2 --></v></c></row>`, "")
	f.Fuzz(func(t *testing.T, rows, shared string) {
		sheets, err := Read(workbook(t, rows, shared), roomy)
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
