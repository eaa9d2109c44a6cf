package parts

import (
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

// painted lists the texts that Fyne would paint for a widget.
func painted(w fyne.Widget) (texts []string) {
	for _, object := range test.LaidOutObjects(w) {
		if text, ok := object.(*canvas.Text); ok {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

func TestFyneIsGivenOnlyWhatIsInViewAndInShortPieces(t *testing.T) {
	long := "始" + strings.Repeat("白の手がミスで黒は勝つ。", 420) + "終"
	entry := func(e *Entry) *Entry {
		e.Put(long)
		return e
	}
	picture := func(write func(*Pen, Box, string, Type)) *Picture {
		return NewPicture(fyne.Size{}, func(pen *Pen) { write(pen, pen.Whole(), long, plainType()) })
	}
	for name, c := range map[string]struct {
		build func() fyne.Widget
		most  int
	}{
		"entry":     {func() fyne.Widget { return entry(NewEntry("", nil)) }, 40},
		"text area": {func() fyne.Widget { return entry(NewTextArea("", nil)) }, 500},
		"note":      {func() fyne.Widget { return NewNote(widget.MediumImportance).Put(long) }, 500},
		"label":     {func() fyne.Widget { return NewLabel(long) }, 40},
		"line":      {func() fyne.Widget { return picture((*Pen).Line) }, 40},
		"text":      {func() fyne.Widget { return picture((*Pen).Text) }, 80},
	} {
		test.NewTempApp(t)
		w := c.build()
		inWindow(t, w, 400, 200)
		texts := painted(w)
		all := strings.Join(texts, "")
		if !strings.HasPrefix(all, "始白の手") || utf8.RuneCountInString(all) > c.most {
			t.Errorf("%s paints %d characters: %.20s", name, utf8.RuneCountInString(all), all)
		}
		for _, text := range texts {
			if utf8.RuneCountInString(text) > 2*maxRuns {
				t.Errorf("%s paints %q as one piece", name, text)
			}
		}
		if note, ok := w.(*Note); ok {
			note.scroller.scroll.ScrollToBottom()
			if all := strings.Join(painted(note), ""); !strings.HasSuffix(all, "終") {
				t.Errorf("the note scrolls to %s", all)
			}
		}
	}
}

func TestShortenKeepsBothEnds(t *testing.T) {
	for text, want := range map[string]string{"あいうえおか": "あいうえおか", "あいうえおかき": "あいう…かき", "a\nb": "a b"} {
		if got := Shorten(text, 6); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
