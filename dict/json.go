package dict

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// readJSON checks one document, or a value a line, and reads it.
func readJSON(b *builder, text string) error {
	b.layout.Format = JSON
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
		mayHaveHeader := strings.HasPrefix(strings.TrimSpace(line), "[")
		if lines > maxEntries+1 || lines > maxEntries && !mayHaveHeader {
			return tooMany()
		}
		b.expect(lines)
		r.list(jsonLines(text))
		return b.err
	}
	longest, err := measureJSON(text, start)
	if err != nil {
		return err
	}
	b.expect(longest)
	if !gjson.Valid(text[start:]) {
		return jsonFault(text, start)
	}
	r.value(parseAt(text[start:], start))
	return b.err
}

// jsonFault finds the place where the text from a byte on ceases to be JSON.
func jsonFault(text string, start int) *Error {
	at := len(text)
	// With a space added, a fault in the last byte differs from an early end.
	err := json.Unmarshal([]byte(text[start:]+" "), new(json.RawMessage))
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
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

// jsonLines yields the value on each line. A bad line spoils only itself, and
// comes as a null.
func jsonLines(text string) items {
	return func(yield func(item) bool) {
		at := 0
		for line := range strings.Lines(text) {
			v := gjson.Result{Raw: " " + line, Index: at} // with a space first, gjson sees no object in it
			if isJSONLine(line) {
				v = parseAt(strings.TrimRight(line, ", \t\n"), at)
			}
			if strings.TrimSpace(line) != "" && !isComment(line) && !yield(item{Result: v}) {
				return
			}
			at += len(line)
		}
	}
}

// isJSONLine allows the comma that is left when lines are copied from an array.
func isJSONLine(line string) bool {
	line = strings.TrimSuffix(strings.TrimSpace(line), ",")
	if strings.Count(line, "[")+strings.Count(line, "{") > maxDepth {
		if _, err := measureJSON(line, 0); err != nil {
			return false
		}
	}
	return gjson.Valid(line)
}

// parseAt parses text that starts at a byte of the file.
func parseAt(text string, at int) gjson.Result {
	v := gjson.Parse(text)
	v.Index += at
	return v
}
