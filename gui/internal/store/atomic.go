package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

const tempPrefix = ".kaiseki-"

// WriteFile replaces a file whole or not at all. It follows a link, and keeps the
// permissions of the file that it replaces.
func WriteFile(path string, data []byte) error {
	if err := writeFile(path, data); err != nil {
		// Name the user's file, not the temporary one.
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return &fs.PathError{Op: "write", Path: path, Err: err}
	}
	return nil
}

func writeFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		// Renaming would get round a file's protection, or replace a device.
		if mode = old.Mode().Perm(); mode&0o200 == 0 || !old.Mode().IsRegular() && !old.IsDir() {
			return fs.ErrPermission
		}
	}
	temp, err := os.CreateTemp(filepath.Dir(path), tempPrefix+"*")
	if err != nil {
		return err
	}
	_ = temp.Chmod(mode) // some file systems have no permissions
	_, err = temp.Write(data)
	for _, next := range []error{temp.Sync(), temp.Close()} {
		if err == nil {
			err = next
		}
	}
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	} else if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close() // makes the new name last, where the system can
	}
	return err
}
