package dict

import (
	"bytes"
	"runtime/debug"
	"strings"

	"kaiseki/internal/base/textfile"
)

const (
	maxFileSize = 256 << 20 // packed or unpacked
	maxEntries  = 2_000_000
	maxHeadings = 1000            // rows that are not counted as entries
	maxCells    = 10 * maxEntries // of the tables held in memory, empty ones included
	largeText   = maxFileSize / 8 // a text that is not worth copying
	maxDepth    = 32
)

func tooMany() *Error { return &Error{Cause: TooMany, Limit: maxEntries} }

// collectAfter frees the buffers that a step over so many bytes has left. The collector
// itself would wait until the heap had doubled.
func collectAfter(size int) {
	if size > largeText {
		debug.FreeOSMemory()
	}
}

// hasTooManyLines counts the lines that are surely entries without decoding them, which
// at the limit of size takes seconds.
func hasTooManyLines(data []byte, encoding string) bool {
	if bytes.Count(data, []byte("\n")) <= maxEntries {
		return false
	}
	head, err := textfile.Head(data, encoding, 64<<10)
	head = unwrapped(head)
	if err != nil || markupOf(head) != "" {
		return false
	}
	lines, _ := sample(head)
	h, _ := findHeader(textfile.Rows(head, findSeparator(head, lines)), "")
	room := maxEntries + h.Line
	bigEndian := encoding == "utf-16be" || bytes.HasPrefix(data, []byte("\xFE\xFF"))
	if bigEndian || encoding == "utf-16" || bytes.HasPrefix(data, []byte("\xFF\xFE")) {
		return wideEntries(data, bigEndian, room+1) > room
	}
	for line := range bytes.Lines(data) {
		// These may start a comment, a space or an empty row in one of the encodings.
		if line[0] > ' ' && strings.IndexByte("#;!/,>`\x81\xA1\xC2\xE2\xEF", line[0]) < 0 &&
			!bytes.HasPrefix(line, []byte("\xE3\x80")) {
			room--
			if room < 0 {
				return true
			}
		}
	}
	return false
}

// wideEntries is that count for UTF-16, up to a number.
func wideEntries(data []byte, bigEndian bool, most int) (entries int) {
	low := 0 // the place of a unit's low byte
	if bigEndian {
		low = 1
	}
	for at := 0; entries < most; at++ {
		next := bytes.IndexByte(data[at:], '\n')
		at += next
		if next < 0 || at-low+4 > len(data) {
			break
		}
		if at%2 != low || data[at^1] != 0 {
			continue // half of another character
		}
		first := rune(data[at+2]) | rune(data[(at^1)+2])<<8
		if !textfile.IsBlank(first) && !strings.ContainsRune("#＃;!/,，>＞`", first) {
			entries++
		}
	}
	return entries
}

// measureJSON returns the length of the longest array or object from a byte on. It
// checks the limits alone, which is much quicker than reading.
func measureJSON(text string, start int) (longest int, err error) {
	var commas [maxDepth + 1]int
	for at, depth := start, 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			at = stringEnd(text, at+1)
		case '[', '{':
			depth++
			if depth > maxDepth {
				return 0, tooDeep("JSON", text, at)
			}
			commas[depth] = 0
		case ']', '}':
			depth = max(depth-1, 0)
		case ',':
			commas[depth]++
			longest = max(longest, commas[depth]+1)
			// An array of rows may have a header.
			if longest > maxEntries+1 || longest > maxEntries && !strings.HasSuffix(strings.TrimSpace(text[:at]), "]") {
				return 0, tooMany()
			}
		}
	}
	return longest, nil
}

// stringEnd returns the place of the quotation mark that closes a JSON string.
func stringEnd(text string, at int) int {
	for {
		i := strings.IndexByte(text[at:], '"')
		if i < 0 {
			return len(text)
		}
		end, escapes := at+i, 0
		for escapes < i && text[end-1-escapes] == '\\' {
			escapes++
		}
		if escapes%2 == 0 {
			return end
		}
		at = end + 1
	}
}
