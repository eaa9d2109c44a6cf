//go:build !linux

package native

// HasDisplay reports whether a window can be opened.
func HasDisplay() bool { return true }
