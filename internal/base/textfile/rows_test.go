package textfile

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestRows(t *testing.T) {
	for _, c := range []struct{ text, separator, want string }{
		{"a, b ,\n\nc", ",", `1["a" "b" ""] 2[""] 3["c"] `},
		{"\"a,\n\"\"b\"\"\" , c\nd\n", ",", `1["a,\n\"b\"" "c"] 3["d"] `},
		{"\"a\nb\n\"c\"\n", ",", `1["\"a"] 2["b"] 3["c"] `},
		{"\"a\" b，5\"，\"\"", "，", `1["\"a\" b" "5\"" ""] `},
		{"a,b\n\"c\"", "", `1["a,b"] 2["c"] `},
		{"\"a b\" c", " ", `1["a b" "c"] `},
	} {
		got := ""
		for row := range Rows(c.text, c.separator) {
			got += fmt.Sprintf("%d%q ", row.Line, row.Cells)
		}
		if got != c.want {
			t.Errorf("%q gives %s", c.text, got)
		}
	}
}

func FuzzRowsReadWhatCSVWrites(f *testing.F) {
	f.Add(`a "b"`, "c,\nd", "")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		want := []string{strings.TrimSpace(a), strings.TrimSpace(b), strings.TrimSpace(c)}
		var text strings.Builder
		err := csv.NewWriter(&text).WriteAll([][]string{want, want})
		if err != nil {
			t.Fatal(err)
		}
		rows := 0
		for row := range Rows(text.String(), ",") {
			rows++
			if !slices.Equal(row.Cells, want) {
				t.Fatalf("%q gives %q", text.String(), row.Cells)
			}
		}
		if rows != 2 {
			t.Fatalf("%q gives %d rows", text.String(), rows)
		}
	})
}

func TestTrimAgreesWithTrimSpace(t *testing.T) {
	for r := range rune(0x10100) {
		for _, s := range []string{string(r), string(r) + "あ", "a" + string(r)} {
			if Trim(s) != strings.TrimSpace(s) {
				t.Fatalf("%q gives %q", s, Trim(s))
			}
		}
	}
}
