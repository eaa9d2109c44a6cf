// Package textfile turns the bytes of a user's file into text, whichever of the
// common Japanese encodings and line ends it was saved with.
package textfile

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"
)

// Read returns the text of r with "\n" line ends and no byte order mark, and
// the name of its encoding: UTF-8, UTF-16LE, UTF-16BE, CP932, EUC-JP or
// ISO-2022-JP. A binary or damaged file, or one of more than limit bytes, is an
// *Error. An error from r is returned as it is.
func Read(r io.Reader, limit int64) (text, encoding string, err error) {
	text, encoding, err = Salvage(r, limit)
	if err != nil {
		return "", "", err
	}
	if at := strings.Index(text, Replacement); at >= 0 {
		return "", "", &Error{Cause: Damaged, Line: 1 + strings.Count(text[:at], "\n"), Encoding: encoding}
	}
	return text, encoding, nil
}

// Replacement stands for damaged bytes in the text that Salvage returns.
const Replacement = string(utf8.RuneError)

// Salvage is Read for callers that can do without some lines: it puts
// Replacement where bytes are damaged, and goes on.
func Salvage(r io.Reader, limit int64) (text, encoding string, err error) {
	data, err := Bytes(r, limit)
	if err != nil {
		return "", "", err
	}
	return DecodeAs(data, NamedEncoding(r))
}

// Decode is the second half of Salvage. The text may share the memory of data, which
// must not change afterwards.
func Decode(data []byte) (text, encoding string, err error) { return DecodeAs(data, "") }

// DecodeAs is Decode in one of Encodings, or with "" in the one that the data is in.
func DecodeAs(data []byte, named string) (text, encoding string, err error) {
	c, isNamed := map[string]charset{
		"utf-8": utf8Text, "utf-16": utf16LE, "cp932": cp932, "euc-jp": eucJP, "iso-2022-jp": iso2022JP,
	}[named]
	if !isNamed || named == "utf-16" && bytes.HasPrefix(data, []byte("\xFE\xFF")) {
		c = detect(data)
	}
	text = strings.TrimPrefix(c.decode(data), "\uFEFF")
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS editors
	if isBinary(text) {
		return "", "", &Error{Cause: Binary}
	}
	if text, err = unstamp(text); err != nil {
		return "", "", err
	}
	return text, c.name, nil
}

// A lineWriter collects text with every line end made "\n". It never fails.
type lineWriter struct {
	text        strings.Builder
	afterReturn bool
}

func (w *lineWriter) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		if w.afterReturn && rest[0] == '\n' {
			rest = rest[1:]
		}
		var line []byte
		line, rest, w.afterReturn = bytes.Cut(rest, []byte("\r"))
		if w.text.Write(line); w.afterReturn {
			w.text.WriteByte('\n')
		}
	}
	return len(data), nil
}

// isBinary reports whether text holds a NUL, or starts with more than a stray control
// code. The escapes that colour a terminal's text do not count.
func isBinary(text string) bool {
	head, controls := text[:min(len(text), sampleSize)], 0
	for i := range len(head) {
		if b := head[i]; b < ' ' && (b < '\t' || b > '\r') && !strings.HasPrefix(head[i:], "\x1b[") {
			controls++
		}
	}
	return strings.Contains(text, "\x00") || controls > 1 && controls*50 > len(head)
}
