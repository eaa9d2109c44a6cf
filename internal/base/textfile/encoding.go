package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encodings are the names that a user can give for a file's encoding. With no byte order
// mark, "utf-16" is little-endian, as on Windows.
var Encodings = []string{"utf-8", "utf-16", "utf-16be", "cp932", "euc-jp", "iso-2022-jp"}

type charset struct {
	name     string
	encoding encoding.Encoding // nil for UTF-8
}

var (
	utf8Text  = charset{"UTF-8", nil}
	utf16LE   = charset{"UTF-16LE", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)}
	utf16BE   = charset{"UTF-16BE", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)}
	cp932     = charset{"CP932", japanese.ShiftJIS}
	eucJP     = charset{"EUC-JP", japanese.EUCJP}
	iso2022JP = charset{"ISO-2022-JP", japanese.ISO2022JP}

	charsetByMark = map[string]charset{"\xEF\xBB\xBF": utf8Text, "\xFF\xFE": utf16LE, "\xFE\xFF": utf16BE}
	charsetByName = map[string]charset{
		"utf-8": utf8Text, "utf-16": utf16LE, "utf-16be": utf16BE,
		"cp932": cp932, "euc-jp": eucJP, "iso-2022-jp": iso2022JP,
	}
)

// candidates returns the one charset that a byte order mark or the user names, or else
// those to try in order.
func candidates(data []byte, named string) []charset {
	for mark, c := range charsetByMark {
		if bytes.HasPrefix(data, []byte(mark)) {
			return []charset{c}
		}
	}
	if c, ok := charsetByName[named]; ok {
		return []charset{c}
	}
	if bytes.Contains(data, []byte("\x1b$")) || bytes.Contains(data, []byte("\x1b(I")) {
		return []charset{iso2022JP, utf8Text, eucJP, cp932}
	}
	return []charset{utf8Text, eucJP, cp932}
}

// decodeStrictly is decode, but gives up at the first line that c cannot read, counted
// from 1. If data is only the start of a file, its last character may be cut.
func (c charset) decodeStrictly(data []byte, wholeFile bool) (text string, damagedLine int) {
	var w lineWriter
	decoder := encoding.UTF8Validator
	if c.encoding != nil {
		decoder = c.encoding.NewDecoder()
	}
	buffer := make([]byte, min(3*len(data)+utf8.UTFMax, 32<<10))
	for done := 0; ; {
		written, read, err := decoder.Transform(buffer, data[done:], wholeFile)
		damage := bytes.Index(buffer[:written], []byte(Replacement))
		switch {
		case err == encoding.ErrInvalidUTF8: //nolint:errorlint // a Transformer returns it bare
			return "", 1 + countLineEnds(data[:done+read])
		case damage >= 0 && c.encoding != nil:
			return "", 1 + countLineEnds(data[:done+read]) - countLineEnds(buffer[damage:written])
		case c.encoding != nil:
			if done == 0 {
				w.text.Grow(decodedSize(data))
			}
			_, _ = w.Write(buffer[:written])
		}
		if err != transform.ErrShortDst { //nolint:errorlint // likewise
			break
		}
		done += read
	}
	if c.encoding == nil {
		return c.decode(data), 0
	}
	return w.text.String(), 0
}

// decodedSize allows for kana, which grow from two bytes to three.
func decodedSize(data []byte) int { return len(data) + len(data)/2 }

func countLineEnds(data []byte) int {
	return max(bytes.Count(data, []byte("\n")), bytes.Count(data, []byte("\r")))
}

// decode puts Replacement for what it cannot read, and makes every line end "\n".
func (c charset) decode(data []byte) string {
	var w lineWriter
	if c.encoding != nil {
		w.text.Grow(decodedSize(data))
		decoder := transform.NewWriter(&w, c.encoding.NewDecoder())
		_, _ = decoder.Write(data) // these decoders never fail
		_ = decoder.Close()
		return w.text.String()
	}
	if !utf8.Valid(data) {
		data = bytes.ToValidUTF8(data, []byte(Replacement))
	}
	if bytes.IndexByte(data, '\r') < 0 {
		return unsafe.String(unsafe.SliceData(data), len(data)) // a copy would double the memory of a large file
	}
	w.text.Grow(len(data))
	_, _ = w.Write(data)
	return w.text.String()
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
		w.text.Write(line)
		if w.afterReturn {
			w.text.WriteByte('\n')
		}
	}
	return len(data), nil
}
