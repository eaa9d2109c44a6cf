package kirby

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/japanese"
)

// readings writes what a table says, or why it was refused.
func readings(text string) string {
	table, err := ReadTable(strings.NewReader(text))
	if err != nil {
		return string(causeOf(err))
	}
	var all []string
	shots, faults := table.Shots(0)
	for _, s := range shots {
		shot := fmt.Sprint(fold(s.Label), " ", s.Frames[0], s.Frames[1], s.Distance[0], s.Distance[1])
		all = append(all, strings.NewReplacer("&", "", "<nil>", "_").Replace(shot))
	}
	for _, e := range faults {
		all = append(all, fmt.Sprintf("%s@%d:%d", e.Cause, e.Line, e.Cell))
	}
	return strings.Join(all, "; ")
}

const twoRows = "4 {68 68} {62 62} _ _; 63 {1419 1419} {1310 1310} _ _"

func workbook(t *testing.T, sheets ...[][]any) string {
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		_, err := book.NewSheet(name)
		for k := 0; k < len(rows) && err == nil; k++ {
			err = book.SetSheetRow(name, fmt.Sprint("B", k+2), &rows[k])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestTablesAsPeopleWriteThem(t *testing.T) {
	shiftJIS, err := japanese.ShiftJIS.NewEncoder().String(
		"カービィの記録\r\n\r\n負方向,パワー,正方向のフレーム数\r\n62,4,68\r\n1310,63,1419\r\n")
	if err != nil {
		t.Fatal(err)
	}
	counts := [][]any{{"My counts"}, {"power", "+", "-"}, {4, 68, 62}, {}, {63, 1419, "1,310"}}
	for _, text := range []string{
		shiftJIS, workbook(t, [][]any{{"notes"}}, counts), workbook(t, [][]any{{4, 68, 62}, {63, 1419, 1310}}),
		"4,68,62\n63,1419,1310",
		"Counts, take 2\n4\t68\t62\n63\t1,419\t1 310\tunsure",
		"\ufeffsep=;\nPower;Positive (frames);n−;note\n4;68,0;62.0;a, b\n;;;\n63;1,419;1310f",
		"# a comment,,\n\"# a, b\",,\npower,positive,negative # heads\n" +
			"4,68,62 # first, and best\n5,,\n\n63,\"1,419\",\"1,310\"\n# end",
		"パワー　正方向（＋）　負方向（－）\n４　６８　６２\n６３　１，４１９　１３１０フレーム",
		"パワー、＋、ー\n４、６８、６２\n６３、１４１９、１３１０",
		"| power | pos | neg |\n|---|---:|---:|\n| 4 | 68 | 62 |\n| 63 | 1419 | 1310 |",
		"power,positive,negative\n４，６８，６２\npower,positive,negative\n63 1419\u00a01310\u200b",
		"# power,negative,positive\n4,62,68\n63,1310,1419",
		"#,power,negative,positive\n1,4,62,68\n2,63,1310,1419",
		"Distance\npower,positive,negative\n1. 4,68,62\n2. 63,1419,1310",
		"label,power,positive,negative\n# a,\"b\nx,4,68,62\n# c\"\ny,63,1419,1310",
		"name,positive,negative,note\n4,68,62,\"two\nlines\"\n63,1419,1310",
		"> 4, 68, 62\n> 63, 1419, 1310",
	} {
		if got := readings(text); got != twoRows {
			t.Errorf("%.200q gives %s", text, got)
		}
	}
	if got := readings(workbook(t, counts, counts)); got != string(ManySheets) {
		t.Errorf("two sheets give %s", got)
	}
	if got := readings(workbook(t, counts)[:900]); got != string(BadWorkbook) {
		t.Errorf("half a workbook gives %s", got)
	}
}

func TestReadingsAndFaults(t *testing.T) {
	const head = "power,positive,negative"
	for text, want := range map[string]string{
		head + ",tolerance\n1,68,-,±1\n2,,62±2,1": "1 {67 69} _ _ _; 2 _ {60 64} _ _",
		head + ",distance\n1,68,62,27000\n2,,62,13px\n3,,,1.5マス": "1 {68 68} {62 62} {27000 27000} _; " +
			"2 _ {62 62} _ {24577 28671}; 3 _ _ {47514 50790} _",
		"positive,−距離 (ドット),distance_tolerance\n68,13,2": " {68 68} _ _ {22528 30720}",
		head + "\n1,-68,62\n2,68.5,x\n3,68,62\n4,1.419,#N/A": "3 {68 68} {62 62} _ _; below-zero@2:1; " +
			"fractional@3:1; not-a-number@3:2; unclear-number@5:1; not-a-number@5:2",
		head + "\n63,1,419,1,310\nDay 2\n1,99999999999999999999999,1": "stray-number@2:3; no-count@3:0; too-large@4:1",
		"1,x,62\n2,68,62":                 "2 {68 68} {62 62} _ _; not-a-number@1:1",
		"68,62\n115,106":                  string(NeedsHeader),
		"1,68,62,1":                       string(NeedsHeader),
		"1,x,y\n2,68,62":                  string(UnknownColumn),
		"power,right,left\n1,68,62":       string(UnknownColumn),
		"power,positive,negativ\n1,68,62": string(UnknownColumn),
		"power,+,正\n1,68,62":              string(SecondColumn),
		head + "\n1,68,62\npower,negative,positive\n2,62,68": string(LateHeader),
		"power positive negative\n1 68":                      string(MissingCell),
		"hello":                                              string(NoShots),
		head + strings.Repeat("\n1,2,3", MaxRows+1):          string(TooManyRows),
		head + strings.Repeat(",x", MaxColumns):              string(TooManyColumns),
	} {
		if got := readings(text); got != want {
			t.Errorf("%.80q gives %s, want %s", text, got, want)
		}
	}
}

func TestSavingKeepsCommentsAndOtherColumns(t *testing.T) {
	const text = "# title\n# more\nメモ;パワー;正;負\n\"a;b\";4;68;62 # sure\n# second day\n;5;x;\n# end\n"
	if table, err := ReadTable(strings.NewReader(text)); err != nil || table.String() != text {
		t.Errorf("got %q, %v", table.String(), err)
	}
}

func TestLabelsStayText(t *testing.T) {
	table := NewTable()
	table.Above = []string{"a,=1+1"}
	for _, label := range []string{"=1+1", "+x", "-x", "@a", "'=b", "＝c", "#1", "> 5", "1. weak", `"a", b`} {
		table.Rows = append(table.Rows, Row{Cells: []string{label, "363", "335"}})
	}
	shots, _ := table.Shots(0)
	for _, text := range []string{table.String(), solved(t, shots, Options{}).CSV(table)} {
		reader := csv.NewReader(strings.NewReader(text))
		reader.FieldsPerRecord = -1
		records, err := reader.ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, record := range records {
			for _, cell := range record {
				if strings.ContainsAny(string([]rune(cell)[:1]), "=+-@＝") {
					t.Errorf("%q would be a formula", cell)
				}
			}
		}
		back, _ := ReadTable(strings.NewReader(text))
		for i, shot := range shotsOf(t, text) {
			if shot.Label != shots[i].Label || len(back.Rows) != len(shots) || back.Above[0] != table.Above[0] {
				t.Errorf("%q and %q read back from %s", shot.Label, back.Above, text)
			}
		}
	}
}

func FuzzTable(f *testing.F) {
	for _, text := range []string{
		"# a\npower,positive,negative,distance\n'=1,68±1,62,3px # b\n", "1\t68\t62\n", "パワー 正 負\n１ ６８ ６２",
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		table, err := ReadTable(bytes.NewReader(data))
		shots, _ := table.Shots(0)
		if err != nil || shots == nil {
			return
		}
		back, err := ReadTable(strings.NewReader(table.String()))
		again, _ := back.Shots(0)
		for i := range min(len(shots), len(again)) {
			again[i].Line, again[i].Row = shots[i].Line, shots[i].Row
		}
		if err != nil || !reflect.DeepEqual(shots, again) {
			t.Errorf("%q was saved as %q, which reads as %q, %v", data, table.String(), back.String(), err)
		}
	})
}
