package secondbest

import (
	"strings"
	"testing"
)

func TestJudge(t *testing.T) {
	const (
		full    = "wb/bw/wb/bw/wb/bw/wb/bw b"
		shuffle = "1-5 2-6 5-1 6-2 "
	)
	for _, c := range []struct {
		start, moves string
		want         Outcome
	}{
		{"bb/w/w/-/-/-/-/- b", "1", Outcome{ByLine, Black}},
		{"bwb/wbw/bwb/wbw/bw/-/-/wb b", "", Outcome{}},
		{full, shuffle, Outcome{}},
		{full, shuffle + shuffle, Outcome{Reason: ByRepetition}},
		{full, shuffle + "1-5 2-6 5-1", Outcome{}},
	} {
		history := []Position{at(c.start)}
		for text := range strings.FieldsSeq(c.moves) {
			history = append(history, must(history[len(history)-1].Play(move(text))))
		}
		if got := Judge(history); got != c.want {
			t.Errorf("%s, then %s: got %+v, want %+v", c.start, c.moves, got, c.want)
		}
	}
}
