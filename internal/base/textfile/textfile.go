// Package textfile turns the bytes of a user's file into text.
//
// The encoding is that of a byte order mark, else the one that the user names, else the
// first that reads the whole file cleanly: ISO-2022-JP if its escape is there, UTF-8,
// EUC-JP, CP932.
package textfile

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"
)

// Replacement stands for bytes that could not be decoded.
const Replacement = string(utf8.RuneError)

// Read returns the text of r with "\n" line ends and no byte order mark, and
// the name of its encoding: UTF-8, UTF-16LE, UTF-16BE, CP932, EUC-JP or
// ISO-2022-JP. A binary or damaged file, or one of more than limit bytes, is an
// *Error. An error from r is returned as it is.
func Read(r io.Reader, limit int64) (text, encoding string, err error) {
	data, err := Bytes(r, limit)
	if err != nil {
		return "", "", err
	}
	text, encoding, err = DecodeAs(data, NamedEncoding(r))
	if at := strings.Index(text, Replacement); at >= 0 {
		return "", "", &Error{Cause: Damaged, Line: 1 + strings.Count(text[:at], "\n"), Encoding: encoding}
	}
	return text, encoding, err
}

// DecodeAs is Read for callers that can do without some lines. named is one of Encodings,
// or "". If that or a byte order mark says what the encoding is, damaged bytes become
// Replacement and are no error. The text may share the memory of data, which must not
// change afterwards.
func DecodeAs(data []byte, named string) (text, encoding string, err error) {
	text, c, damagedLine := decodeFirstClean(data, named, true)
	if damagedLine > 0 {
		if !isBinary(data) {
			return "", "", &Error{Cause: Damaged, Line: damagedLine, Encoding: c.name}
		}
		text = c.decode(data)
	}
	text, err = clean(text)
	if err != nil {
		return "", "", err
	}
	return text, c.name, nil
}

// Head decodes at most the first size bytes of data, to tell what kind of file it is.
// Damaged bytes become Replacement, since the reader of that kind will report them.
func Head(data []byte, named string, size int) (string, error) {
	head, whole := data[:min(len(data), size)], len(data) <= size
	text, c, damagedLine := decodeFirstClean(head, named, whole)
	if damagedLine > 0 {
		text = c.decode(head)
	}
	if !whole {
		text = strings.TrimRight(text, Replacement) // a character that was cut in two
	}
	return clean(text)
}

// decodeFirstClean uses the first candidate that reads data cleanly. If none does, it
// returns no text, but the one that reads furthest and the line where that stops.
func decodeFirstClean(data []byte, named string, wholeFile bool) (text string, chosen charset, damagedLine int) {
	all := candidates(data, named)
	if len(all) == 1 {
		return all[0].decode(data), all[0], 0
	}
	for _, c := range all {
		decoded, line := c.decodeStrictly(data, wholeFile)
		if line == 0 {
			return decoded, c, 0
		}
		if line > damagedLine {
			chosen, damagedLine = c, line
		}
	}
	return "", chosen, damagedLine
}

// clean drops the marks at either end of a decoded file, and refuses one that is no text.
func clean(text string) (string, error) {
	text = strings.TrimPrefix(text, "\uFEFF")
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS editors
	if strings.Contains(text, "\x00") || isBinary([]byte(text[:min(len(text), binaryHead)])) {
		return "", &Error{Cause: Binary}
	}
	return unstamp(text)
}

// binaryHead is how many bytes isBinary looks at.
const binaryHead = 64 << 10

// isBinary reports whether data starts with a NUL among its bytes, or with more than a
// stray control code. Escapes, which colour a terminal's text or shift ISO-2022-JP, do not count.
func isBinary(data []byte) bool {
	head, controls := data[:min(len(data), binaryHead)], 0
	for _, b := range head {
		if b < ' ' && (b < '\t' || b > '\r') && b != '\x1b' {
			controls++
		}
	}
	return bytes.IndexByte(head, 0) >= 0 || controls > 1 && controls*50 > len(head)
}
