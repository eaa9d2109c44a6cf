package wordlists

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kaiseki/dict"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/open"
	"kaiseki/internal/app/store"
)

func listOf(words string) *dict.Dictionary {
	var entries []dict.Entry
	for word := range strings.FieldsSeq(words) {
		entries = append(entries, dict.Entry{Word: word})
	}
	return dict.New("list", entries)
}

func wordsOf(list *dict.Dictionary) string {
	var text strings.Builder
	_ = list.Write(&text, dict.List, list.All())
	return strings.Join(strings.Fields(text.String()), " ")
}

func TestOnlyAConfirmedWordBecomesCertain(t *testing.T) {
	base := listOf("いけ うみ かわ そら やま").WithChances(map[string]float64{"いけ": 0.1, "うみ": 0.2, "かわ": 0.3, "そら": 0.4})
	files := Stack(base, []Layer{{Added, listOf("いけ")}, {Confirmed, listOf("うみ やま")}, {Banned, listOf("やま")}})
	lists := files.Correct("", map[string]Mark{"かわ": {Word: "かわ", Verdict: Confirmed}})
	var chances []float64
	for i := range lists.All.Len() {
		chances = append(chances, lists.All.Chance(i))
	}
	if !slices.Equal(chances, []float64{0.1, 1, 1, 0.4}) || wordsOf(lists.Confirmed) != "うみ かわ" {
		t.Errorf("chances %v, confirmed %s", chances, wordsOf(lists.Confirmed))
	}
	truth := StackOnTruth(listOf("うみ そら"), []Layer{{Added, listOf("いけ")}, {Banned, listOf("そら")}})
	if wordsOf(truth.All) != "いけ うみ" || wordsOf(truth.Confirmed) != "うみ" {
		t.Errorf("a truth gives %s, confirmed %s", wordsOf(truth.All), wordsOf(truth.Confirmed))
	}
}

func TestCopiesThatRelease1OpenedNeedNoAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"うみ\nそら\nや\xff\n":                "うみ そら",
		"F0\x7f0\n\x00":                  "うみ",
		"うみ、かわ\nそら、やま\n":                 "うみ かわ そら やま",
		`{"みず":["うみ","かわ"],"うえ":["そら"]}`: "うみ かわ そら",
	} {
		source := Source{File: open.File{Data: []byte(text)}}
		_, refusal := source.Load()
		if list, err := source.Reload(); refusal == nil || err != nil || wordsOf(list) != want {
			t.Errorf("%q gives %v, and then %v", text, refusal, err)
		}
	}
}

// A window is a journal in a store.
type window struct {
	*Journal
	store *store.Store
}

func openWindow(t *testing.T, folder string) window {
	t.Helper()
	s := store.New(folder, func(err error) { t.Error(err) })
	j, err := LoadJournal(s)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return window{j, s}
}

func (w window) ban(word string) {
	w.SetCount("dict", w.Write("dict", Mark{Word: word, Verdict: Banned}))
}
func (w window) undo()        { w.SetCount("dict", w.Count("dict")-1) }
func (w window) bans() string { return strings.Join(slices.Sorted(maps.Keys(w.InForce(""))), " ") }

func TestTwoWindowsJoinWhatTheyCameToChange(t *testing.T) {
	for name, c := range map[string]struct {
		act  func(first, second window)
		want string
	}{
		"both ban":            {func(a, b window) { a.ban("そら"); b.ban("やま") }, "うみ そら やま"},
		"the second undoes":   {func(_, b window) { b.ban("やま"); b.undo() }, "うみ"},
		"and bans another":    {func(_, b window) { b.undo(); b.ban("やま") }, "やま"},
		"the first undoes":    {func(a, b window) { a.undo(); b.ban("やま") }, "やま"},
		"it undoes, and bans": {func(a, b window) { a.undo(); a.ban("そら"); b.ban("やま") }, "そら やま"},
	} {
		folder := t.TempDir()
		first := openWindow(t, folder)
		first.ban("うみ")
		first.store.Flush()
		second := openWindow(t, folder)
		c.act(first, second)
		first.store.Close()
		second.store.Close()

		// The tab may come back with the count of either window.
		next := openWindow(t, folder)
		next.SetCount("dict", max(first.Count("dict"), second.Count("dict")))
		joined := next.bans()
		next.ban("かわ")
		next.undo()
		if joined != c.want || next.bans() != c.want {
			t.Errorf("%s: %s, and after an undo %s", name, joined, next.bans())
		}
	}
}

func TestMarksOfRelease1AreThoseOfThePS2(t *testing.T) {
	folder := t.TempDir()
	saved := json.RawMessage(`{"version":1,"data":[{"word":"うみ","verdict":"banned","by":"moji"}]}`)
	if err := os.WriteFile(filepath.Join(folder, "marks.json"), saved, 0o600); err != nil {
		t.Fatal(err)
	}
	w := openWindow(t, folder)
	w.SetCount("dict", w.Write("dict", Mark{Word: "うみ", Verdict: Confirmed, Edition: "Wii"}))
	editions := Editions(w.Editions())
	if w.InForce(ParseEdition("ｐｓ２", editions))["うみ"].Verdict != Banned || len(w.InForce("DS")) != 0 ||
		w.InForce(ParseEdition(" wii", editions))["うみ"].Verdict != Confirmed {
		t.Errorf("the editions %q have %v", editions, w.allInForce())
	}
}

func TestEveryNoteHasItsWords(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		for _, cause := range dict.NoteCauses()[2:] {
			text := lang.Describe(&dict.Error{Cause: cause, Sheet: "A", Line: 2, Text: "x"})
			text += lang.T("dict-cause." + string(cause))
			if strings.Contains(text, "dict-") || strings.Contains(text, "%") {
				t.Errorf("in %s: %s", lang, text)
			}
		}
	}
}
