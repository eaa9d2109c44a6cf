package gui

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"golang.org/x/sys/unix"

	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
)

// Fyne's test driver paints nothing, so keys are timed in a real window. That needs a display
// and the main goroutine, so BenchmarkLongText, in the root package, runs this test program
// with a variable that has TestMain call timeKeys.
func init() {
	if os.Getenv("KAISEKI_TIME_KEYS") != "" {
		inPlaceOfTests = timeKeys
	}
}

// A keyCost is the milliseconds of an input's handler and of the frame after it.
type keyCost struct{ Wall, CPU float64 } // CPU is of the UI thread alone

// timeKeys prints, for every entry of every mode of every tab, the costs of pasting and typing
// with a sentence in it and with 5,000 characters.
func timeKeys() {
	spareTheUI()
	folder, _ := os.UserConfigDir()
	u := &user{w: newWindow(newApp(), system{folder: folder, lang: i18n.Japanese, post: fyne.Do, now: time.Now})}
	var prose []rune
	for _, p := range u.w.pages[1:] {
		prose = append(prose, []rune(strings.Join(strings.Fields(u.w.Rules(p.Session().Name)), ""))...)
	}
	prose = slices.DeleteFunc(prose, func(r rune) bool { return r < 0x80 })
	sentence, long := string(prose[:30]), string(slices.Repeat(prose, 2)[:5000])
	go func() {
		for name, entry := range u.entries {
			result := map[string]any{"field": name}
			_, result["sentence"] = u.timeEntry(entry, sentence)
			result["paste"], result["long"] = u.timeEntry(entry, long)
			_ = json.NewEncoder(os.Stdout).Encode(result)
		}
		os.Exit(0)
	}()
	u.w.ShowAndRun()
}

// entries brings each entry into view, and yields it once.
func (u *user) entries(yield func(string, *parts.Entry) bool) {
	seen := map[*parts.Entry]bool{}
	for _, p := range u.w.pages {
		modes := []func(){func() {}}
		timeFrame(func() { u.w.turnTo(p) })
		fyne.DoAndWait(func() { modes = append(modes, u.modes()...) })
		for _, show := range modes {
			timeFrame(show)
			var found []*parts.Entry
			fyne.DoAndWait(func() {
				u.walk(func(o fyne.CanvasObject) {
					if entry, ok := o.(*parts.Entry); ok && !seen[entry] && !entry.Disabled() {
						found, seen[entry] = append(found, entry), true
					}
				})
			})
			for _, entry := range found {
				if !yield(fmt.Sprintf("%s %d %.12s", p.Session().Name, len(seen), entry.PlaceHolder), entry) {
					return
				}
			}
		}
	}
}

// timeEntry gives the median of a few keys. It leaves the entry as it was.
func (u *user) timeEntry(entry *parts.Entry, text string) (paste, key keyCost) {
	var before string
	timeFrame(func() {
		u.w.session().Stop()
		before = entry.Text
		parts.Focus(entry)
		entry.TypedShortcut(&fyne.ShortcutSelectAll{})
		u.w.app.Clipboard().SetContent(text)
	})
	paste = timeFrame(func() { entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: u.w.app.Clipboard()}) })
	var wall, cpu []float64
	for _, r := range "次の一手は白が打つ番だ" {
		cost := timeFrame(func() { entry.TypedRune(r) })
		wall, cpu = append(wall, cost.Wall), append(cpu, cost.CPU)
	}
	timeFrame(func() { entry.SetText(before) })
	slices.Sort(wall)
	slices.Sort(cpu)
	return paste, keyCost{wall[len(wall)/2], cpu[len(cpu)/2]}
}

// timeFrame runs a handler just before Fyne paints, as an animation's tick, and waits for the frame.
func timeFrame(handler func()) keyCost {
	threadTime := func() float64 {
		var now unix.Timespec
		_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now)
		return float64(now.Nano()) / 1e6
	}
	cost := make(chan keyCost)
	fyne.Do(fyne.NewAnimation(0, func(float32) {
		start, cpu := time.Now(), threadTime()
		handler()
		fyne.Do(func() { cost <- keyCost{time.Since(start).Seconds() * 1000, threadTime() - cpu} })
	}).Start)
	return <-cost
}
