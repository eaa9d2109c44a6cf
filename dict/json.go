package dict

import (
	"encoding/json"
	"errors"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// readJSON checks one document, or a value a line, and reads it.
func readJSON(b *builder, text string) error {
	r := jsonReader{builder: b, lines: lineCounter{text: text}, roles: map[string]role{}}
	start := 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" && !isComment(line) {
			break
		}
		start += len(line)
	}
	if line, rest, _ := strings.Cut(text[start:], "\n"); strings.TrimSpace(rest) != "" && isJSONLine(line) {
		_, lines := sample(text)
		if lines > maxEntries+1 || lines > maxEntries && !strings.HasPrefix(strings.TrimSpace(line), "[") { // rows may have a header
			return tooMany()
		}
		b.expect(lines)
		r.list(jsonLines(text), 0)
		return b.err
	}
	longest, err := measureJSON(text, start)
	if err != nil {
		return err
	}
	b.expect(longest)
	if !gjson.Valid(text[start:]) {
		at := len(text)
		// With a space added, a fault in the last byte differs from an early end.
		if bad, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text[start:]+" "), new(json.RawMessage))); ok {
			at = start + max(int(bad.Offset)-1, 0)
		}
		// Some releases of Go count the whole of the bad character, and some its first byte.
		for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
			at--
		}
		if at >= len(strings.TrimRight(text, " \n")) {
			return faultAt(CutShort, "JSON", text, len(text))
		}
		return faultAt(Syntax, "JSON", text, at)
	}
	r.value(parseAt(text[start:], start), 0, false)
	return b.err
}

// jsonLines yields the value on each line. A bad line spoils only itself, and
// comes as a null.
func jsonLines(text string) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		at := 0
		for line := range strings.Lines(text) {
			v := gjson.Result{Raw: line, Index: at}
			if isJSONLine(line) {
				v = parseAt(line, at)
			}
			if strings.TrimSpace(line) != "" && !isComment(line) && !yield(v) {
				return
			}
			at += len(line)
		}
	}
}

// isJSONLine allows the comma that is left when lines are copied from an array.
func isJSONLine(line string) bool {
	return json.Valid([]byte(strings.TrimSuffix(strings.TrimSpace(line), ",")))
}

// parseAt parses text that starts at a byte of the file.
func parseAt(text string, at int) gjson.Result {
	v := gjson.Parse(text)
	v.Index += at
	return v
}
