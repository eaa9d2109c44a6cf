package dict

import (
	"iter"
	"strings"

	"kaiseki/internal/base/textfile"
)

// unwrapped takes off what a chat puts around a list.
func unwrapped(text string) string {
	head := strings.Split(strings.TrimSpace(text[:min(len(text), 4<<10)]), "\n")
	if !most(head, isQuoted) {
		return unfenced(text)
	}
	var b strings.Builder
	b.Grow(len(text) + 1)
	for line := range strings.SplitSeq(text, "\n") {
		b.WriteString(strings.TrimLeft(textfile.Unquoted(line), " "))
		b.WriteByte('\n')
	}
	return b.String()
}

// isQuoted is false for a suffix in SKK, such as ">てき /的/".
func isQuoted(line string) bool {
	return strings.HasPrefix(line, "＞") || strings.HasPrefix(line, ">") && !slashLine.MatchString(line)
}

// unfenced empties the lines of backquotes around text that was copied from a chat.
func unfenced(text string) string {
	const fence = "```"
	start := strings.TrimSpace(text)
	end := strings.IndexByte(start, '\n')
	if !strings.HasPrefix(start, fence) || end < 0 {
		return text
	}
	return before(text, "`") + strings.TrimSuffix(start[end:], fence)
}

// numberedLines yields the lines that are not blank, with their numbers.
func numberedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(text, "\n") {
			number++
			if textfile.Trim(line) != "" && !yield(number, line) {
				return
			}
		}
	}
}

// entryLines is numberedLines without the comments.
func entryLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, line := range numberedLines(text) {
			if !isComment(line) && !yield(number, line) {
				return
			}
		}
	}
}

func isComment(line string) bool {
	line = textfile.Trim(line)
	return line != "" && (line[0] == '#' || line[0] == ';' || line[0] == '!') ||
		strings.HasPrefix(line, "＃") || strings.HasPrefix(line, "//")
}
