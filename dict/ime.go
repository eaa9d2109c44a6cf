package dict

import (
	"regexp"
	"strings"

	"kaiseki/internal/base/textfile"
)

var (
	imeHeader = regexp.MustCompile(`^\s*(!Microsoft IME|!!ATOK|!!DICUT)`)
	// ATOK marks a part of speech with * or $ for how the word was learnt.
	partOfSpeech = regexp.MustCompile(`^(.{0,4}(名詞|動詞|形容詞|副詞).{0,6}|固有.{2}|.行.{2,4}|(人名|地名|接頭|接尾).{0,4}|` +
		`姓|名|組織|連体詞|接続詞|感動詞|終助詞|助数詞|数詞?|記号|句読点|単漢字|独立語|慣用句|顔文字|短縮(よみ|読み)|` +
		`アルファベット|サジェストのみ|抑制単語|品詞なし)[*$]?$`)
)

// isIME knows Google's export, which has no header, by its third column.
func isIME(text string, lines []string) bool {
	if imeHeader.MatchString(text[:min(len(text), 100)]) {
		return most(lines, func(line string) bool { return strings.Contains(line, "\t") })
	}
	_, named := findHeader(textfile.Rows(text, "\t"), "")
	return !named && most(lines, func(line string) bool {
		fields := strings.Split(line, "\t")
		return len(fields) >= 3 && len(fields) <= 5 && isKana(fields[0]) && partOfSpeech.MatchString(fields[2])
	})
}

// readIME reads lines of reading, spelling, part of speech and comment. No IME
// quotes a field.
func readIME(b *builder, text string) {
	for number, line := range entryLines(text) {
		b.line = number
		reading, rest, ok := strings.Cut(line, "\t")
		if !ok {
			b.skip(Malformed, line)
			continue
		}
		spelling, rest, _ := strings.Cut(rest, "\t")
		class, rest, _ := strings.Cut(rest, "\t")
		if cause := imeCause(class); cause != "" {
			b.skip(cause, reading)
		} else {
			b.add(reading, spelling, before(rest, "\t"))
		}
	}
}

// imeCause returns why an entry with a part of speech is no word, or "".
func imeCause(class string) Cause {
	if !strings.HasPrefix(class, "抑") && !strings.HasPrefix(class, "短") { // asked of every cell of a table
		return ""
	}
	switch strings.TrimRight(class, "*$ ") {
	case "抑制単語":
		return Suppressed
	case "短縮よみ", "短縮読み":
		return Shortcut
	}
	return ""
}
