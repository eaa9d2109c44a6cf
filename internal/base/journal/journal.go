// Package journal keeps a list of JSON values in a file that several processes add to.
// A value is a line, so a kill in mid-write spoils only the value being written.
package journal

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// version is the format written. Every earlier one must still be read.
const version = 1

// ErrNewer is the error for a file of a later format, which is never written to.
var ErrNewer = errors.New("the file is in a newer format")

// A header is the first line of the file.
type header struct {
	Version int `json:"version"`
	// Revision changes when the file is rewritten, which tells readers to start again.
	Revision string `json:"revision"`
}

// A Journal reads and writes one file. It is for one goroutine at a time.
type Journal[T any] struct {
	Path string

	revision string
	offset   int64 // of the first line not yet read
}

// Lock waits until no other process uses the file. Hold it for Read, Append and Rewrite.
func (j *Journal[T]) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(j.Path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(j.Path + ".lock")
	return func() { _ = lock.Close() }, lock.Lock() // the system frees the lock in any case
}

// Read returns the values added since the last Read or, if whole, all of them. A line
// that is no value is passed over.
func (j *Journal[T]) Read() (values []T, whole bool, err error) {
	file, err := os.Open(j.Path)
	if errors.Is(err, fs.ErrNotExist) {
		j.revision, j.offset = "", 0
		return nil, true, nil
	}
	if err != nil {
		return nil, false, err
	}
	defer func() { _ = file.Close() }() // it was only read

	var head header
	first, _ := bufio.NewReader(file).ReadBytes('\n')
	_ = json.Unmarshal(first, &head) // the values below a damaged header still count
	if head.Version > version {
		return nil, false, ErrNewer
	}
	whole = j.offset == 0 || head.Revision != j.revision
	if whole {
		j.revision, j.offset = head.Revision, int64(len(first))
	}
	data, err := io.ReadAll(io.NewSectionReader(file, j.offset, 1<<62))
	if err != nil {
		return nil, false, err
	}
	j.offset += int64(len(data))
	for line := range bytes.Lines(data) {
		var value T
		if len(line) > 1 && json.Unmarshal(line, &value) == nil {
			values = append(values, value)
		}
	}
	return values, whole, nil
}

// Append adds values, and returns once they are on the disk. Read must come first, under
// the same lock; the next Read gives these values too.
func (j *Journal[T]) Append(values ...T) error {
	file, err := os.OpenFile(j.Path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	data, err := encode(values, j.offset == 0)
	if err == nil {
		_, err = file.Write(data)
	}
	return errors.Join(err, file.Sync(), file.Close())
}

// Rewrite makes values the whole file, through a function that replaces a file whole or
// not at all.
func (j *Journal[T]) Rewrite(values []T, replace func(path string, data []byte) error) error {
	data, err := encode(values, true)
	if err != nil {
		return err
	}
	return replace(j.Path, data)
}

func encode[T any](values []T, withHeader bool) ([]byte, error) {
	var data bytes.Buffer
	lines := json.NewEncoder(&data)
	var err error
	if withHeader {
		err = lines.Encode(header{version, rand.Text()})
	} else {
		data.WriteByte('\n') // ends a line that a kill cut short
	}
	for _, value := range values {
		err = errors.Join(err, lines.Encode(value))
	}
	return data.Bytes(), err
}
