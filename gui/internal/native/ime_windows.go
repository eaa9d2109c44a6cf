package native

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	imm32                   = windows.NewLazySystemDLL("imm32.dll")
	immGetContext           = imm32.NewProc("ImmGetContext")
	immReleaseContext       = imm32.NewProc("ImmReleaseContext")
	immSetCompositionWindow = imm32.NewProc("ImmSetCompositionWindow")
)

// compositionForm is Windows' COMPOSITIONFORM.
type compositionForm struct {
	style uint32
	x, y  int32
	area  windows.Rect
}

// PlaceInputMethod has the input method show its unfinished text at a point of the window, in
// pixels. GLFW does not pass that text on, so Windows draws it, and otherwise in a corner.
func (w Window) PlaceInputMethod(x, y int) {
	const cfsPoint = 2
	context, _, _ := immGetContext.Call(uintptr(w))
	if context == 0 {
		return
	}
	form := compositionForm{style: cfsPoint, x: int32(x), y: int32(y)}
	_, _, _ = immSetCompositionWindow.Call(context, uintptr(unsafe.Pointer(&form)))
	_, _, _ = immReleaseContext.Call(uintptr(w), context)
}
