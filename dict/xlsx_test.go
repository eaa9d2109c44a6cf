package dict_test

import (
	"archive/zip"
	"bytes"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"kaiseki/dict"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workbook saves sheets named A, B and so on, each given as tab-separated lines.
func workbook(t testing.TB, sheets ...string) string {
	t.Helper()
	book := excelize.NewFile()
	check(t, book.SetSheetName("Sheet1", "A"))
	for i, text := range sheets {
		name := string(rune('A' + i))
		_, err := book.NewSheet(name)
		check(t, err)
		for n, line := range strings.Split(text, "\n") {
			cells := strings.Split(line, "\t")
			check(t, book.SetSheetRow(name, "A"+strconv.Itoa(n+1), &cells))
		}
	}
	saved, err := book.WriteToBuffer()
	check(t, err)
	return saved.String()
}

// repack copies an archive, but lets change write one of its files.
func repack(t *testing.T, archive, name string, change func(w *zip.Writer, content []byte)) string {
	t.Helper()
	r, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	check(t, err)
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range r.File {
		if f.Name != name {
			check(t, w.Copy(f))
			continue
		}
		part, err := f.Open()
		check(t, err)
		content, err := io.ReadAll(part)
		check(t, err)
		change(w, content)
	}
	check(t, w.Close())
	return out.String()
}

func TestWorkbook(t *testing.T) {
	d := read(t, workbook(t, "My words\n\n\t意味\t読み\t表記\n\tcat\tねこ\t猫\n\n\t\tあ", "", "犬\tいぬ\tdog\n猫\tねこ"))
	if show(d) != pets || skips(d) != "A1:heading A3:heading A6:too-short" || d.Format() != dict.XLSX {
		t.Errorf("%s, skipping %s, as %s", show(d), skips(d), d.Format())
	}
	r := d.Report()
	if last := r.Note(r.Len() - 1); last.Sheet != "C" || last.Line != 2 || r.Note(last.Earlier).Sheet != "A" {
		t.Errorf("the last note is %+v", last)
	}
}

func TestRefusedWorkbooks(t *testing.T) {
	const sheet = "xl/worksheets/sheet1.xml"
	good := workbook(t, "ねこ\nいぬ")
	halved := repack(t, good, sheet, func(w *zip.Writer, content []byte) {
		part, err := w.Create(sheet)
		check(t, err)
		_, err = part.Write(content[:bytes.LastIndex(content, []byte("<row"))])
		check(t, err)
	})
	huge := repack(t, good, sheet, func(w *zip.Writer, _ []byte) {
		_, err := w.CreateRaw(&zip.FileHeader{Name: sheet, Method: zip.Deflate, UncompressedSize64: 1 << 30})
		check(t, err)
	})
	corrupt := dict.Error{Cause: dict.Corrupt, Text: "XLSX/ZIP"}
	for name, c := range map[string]struct {
		data string
		want dict.Error
	}{
		"cut short":       {good[:len(good)/2], corrupt},
		"sheet cut short": {halved, corrupt},
		"sheet missing":   {repack(t, good, sheet, func(*zip.Writer, []byte) {}), corrupt},
		"huge":            {huge, dict.Error{Cause: dict.TooLarge, Limit: 256 << 20}},
		"another archive": {
			repack(t, good, "xl/workbook.xml", func(*zip.Writer, []byte) {}),
			dict.Error{Cause: dict.UnknownFormat, Text: "ZIP/ODS/DOCX"},
		},
		"two readings": {
			workbook(t, "ねこ\tさる\nいぬ\tとり"),
			dict.Error{Cause: dict.Ambiguous, Sheet: "A", Line: 1, Text: "ねこ\tさる"},
		},
	} {
		if got := refusal(c.data); got != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
