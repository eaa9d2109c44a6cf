package cli

import (
	"os"
	"strings"
	"testing"
)

// dictFiles moves to a folder that holds a list and some layers.
func dictFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"base.csv":  "よみ,表記,意味\nすいか,西瓜,melon\nいか,烏賊,=squid\nかい,貝,\nイカ,以下,\nあ,亜,\n",
		"追加 1.txt":  "いか\nすい\nx\n",
		"homes.csv": "名前,すみか\nくじら,うみ\nわし,そら\n",
		"ban.txt":   "カイ\n",
		"empty.txt": "",
		"bad.json":  "[\"ねこ\",\n いぬ]",
	} {
		if err := os.WriteFile(name, []byte(text), 0o444); err != nil {
			t.Fatal(err)
		}
	}
}

func dictRun(stdin string, args ...string) (stdout, stderr string, code int) {
	var out, log strings.Builder
	args = append([]string{"dict"}, args...)
	if !strings.Contains(strings.Join(args, " "), "--lang") {
		args = append(args, "--lang", "en")
	}
	code = Run(args, strings.NewReader(stdin), &out, &log)
	return out.String(), log.String(), code
}

func TestDictAnswers(t *testing.T) {
	dictFiles(t)
	for args, want := range map[string]string{
		"list base.csv": "いか\nかい\nすいか\n",
		"list base.csv --ban ban.txt --add ban.txt --add empty.txt": "いか\nすいか\n",
		"list homes.csv --column すみか --add ban.txt":                 "うみ\nかい\nそら\n",
		"search --dict base.csv 以下":                                 "いか\t以下・烏賊\n",
		"search --dict base.csv --text MELON":                       "すいか\t西瓜\tmelon\n",
		"search --dict base.csv [かす]* --sort length":                "すいか\t西瓜\tmelon\nかい\t貝\n",
		"list ban.txt --ban ban.txt":                                "",
		"export base.csv": "\uFEFFreading,spelling,meaning\n" +
			"いか,烏賊,'=squid\nかい,貝,\nすいか,西瓜,melon\n",
		"export ban.txt --format tsv":                   "\uFEFFreading\tspelling\tmeaning\nかい\tカイ\t\n",
		"export ban.txt --json":                         `{"reading":"かい","spelling":"カイ","meaning":""}` + "\n",
		"search --dict base.csv ?い":                     "かい\t貝\n",
		"search --dict base.csv --rack イ?":              "いか\t烏賊・以下\t=squid\nかい\t貝\n",
		"search --dict base.csv --rack= *":              "",
		"search --dict base.csv --unlimited いか か*":      "かい\t貝\n",
		"search --dict base.csv --sort chain --limit 2": "すいか\t2\t西瓜\tmelon\nいか\t1\t烏賊・以下\t=squid\n",
		"inside --dict base.csv カイカ":                    "かい\t貝\nいか\t烏賊・以下\t=squid\n",
		"search --dict base.csv --ban ban.txt --sort chain --limit 1 --json": `{"dictionary":"base.csv - ban.txt",` +
			`"entries":[{"reading":"すいか","spelling":"西瓜","meaning":"melon","chain":2}],"total":2,"words":["すいか"]}` + "\n",
		"report base.csv --show merged --json": `{"counts":{"heading":1,"kept":3,"merged":1,"too-short":1},` +
			`"encoding":"UTF-8","format":"csv","kept":3,"merged":1,"name":"base.csv",` +
			`"notes":[{"line":5,"cause":"merged","text":"イカ","spelling":"以下","word":"いか","earlier_line":3}],"skipped":2}` + "\n",
		"report base.csv": `base.csv, 3 words
Format: CSV. Encoding: UTF-8.
        3  Kept
        1  Merged with an earlier entry
        1  Under 2 letters
        1  Heading
line 1: "よみ,表記,意味" is a heading
line 6: "あ" is under 2 letters
`,
	} {
		if got, log, code := dictRun("", strings.Fields(args)...); got != want || log != "" || code != answered {
			t.Errorf("%s: exit %d\n%s%s", args, code, got, log)
		}
	}
}

func TestDictReportsEveryEntry(t *testing.T) {
	dictFiles(t)
	for lang, want := range map[string]string{
		"en": "line 4: \"かい (貝)\" is kept as かい\nline 5: \"イカ (以下)\" is merged with \"いか (烏賊)\" of line 3\n",
		"ja": "4 行目：「かい（貝）」を「かい」として採用しました\n5 行目：「イカ（以下）」は 3 行目の「いか（烏賊）」にまとめました\n",
	} {
		if got, _, _ := dictRun("", "report", "base.csv", "--show", "all", "--lang", lang); !strings.Contains(got, want) {
			t.Errorf("in %s:\n%s", lang, got)
		}
	}
}

func TestDictAdditionsKeepSpellingsAndWarn(t *testing.T) {
	dictFiles(t)
	got, log, code := dictRun("いか\nすい\n", "search", "--dict", "base.csv", "--add", "追加 1.txt", "-")
	if got != "いか\t烏賊・以下\t=squid\nすい\n" || code != answered ||
		log != "kaiseki: warning: 追加 1.txt: line 3: \"x\" has something other than kana\n" {
		t.Errorf("exit %d\n%s%s", code, got, log)
	}
}

func TestDictWarnsOfUnreadableLines(t *testing.T) {
	got, log, code := dictRun("{\"word\":\"ねこ\"}\n{\"word\":\"いぬ\",}\n", "list", "-")
	if got != "ねこ\n" || !strings.Contains(log, "1 entry could not be read") || code != answered {
		t.Errorf("exit %d\n%s%s", code, got, log)
	}
}

func TestDictWarnsWhenMostIsPassedOver(t *testing.T) {
	for _, verb := range []string{"list", "stats", "report", "export"} {
		_, log, code := dictRun("うみ\n空\n山\n", verb, "-")
		if !strings.Contains(log, "WARNING: stdin: 2 of 3 entries were passed over") || code != answered {
			t.Errorf("%s: exit %d\n%s", verb, code, log)
		}
	}
}

func TestDictStandardListKeepsItsChancesUnderLayers(t *testing.T) {
	got, log, _ := dictRun("がっこう\n", "search", "じぜんかい", "--words", "standard", "--ban", "-", "--json")
	if !strings.Contains(got, `"dictionary":"standard - -"`) || !strings.Contains(got, `"chance":0.`) {
		t.Errorf("got %s%s", got, log)
	}
}

func TestDictExportReadsBack(t *testing.T) {
	dictFiles(t)
	want, _, _ := dictRun("", "export", "base.csv")
	for _, flag := range []string{"--format=csv", "--format=tsv", "--json"} {
		exported, _, _ := dictRun("", "export", "base.csv", flag)
		if got, log, _ := dictRun(exported, "export", "-"); got != want || got == "" {
			t.Errorf("through %s:\n%s%s", flag, got, log)
		}
	}
}

func TestDictRefusals(t *testing.T) {
	dictFiles(t)
	for args, want := range map[string]string{
		"report bad.json":                 "bad.json: line 2, character 2: this is not valid JSON",
		"report bad.json --lang ja":       "bad.json: 2 行目 2 文字目：JSON の書き方に誤りがあります",
		"list base.csv --ban missing":     "missing: there is no such file",
		"list homes.csv":                  "has these columns: 1 名前, 2 すみか",
		"list base.csv --column 4":        "has these columns: 1 よみ, 2 表記, 3 意味",
		"list base.csv --words standard":  "not both",
		"list - --add -":                  "only one input",
		"export --format pdf":             "give one of list, csv, tsv",
		"report --show some":              "give one of all, none",
		"search":                          "give a pattern",
		"search --limit -1":               "give a number of words",
		"search --sort score":             "give one of kana, length, chain",
		"search --dict ban.txt --rack あx": "--rack: character 2: \"x\"",
		"inside --dict ban.txt 西瓜":        "\"西瓜\" has something other than kana",
	} {
		got, log, code := dictRun("", strings.Fields(args)...)
		if got != "" || !strings.Contains(log, want) || code != badInput {
			t.Errorf("%s: exit %d\n%s%s", args, code, got, log)
		}
	}
}
