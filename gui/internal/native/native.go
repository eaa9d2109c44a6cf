// Package native shows the system's open and save dialogs. It alone needs GTK.
// Each call blocks, and two at once crash: make them through one job.Thread.
package native

import (
	"errors"

	"github.com/sqweek/dialog"
)

// Open asks for a file to read. It returns "" if the user cancels.
func Open(title, folder string) (string, error) {
	return chosen(dialog.File().Title(title).SetStartDir(folder).Load())
}

// Save asks for a file to write. It returns "" if the user cancels.
func Save(title, folder, name string) (string, error) {
	return chosen(dialog.File().Title(title).SetStartDir(folder).SetStartFile(name).Save())
}

func chosen(path string, err error) (string, error) {
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
