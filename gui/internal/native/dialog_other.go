//go:build !windows

package native

import (
	"errors"

	"github.com/sqweek/dialog"
)

// AskOpen asks for a file to read. It returns "" if the user cancels.
func (w Window) AskOpen(title, folder string) (string, error) {
	w.ownDialogs()
	return chosen(dialog.File().Title(title).SetStartDir(folder).Load())
}

// AskSave asks for a file to write. It returns "" if the user cancels.
func (w Window) AskSave(title, folder, name string) (string, error) {
	w.ownDialogs()
	return chosen(dialog.File().Title(title).SetStartDir(folder).SetStartFile(name).Save())
}

func chosen(path string, err error) (string, error) {
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}

// PlaceInputMethod does nothing: only on Windows can that be done from outside GLFW.
func (Window) PlaceInputMethod(_, _ int) {}
