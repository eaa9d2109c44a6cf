package secondbest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"kaiseki/engine/secondbest/internal/retro"
)

// A saved table is a heading, a palette of the scores that occur, a byte for each
// entry that picks from the palette, and a CRC-32 of all that. Raise the version
// whenever this, the numbering of the entries or a value changes.
const (
	tableVersion = 1
	paletteSize  = 256
)

func tableHeading(rules Rules) []byte {
	heading := append([]byte("Kaiseki Second Best\n"), tableVersion, 0)
	if rules.NoCall {
		heading[len(heading)-1] = 1
	}
	return heading
}

// WriteTo saves the table for ReadTable, in about 9 MB.
func (t *Table) WriteTo(w io.Writer) (int64, error) {
	data := tableHeading(t.rules)
	paletteAt, entriesAt := len(data), len(data)+2*paletteSize
	data = append(data, make([]byte, 2*paletteSize+len(t.solved.Scores)+crc32.Size)...)
	// Code 0 is the draw. The game has 200 values, so the rest fit.
	var codes [1 << 16]uint8
	var last uint8
	for i, score := range t.solved.Scores {
		if score != 0 && codes[uint16(score)] == 0 {
			last++
			codes[uint16(score)] = last
			binary.LittleEndian.PutUint16(data[paletteAt+2*int(last):], uint16(score))
		}
		data[entriesAt+i] = codes[uint16(score)]
	}
	end := len(data) - crc32.Size
	binary.LittleEndian.PutUint32(data[end:], crc32.ChecksumIEEE(data[:end]))
	n, err := w.Write(data)
	return int64(n), err
}

// ReadTable reads what WriteTo saved. It refuses, with an *Error, a table that is
// damaged, of another version or for other rules.
func ReadTable(r io.Reader, rules Rules) (*Table, error) {
	heading, solved := tableHeading(rules), retro.NewTable()
	entriesAt := len(heading) + 2*paletteSize
	end := entriesAt + len(solved.Scores)
	data := make([]byte, end+crc32.Size+1) // one over, to notice a file that goes on
	n, err := io.ReadFull(r, data)
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, err
	case !bytes.HasPrefix(data[:n], heading):
		return nil, &Error{Cause: TableForeign}
	case n != end+crc32.Size || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return nil, &Error{Cause: TableDamaged}
	}
	var palette [paletteSize]retro.Score
	for code := range palette {
		palette[code] = retro.Score(binary.LittleEndian.Uint16(data[len(heading)+2*code:]))
	}
	for i, code := range data[entriesAt:end] {
		solved.Scores[i] = palette[code]
	}
	return &Table{rules, solved}, nil
}
