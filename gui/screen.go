package gui

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// windowFrame is room for the system's border and title bar.
var windowFrame = fyne.NewSize(16, 56)

// fitToScreen shrinks a window that is larger than the screen without its task bar. Fyne does
// not tell the screen's size, and knows its scale only once the window is shown.
func fitToScreen(window fyne.Window) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return
	}
	_, _, width, height := monitor.GetWorkarea()
	scale, size := window.Canvas().Scale(), window.Canvas().Size()
	room := fyne.NewSize(float32(width)/scale, float32(height)/scale).Subtract(windowFrame)
	if fitted := size.Min(room); fitted != size && width > 0 && height > 0 {
		window.Resize(fitted)
		window.CenterOnScreen()
	}
}
