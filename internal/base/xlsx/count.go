package xlsx

import (
	"bytes"
	"errors"
	"io"
)

// shortestRow is the least that a row with a value can take.
const shortestRow = len("<row><c><v>1</v></c></row>")

// overfull returns the first sheet at which the rows with a value pass the limit, or -1.
// It takes a fraction of the time of reading them, and leaves any doubt to that.
func (b *book) overfull(parts []string) int {
	var size uint64
	for _, part := range parts {
		if f := b.files[part]; f != nil {
			size += f.UncompressedSize64
		}
	}
	if size <= uint64(b.room.Rows*shortestRow) || size > uint64(b.unpacked) {
		return -1
	}
	counter := rowCounter{room: b.room.Rows}
	for i, part := range parts {
		if b.files[part] == nil {
			continue
		}
		if in, err := b.files[part].Open(); err == nil {
			_, err = io.Copy(&counter, in)
			if _ = in.Close(); errors.Is(err, errNoRoom) {
				return i
			}
		}
	}
	return -1
}

var errNoRoom = errors.New("too many rows")

// A rowCounter takes XML in pieces, and fails at the row for which it has no room.
type rowCounter struct {
	room int
	rest []byte // of a row that the last piece cut
}

func (c *rowCounter) Write(piece []byte) (int, error) {
	const longestRow = 64 << 10
	text := append(c.rest, piece...) //nolint:gocritic // it reuses the buffer
	c.rest = text[:0]
	for {
		row, after, whole := bytes.Cut(text, []byte("</row>"))
		if !whole {
			break
		}
		if text = after; hasValue(row, "</v>") || hasValue(row, "</t>") {
			if c.room--; c.room < 0 {
				return 0, errNoRoom
			}
		}
	}
	if len(text) < longestRow {
		c.rest = append(c.rest, text...)
	}
	return len(piece), nil
}

// hasValue looks at the first element that closes with a tag.
func hasValue(row []byte, closing string) bool {
	at := bytes.Index(row, []byte(closing))
	return at > 0 && row[at-1] != '>' && row[at-1] > ' '
}
