//go:build !linux

package launch

// Restore has nothing to undo: only on Linux do the libraries complain.
func Restore() {}
