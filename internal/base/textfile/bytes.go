package textfile

import (
	"bytes"
	"io"
	"io/fs"
)

// Bytes reads at most limit bytes, for callers that take other files than text.
// If r knows that it is too large, nothing is read.
func Bytes(r io.Reader, limit int64) ([]byte, error) {
	size := sizeOf(r)
	if size > limit {
		return nil, &Error{Cause: TooLarge, Limit: limit}
	}
	// The size is only a hint, since a file may grow. Reading in parts spares
	// the copies that a growing buffer would leave behind.
	var parts [][]byte
	for total, next := int64(0), size+bytes.MinRead; ; next = min(2*next, 8<<20) {
		part, err := fill(r, make([]byte, next))
		parts = append(parts, part)
		total += int64(len(part))
		switch {
		case total > limit:
			return nil, &Error{Cause: TooLarge, Limit: limit}
		case err == nil:
		case err != io.EOF: //nolint:errorlint // a Reader returns it bare
			return nil, err
		case len(parts) == 1:
			return part, nil
		default:
			return bytes.Join(parts, nil), nil
		}
	}
}

// fill is io.ReadFull, but lets an unexpected end of r be told from the usual one.
func fill(r io.Reader, buffer []byte) (_ []byte, err error) {
	filled := 0
	for filled < len(buffer) && err == nil {
		var n int
		n, err = r.Read(buffer[filled:])
		filled += n
	}
	return buffer[:filled], err
}

// sizeOf returns the size of a file or of bytes in memory, and 0 for a stream.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(r.Len())
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}
