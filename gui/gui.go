// Package gui is Kaiseki's window.
package gui

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"kaiseki/gui/internal/job"
	"kaiseki/gui/internal/look"
	"kaiseki/gui/internal/native"
	"kaiseki/gui/internal/parts"
	"kaiseki/internal/app/i18n"
	"kaiseki/internal/app/tablecache"
	"kaiseki/internal/base/taskqueue"
	"kaiseki/internal/base/workgroup"
)

const (
	exitFault = 2

	// shutdownTime is how long Fyne has to end by itself, which hands the clipboard on.
	shutdownTime = time.Second
	// messageTime is how long a message waits to be closed, where stderr has it too.
	messageTime = 15 * time.Second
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
		return exitFault
	}
	folder = filepath.Join(folder, "kaiseki")
	spareTheUI()
	job.AllowGarbage()
	var preload taskqueue.Queue
	preload.Add("", i18n.Load) // while the toolkit starts
	job.LogTo(filepath.Join(folder, "kaiseki.log"))

	ending, end := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer end()
	var handle native.Window
	w := newWindow(newApp(), system{
		folder: folder, cache: tablecache.Folder(), lang: lang, now: time.Now,
		post: func(f func()) {
			if ending.Err() == nil { // once its loop has ended, Fyne would run f on this goroutine
				fyne.Do(f)
			}
		},
		askOpen: func(title, folder string) (string, error) { return handle.AskOpen(title, folder) },
		askSave: func(title, folder, name string) (string, error) { return handle.AskSave(title, folder, name) },
	})
	w.Show()
	handle = native.WindowOf(w.Window)
	if handle == 0 {
		w.closed()
		return failWithoutOpenGL(w.Lang)
	}
	fitToScreen(w.Window)
	parts.OnCaretMoved = func(caret parts.Box) {
		handle.PlaceInputMethod(w.Canvas().PixelCoordinateForPosition(fyne.NewPos(caret.X, caret.Y)))
	}
	for _, file := range files {
		w.openPath(file, nil)
	}

	w.SetOnClosed(func() {
		w.closed()
		end()
	})
	// Fyne can wait for ever on an event that it queued just as its loop ended.
	context.AfterFunc(ending, func() {
		w.finishWrites()
		time.Sleep(shutdownTime)
		os.Exit(0)
	})
	w.app.Lifecycle().SetOnStarted(job.LimitGarbage)
	w.app.Run()
	w.stopWatching()
	w.finishWrites()
	return 0
}

func newApp() fyne.App {
	// "go build" does not read FyneApp.toml, so this repeats it. Fyne takes 0.16 s to draw
	// the SVG icon, so it gets "rsvg-convert -w 128 -o kaiseki.png kaiseki.svg".
	app.SetMetadata(fyne.AppMetadata{
		ID: "kaiseki", Name: "Kaiseki", Icon: look.Resource("icon/kaiseki.png"),
		Migrations: map[string]bool{"fyneDo": true},
	})
	look.LeaveEmojiToTheSystem()
	return app.NewWithID("kaiseki")
}

// failWithoutOpenGL is for a window that could not be made. Fyne only logs that, and would run
// on with none.
func failWithoutOpenGL(lang i18n.Lang) (exitCode int) {
	message := lang.T("error.no-opengl")
	fmt.Fprintln(os.Stderr, "kaiseki: "+message)
	if runtime.GOOS != "windows" {
		time.AfterFunc(messageTime, func() { os.Exit(exitFault) })
	}
	native.ShowError(lang.T("window.title"), message)
	return exitFault
}

// spareTheUI lets Go run one more thread than a search takes. Otherwise a click would
// wait for a search's turn to end, where the system would have run it at once.
func spareTheUI() { runtime.GOMAXPROCS(workgroup.Cores() + 1) }
