package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kaiseki/internal/base/textfile"
)

const savedDiceMatch = textfile.Stamp + `# 日曜の例会
round: 1
player: 東 | left 0
player:  | 001234466679 *+- : 30*7=210
round: 2
player: 東 | 001234466679 *+-
player:  | 001234466679 *+-
rules: digits 12, operators 3, chips 3, turn-six
round: 3
player: 東 | 001234466679 *+- : 9=9
player:  | left 15
round: 4
player: 東 | left 1
player:  | left 2
round: 5
player: 東 |
player:  |
`

func TestDiceMatch(t *testing.T) {
	const want = "Round 1: 東 (Perfect)\nRound 2: no winner\nRound 3: 東, Player 2 (15 left over)\n" +
		"Round 4: 東 (1 left over)\nWinner: 東\n"
	if got := kaiseki(savedDiceMatch, "dice", "match", "-"); got.out != want {
		t.Errorf("got %+v", got)
	}
	if got := kaiseki(savedDiceMatch, "dice", "match", "--json", "-").fields(t, "winner", "wins"); got != "東 [3 1]" {
		t.Errorf("got %s", got)
	}
	firstRound, _, _ := strings.Cut(savedDiceMatch, "round: 2")
	got := kaiseki(firstRound, "dice", "match", "--json", "-").fields(t, "winner", "rounds")
	if got != "<nil> [map[finished:true unused:[0 10] winners:[東]]]" {
		t.Errorf("after one round: %s", got)
	}
	if got := kaiseki("001234466679 *+-", "dice", "match", "-"); got.code != badInput {
		t.Errorf("a single table: %+v", got)
	}
}

func TestDiceCommandsReadASavedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "match.txt")
	if err := os.WriteFile(path, []byte(savedDiceMatch), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{path, "-"} {
		got := kaiseki(savedDiceMatch, "dice", "check", "--json", input)
		if got.code != answered || got.fields(t, "unused") != "10; 18; 18; 15" {
			t.Errorf("%s: %+v", input, got)
		}
	}
}

func TestDicePuzzleByDateSeedAndCode(t *testing.T) {
	ask := func(flags string, fields ...string) string {
		return kaiseki("", strings.Fields("dice puzzle --json "+flags)...).fields(t, fields...)
	}
	if got := ask("--date 2017-05-14", "table"); got != "222222444468 *// : 8=2*24/6, 4/2=2" {
		t.Errorf("the date has lost its puzzle: %s", got)
	}
	if got := ask("--seed 7 --level 3", "difficulty", "date"); got != "5 <nil>" {
		t.Errorf("by seed: %s", got)
	}
	const daily = "--date 2026-03-04 --level daily"
	if got, want := ask("--code "+ask(daily, "code"), "table"), ask(daily, "table"); got != want {
		t.Errorf("the day's code gives %s, not %s", got, want)
	}
}

func TestDiceCensusOfOwnFaces(t *testing.T) {
	got := kaiseki("", "dice", "census", "--json", "--digits=2", "--operators=0", "--chips=1", "--faces", "12 13")
	if got := got.fields(t, "chance", "dice"); got != "map[0:0.25 3:0.75] [12 13]" {
		t.Errorf("got %s", got)
	}
}
