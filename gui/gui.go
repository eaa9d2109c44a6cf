// Package gui is Kaiseki's window.
package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/native"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/tablecache"
	"kaiseki/internal/base/workgroup"
)

// Run opens the window, and the files in it, and returns the exit code once the
// window has closed.
func Run(files ...string) int {
	lang := i18n.System()
	folder, err := os.UserConfigDir()
	if err == nil && !native.HasDisplay() {
		err = i18n.Errorf("error.no-display")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "kaiseki: "+lang.Describe(err))
		return 2
	}
	// "go build" does not read FyneApp.toml, so this repeats it. Fyne takes 0.16 s to draw
	// the SVG icon, so it gets "rsvg-convert -w 128 -o kaiseki.png kaiseki.svg".
	app.SetMetadata(fyne.AppMetadata{
		ID: "kaiseki", Name: "Kaiseki", Icon: look.Resource("icon/kaiseki.png"),
		Migrations: map[string]bool{"fyneDo": true},
	})
	spareTheUI()
	look.LeaveEmojiToTheSystem()
	job.LogTo(filepath.Join(folder, "kaiseki", "kaiseki.log"))
	w := newWindow(app.NewWithID("kaiseki"), system{
		folder: filepath.Join(folder, "kaiseki"), cache: tablecache.Folder(), lang: lang,
		post: fyne.Do, now: time.Now, askOpen: native.Open, askSave: native.Save,
	})
	for _, file := range files {
		w.openPath(file, nil)
	}
	w.app.Lifecycle().SetOnStarted(job.GiveBackMemory)
	w.ShowAndRun()
	w.store.Flush()
	return 0
}

// spareTheUI lets Go run one more thread than a search takes. Otherwise a click would
// wait for a search's turn to end, where the system would have run it at once.
func spareTheUI() { runtime.GOMAXPROCS(workgroup.Cores() + 1) }
