package cli

import (
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kaiseki/internal/app/tablecache"
)

const emptyRing = "-/-/-/-/-/-/-/- b"

func useEmptyCache(t *testing.T) {
	t.Helper()
	folder := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, folder)
	}
}

func secondBest(stdin, args string) outcome {
	return kaiseki(stdin, strings.Fields("secondbest "+args)...)
}

// These share one cache, since a table takes a second to build.
func TestSecondBest(t *testing.T) {
	useEmptyCache(t)
	t.Run("JSON", secondBestAnswersInJSON)
	t.Run("people", secondBestAnswersPeople)
	t.Run("stdin", secondBestAnswersEachLine)
	t.Run("wrong table", secondBestVerifyFindsAWrongTable)
}

func secondBestAnswersInJSON(t *testing.T) {
	const counts = "133645905 8363027 " +
		"[1 1 6 27 139 478 1826 5487 16933 42192 106332 223700 468444 829912 1444680 2144640 3078229]"
	for _, c := range []struct{ args, fields, want string }{
		{"count", "method raw total by_stones", `"lemma" ` + counts},
		{"count --enumerate", "method raw total by_stones", `"enumeration" ` + counts},
		{"eval " + emptyRing, "result distance", `"loss" 42`},
		{"eval --no-call --threads 1 --seed 3 --time 5m " + emptyRing, "result distance", `"win" 15`},
		{"eval -/-/b/-/-/-/-/- w 3!", "position result distance", `"-/-/b/-/-/-/-/- w 3!" "win" 41`},
		{"eval bbb/ww/-/-/-/-/-/- w", "result distance moves", `"loss" 0 []`},
		{"perft --depth 5 " + emptyRing, "nodes", "32480"},
		{"perft --depth 0 bbb/ww/-/-/-/-/-/- w", "nodes", "1"},
		{"perft --depth=1 bbb/ww/-/-/-/-/-/- w", "nodes", "0"},
		{"stats", "total wins losses both_lines draws longest_win longest_loss",
			"8363027 3842910 4355838 1299100 164279 139 140"},
		{"stats --no-call", "start", `{"result":"win" "distance":15}`},
		{"verify", "valid positions", "true 8363027"},
	} {
		got := secondBest("", c.args+" --json")
		if fields := asWritten(t, got.out, c.fields); fields != c.want || got.code != 0 || got.log != "" {
			t.Errorf("%s: exit %d, %s, stderr %q; want %s", c.args, got.code, fields, got.log, c.want)
		}
	}
	const moves = `"moves":[{"move":"4","result":"win","distance":7},{"move":"2","result":"win","distance":139},` +
		`{"move":"1","result":"draw","distance":null},`
	if got := kaiseki("", "secondbest", "eval", "--json", "wb/w/b/bw/w/b/-/- b"); !strings.Contains(got.out, moves) {
		t.Errorf("got %+v", got)
	}
}

// asWritten gives fields of one object without turning large numbers into floats.
func asWritten(t *testing.T, line, names string) string {
	t.Helper()
	var object map[string]json.RawMessage
	if err := json.Unmarshal([]byte(line), &object); err != nil {
		t.Fatalf("stdout has %q: %v", line, err)
	}
	var values []string
	for name := range strings.FieldsSeq(names) {
		values = append(values, strings.ReplaceAll(string(object[name]), ",", " "))
	}
	return strings.Join(values, " ")
}

func secondBestAnswersPeople(t *testing.T) {
	for args, want := range map[string]string{
		"eval wb/w/b/bw/w/b/-/- b": `  .  .  .  .  .  .  .  .
  b  .  .  w  .  .  .  .
  w  w  b  b  w  b  .  .
  1  2  3  4  5  6  7  8
Black to move: win in 139
The best move can be called, so the position has the value of the second.
  4    win in 7
  2    win in 139
  1    draw
`,
		"eval wb/w/b/bw/w/b/-/- b 2!":  "2 was called, and is barred for this turn.\nBlack to move: win in 7\n  4 ",
		"eval bbb/ww/-/-/-/-/-/- w":    "Black has won. A line is complete.\n",
		"count":                        " total  133,645,905   8,363,027\n",
		"stats":                        "     140           0           2\n",
		"perft --depth 4 " + emptyRing: "4,088 sequences\n",
	} {
		if got := secondBest("", args); !strings.Contains(got.out, want) || got.code != 0 {
			t.Errorf("%s: exit %d, and printed\n%s", args, got.code, got.out)
		}
	}
}

func secondBestAnswersEachLine(t *testing.T) {
	got := secondBest(emptyRing+"\nb/b/-/-/-/-/-/- w\n－／－／ｂ／－／－／－／－／－　ｗ\n", "eval --json -")
	fields := got.fields(t, "result", "distance")
	if fields != "loss 42; <nil> <nil>; win 41" || got.code != 2 || !strings.Contains(got.out, "stdin: line 2") {
		t.Errorf("got %s from %+v", fields, got)
	}
}

// The checksum is made to fit, as if the solver itself had erred.
func secondBestVerifyFindsAWrongTable(t *testing.T) {
	secondBest("", "eval "+emptyRing)
	path := filepath.Join(tablecache.Folder(), "second-best.table")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	data = data[:len(data)-crc32.Size]
	clear(data[len(data)/2:])
	if err := os.WriteFile(path, binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), 0o600); err != nil {
		t.Fatal(err)
	}
	got := secondBest("", "verify --json")
	if got.code != 1 || got.fields(t, "valid") != "false" || !strings.Contains(got.out, "does not follow from the rules") {
		t.Errorf("got %+v", got)
	}
}

func TestSecondBestRefusesWithoutSolving(t *testing.T) {
	useEmptyCache(t)
	for args, want := range map[string]string{
		"eval":                                     "wrong number of arguments",
		"eval start":                               `"start" is not a position`,
		"eval -/-/- b":                             "needs 8 stacks joined by /, and this has 3",
		"eval -/x/-/-/-/-/-/- b":                   `space 2: "x" is not a stack`,
		"eval -/-/-/-/-/-/-/-":                     "the side to move, b or w",
		"eval -/bwbw/-/-/-/-/-/- b":                "space 2 has 4 stones",
		"eval bb/-/-/-/-/-/-/- w":                  "Black has 2 on the board and White 0",
		"eval b/-/-/-/-/-/-/- b":                   "it must be White's turn",
		"eval bwb/-/-/-/-/-/-/- w 1!":              "called, and 1 is illegal: space 1 already has 3 stones",
		"eval --no-call " + emptyRing + " 1!":      "there is no call under these house rules",
		"eval --time 1ns " + emptyRing:             "stopped before there was an answer",
		"count --enumerate --time 1ns":             "stopped before there was an answer",
		"perft " + emptyRing:                       "give --depth a number from 0 to 64",
		"perft --depth -1 " + emptyRing:            "give --depth a number",
		"perft --depth 65 " + emptyRing:            "give --depth a number",
		"perft --depth 64 --time 1ms " + emptyRing: "stopped before there was an answer",
	} {
		if got := secondBest("", args); got.code != 2 || got.out != "" || !strings.Contains(got.log, want) {
			t.Errorf("%s: got %+v; want exit 2 and %q", args, got, want)
		}
	}
	if _, err := os.Stat(tablecache.Folder()); err == nil {
		t.Error("a table was built")
	}
}
