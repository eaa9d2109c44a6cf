//go:build !linux

package launch

// Restore has nothing to undo: only Linux needs hushing.
func Restore() {}
