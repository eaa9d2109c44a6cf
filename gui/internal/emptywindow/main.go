// Emptywindow opens a Fyne window with nothing in it. It is the baseline for the start
// time and the memory of Kaiseki's own.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.NewWithID("emptywindow").NewWindow("Kaiseki's baseline")
	window.Resize(fyne.NewSize(1024, 700))
	window.ShowAndRun()
}
