package native

import (
	"syscall"
	"unsafe"

	"github.com/TheTitanrain/w32"
	"github.com/sqweek/dialog"
)

// The dialog package cannot name an owner, and a dialog with none can fall behind the window.

// AskOpen asks for a file to read. It returns "" if the user cancels.
func (w Window) AskOpen(title, folder string) (string, error) {
	return w.ask(w32.GetOpenFileName, w32.OFN_FILEMUSTEXIST, title, folder, "")
}

// AskSave asks for a file to write. It returns "" if the user cancels.
func (w Window) AskSave(title, folder, name string) (string, error) {
	return w.ask(w32.GetSaveFileName, w32.OFN_OVERWRITEPROMPT, title, folder, name)
}

func (w Window) ask(show func(*w32.OPENFILENAME) bool, flags uint32, title, folder, name string) (string, error) {
	const longestPath = 1 << 15
	path := make([]uint16, longestPath)
	proposed, _ := syscall.UTF16FromString(name) // these fail only for a NUL, and then give nothing
	copy(path, proposed)
	request := w32.OPENFILENAME{
		Owner: w32.HWND(w), File: &path[0], MaxFile: longestPath, Flags: flags | w32.OFN_NOCHANGEDIR,
	}
	request.StructSize = uint32(unsafe.Sizeof(request))
	request.Title, _ = syscall.UTF16PtrFromString(title)
	if folder != "" {
		request.InitialDir, _ = syscall.UTF16PtrFromString(folder)
	}
	if show(&request) {
		return syscall.UTF16ToString(path), nil
	}
	if code := w32.CommDlgExtendedError(); code != 0 {
		return "", dialog.WinDlgError(code)
	}
	return "", nil
}
