package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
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

func (c charset) decode(data []byte) string {
	if c.encoding == nil {
		if utf8.Valid(data) { // many times faster than mending
			return string(data)
		}
		return strings.ToValidUTF8(string(data), Replacement)
	}
	// These decoders replace what they cannot read, and never fail.
	text, _ := c.encoding.NewDecoder().Bytes(data)
	return string(text)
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
	case bytes.Contains(data, []byte("\x1b$B")), bytes.Contains(data, []byte("\x1b$@")):
		if len(sample(data)) == 0 {
			return iso2022JP
		}
	}
	if utf8.Valid(data) {
		return utf8Text
	}
	// UTF-8 stays in the running, so that one bad byte does not make a whole
	// file look like something else.
	lines := sample(data)
	best, bestScore := utf8Text, plausibility(utf8Text.decode(lines))*3
	for _, c := range []charset{cp932, eucJP} {
		// A character takes two bytes here and three in UTF-8.
		if score := plausibility(c.decode(lines)) * 2; score > bestScore {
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

// sample returns the first lines that are not plain ASCII.
func sample(data []byte) []byte {
	var out []byte
	for line := range bytes.Lines(data) {
		if bytes.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf }) {
			out = append(out, line[:min(len(line), sampleSize)]...)
		}
		if len(out) >= sampleSize {
			break
		}
	}
	return out
}

// plausibility is high for text that looks like Japanese.
func plausibility(text string) int {
	score := 0
	for _, r := range text {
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
		case r >= 0xFF66 && r <= 0xFF9F: // half-width kana
			score++
		}
	}
	return score
}
