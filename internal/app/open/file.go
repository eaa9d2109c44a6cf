// Package open is the one way in for a file, whichever front end opens it: it reads the
// bytes, finds the game that they are for, and hands them to that game's Format.
package open

import (
	"io"
	"os"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/textfile"
)

const (
	// MaxSize is the largest limit of any format.
	MaxSize = 256 << 20
	// headSize is how much of a file decides which game it is for.
	headSize = 256 << 10
)

// A File is what was opened, dropped, pasted or piped.
type File struct {
	Path string // "" for a paste or a pipe
	Data []byte
	Options
}

// Options are the user's answers where a file could be read in more than one way. A zero
// field means that the user has not said.
type Options struct {
	Encoding string // one of textfile.Encodings
	Column   string // the name or number of the column, or the key, that holds a word list's readings
	Record   int    // which game of a file that holds several, counted from 1
}

// ReadFile reads the file at a path. One of more than limit bytes is refused unread.
func ReadFile(path string, limit int64, options Options) (File, error) {
	source, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer func() { _ = source.Close() }() // it was only read
	data, err := textfile.Bytes(source, limit)
	if err != nil {
		return File{}, &i18n.InputError{File: path, Err: err}
	}
	return File{Path: path, Data: data, Options: options}, nil
}

// Reader is the file as the engines' readers take it. It carries the encoding that the
// user named.
func (f File) Reader() io.Reader { return textfile.NewSource(f.Data, f.Encoding) }

// Text decodes a file of at most limit bytes.
func (f File) Text(limit int64) (string, error) {
	text, _, err := textfile.Read(f.Reader(), limit)
	return text, err
}

// Head decodes the start of the file.
func (f File) Head() (string, error) { return textfile.Head(f.Data, f.Encoding, headSize) }
