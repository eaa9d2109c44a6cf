package cli

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
)

// inMojiFolder changes to a folder with a small stage, its words and some plays.
func inMojiFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"stage":     "rack: かかなま\ngoal: none\nboard:\nさ....\n",
		"corner":    "rack: かな\ngoal: fill\nboard:\nさ..\n##ま\n##こ\nplay:\n1 3 な\n1 2 か\n",
		"words":     "さか\nかな\nさかな\nなか\nなかま\nかま\nさま\nなま\nなまこ\n",
		"confirmed": "さか\nかな\nなか\nかま\n",
		"first":     "1 2 ま\n",
		"illegal":   "1 5 ま\n",
		"poor":      "1 2 か\n1 3 な\n",
		"good":      "1 2 か\n1 3 な\n1 4 か\n1 5 ま\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func runMoji(args string) (stdout, stderr string, code int) {
	var out, log strings.Builder
	code = Run(strings.Fields("moji "+args+" --dict words --threads 1"), strings.NewReader(""), &out, &log)
	return out.String(), log.String(), code
}

type mojiAnswer struct {
	Score, Before, Gain, Work int
	Cleared, Pinned, Proven   bool
	Letter, Word              string
	Best, Safe, Hopeful       *mojiAnswer
	Moves                     []mojiAnswer
	Words                     json.RawMessage
}

func askMoji(t *testing.T, args string) (answer mojiAnswer) {
	t.Helper()
	out, log, code := runMoji(args + " --json")
	if err := json.Unmarshal([]byte(out), &answer); err != nil || code != answered {
		t.Fatalf("%s: exit %d, %v: %s%s", args, code, err, out, log)
	}
	return answer
}

func TestMojiSolveFlags(t *testing.T) {
	inMojiFolder(t)
	for _, c := range []struct {
		flags          string
		score          int
		pinned, proven bool
	}{
		{"", 280, true, true},
		{"--method playout --work 1000", 280, true, false},
		{"--from first", 20, true, true},
		{"--improve good --work 1", 280, true, false},
		{"--ban サカナ,なかま --ban なま", 80, true, true},
		{"--pin 1,3,across,なま", 160, true, true},
	} {
		got := askMoji(t, "solve stage "+c.flags)
		if got.Score != c.score || got.Pinned != c.pinned || got.Proven != c.proven || got.Work == 0 {
			t.Errorf("%s: got %+v", c.flags, got)
		}
	}
	if got := askMoji(t, "solve stage --from first --pin 1,4,across,かな"); got.Pinned || !got.Proven {
		t.Errorf("a pin out of reach: got %+v", got)
	}
}

func TestMojiNext(t *testing.T) {
	inMojiFolder(t)
	got := askMoji(t, "next stage").Moves
	if len(got) != 2 || got[0].Letter != "か" || got[0].Score != 20 || got[0].Best.Score != 280 ||
		got[1].Best.Score != 20 || !got[1].Best.Proven {
		t.Errorf("got %+v", got)
	}
	if got := askMoji(t, "next stage poor --top 1").Moves; len(got) != 1 || len(got[0].Best.Moves) != 4 {
		t.Errorf("after two moves: got %+v", got)
	}
}

func TestMojiReorder(t *testing.T) {
	inMojiFolder(t)
	// Played last, the な makes さかな, かな, なま and なまこ at once.
	got := askMoji(t, "reorder corner")
	if got.Before != 2*60+3*80 || got.Score != 20+4*120 || got.Moves[1].Letter != "な" || !got.Proven {
		t.Errorf("got %+v", got)
	}
}

func TestMojiTestWords(t *testing.T) {
	inMojiFolder(t)
	got := askMoji(t, "test-words stage --confirmed confirmed")
	var words []mojiAnswer
	if err := json.Unmarshal(got.Words, &words); err != nil {
		t.Fatal(err)
	}
	if got.Safe.Score != 80 || got.Hopeful.Score != 280 || len(words) != 2 ||
		words[0].Gain != 100 || words[1].Best.Score != 180 {
		t.Errorf("got %+v, %+v", got.Safe, words)
	}
}

func TestMojiSearchesSpeakBothLanguages(t *testing.T) {
	inMojiFolder(t)
	untranslated := regexp.MustCompile(`%!|moji-[a-z]+\.|cli\.`)
	for _, c := range []struct {
		args, english, japanese string
		code                    int
	}{
		{"solve stage --from first", "from these moves", "この局面から", answered},
		{"solve stage --pin 1,3,横,なま", "holds the pins", "固定したことば", answered},
		{"solve corner --from first", "no ま", "「ま」", badInput},
		{"next stage", "280 points (proven best)", "280 点（最高得点と証明済み）", answered},
		{"next stage good", "No legal move", "置ける手", answered},
		{"reorder corner", "no other order", "順番はありません", answered},
		{"test-words stage --confirmed confirmed", "さかな  +100", "さかな　+100", answered},
		{"test-words stage --confirmed words", "No single", "見つかりませんでした", answered},
		{"test-words --help", "--confirmed file", "確認済み", answered},
		{"test-words stage", "--confirmed", "--confirmed", badInput},
		{"reorder stage", "no moves", "手がありません", badInput},
		{"reorder stage good --from first", "does not start", "始まっていません", badInput},
		{"solve stage --from illegal", "illegal: move 1", "illegal: 1 手目", badInput},
		{"solve stage --pin さかな", "row column", "行 列", badInput},
		{"solve stage --pin 1,4,across,さかな", "off the board", "はみ出し", badInput},
		{"solve stage --pin 1,1,across,かな", "row 1, column 1", "1 行 1 列", badInput},
		{"solve stage --pin 1,1,across,さかな --ban さかな", "not in the word list", "辞書にありません", badInput},
		{"solve stage --pin 1,2,across,さか", "no letter left", "足りません", badInput},
		{"solve stage --ban 魚", "--ban: \"魚\"", "--ban: 「魚」", badInput},
		{"solve stage --method luck", "anneal | playout", "anneal | playout", badInput},
		{"solve stage --method playout --exact", "prove nothing", "証明できません", badInput},
		{"solve stage --work=-1", "1 or more", "1 以上", badInput},
	} {
		for lang, want := range map[string]string{"en": c.english, "ja": c.japanese} {
			out, log, code := runMoji(c.args + " --lang " + lang)
			if code != c.code || !strings.Contains(out+log, want) || untranslated.MatchString(out+log) {
				t.Errorf("%s in %s: exit %d:\n%s%s", c.args, lang, code, out, log)
			}
		}
	}
}

func TestMojiPlansWithChances(t *testing.T) {
	inMojiFolder(t)
	solve := func(flags string) (answer mojiResult, text string) {
		var out strings.Builder
		args := "moji solve stage --words standard --threads 1 --work 20000 " + flags
		if code := Run(strings.Fields(args), strings.NewReader(""), &out, &out); code != answered {
			t.Fatalf("%s: exit %d: %s", flags, code, out.String())
		}
		_ = json.Unmarshal([]byte(out.String()), &answer) // the text for people leaves it empty
		return answer, out.String()
	}
	safe, _ := solve("--json")
	certain, _ := solve("--json --strategy certain")
	if safe.Proven || !certain.Proven || safe.Score > certain.Score || safe.Expected < certain.Expected ||
		safe.Expected >= float64(safe.Score) || safe.Moves[0].Risk <= 0 {
		t.Errorf("safe %+v, certain %+v", safe, certain)
	}
	if _, text := solve("--lang en"); !strings.Contains(text, "points expected") {
		t.Errorf("got %s", text)
	}
}
