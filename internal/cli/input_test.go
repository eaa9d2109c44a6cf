package cli

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"kaiseki/internal/base/textfile"
)

func TestEveryCommandReadsTheStamp(t *testing.T) {
	const stage, play, words = "rack: こま\ngoal: none\nboard:\nね..\n", "1 2 こ\n", "ねこ\nこま\n"
	const roll, position = "001234466679 *+- : 6=6\n", "-/-/b/-/-/-/-/- w\n"
	inFolderWith(t, map[string]string{"ねこ の 面.txt": stage, "ことば　１.txt": words})
	for command, text := range map[string]string{
		"dice solve": roll, "dice check": roll, "dice hint": roll, "secondbest perft --depth 1": position,
		"dict stats": words, "dict list": words, "dict export": words, "dict report": words,
		"dict list LIST --add": words, "dict list LIST --ban": "ねこ\n", "dict search * --dict": words,
		"dict search --dict LIST": "ね?\n", "dict inside --dict LIST": "ねこま\n",
		"moji score --dict LIST": stage, "moji score --dict LIST STAGE": play, "moji score STAGE --dict": words,
		"moji solve --dict LIST --threads 1": stage, "moji solve --dict LIST --threads 1 STAGE --from": play,
		"moji solve --dict LIST --threads 1 STAGE --improve": play, "moji reorder --dict LIST --threads 1 STAGE": play,
	} {
		args := strings.Fields(command + " - --json")
		for i, arg := range args {
			args[i] = strings.NewReplacer("STAGE", "ねこ の 面.txt", "LIST", "ことば　１.txt").Replace(arg)
		}
		fields := strings.Fields("unused nodes words kept score")
		plain, stamped := kaiseki(text, args...), kaiseki(textfile.Stamp+text, args...)
		if plain.code != answered || plain.out == "" || stamped.code != answered || stamped.log != "" ||
			stamped.out != plain.out && stamped.fields(t, fields...) != plain.fields(t, fields...) {
			t.Errorf("%s gives %+v, and with the stamp %+v", command, plain, stamped)
		}
		o := kaiseki("# kaiseki format 2\n"+text, args...)
		if o.code != badInput || o.out != "" || !strings.Contains(o.log, "stdin: this file was saved by a newer") {
			t.Errorf("%s gives %+v for a newer format", command, o)
		}
	}
}

func TestLinesAsPeopleSaveThem(t *testing.T) {
	const text = "＃ 出目\n```\n> 1. 001234466679 *+- : 6=6\n,,\n\u200b\n> oops\n> 2. 001234466679 *+-\n```\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	cr, crlf := strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, "\n", "\r\n")
	for _, saved := range []string{text, wide, cr, crlf} {
		o := kaiseki(saved, "dice", "check", "--json", "-")
		if got := o.fields(t, "unused"); got != "15; <nil>; 18" || !strings.Contains(o.log, "line 6, character 3") {
			t.Errorf("%q gives %s, with %s", saved, got, o.log)
		}
	}
	o := kaiseki(wide[2:], "dice", "check", "--json", "--encoding", "utf-16", "-")
	if o.fields(t, "unused") != "15; <nil>; 18" {
		t.Errorf("unmarked UTF-16 gives %+v", o)
	}
	many := strings.Repeat("# a comment\r", maxLine/10) + "001234466679 *+-"
	if o := kaiseki(many, "dice", "check", "--json", "-"); o.fields(t, "unused") != "18" {
		t.Errorf("a long file of short lines gives %+v", o)
	}
}
