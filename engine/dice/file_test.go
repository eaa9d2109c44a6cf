package dice

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kaiseki/internal/base/textfile"
)

// mustFile reads a text as it would be read from disk after Save.
func mustFile(t rapid.TB, text string) File {
	t.Helper()
	text, _, err := textfile.Read(strings.NewReader(textfile.Stamp+text), 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	file, err := ParseFile(text, StandardRules())
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return file
}

func TestFileIsWrittenAsItWasRead(t *testing.T) {
	for _, text := range []string{
		"# 日曜の例会\n\n001234466679 *+- : 6=6 # 惜しい\n※ 続きは来週\n",
		"# no roll yet\nrules: digits 12, operators 3, chips 3\n",
		"rules: digits 2, operators 0, chips 1\nround: 1\nplayer: A | 11\nplayer: B | left 3\n",
		"＃ 例会\nround: 準決勝\nplayer: \"Bob\" | left 2 ← 自己申告\n// late again\nplayer: a|b |\n\n" +
			"rules: digits 12, operators 3, chips 3, turn-six\nround: 2\nplayer: \"Bob\" | absent # 帰宅\n" +
			"player: a|b | left 1, 001234466679 *+- : 9=9\n# end\n",
	} {
		if got := mustFile(t, text).String(); got != text || !LooksLikeFile(text) || !IsUnmistakable(text) {
			t.Errorf("%q comes back as %q", text, got)
		}
	}
}

func TestFileAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]string{
		"```\n> 第2問：「001234466679 *+-」（残り1個）\n```":     "001234466679 *+- # 第2問： （残り1個）\n",
		"30×7=210、6=6=6+4−4、9 これで完成":                   "001234466679 *+- : 30*7=210, 6=6=6+4-4 # これで完成\n",
		"ＲＯＵＮＤ：１\nPlayer：東｜２個\nplayer: 西 | 残り 3 個\n,,": "round: 1\nplayer: 東 | left 2\nplayer: 西 | left 3\n",
		"round: 1\nplayer: A | 2 # this | that":        "round: 1\n# this | that\nplayer: A | left 2\n",
		"round: 1\nplayer: A\n | 2\nplayer: B\nC |":    "round: 1\nplayer: A | left 2\nplayer: \"B\\nC\" |\n",
		"rules: chips 2 # short of one\n001234466679 *+-": "# short of one\n" +
			"rules: digits 12, operators 3, chips 2\n001234466679 *+-\n",
	} {
		if got := mustFile(t, text).String(); got != want || !LooksLikeFile(text) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestOtherGamesFilesAreNotUnmistakablyDice(t *testing.T) {
	for _, text := range []string{"", "1 2 3 4", "12+34*5678-9012", "rules: turn-six", "round: 1\nEast: 1+2=3"} {
		if IsUnmistakable(text) {
			t.Errorf("%q is", text)
		}
	}
}

func TestRulesThatApplyToNothingAreReported(t *testing.T) {
	file, err := ParseFile("001234466679 *+-\nrules: turn-six\n", StandardRules())
	if err != nil || !slices.Equal(file.Ignored, []IgnoredLine{{2, "rules: turn-six"}}) {
		t.Errorf("got %+v, %v", file.Ignored, err)
	}
	if got := file.String(); got != "001234466679 *+-\n# rules: turn-six\n" {
		t.Errorf("saved as %q", got)
	}
}

func TestFileErrorsHaveAPlace(t *testing.T) {
	const round = "round: 1\nplayer: A | 1\nplayer: B | 2\n"
	for text, want := range map[string]Error{
		"# nothing\n":                        {Cause: NoRoll},
		"001234466679 *+-\n001234466679 *+-": {Cause: ExtraLine, Line: 2},
		"player: A | 1":                      {Cause: ExtraLine, Line: 1},
		"rules: digits":                      {Cause: UnknownRule, Line: 1, Text: "digits"},
		"rules: jokers 2":                    {Cause: UnknownRule, Line: 1, Text: "jokers"},
		"round: 1\nplayer: A\nplayer: B | 1": {Cause: PlayerWithoutBar, Line: 2},
		"round: 1\nplayer: A | 19":           {Cause: LeftoverCount, Line: 2, Got: 19, Want: 18},
		"round: 1\nplayer: A | left 1, 0a":   {Cause: UnknownPiece, Line: 2, Column: 22, Text: "a"},
		round + "round: 2\nplayer: B | 1":    {Cause: PlayersDiffer, Line: 5, Want: MaxPlayers},
		round + "round: 2\nplayer: A | 1":    {Cause: PlayersDiffer, Line: 4, Want: MaxPlayers},
		"round: 1\nplayer: A | absent":       {Cause: PlayersDiffer, Line: 1, Want: MaxPlayers},
	} {
		_, err := ParseFile(text, StandardRules())
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("%q: got %v, want %v", text, err, &want)
		}
	}
}

// awkwardText favours what has a meaning in a file.
func awkwardText() *rapid.Generator[string] {
	fragments := rapid.SampledFrom([]string{
		"\n", "\r", "\t", " ", "　", "#", "|", "｜", ":", `"`, `\n`, `\`, ">", "```", "round: 1", "player: ", "absent",
		"left 2", "6=6", "001234466679 *+-", "日曜の例会", "\x00", "\x1b$B", "\ufffd", "\ufeff", "\u2028", "（", ",",
	})
	return rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.OneOf(fragments, rapid.StringN(0, 3, -1)), 0, 6).Draw(t, "parts"), "")
	})
}

func TestAnyNameOrNoteSurvivesSaveAndOpen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		match := NewMatch(rapid.SliceOfN(awkwardText(), 1, 3).Draw(t, "names"), StandardRules())
		match.NextRound()
		remark, comment := awkwardText().Draw(t, "remark"), awkwardText().Draw(t, "comment")
		entry := &match.Rounds[0].Entries[0]
		entry.Remark, entry.Above = "a"+remark+"z", []string{"a" + comment + "z"}
		entry.Counted = rapid.Bool().Draw(t, "counted")
		if rapid.Bool().Draw(t, "rolled") {
			entry.Table, _ = ParseTable("001234466679 *+- : 6=6", entry.Rules)
		}
		again := mustFile(t, File{Match: &match}.String())
		got := again.Match.Rounds[0].Entries[0]
		if !slices.Equal(again.Match.Players, match.Players) || len(again.Match.Rounds) != 2 ||
			got.Counted != entry.Counted || !reflect.DeepEqual(got.Table, entry.Table) {
			t.Fatalf("%+v comes back as %+v", match, *again.Match)
		}
		notes := strings.Join(append(got.Above, got.Remark), "\n")
		if !strings.Contains(notes, oneLine(entry.Remark)) || !strings.Contains(notes, oneLine(entry.Above[0])) {
			t.Fatalf("%q and %q come back as %q", entry.Remark, entry.Above, notes)
		}
	})
}

func FuzzParseFile(f *testing.F) {
	f.Add("# a\n> 1. 001234466679 *+- : 6=6（残り）\nrules: turn-six\n")
	f.Add("rules: chips 2 # a\nround: x\nplayer: \"a\\n\" | left 2, 6=6, 0012344679+-* # b|c\nplayer: | absent\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := ParseFile(text, StandardRules())
		if err != nil || len(text) > maxText/2 {
			return
		}
		again := mustFile(t, file.String())
		if (file.Match == nil) != (again.Match == nil) || file.Single.Table.String() != again.Single.Table.String() {
			t.Fatalf("%q is saved as %q", text, file)
		}
		if file.Match != nil && !slices.Equal(file.Match.Players, again.Match.Players) {
			t.Fatalf("%q comes back as %q", file.Match.Players, again.Match.Players)
		}
	})
}
