// Package native does what Fyne leaves to the system: its file dialogs, its message box and
// its input method. It alone needs GTK.
package native

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/sqweek/dialog"
)

// A Window is the system's handle of a window. It is 0 if the window could not be made.
// Its dialogs block, and two at once crash: show them through one job.Thread.
type Window uintptr

// WindowOf is for a window that has been shown.
func WindowOf(window fyne.Window) (handle Window) {
	window.(driver.NativeWindow).RunNative(func(context any) {
		switch c := context.(type) {
		case driver.X11WindowContext:
			handle = Window(c.WindowHandle)
		case driver.WaylandWindowContext:
			handle = Window(c.WaylandSurface)
		case driver.WindowsWindowContext:
			handle = Window(c.HWND)
		case driver.MacWindowContext:
			handle = Window(c.NSWindow)
		}
	})
	return handle
}

// ShowError shows a message that needs no window of ours, until the user closes it.
func ShowError(title, message string) { dialog.Message("%s", message).Title(title).Error() }
