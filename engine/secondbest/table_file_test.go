package secondbest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"testing"
	"testing/iotest"
)

func TestSavedTableReadsBack(t *testing.T) {
	for name, rules := range bothRules {
		table := must(ReadTable(bytes.NewReader(saved(solved(rules))), rules))
		if table.Rules() != rules || !slices.Equal(table.solved.Scores, solved(rules).solved.Scores) {
			t.Errorf("%s: the tables differ", name)
		}
	}
}

// A new numbering under the old version would misread every table in users' caches.
func TestSavedFormChangesOnlyWithItsVersion(t *testing.T) {
	data := saved(solved(Rules{}))
	got := [...]uint32{tableVersion, binary.LittleEndian.Uint32(data[len(data)-crc32.Size:])}
	if got != [...]uint32{1, 0x9a81dc03} {
		t.Errorf("the version and checksum are %#x", got)
	}
}

func TestBadTablesAreRefused(t *testing.T) {
	data, heading := saved(solved(Rules{})), len(tableHeading(Rules{}))
	flipped := func(i int) []byte {
		changed := slices.Clone(data)
		changed[i] ^= 4
		return changed
	}
	for name, c := range map[string]struct {
		data []byte
		want Cause
	}{
		"empty":           {nil, TableForeign},
		"text":            {[]byte("hello"), TableForeign},
		"another version": {flipped(heading - 2), TableForeign},
		"other rules":     {saved(solved(Rules{NoCall: true})), TableForeign},
		"palette":         {flipped(heading + 2), TableDamaged},
		"entry":           {flipped(len(data) / 2), TableDamaged},
		"checksum":        {flipped(len(data) - 1), TableDamaged},
		"cut short":       {data[:len(data)-1], TableDamaged},
		"too long":        {append(slices.Clone(data), 0), TableDamaged},
	} {
		if table, err := ReadTable(bytes.NewReader(c.data), Rules{}); causeOf(err) != c.want || table != nil {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
	if _, err := ReadTable(iotest.ErrReader(io.ErrClosedPipe), Rules{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failing reader gave %v", err)
	}
}
