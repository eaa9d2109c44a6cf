//go:build !linux && !windows

package native

// ownDialogs has nothing to do: macOS keeps a program's dialogs above its windows.
func (Window) ownDialogs() {}
