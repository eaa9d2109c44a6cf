// Package textfile turns the bytes of a user's file into text, whichever of the
// common Japanese encodings and line ends it was saved with.
package textfile

import (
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
	return Decode(data)
}

// Bytes is the first half of Salvage, for callers that take other files than text.
func Bytes(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, max(limit, limit+1)))
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, &Error{Cause: TooLarge, Limit: limit}
	}
	return data, nil
}

// Decode is the second half of Salvage.
func Decode(data []byte) (text, encoding string, err error) {
	c := detect(data)
	text = strings.TrimPrefix(c.decode(data), "\uFEFF")
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark of DOS editors
	if isBinary(text) {
		return "", "", &Error{Cause: Binary}
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if text, err = unstamp(strings.ReplaceAll(text, "\r", "\n")); err != nil {
		return "", "", err
	}
	return text, c.name, nil
}

// isBinary reports whether text holds a NUL or more than a stray control code.
func isBinary(text string) bool {
	controls := 0
	for i := range len(text) {
		switch b := text[i]; {
		case b == 0:
			return true
		case b < ' ' && (b < '\t' || b > '\r'):
			controls++
		}
	}
	return controls > 1 && controls*50 > len(text)
}
