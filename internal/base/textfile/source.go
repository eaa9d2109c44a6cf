package textfile

import (
	"bytes"
	"io"
)

// A Source is a reader of a file's bytes that also holds the encoding that the user
// named, so that the name reaches Read through any function that takes an io.Reader.
type Source struct {
	*bytes.Reader
	encoding string
}

// NewSource takes one of Encodings, or "" if the user named none.
func NewSource(data []byte, encoding string) Source { return Source{bytes.NewReader(data), encoding} }

// NamedEncoding is that of a Source, and "" for any other reader.
func NamedEncoding(r io.Reader) string {
	source, _ := r.(Source)
	return source.encoding
}
