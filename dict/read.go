package dict

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"kaiseki/internal/base/textfile"
	"kaiseki/internal/base/xlsx"
)

// Read reads a word list in any Format and any common Japanese encoding, gzipped
// or not. Entries that are not words of the game are skipped, and the Report says
// why. A file that gives no word, or cannot be read to its end, is an *Error; an
// error from r is returned as it is.
func Read(r io.Reader, name string) (*Dictionary, error) {
	d, _, err := ReadWith(r, name, Options{Encoding: textfile.NamedEncoding(r)})
	return d, err
}

// ReadWith is Read with options. It also returns as much of the layout as it found, even
// with an error.
func ReadWith(r io.Reader, name string, options Options) (*Dictionary, Layout, error) {
	b := &builder{limited: true, options: options}
	var d *Dictionary
	data, err := textfile.Bytes(r, maxFileSize)
	if err == nil {
		err = readBytes(b, data)
	}
	hasColumns := b.layout.Names != nil && b.layout.Format != Yomitan
	if options.Reading != "" && hasColumns && !b.foundColumn {
		err = &Error{Cause: NoSuchColumn, Text: options.Reading}
	}
	if err == nil {
		d, err = b.finish(name)
	}
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		err = fromTextError(bad)
	}
	return d, b.layout, err
}

func fromTextError(e *textfile.Error) *Error {
	if e.Cause == textfile.Damaged {
		return &Error{Cause: UnknownEncoding, Line: e.Line, Text: e.Encoding}
	}
	return &Error{Cause: Cause(e.Cause), Limit: int(e.Limit)}
}

func readBytes(b *builder, data []byte) (err error) {
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		data, err = gunzip(data)
		if err != nil {
			return err
		}
		collectAfter(len(data))
	}
	if xlsx.IsZip(data) {
		return readZip(b, data)
	}
	return readUnpacked(b, data)
}

func readUnpacked(b *builder, data []byte) error {
	if kind := foreignFormat(data); kind != "" {
		return &Error{Cause: UnknownFormat, Text: kind}
	}
	if bytes.HasPrefix(data, []byte("bplist0")) {
		return readBinaryPlist(b, data)
	}
	if hasTooManyLines(data, b.options.Encoding) {
		return tooMany()
	}
	text, encoding, err := textfile.DecodeAs(data, b.options.Encoding)
	if err != nil {
		return err
	}
	b.layout.Encoding = encoding
	b.source += len(text)
	collectAfter(len(text))
	return readText(b, text)
}

// foreignFormat names a kind of file that users may take for a word list.
func foreignFormat(data []byte) string {
	head := string(data[:min(len(data), 16)])
	for start, kind := range map[string]string{
		`{\rtf`: "RTF", "%PDF": "PDF", "\xD0\xCF\x11\xE0\xA1\xB1": "XLS/DOC", "SQLite format": "SQLite",
	} {
		if strings.HasPrefix(head, start) {
			return kind
		}
	}
	return ""
}
