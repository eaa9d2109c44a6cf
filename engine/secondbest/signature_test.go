package secondbest

import (
	"fmt"
	"hash/crc32"
	"testing"

	"kaiseki/engine/game"
)

// The solver has no limit to stop at, so its signature is a checksum of every value.
func TestTableSignatures(t *testing.T) {
	for rules, want := range map[Rules]string{
		{}: "9024121 bytes, CRC 9a81dc03", {NoCall: true}: "9024121 bytes, CRC 83cbc70c",
	} {
		data := saved(solved(rules))
		got := fmt.Sprintf("%d bytes, CRC %08x", len(data), crc32.ChecksumIEEE(data[:len(data)-4]))
		if got != want {
			t.Errorf("%+v: got %q, want %q", rules, got, want)
		}
	}
}

func TestPuzzleSignature(t *testing.T) {
	const want = "-/bw/ww/bb/-/-/b/- w 3!"
	if p := must(solved(Rules{}).Puzzle(7, 7)); p.String() != want {
		t.Errorf("got %q, want %q", p, want)
	}
}

func TestPerftSignature(t *testing.T) {
	const want = 16528
	nodes := must(game.Perft(t.Context(), at("wb/w/b/bw/w/b/-/- b"), 5))
	if nodes != want {
		t.Errorf("got %d, want %d", nodes, want)
	}
}
