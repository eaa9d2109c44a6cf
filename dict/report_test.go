package dict_test

import (
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
)

func TestReport(t *testing.T) {
	long := strings.Repeat("あ", 50)
	d := read(t, "よみ,表記,意味\nはし,橋,\n\nハシ,箸,chopsticks\n# later\nはし,橋,bridge\nきって,,\n"+long+",,\n")
	want := []dict.Note{
		{Cause: dict.Heading, Line: 1, Text: "よみ,表記,意味"},
		{Cause: dict.Kept, Line: 2, Text: "はし", Spelling: "橋", Word: "はし"},
		{Cause: dict.Merged, Line: 4, Text: "ハシ", Spelling: "箸", Word: "はし", Earlier: 1},
		{Cause: dict.Merged, Line: 6, Text: "はし", Spelling: "橋", Word: "はし", Earlier: 1},
		{Cause: dict.Kept, Line: 7, Text: "きって", Word: "きつて"},
		{Cause: dict.TooLong, Line: 8, Text: strings.Repeat("あ", 48) + "…"},
	}
	r := d.Layer("mine", nil, []string{"はし"}).Report()
	var got []dict.Note
	for i := range r.Len() {
		got = append(got, r.Note(i))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the notes are %+v", got)
	}
	if r.Count(dict.Kept) != 2 || r.Count(dict.Merged) != 2 || r.Count(dict.TooLong) != 1 ||
		r.Count(dict.Binary) != 0 || r.Skipped() != 2 {
		t.Errorf("%d kept, %d merged, %d skipped", r.Count(dict.Kept), r.Count(dict.Merged), r.Skipped())
	}
	if merged := r.Select(func(c dict.Cause) bool { return c == dict.Merged }); !slices.Equal(merged, []int{2, 3}) {
		t.Errorf("merged: %v", merged)
	}
	if got := show(d); got != "きつて=きって はし=橋=bridge" {
		t.Errorf("a meaning must come from the same spelling: %s", got)
	}
}

func TestBuiltinReport(t *testing.T) {
	d := dict.Builtin()
	r := d.Report()
	if last := r.Note(r.Len() - 1); r.Count(dict.Kept) != d.Len() || last.Word != d.Word(d.Len()-1) {
		t.Errorf("%d kept, the last %+v", r.Count(dict.Kept), last)
	}
}
