package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"kaiseki/internal/launch"
)

type outcome struct {
	code     int
	out, log string
}

func kaiseki(stdin string, args ...string) outcome {
	var out, log strings.Builder
	code := Run(append([]string{"--lang", "en"}, args...), strings.NewReader(stdin), &out, &log)
	return outcome{code, out.String(), log.String()}
}

// fields gives the named fields of each line of JSON, as "a b; a b".
func (o outcome) fields(t *testing.T, names ...string) string {
	t.Helper()
	var lines []string
	for line := range strings.Lines(o.out) {
		var object map[string]any
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatalf("stdout has %q: %v", line, err)
		}
		var values []string
		for _, name := range names {
			values = append(values, fmt.Sprint(object[name]))
		}
		lines = append(lines, strings.Join(values, " "))
	}
	return strings.Join(lines, "; ")
}

func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(filepath.Clean(name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnswersInJSON(t *testing.T) {
	shiftJIS, err := japanese.ShiftJIS.NewEncoder().String("ネコ\nこま\nねこま\n猫\n")
	if err != nil {
		t.Fatal(err)
	}
	inFolderWith(t, map[string]string{
		"words": shiftJIS,
		"stage": "rack: まこ\ngoal: fill\nboard:\nね..\n",
		"stuck": "rack: まま\ngoal: fill\nboard:\nね..\n",
		"good":  "1 2 こ\n1 3 ま\n",
		"bad":   "1 2 こ\n1 3 こ\n",
	})
	for _, c := range []struct {
		args, fields string
		code         int
		want         string
	}{
		{"dice solve 001234466679 *+-", "unused proven", 0, "0 true"},
		{"dice solve -*+ 001234466679", "unused proven", 0, "0 true"},
		{"dice solve 000000000123 **/", "unused proven", 0, "9 true"},
		{"dice solve --digits 3 --operators 1 --chips 1 123 +", "unused roll", 0, "0 123 +"},
		{"dice check 001234466679 *+- : 30*7=210, 6=6=6+4-4", "valid unused", 0, "true 1"},
		{"dice check 001234466679 *+- : 1+2=4", "valid rule", 1, "false unequal"},
		{"dice check 001234466679 *+- : 06=6", "rule", 1, "leading-zero"},
		{"dice check 001234466679 *+- : 6*0=0", "rule", 1, "zero-operand"},
		{"dice check 001234466679 *+- : -6=1+2", "rule", 1, "sign"},
		{"dice check 001234466679 *+- : 5=5", "rule", 1, "pieces"},
		{"dice check 001234466679 *+- : 6=6+", "rule", 1, "syntax"},
		{"dice check 112234466679 //- : 1/2=2/4", "valid", 0, "true"},
		{"dice check --whole-division 112234466679 //- : 1/2=2/4", "rule", 1, "fraction"},
		{"dice hint 001234466779 *+- : 9-3=6", "proven", 0, "true"},
		{"dice census --digits 2 --operators 0 --chips 1", "rolls unused", 0, "55 map[0:10 3:45]"},
		{"dice puzzle --date 2026-01-02 --trick quotient-zeros --level easy", "trick level", 0, "quotient-zeros easy"},
		// ねこ is 20; then こま and ねこま are 2 × (20 + 40).
		{"moji solve --exact --dict words stage", "score cleared proven bound", 0, "140 true true 140"},
		{"moji solve --dict words stuck", "cleared proven moves", 0, "false true []"},
		{"moji score --dict words stage good", "score cleared", 0, "140 true"},
		{
			"moji score --dict words stage bad", "score cleared moves", 1,
			"20 false [map[col:2 letter:こ risk:0 row:1 score:20 words:[ねこ]]]",
		},
		{"dict stats words", "words skipped format", 0, "3 1 list"},
		{"dict search --dict words ね*", "words", 0, "[ねこ ねこま]"},
	} {
		got := kaiseki("", append(strings.Fields(c.args), "--json")...)
		if fields := got.fields(t, strings.Fields(c.fields)...); fields != c.want || got.code != c.code || got.log != "" {
			t.Errorf("%s: exit %d, %s, stderr %q; want exit %d, %s", c.args, got.code, fields, got.log, c.code, c.want)
		}
	}
	if got := kaiseki("", "dict", "list", "words").out; got != "こま\nねこ\nねこま\n" {
		t.Errorf("dict list printed %q", got)
	}
}

func TestBadInputNamesItsPlace(t *testing.T) {
	inFolderWith(t, map[string]string{
		"ragged": "rack: あ\ngoal: fill\nboard:\nね..\n..\n",
		"wide":   "rack: あ\ngoal: fill\nboard:\nね.............\n",
		"latin":  "rack: あq\ngoal: fill\nboard:\nね..\n",
		"empty":  "",
		"binary": "\x7fELF\x00\x01\x02\x00\x00\x00\x03",
	})
	for args, want := range map[string]string{
		"dice solve 12345 +-*":             "the roll needs 12 digits, and has 5",
		"dice solve 00123446667? *+-":      `character 12: "?" is not a face`,
		"dice solve --digits 40 1":         "2 to 16 digit dice, not 40",
		"dice solve --time soon 1":         "give a time such as",
		"dice puzzle --date tomorrow":      `"tomorrow" is not a date`,
		"dice fly":                         `"fly" is not a command`,
		"dice":                             "a command is missing",
		"moji solve":                       "wrong number of arguments",
		"moji solve absent":                "absent: there is no such file",
		"moji solve ragged":                "ragged: line 5: this row has 2 cells, but the first has 3",
		"moji solve wide":                  "wide: line 4: the board has 14 columns",
		"moji solve latin":                 `latin: line 1, character 8: "q" is not one of`,
		"dict stats empty":                 "empty: the word list is empty",
		"dict stats binary":                "binary: this is not a text file",
		"--lang ja dice solve 12345 +-*":   "数字は 12 個必要です",
		"--lang=ja moji solve ragged":      "ragged: 5 行目",
		"--lang fr dice solve 12345 +-*":   "ja | en",
		"dice solve --no-such-flag 1 2 3 ": "--no-such-flag",
	} {
		var out, log strings.Builder
		words := strings.Fields(args)
		if !strings.HasPrefix(args, "--lang") {
			words = append(words, "--lang", "en")
		}
		code := Run(words, strings.NewReader(""), &out, &log)
		if code != 2 || out.Len() > 0 || !strings.Contains(log.String(), want) {
			t.Errorf("%s: exit %d, stdout %q, stderr %q; want exit 2 and %q", args, code, &out, &log, want)
		}
	}
}

func TestBadLineDoesNotStopTheRest(t *testing.T) {
	lines := "001234466679 *+-\r\n123\r\n\r\n０００００００００１２３　××÷"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lines)
	if err != nil {
		t.Fatal(err)
	}
	for _, stdin := range []string{lines, utf16} {
		got := kaiseki(stdin, "dice", "solve", "--json", "-")
		if unused := got.fields(t, "unused"); unused != "0; <nil>; 9" || got.code != 2 {
			t.Errorf("exit %d, unused %s", got.code, unused)
		}
		if !strings.Contains(got.fields(t, "error"), "message:stdin: line 2") || !strings.Contains(got.log, "line 2") {
			t.Errorf("the bad line is not named: %+v", got)
		}
	}
}

func TestSolutionsPassTheCheck(t *testing.T) {
	const roll = "011235567899 +*/"
	var answer struct{ Tables [][]string }
	err := json.Unmarshal([]byte(kaiseki("", "dice", "solve", "--json", "--tables", "4", roll).out), &answer)
	if err != nil || len(answer.Tables) != 4 {
		t.Fatalf("got %v, %v", answer, err)
	}
	for _, table := range answer.Tables {
		if got := kaiseki("", "dice", "check", roll, ":", strings.Join(table, ",")); got.out != "Valid. Perfect\n" {
			t.Errorf("%v: %+v", table, got)
		}
	}
}

func TestOnlyFilesOpenTheWindow(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.WriteFile("stage", nil, 0o600), os.WriteFile("dice", nil, 0o600), os.Mkdir("oq", 0o700))
	if err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]bool{
		"": true, "stage.txt": true, "stage": true, "a.txt b.txt": true,
		"--help": false, "help": false, "moji": false, "oq eval": false, "dice solve": false, "dise solve": false,
		"a.txt --json": false,
	} {
		fields := strings.Fields(args)
		if got := launch.WantsWindow(fields) && !NamesCommand(fields); got != want {
			t.Errorf("%q opens the window: %v", args, got)
		}
	}
}
