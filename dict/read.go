package dict

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"

	"kaiseki/internal/base/textfile"
	"kaiseki/internal/base/xlsx"
)

// Read reads a word list in any Format and any common Japanese encoding, gzipped
// or not. Entries that are not words of the game are skipped, and the Report says
// why. A file that gives no word, or cannot be read to its end, is an *Error; an
// error from r is returned as it is.
func Read(r io.Reader, name string) (*Dictionary, error) {
	d, err := read(r, name)
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		if bad.Cause == textfile.Damaged {
			return nil, &Error{Cause: UnknownEncoding, Line: bad.Line, Text: bad.Encoding}
		}
		return nil, &Error{Cause: Cause(bad.Cause), Limit: int(bad.Limit)}
	}
	return d, err
}

func read(r io.Reader, name string) (*Dictionary, error) {
	data, err := textfile.Bytes(r, maxFileSize)
	if err == nil && bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		data, err = gunzip(data)
		collectAfter(len(data))
	}
	if err != nil {
		return nil, err
	}
	if kind := foreignFormat(data); kind != "" {
		return nil, &Error{Cause: UnknownFormat, Text: kind}
	}
	b := &builder{limited: true}
	if xlsx.IsZip(data) {
		if err := readWorkbook(b, data); err != nil {
			return nil, err
		}
		return b.finish(name, "UTF-8", XLSX)
	}
	if hasTooManyLines(data, textfile.NamedEncoding(r)) {
		return nil, tooMany()
	}
	text, encoding, err := textfile.DecodeAs(data, textfile.NamedEncoding(r))
	if err != nil {
		return nil, err
	}
	b.source = len(text)
	collectAfter(len(text))
	format, err := readText(b, text)
	if err != nil {
		return nil, err
	}
	return b.finish(name, encoding, format)
}

func gunzip(data []byte) ([]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = textfile.Bytes(unzipped, maxFileSize)
	}
	if _, tooLarge := errors.AsType[*textfile.Error](err); err != nil && !tooLarge {
		return nil, &Error{Cause: Corrupt, Text: "gzip"}
	}
	return data, err
}

// foreignFormat names a kind of file that users may take for a word list.
func foreignFormat(data []byte) string {
	for start, kind := range map[string]string{
		`{\rtf`: "RTF", "%PDF": "PDF", "\xD0\xCF\x11\xE0\xA1\xB1": "XLS/DOC", "SQLite format": "SQLite",
	} {
		if bytes.HasPrefix(data, []byte(start)) {
			return kind
		}
	}
	return ""
}
