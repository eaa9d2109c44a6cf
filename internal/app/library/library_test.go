package library

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"kaiseki/internal/app/i18n"
	"kaiseki/internal/base/atomicfile"
	"kaiseki/internal/base/textfile"
)

// A window notes changes of one tab, and writes them at once.
type window struct {
	t testing.TB
	*Library
	recorder *Recorder
}

var clock = time.Date(2027, 1, 4, 12, 0, 0, 0, time.Local)

func newWindow(t testing.TB, folder string) window {
	w := window{t: t, Library: New(folder)}
	w.recorder = NewRecorder(w.Library, func(_ string, write func() error) { w.must(write()) })
	return w
}

func (w window) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w window) note(serial uint32, text string, edited bool) {
	clock = clock.Add(time.Second)
	w.recorder.Note(Change{Game: "oq", Work: Work{Kind: Game, Text: text}, Serial: serial, Edited: edited, At: clock})
}

// holds checks the texts of all entries, newest first.
func (w window) holds(want ...string) []Entry {
	w.t.Helper()
	entries, err := w.Entries()
	w.must(err)
	var texts []string
	for _, entry := range entries {
		text, err := w.Text(entry.ID)
		w.must(err)
		texts = append(texts, text)
	}
	if !slices.Equal(texts, want) {
		w.t.Fatalf("the library holds %q, want %q", texts, want)
	}
	return entries
}

func TestEachPieceOfWorkIsOneEntry(t *testing.T) {
	w := newWindow(t, t.TempDir())
	w.note(0, "a sample", false)
	w.holds()
	w.note(1, "a", true)
	w.note(1, "a b", true)
	w.note(2, "", true) // New game
	w.note(2, "x", true)
	w.note(2, "x y", true)
	w.holds("x y", "a b")

	w.note(2, "x", false) // Undo, back into the first game
	w.note(2, "", false)
	w.note(1, "a b", false)
	w.note(1, "a b c", true)
	w.holds("a b c", "x y")

	w.note(3, "x y", true) // opened from the library
	w.holds("a b c", "x y")
	w.note(3, "x y z", true)
	w.holds("x y z", "a b c")
}

func TestTwoWindowsThatGoOnWithOneGameKeepBoth(t *testing.T) {
	folder := t.TempDir()
	first, second := newWindow(t, folder), newWindow(t, folder)
	first.note(1, "a", true)
	second.note(1, "a", true)
	first.note(1, "a b", true)
	second.note(1, "a c", true)
	first.note(1, "a b d", true)
	newWindow(t, folder).holds("a b d", "a c")
}

func TestNameReviewAndDeletionLast(t *testing.T) {
	folder := t.TempDir()
	w := newWindow(t, folder)
	w.note(1, "a", true)
	id := w.holds("a")[0].ID
	w.must(w.Rename(id, "決勝\n第 1 局"))
	w.must(w.SetReview(id, "a", Review{Mistakes: []Mistake{{1, "a", "b"}}}))

	w = newWindow(t, folder)
	w.note(1, "a", true)
	if got := w.holds("a")[0]; got.Name != "決勝\n第 1 局" || got.Review == nil {
		t.Errorf("after a restart it is %+v", got)
	}
	w.note(1, "a b", true)
	w.must(w.SetReview(id, "a", Review{}))
	if got := w.holds("a b")[0]; got.Name == "" || got.Review != nil {
		t.Errorf("after a move it is %+v", got)
	}

	w.must(w.Delete(id, clock))
	w = newWindow(t, folder)
	w.note(1, "a b", true) // the tab still shows it
	w.holds()
	w.must(w.Restore(id))
	w.holds("a b")
}

func TestIndexIsCompacted(t *testing.T) {
	folder := t.TempDir()
	w, other := newWindow(t, folder), newWindow(t, folder)
	w.note(1, "gone", true)
	w.note(2, "a", true)
	entries := other.holds("a", "gone")
	w.must(w.Delete(entries[1].ID, clock.Add(-2*deletedFor)))
	w.must(w.index.Append(slices.Repeat(entries[:1], spareLines)...))
	w.note(3, "b", true)
	other.holds("b", "a")
	if _, err := w.Text(entries[1].ID); other.lines != 2 || !os.IsNotExist(err) {
		t.Errorf("the index has %d lines, and the deleted text gives %v", other.lines, err)
	}
}

func TestSearch(t *testing.T) {
	entries := []Entry{
		{ID: "1", Game: "dice", Kind: Match, Players: []string{"ハナ", "Ken"}, Updated: clock},
		{ID: "2", Game: "moji", Kind: Stage, Title: "富士山", Cleared: true},
		{ID: "3", Game: "moji", Kind: Stage, Result: map[i18n.Lang]string{i18n.Japanese: "800 点"}},
	}
	for query, want := range map[Query]string{
		{}: "123", {Game: "moji"}: "23", {OnlyCleared: true}: "2", {Words: "はな　ＫＥＮ"}: "1", {Words: "はな 富士"}: "",
		{Words: "2027/01"}: "1", {Words: "800"}: "3",
	} {
		got := ""
		for _, entry := range Search(entries, query, i18n.Japanese) {
			got += entry.ID
		}
		if got != want {
			t.Errorf("%+v finds %q", query, got)
		}
	}
}

func TestExportZip(t *testing.T) {
	w := newWindow(t, t.TempDir())
	w.note(1, "a", true)
	w.note(2, "b", true)
	data, err := w.ExportZip(w.holds("b", "a"))
	w.must(err)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	w.must(err)
	if text, _ := fs.ReadFile(archive, "2027-01-04 oq 2.txt"); string(text) != textfile.Stamp+"b" {
		t.Errorf("the newer file holds %q", text)
	}
}

// BenchmarkOpen lists and searches 5,000 reviewed games, in an index that is due to be compacted.
func BenchmarkOpen(b *testing.B) {
	folder := b.TempDir()
	w := newWindow(b, folder)
	var entries []Entry
	for i := range 5000 + spareLines {
		entry := describe("doves", Work{
			Kind: Game, Players: []string{"赤の対局者", "緑の対局者"},
			Result: func(i18n.Lang) string { return strings.Repeat("勝", 8) },
			Review: &Review{Mistakes: slices.Repeat([]Mistake{{12, "+AS1W1", "yN1W1"}}, 5)},
		})
		entry.ID, entry.Sum, entry.Updated = fmt.Sprint(i%5000), sum(fmt.Sprint(i)), clock.Add(time.Duration(i))
		entries = append(entries, entry)
	}
	w.must(w.locked(func() error { return w.index.Rewrite(entries, atomicfile.Write) }))
	for b.Loop() {
		listed, err := New(folder).Entries()
		w.must(err)
		if len(Search(listed, Query{Words: "赤"}, i18n.Japanese)) != 5000 {
			b.Fatal("entries are missing")
		}
	}
}

func TestUnchangedWorkKeepsItsTitleAndResult(t *testing.T) {
	w := newWindow(t, t.TempDir())
	work := Work{Kind: Game, Text: "a", Title: "final.txt", Result: func(i18n.Lang) string { return "won" }}
	w.recorder.Note(Change{Game: "oq", Work: work, Serial: 1, Edited: true, At: clock})
	w.note(2, "a", true) // reopened, with no file and no result yet
	if got := w.holds("a")[0]; got.Title != "final.txt" || got.Result[i18n.English] != "won" {
		t.Errorf("the entry is %+v", got)
	}
}
