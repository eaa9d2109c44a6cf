package parts

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// undrawn is the real driver as it is before the next frame: it knows no object's canvas.
type undrawn struct{ fyne.Driver }

func (undrawn) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }

type undrawnApp struct{ fyne.App }

func (a undrawnApp) Driver() fyne.Driver { return undrawn{a.App.Driver()} }

func TestWidgetTakesTheKeysBeforeItIsDrawn(t *testing.T) {
	app := test.NewTempApp(t)
	entry := NewEntry("", func(string) {})
	window := test.NewTempWindow(t, entry)
	fyne.SetCurrentApp(undrawnApp{app})
	Focus(entry)
	if window.Canvas().Focused() != entry {
		t.Error("the entry does not have the keys")
	}
}
