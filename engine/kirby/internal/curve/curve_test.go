package curve

import "testing"

func TestShrinkingEqualsItsTable(t *testing.T) {
	var table Table
	for _, kept := range []int{1, 2, 127, 128, 200, 244, 254, 255} {
		for _, threshold := range []int{1, 2, 21, 22, 255, 256, 4000, top} {
			tabulated := table.Fill(1-threshold, threshold-1, func(v int) int { return (v * kept) >> 8 })
			for d, want := range tabulated {
				got := Shrinking(kept, d == 1, threshold)
				for v := 1; v <= top; v += 1 + v/300 {
					if got.Frames(v) != want.Frames(v) || got.Distance(v) != want.Distance(v) {
						t.Fatalf("keeping %d until %d, side %d: %d rolls for %d frames, want %d",
							kept, threshold, d, v, got.Frames(v), want.Frames(v))
					}
				}
				for frames := -1; frames < 1600; frames++ {
					slowest, fastest := got.Lasting(frames, frames+1)
					if least, most := want.Lasting(frames, frames+1); slowest != least || fastest != most {
						t.Fatalf("keeping %d until %d, side %d: %d frames take %d to %d, want %d to %d",
							kept, threshold, d, frames, slowest, fastest, least, most)
					}
				}
			}
		}
	}
}
