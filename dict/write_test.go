package dict_test

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"testing"

	"kaiseki/dict"
)

func written(t testing.TB, d *dict.Dictionary, format dict.Format) string {
	t.Helper()
	var out strings.Builder
	if err := d.Write(&out, format, d.All()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTablesReadBackWhole(t *testing.T) {
	texts := []string{
		"=1+1", "+α", "-ish", "@home", "＝", "'=a", "''@", "'tis", `"a"`, "a,b;c\td",
		"one\nねこ,two,\n# three", "#1", "reading",
	}
	var entries []dict.Entry
	for i, text := range texts {
		entries = append(entries, dict.Entry{Word: "ん" + string([]rune(dict.Letters)[i]), Spelling: text, Meaning: text})
	}
	d := dict.New("test", append(entries, dict.Entry{Word: "よみ", Spelling: "表記", Meaning: "意味"}))
	for format, comma := range map[dict.Format]rune{dict.CSV: ',', dict.TSV: '\t'} {
		text := written(t, d, format)
		if back := read(t, text); show(back) != show(d) || back.Format() != format {
			t.Errorf("%s comes back as %s: %s", format, back.Format(), show(back))
		}
		sheet := csv.NewReader(strings.NewReader(text))
		sheet.Comma = comma
		rows, err := sheet.ReadAll()
		if err != nil || len(rows) != d.Len()+1 {
			t.Fatalf("%d rows, %v", len(rows), err)
		}
		for _, row := range rows {
			for _, cell := range row {
				if strings.IndexAny(cell, "=+-@＝") == 0 {
					t.Errorf("%q is a formula", cell)
				}
			}
		}
	}
}

func TestFormulaAsAReadingIsNeverWritten(t *testing.T) {
	d := dict.New("test", []dict.Entry{
		{Word: "=ねこ"}, {Word: "+ねこ"}, {Word: "-ねこ"}, {Word: "@ねこ"},
		{Word: "ーん", Spelling: "\t=1", Meaning: "\r\x01-1"},
	})
	if got := written(t, d, dict.CSV); got != "\uFEFFreading,spelling,meaning\nーん,'=1,'-1\n" {
		t.Errorf("wrote %q", got)
	}
}

func TestWriteList(t *testing.T) {
	d := read(t, "ネコ\nいぬ\nきって\n")
	var out strings.Builder
	if err := d.Write(&out, dict.List, []int{2, 1}); err != nil || out.String() != "ねこ\nきつて\n" {
		t.Errorf("wrote %q, %v", out.String(), err)
	}
	if bad, ok := errors.AsType[*dict.Error](d.Write(&out, dict.SKK, nil)); !ok || bad.Cause != dict.UnknownFormat {
		t.Errorf("SKK gives %v", bad)
	}
	_, closed := io.Pipe()
	_ = closed.Close()
	for _, format := range []dict.Format{dict.List, dict.CSV} {
		if err := d.Write(closed, format, d.All()); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s to a closed pipe gives %v", format, err)
		}
	}
}
