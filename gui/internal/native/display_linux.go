package native

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

// HasDisplay reports whether a window can be opened. Fyne panics if it cannot.
func HasDisplay() bool {
	display := C.XOpenDisplay(nil)
	if display == nil {
		return false
	}
	C.XCloseDisplay(display)
	return true
}
