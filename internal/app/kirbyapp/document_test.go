package kirbyapp

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kaiseki/engine/kirby"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/seeded"
	"kaiseki/internal/base/textfile"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func fileOf(text string) open.File { return open.File{Data: []byte(text)} }

func TestWhatTheUserWroteSurvivesOpenAnEditAndSave(t *testing.T) {
	words := []string{"日曜の例会", "a, b", "kaiseki offset: 3", "'kaiseki law: x", "kaiseki format 9", "=1", `5" disk`}
	rapid.Check(t, func(t *rapid.T) {
		word := func() string { return rapid.SampledFrom(words).Draw(t, "word") }
		doc := Document{Table: kirby.Table{
			Above: []string{word(), word()}, Header: []string{"パワー", "正", "負", "備考"}, Below: []string{word()},
			Rows: []kirby.Row{{Above: []string{word()}, Cells: []string{"4", "68", "62", word()}, Remark: word()}},
		}, Assume: Default}
		settings := []string{
			"model=multiply", "formula=v>0 ? v-r : min(0,-v)", "offset=-3..4", "offset=search", "tolerance=2",
		}
		for _, setting := range rapid.SliceOfN(rapid.SampledFrom(settings), 0, 3).Draw(t, "settings") {
			name, value, _ := strings.Cut(setting, "=")
			if err := doc.Assume.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
		opened, err := Read(fileOf(textfile.Stamp+doc.Text()), nil)
		opened.Table = opened.Table.WithCell(0, 1, "69").WithCell(1, 0, "5").WithoutRow(1)
		again, errAgain := Read(fileOf(textfile.Stamp+opened.TextFor("a.csv")), nil)
		if err != nil || errAgain != nil {
			t.Fatal(err, errAgain)
		}
		doc.Table.Rows[0].Cells[1], again.Table.Rows[0].Line = "69", 0
		if !reflect.DeepEqual(doc, again) {
			t.Fatalf("%+v came back as %+v", doc, again)
		}
	})
}

func TestEveryLineIsAccountedFor(t *testing.T) {
	file := fileOf("power,positive,negative\n4,68,62\n5,,\n6,x,y\n7,1.5,2\n合計,68,62\n")
	summary, err := Format.Inspect(file)
	want := []open.Ignored{{Line: 4, Text: "6,x,y"}, {Line: 5, Text: "7,1.5,2"}, {Line: 6, Text: "合計,68,62"}}
	if err != nil || !reflect.DeepEqual(summary.Ignored, want) {
		t.Errorf("got %+v, %v", summary, err)
	}
	doc, _ := Read(file, nil)
	if rows := doc.Rows(); rows.Uncounted() != 1 || !strings.Contains(rows.Warning(i18n.English), "3 rows of 4") {
		t.Errorf("%d rows are uncounted, and the warning is %q", rows.Uncounted(), rows.Warning(i18n.English))
	}
}

func TestALongTitleDoesNotHideTheTable(t *testing.T) {
	text := "# " + strings.Repeat("長い題名", 1500) + "\npower,positive,negative\n4,68,62\n"
	if !Format.Recognises(text, fileOf(text)) {
		t.Error("it is not recognised")
	}
}
