package mojipittan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	moji "kaiseki/engine/mojipittan"
	"kaiseki/internal/base/seeded"
	"kaiseki/internal/base/textfile"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func readDocument(t rapid.TB, text string) moji.Document {
	t.Helper()
	d, err := moji.ReadDocument(strings.NewReader(textfile.Stamp + text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return d
}

func TestEditsKeepNotesInPlace(t *testing.T) {
	d := readDocument(t, "日曜の例会\n// 第3面\n手持ち: まこ (2 枚)\ngoal: fill\n盤面:\n# ね . // 上の段\n// 境目\n■□□ ← 下\n"+
		"play:\n1. 1 3 こ ねこができる\n2. 2 2 ま 40点\n以上です\n")
	d.Name, d.Rack, d.Board[0][2], d.Play = "ねこ", "まこる", moji.Marked, d.Play[1:]
	const want = "日曜の例会\n// 第3面\nname: ねこ\n手持ち: まこる (2 枚)\ngoal: fill\n盤面:\n■ね★ // 上の段\n// 境目\n■□□ ← 下\n" +
		"play:\n2 2 ま // 40点\n// ねこができる\n// 以上です\n"
	if got := d.String(); got != want {
		t.Errorf("got\n%s", got)
	}
}

// annotated draws a stage and a play with notes in every place that takes one.
func annotated(t *rapid.T) (stage, play string, notes []string) {
	note := func(forms ...string) string {
		form := rapid.SampledFrom(append(forms, "")).Draw(t, "form")
		if form == "" {
			return ""
		}
		text := fmt.Sprintf("覚書%c", '亜'+len(notes))
		if strings.ContainsAny(form, "/←") {
			text += rapid.SampledFrom([]string{"", " board: 1 2 あ", " ■□ # 行 列 文字", "（注）"}).Draw(t, "more")
		}
		notes = append(notes, text)
		return fmt.Sprintf(form, text)
	}
	end := func(remarks ...string) string {
		return note(remarks...) + "\n" + note("// %s\n", "# %s\n", "\n＃ %s\n")
	}
	value := func(text string) string { return text + end(" // %s", " # %s", "※%s", "（%s）") }
	row := func(text string) string { return text + end(" // %s", " ← %s") }
	move := func(text string) string { return text + end(" // %s", " %s", "（%s）", " ※%s") + note("%s\n") }
	sections := []string{
		"name: ねこ" + end(), value("えらぶくん: まこ"), value("unlimited: ん"), value("goal: fill"), value("rules: play-on"),
		row("board:") + row("# ね .") + row("□□★") + row("□□★"),
	}
	stage = note("%s\n") + strings.Join(rapid.Permutation(sections).Draw(t, "order"), "")
	return stage, move("1. 1 3 こ") + move("2-1 ー") + move("3行2列に に"), notes
}

func editAtRandom(t *rapid.T, d *moji.Document) {
	switch rapid.IntRange(0, 7).Draw(t, "edit") {
	case 0:
		d.Name = rapid.String().Draw(t, "name")
	case 1:
		d.Rack, d.Unlimited = d.Unlimited, rapid.StringMatching("[あー]{0,2}").Draw(t, "letters")
	case 2:
		d.Goal, d.Rules = moji.Goal{Kind: moji.GoalPlace, Count: 3}, rulesNumber(rapid.IntRange(0, 2).Draw(t, "rules"))
	case 3:
		d.Board = moji.NewBoard(rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 3).Draw(t, "columns"))
	case 4:
		d.Board[0][0] = moji.Blocked
	case 5:
		d.Play = d.Play[min(len(d.Play), rapid.IntRange(1, 3).Draw(t, "dropped")):]
	case 6:
		d.Play = append(d.Play, moji.Move{Row: 4, Col: 1, Letter: 'ん'})
	default:
		slices.Reverse(d.Play)
		slices.Reverse(d.Board)
	}
}

func TestWhatTheUserWroteSurvivesEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stage, play, notes := annotated(t)
		d := readDocument(t, stage+"play:\n"+play)
		if d.String() != stage+"play:\n"+play || len(d.Board) != 3 || len(d.Play) != 3 {
			t.Fatalf("unedited, it comes back as\n%v", d)
		}
		var err error
		switch rapid.IntRange(0, 2).Draw(t, "pasted") {
		case 1:
			d, err = readDocument(t, stage).WithPlay("解答:\n" + play)
			notes = append(notes, "解答:")
		case 2:
			d, err = d.WithBoard("あ\t\t# // 一行目\n// 最後\n")
			notes = append(notes, "一行目", "最後")
		}
		if err != nil {
			t.Fatal(err)
		}
		for range 4 {
			editAtRandom(t, &d)
			want, saved := moji.Format(d.Stage, d.Play), d.String()
			d = readDocument(t, saved)
			lost := slices.DeleteFunc(slices.Clone(notes), func(note string) bool { return strings.Count(saved, note) == 1 })
			if len(lost) > 0 || moji.Format(d.Stage, d.Play) != want {
				t.Fatalf("lost %q from\n%s\nwhich should read as\n%s", lost, saved, want)
			}
		}
	})
}

func TestAnyNameSurvives(t *testing.T) {
	pieces := []string{
		"\n", "\r", " ", "　", `"`, `\n`, `\`, "\x00", "\xff", "\uFFFD", "\u200b", "\x1b$B", "board:", "//", "猫",
	}
	names := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(pieces), rapid.String()), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		name := strings.Join(names.Draw(t, "name"), "")
		for range 3 { // a name that looks like a quoted one too
			saved := moji.Stage{Name: name}.String()
			if got := readDocument(t, saved).Name; got != name {
				t.Fatalf("%q comes back as %q", name, got)
			}
			name, _, _ = strings.Cut(strings.TrimPrefix(saved, "name: "), "\n")
		}
	})
	if got := readDocument(t, "name: \"ねこ\"\ngoal: none\nboard:").Name; got != `"ねこ"` {
		t.Errorf("a name's own quotes read as %q", got)
	}
}

func TestProseIsReported(t *testing.T) {
	got := moji.ProseIn("第3面\n// note\ngoal: none\nboard:\nね.\nplay:\n1 2 こ\n以上です\n")
	if want := []moji.Prose{{Line: 1, Text: "第3面"}, {Line: 8, Text: "以上です"}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
