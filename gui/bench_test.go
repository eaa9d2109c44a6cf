package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"kaiseki/gui/internal/look"

	"fyne.io/fyne/v2"
)

// BenchmarkHandlers reports the longest that the UI thread is held while a tab searches
// on all cores: by a result that arrives, or by a key.
func BenchmarkHandlers(b *testing.B) {
	spareTheUI()
	for _, c := range []struct{ tab, input string }{
		{"moji", string(look.Resource("samples/stages/12-starry-sky.txt").Content())},
		{"doves", "+AS1 +aN2 +YS1E1 +yN2E1"},
		{"oq", "d2=O d3=R a2-a1"},
		{"mahjong", "2^3+4*√9*85.61"},
	} {
		b.Run(c.tab, func(b *testing.B) {
			u := newUser(b)
			var longest time.Duration
			timed := func(handler func()) {
				start := time.Now()
				handler()
				longest = max(longest, time.Since(start))
			}
			wait := func(span time.Duration) {
				for end := time.After(span); ; {
					select {
					case result := <-u.posted:
						timed(result)
					case <-end:
						return
					}
				}
			}
			u.paste(c.input)
			u.until("the word list", func() bool { return !strings.Contains(u.screen(), u.w.T("dict.loading")) })
			for b.Loop() {
				for _, key := range []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyEscape} {
					timed(u.w.page().Solve)
					wait(time.Second)
					timed(func() { u.keys(key) })
					wait(300 * time.Millisecond)
				}
			}
			b.ReportMetric(longest.Seconds()*1000, "longest-ms")
		})
	}
}

// waitTimed runs what arrives until a text is in view, and returns the longest that took.
func (u *user) waitTimed(text string) (longest time.Duration) {
	for !strings.Contains(u.screen(), text) {
		handler := <-u.posted
		start := time.Now()
		handler()
		longest = max(longest, time.Since(start))
	}
	return longest
}

// BenchmarkLongRecord opens a record, and then adds a move to it.
func BenchmarkLongRecord(b *testing.B) {
	for _, actions := range []int{9_996, 99_996} {
		b.Run(fmt.Sprint(actions), func(b *testing.B) {
			u, record := newUser(b), "game: doves\n"+strings.Repeat("BE1 bN1 BW1 bN1\n", actions/4)
			u.menu("Tokyo Doves")
			var opening, held, moving time.Duration
			for b.Loop() {
				start := time.Now()
				u.paste(record)
				held = max(time.Since(start), u.waitTimed(fmt.Sprint(actions, ".")))
				opening = time.Since(start)
				u.types("+as1")
				u.keys(fyne.KeyReturn)
				moving = time.Since(start) - opening
				if !strings.HasSuffix(u.w.page().Text(), "+AS1\n") {
					b.Fatal(u.screen())
				}
				u.menu("Clear")
			}
			b.ReportMetric(opening.Seconds()*1000, "ms-to-open")
			b.ReportMetric(held.Seconds()*1000, "longest-ms")
			b.ReportMetric(moving.Seconds()*1000, "ms-to-move")
		})
	}
}

// BenchmarkClicks reports the longest of each kind, over all the tabs.
func BenchmarkClicks(b *testing.B) {
	spareTheUI()
	longest := map[string]time.Duration{}
	timed := func(kind string, handler func()) {
		start := time.Now()
		handler()
		longest[kind] = max(longest[kind], time.Since(start))
	}
	for i := 0; b.Loop(); i++ {
		u := newUser(b)
		u.menu(u.w.T([]string{"language.is-en", "language.is-ja"}[i%2]))
		for _, p := range u.w.pages[1:] { // all but the home page
			timed("first-visit", func() { u.w.turnTo(p) })
			p.Solve()
			timed("rules", u.w.showRules)
			u.w.CloseDialog()
			u.chosen = filepath.Join(b.TempDir(), "picture.png")
			timed("export", u.w.exportPicture)
			u.until("the picture", func() bool { _, err := os.Stat(u.chosen); return err == nil })
			p.Session().Stop()
		}
		u.close()
	}
	for kind, took := range longest {
		b.ReportMetric(took.Seconds()*1000, kind+"-ms")
	}
}
