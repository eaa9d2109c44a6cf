// Package atomicfile replaces a file whole or not at all.
//
// Neither of the usual libraries will do. google/renameio does not build for Windows.
// natefinch/atomic replaces a link and a read-only file, and flattens its errors to text,
// so that a full disk cannot be told from any other fault.
package atomicfile

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

const (
	tempPattern = ".kaiseki-*"

	// A virus scanner lets go of a file within moments, and Excel never does.
	renameTries = 8
	firstPause  = 10 * time.Millisecond // doubled at each try
)

// ErrInUse says that another program has the file open, which on Windows forbids replacing it.
var ErrInUse = errors.New("another program has the file open")

// Write replaces a file with data. It follows a link, keeps the permissions of the file that
// it replaces, and refuses a read-only one. Its error is an *fs.PathError.
func Write(path string, data []byte) error { return WriteFrom(path, bytes.NewReader(data)) }

// WriteFrom is Write for content that is not held as bytes.
func WriteFrom(path string, content io.WriterTo) error {
	err := replace(path, content)
	if err == nil {
		return nil
	}
	// Name the user's file, not the temporary one.
	return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
}

func replace(path string, content io.WriterTo) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
		// Renaming would get round a file's protection, or replace a device.
		if mode&0o200 == 0 || !old.Mode().IsRegular() && !old.IsDir() {
			return fs.ErrPermission
		}
	}
	temp, err := os.CreateTemp(filepath.Dir(path), tempPattern)
	if err != nil {
		return err
	}
	_ = temp.Chmod(mode) // some file systems have no permissions
	_, err = content.WriteTo(temp)
	err = cmp.Or(err, temp.Sync(), temp.Close())
	if err == nil {
		err = retryWhileInUse(func() error { return os.Rename(temp.Name(), path) }, runtime.GOOS)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func retryWhileInUse(rename func() error, goos string) error {
	// Renaming over an open file gives either of Windows' two errors, by how it was opened.
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	for try := range renameTries {
		if try > 0 {
			time.Sleep(firstPause << (try - 1))
		}
		err := rename()
		if goos != "windows" || !errors.Is(err, accessDenied) && !errors.Is(err, sharingViolation) {
			return err
		}
	}
	return ErrInUse
}

// syncFolder makes a new name survive a power cut, where the system can.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// RemoveAbandoned clears a folder of what a killed process left half written.
func RemoveAbandoned(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if temporary, _ := filepath.Match(tempPattern, entry.Name()); !temporary {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
