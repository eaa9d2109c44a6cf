package cli

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
)

const (
	oqStart    = ".a.a.a./aaaaaaa/AAAAAAA/.A.A.A. f 0-0 OOOOOOOOOOKKQRBGSWWW"
	oqTakeKing = "k....../......./......./R.....K f 0-0 -"
	oqLastFlip = "k....../A....../......./....... f 0-0 Q"
	oqShuffle  = "a2-a1 a3-a4 a1-a2 a4-a3 "
)

func TestOQAnswersInJSON(t *testing.T) {
	shiftJIS, err := japanese.ShiftJIS.NewEncoder().String("棋譜：\r\n１．ｄ２＝Ｋ　２．ｂ３＝Ｏ {疑問手}\r\n")
	if err != nil {
		t.Fatal(err)
	}
	inFolderWith(t, map[string]string{
		"won":       "game: OQ\nd2=K b3=O *c1 g3=W c2=W a3-a4 d2-c3 a4-a3 c3-b3 a3=Q",
		"japanese":  shiftJIS,
		"bare":      oqTakeKing + " # a study\na1xa4",
		"drawn":     oqShuffle + oqShuffle,
		"past":      oqShuffle + oqShuffle + "d2=O",
		"endless":   "rules: no-repetition\n" + oqShuffle + oqShuffle + "d2=O",
		"queens":    "d2=Q\na3=Q b3=O",
		"variation": "d2=O (d2= a3=O) (a2-a3) d3=W",
	})
	for _, c := range []struct {
		args         []string
		fields, want string
		code         int
	}{
		{[]string{"perft", "--depth", "2", oqStart}, "nodes", "7144", 0},
		{[]string{"perft", "--depth", "1", "--rock-ignores-flips", "......a/......./w....../Aw..... f 0-0 OO"},
			"nodes", "0", 0},
		{[]string{"eval", oqTakeKing}, "move value proven result distance depth line", "a1-a4 1 true win 1 1 [a1-a4]", 0},
		{append([]string{"eval", "--depth", "3"}, strings.Fields(oqTakeKing)...),
			"move value distance depth", "a1-a4 1 1 3", 0},
		{[]string{"eval", oqLastFlip}, "move faces", "a3= [map[distance:1 face:Q odds:1 proven:true result:win value:1]]", 0},
		{[]string{"eval", "--depth", "2", oqStart}, "proven result distance depth", "false unknown <nil> 2", 0},
		{[]string{"eval", "R....../......./......./g.....K s 0-0 - K.out"},
			"move value proven distance", "<nil> -1 true 0", 0},
		{[]string{"replay", "won"}, "actions winner ending faults", "10 second k-out []", 0},
		{[]string{"replay", "japanese"}, "position winner",
			".a.a.a./a....aa/AAAKAAA/.A.A.A. f 3-0 OOOOOOOOOKQRBGSWWW <nil>", 0},
		{[]string{"replay", "bare"}, "actions winner", "1 first", 0},
		{[]string{"replay", "drawn"}, "actions winner ending", "8 <nil> repetition", 0},
		{[]string{"replay", "past"}, "actions ending", "8 repetition", 1},
		{[]string{"replay", "--no-repetition", "past"}, "actions ending", "9 <nil>", 0},
		{[]string{"replay", "endless"}, "actions rules", "9 no-repetition", 0},
		{[]string{"replay", "queens"}, "actions faults",
			"1 [map[action:2 cause:face-used-up column:1 forceable:false line:2 mend:<nil> " +
				"message:a3=Q is impossible: the game has only 1 of Q, and none is still unrevealed variation:false]]", 1},
		{[]string{"replay", "variation"}, "actions", "2", 1},
	} {
		o := kaiseki("", append([]string{"oq", "--json"}, c.args...)...)
		if got := o.fields(t, strings.Fields(c.fields)...); got != c.want || o.code != c.code {
			t.Errorf("%v: got %q and exit %d, want %q and %d; %s", c.args, got, o.code, c.want, c.code, o.log)
		}
	}
}

func TestOQAnswersEachLine(t *testing.T) {
	o := kaiseki(oqTakeKing+"\nnonsense\n"+oqLastFlip+"\n", "oq", "eval", "--json", "-")
	if got := o.fields(t, "move"); got != "a1-a4; <nil>; a3=" || o.code != badInput || !strings.Contains(o.log, "line 2") {
		t.Errorf("got %q, exit %d, %s", got, o.code, o.log)
	}
}

func TestOQListsEveryChoiceAndFace(t *testing.T) {
	o := kaiseki("", "oq", "eval", "--all", "--depth", "1", oqStart)
	flips, moves, faces := strings.Count(o.out, "= "), strings.Count(o.out, "1-"), strings.Count(o.out, "O  50.0%")
	if flips != 10 || moves != 6 || faces != 10 {
		t.Errorf("%d flips, %d moves from rank 1 and %d faces O in\n%s", flips, moves, faces, o.out)
	}
}

func TestOQRefusesBadInput(t *testing.T) {
	for _, c := range []struct {
		stdin string
		args  []string
		want  string
	}{
		{"", []string{"eval", "KK...../......./......./k...... f 0-0 -"}, "have 3 of K, but the game has only 2"},
		{"", []string{"eval", "--depth", "0", oqStart}, "from 1 to 50"},
		{"", []string{"eval", "--work", "-1", oqStart}, "--work"},
		{"", []string{"eval", "--edge", "NaN", oqStart}, "from 0 to 4"},
		{"", []string{"perft", oqStart}, "--depth"},
		{"", []string{"replay", "-"}, "no move and no position"},
		{"d2=O\nd3=X", []string{"replay", "-"}, "stdin: line 2: move 2: \"d3=X\" is not a move"},
		{"d2=O (d2=Q", []string{"replay", "-"}, "never closed"},
		{"game: doves\nd2=O", []string{"replay", "-"}, "another game, \"doves\""},
		{"rules: no-call\nd2=O", []string{"replay", "-"}, "\"no-call\" is not a rule"},
		{"rules: no-repetition, no-ply-limit\n" + strings.Repeat(oqShuffle, 25_001), []string{"replay", "-"}, "100,000"},
	} {
		o := kaiseki(c.stdin, append([]string{"oq"}, c.args...)...)
		if o.code != badInput || o.out != "" || !strings.Contains(o.log, c.want) {
			t.Errorf("%v: exit %d, %q, %q", c.args, o.code, o.out, o.log)
		}
	}
}

func TestOQReplaysARecordOfTheMostMoves(t *testing.T) {
	record := "2026/1/5 の対局\nrules: no-repetition no-ply-limit\n" + strings.Repeat(oqShuffle, 25_000)
	got := kaiseki(record, "oq", "replay", "--json", "-")
	if actions := got.fields(t, "actions"); actions != "100000" {
		t.Errorf("got %s moves and %q", actions, got.log)
	}
}
