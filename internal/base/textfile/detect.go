package textfile

import (
	"bytes"
	"slices"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sampleSize is how many bytes are weighed to choose an encoding.
const sampleSize = 64 << 10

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
)

// decode also makes every line end "\n".
func (c charset) decode(data []byte) string {
	var w lineWriter
	switch {
	case c.encoding != nil:
		w.text.Grow(len(data) + len(data)/2) // a kana grows from two bytes to three
		// These decoders replace what they cannot read, and never fail.
		decoder := transform.NewWriter(&w, c.encoding.NewDecoder())
		_, _ = decoder.Write(data)
		_ = decoder.Close()
		return w.text.String()
	case !utf8.Valid(data): // many times faster than mending
		data = bytes.ToValidUTF8(data, []byte(Replacement))
	}
	if bytes.IndexByte(data, '\r') < 0 {
		return unsafe.String(unsafe.SliceData(data), len(data)) // a copy would double the memory of a large file
	}
	w.text.Grow(len(data))
	_, _ = w.Write(data)
	return w.text.String()
}

func detect(data []byte) charset {
	switch {
	case bytes.HasPrefix(data, []byte("\xEF\xBB\xBF")):
		return utf8Text
	case bytes.HasPrefix(data, []byte("\xFF\xFE")):
		return utf16LE
	case bytes.HasPrefix(data, []byte("\xFE\xFF")):
		return utf16BE
	case bytes.IndexByte(data, 0) >= 0:
		return detectUTF16(data[:min(len(data), sampleSize)])
	}
	lines := sample(data)
	if len(lines) == 0 && slices.ContainsFunc([]string{"\x1b$B", "\x1b$@", "\x1b(I"}, func(shift string) bool { return bytes.Contains(data, []byte(shift)) }) {
		return iso2022JP
	}
	// A long line may have been cut inside a character.
	if utf8.Valid(lines) || utf8.Valid(data) {
		return utf8Text
	}
	// UTF-8 stays in the running, so that one bad byte does not make a whole
	// file look like something else.
	best, bestScore := utf8Text, utf8Text.plausibility(lines)*3
	for _, c := range []charset{cp932, eucJP} {
		// A character takes two bytes here and three in UTF-8.
		if score := c.plausibility(lines) * 2; score > bestScore {
			best, bestScore = c, score
		}
	}
	return best
}

// detectUTF16 recognises UTF-16 without a byte order mark by its share of ASCII,
// kana and full-width forms. Failing that it says UTF-8, whose NULs then mark the
// file as binary.
func detectUTF16(data []byte) charset {
	common := func(high, low byte) bool {
		return high == 0x30 || high == 0xFF && low > 0 && low < 0xA0 || high == 0 && low >= '\t' && low < 0x7F
	}
	little, big := 0, 0
	for i := 0; i+1 < len(data); i += 2 {
		if common(data[i+1], data[i]) {
			little++
		}
		if common(data[i], data[i+1]) {
			big++
		}
	}
	switch {
	case max(little, big)*2 <= len(data)/2:
		return utf8Text
	case little >= big:
		return utf16LE
	default:
		return utf16BE
	}
}

// sample returns the first lines that are not plain ASCII, from where they cease to be.
func sample(data []byte) []byte {
	var out []byte
	for len(out) < sampleSize {
		start := slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
		if start < 0 {
			break
		}
		data = data[start:]
		line, _, _ := bytes.Cut(data[:min(len(data), sampleSize)], []byte("\n"))
		out, data = append(append(out, line...), '\n'), data[len(line):]
	}
	return out
}

// plausibility is high for data that decodes to what looks like Japanese.
func (c charset) plausibility(data []byte) int {
	score := 0
	for _, r := range c.decode(data) {
		switch {
		case r == utf8.RuneError:
			score -= 4
		case r >= 0x3000 && r <= 0x30FF: // kana and punctuation
			score += 4
		case r >= 0xFF01 && r <= 0xFF5E, r >= 0x2500 && r <= 0x26FF: // full-width ASCII, shapes
			score += 3
		case r >= 0x4E00 && r <= 0x9FFF: // kanji
			score += 2
		case r >= 0xFF61 && r <= 0xFF65: // what EUC-JP kana turn into when read as CP932
			score -= 2
		case r >= 0xFF66 && r <= 0xFF9F && c.name != cp932.name: // half-width kana
			score += 3
		case r >= 0xFF66 && r <= 0xFF9F: // the same in a single byte
			score++
		}
	}
	return score
}
