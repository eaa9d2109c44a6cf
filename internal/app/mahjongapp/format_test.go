package mahjongapp

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kaiseki/engine/mahjong"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/base/seeded"
	"kaiseki/internal/base/textfile"
)

func TestMain(m *testing.M) { seeded.Main(m) }

const savedGame = `game: mahjong
rules: cap=clamp extra_equals=-2 n_zero
hand: 1+2
players: 3
name 1: "Ann"
name 2: 南: #1
first dealer: 3

round: 2
discards: 7
laps played: 1
seat: 3
  hand: √4 # 惜しい
  calls: 1
  shown: √4
  declared: yes
`

func read(text string) (Contents, error) { return Read(open.File{Data: []byte(text)}) }

// reopen saves a document as the window does, and opens it again.
func reopen(t rapid.TB, document mahjong.Document) Contents {
	file := open.File{Data: []byte(textfile.Stamp + Text(document))}
	if _, found := open.Detect([]open.Format{Format}, file); !found {
		t.Fatalf("%q is not recognised", file.Data)
	}
	contents, err := Read(file)
	if err != nil {
		t.Fatalf("%q: %v", file.Data, err)
	}
	return contents
}

func TestGameReadsBackHoweverItIsTyped(t *testing.T) {
	for _, text := range []string{
		savedGame,
		strings.NewReplacer("round: 2", "ＲＯＵＮＤ：２\u200b", "seat: ", "\u3000seat :\u00a0", "yes", "Yes").Replace(savedGame),
		"```text\n> " + strings.ReplaceAll(savedGame, "\n", "\r\n> ") + "\n```",
		savedGame + "players: 3\n",
	} {
		if got, err := read(text); err != nil || Text(got.Document) != savedGame || got.Ignored != nil {
			t.Errorf("%q reads as %q, %v", text, Text(got.Document), err)
		}
	}
}

func TestCommentsStayWithTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"# 日曜の例会\ngame: mahjong\n※ 終わり":           "# 日曜の例会\ngame: mahjong\n※ 終わり\n",
		"game: mahjong // 例会\ndiscards: 6 ← 六枚":   "// 例会\ngame: mahjong\n← 六枚\ndiscards: 6\n",
		"# 見本; 3\n東：９５３２−９５２２＝√１００ # 見事\nMonday:": "game: mahjong\n# 見本; 3\n# Monday:\nhand: 東： 9532-9522=√100 # 見事\n",
	} {
		if got, err := read(text); err != nil || Text(got.Document) != want {
			t.Errorf("%q is saved as %q, %v", text, Text(got.Document), err)
		}
	}
}

func TestFaultNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nround: 5":                  "line 3: round must be a number from 1 to 4",
		"seat: 1":                     `line 2: "seat: 1" has no meaning here`,
		"hand: 1\nhand: 2":            "line 3: hand is given twice",
		"players: 2\nplayers: 3":      "line 3: players is given twice",
		"rules: spare\nrules: n_zero": "line 3: rules is given twice",
		"rules: size=3 size=4":        "line 2: size is given twice",
		"rules: n_zero trumps":        `line 2: "trumps" is not a house rule of this game`,
		"game: doves":                 `line 2: "game: doves" has no meaning here`,
		"round: 1\nhand: 12":          `line 3: "hand: 12" has no meaning here`,
		"name 1 quoted: Ann":          `line 2: "name 1 quoted: Ann" has no meaning here`,
		"players: 2\nfirst dealer: 3": "first dealer must be a number from 1 to 2",
	} {
		if _, err := read("game: mahjong\n" + text); i18n.English.Describe(err) != want {
			t.Errorf("%q gives %s, want %s", text, i18n.English.Describe(err), want)
		}
	}
	if _, err := read("# two hands\n123\n45?"); !strings.HasPrefix(i18n.English.Describe(err), "line 3") {
		t.Errorf("got %s", i18n.English.Describe(err))
	}
}

func TestLinesThatDoNotCountAreReported(t *testing.T) {
	got, err := read("game: mahjong\nresult: 東の圧勝\nname 3: 西\nplayers: 2\nround: 1\nseat: 4\nhand: 12")
	want := []open.Ignored{{Line: 2, Text: "result: 東の圧勝"}, {Line: 3, Text: "name 3: 西"}, {Line: 7, Text: "hand: 12"}}
	if err != nil || !slices.Equal(got.Ignored, want) || got.Sheet.Rounds[0].Seats[3].Hand != "12" {
		t.Errorf("got %+v, %v", got, err)
	}
}

// anyText is rich in what a line of a file could take for something else.
var anyText = rapid.Custom(func(t *rapid.T) string {
	awkward := rapid.SampledFrom([]string{
		"\n", "\r", "\r\n", "#", "※", "//", ":", "：", " ", "\u3000", `"`, `\n`, ">", "```", ";", "\x00", "\x1b$B",
		"\ufeff", "\ufffd", "\u200b", "\u2028", "round: 2", "# kaiseki format 2", "東", "か\u3099", "9532-9522=√100",
	})
	return strings.Join(rapid.SliceOfN(rapid.OneOf(awkward, awkward, rapid.String()), 0, 3).Draw(t, "parts"), "")
})

// edit makes one change that the window can make.
func edit(t *rapid.T, d *mahjong.Document) {
	round := &d.Sheet.Rounds[rapid.IntRange(0, mahjong.Rounds-1).Draw(t, "round")]
	index := rapid.IntRange(0, mahjong.MaxPlayers-1).Draw(t, "seat")
	seat := &round.Seats[index]
	switch kind := rapid.IntRange(0, 11).Draw(t, "kind"); kind {
	case 6:
		*seat = mahjong.Seat{}
	case 7:
		*round = mahjong.Round{}
	case 8:
		d.Sheet.SetPlayers(max(index+1, mahjong.MinPlayers))
	case 9:
		d.Rules = mahjong.Rules{Logs: index}
	case 10:
		seat.Calls, seat.Declared = index, index%2 == 0
	case 11:
		d.Discards, round.Discards = index, index
	default:
		texts := []*string{&d.Hand, &d.Seen, &d.Shown, &d.Sheet.Names[index], &seat.Hand, &seat.Shown}
		*texts[kind] = anyText.Draw(t, "text")
	}
}

func TestAnyTextSurvivesSaveAndOpen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		document := mahjong.Document{Sheet: mahjong.NewSheet()}
		for range 12 {
			edit(t, &document)
			if got := reopen(t, document).Document; !reflect.DeepEqual(got, document) {
				t.Fatalf("%#v reads back as %#v", document, got)
			}
		}
	})
}

func TestCommentsSurviveOpenEditAndSave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		var want []string
		for line := range strings.Lines(savedGame + "\n") {
			for range rapid.IntRange(0, 2).Draw(t, "comments") {
				comment := fmt.Sprint(rapid.StringMatching(`(#|＃|※|//)[ -~あ-ん東西：　]{0,12}`).Draw(t, "comment"), len(want))
				want = append(want, comment)
				text.WriteString(comment + "\n")
			}
			text.WriteString(line)
		}
		contents, err := read(text.String())
		if err != nil {
			t.Fatal(err)
		}
		for range 4 {
			edit(t, &contents.Document)
			contents = reopen(t, contents.Document)
		}
		var got []string
		for _, comment := range contents.Comments {
			got = append(got, comment.Text)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the comments are %q, want %q", got, want)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(savedGame)
	f.Add("# a round\n東: 1+2; 34 ← best\n")
	f.Fuzz(func(t *testing.T, text string) {
		contents, err := read(text)
		if err != nil {
			return
		}
		again := reopen(t, contents.Document)
		if !contents.Sheet.Valid() || Text(again.Document) != Text(contents.Document) {
			t.Errorf("%+v reads back as %+v", contents, again)
		}
	})
}
