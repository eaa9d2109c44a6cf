package parts

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

// undrawn is the real driver as it is before the next frame: it knows no object's canvas.
type undrawn struct {
	fyne.Driver
	window *watchedWindow
}

func (d undrawn) AllWindows() []fyne.Window { return []fyne.Window{d.window} }

func (undrawn) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }

type undrawnApp struct {
	fyne.App
	window *watchedWindow
}

func (a undrawnApp) Driver() fyne.Driver { return undrawn{a.App.Driver(), a.window} }

type watchedWindow struct {
	fyne.Window
	stale bool // a new frame was asked for
}

type watchedCanvas struct {
	fyne.Canvas
	stale *bool
}

func (w *watchedWindow) Canvas() fyne.Canvas      { return watchedCanvas{w.Window.Canvas(), &w.stale} }
func (c watchedCanvas) Refresh(fyne.CanvasObject) { *c.stale = true }

func undrawnWindow(t *testing.T, build func() fyne.CanvasObject) *watchedWindow {
	app := test.NewTempApp(t)
	window := &watchedWindow{Window: test.NewTempWindow(t, build())}
	fyne.SetCurrentApp(undrawnApp{app, window})
	return window
}

func TestWidgetTakesTheKeysBeforeItIsDrawn(t *testing.T) {
	window := undrawnWindow(t, func() fyne.CanvasObject { return NewEntry("", func(string) {}) })
	entry := window.Content().(*Entry)
	Focus(entry)
	if window.Canvas().Focused() != entry {
		t.Error("the entry does not have the keys")
	}
}

func TestNoteAppearsWithItsFirstText(t *testing.T) {
	window := undrawnWindow(t, func() fyne.CanvasObject { return NewNote(widget.DangerImportance) })
	window.Content().(*Note).Put("wrong")
	if !window.stale {
		t.Error("the window was not asked to draw it")
	}
}
