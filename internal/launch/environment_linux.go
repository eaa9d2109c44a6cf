package launch

import "syscall"

// original holds the old values of the variables that init changed; nil stands for unset.
var original = map[string]*string{}

func init() {
	if !WantsWindow(arguments()) {
		override("LC_ALL", "C")
		override("DISPLAY", "")
		override("GDK_BACKEND", "x11")
		return
	}
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale, _ := syscall.Getenv(name); locale != "" {
			if len(locale) > 2 && locale[:2] == "C." {
				override("LANGUAGE", "en") // Fyne cannot parse C.UTF-8
			}
			return
		}
	}
}

func override(name, value string) {
	original[name] = nil
	if old, ok := syscall.Getenv(name); ok {
		original[name] = &old
	}
	_ = syscall.Setenv(name, value) // fails only for a malformed name
}

// Restore puts the environment back. Call it first in main.
func Restore() {
	for name, old := range original {
		if old == nil {
			_ = syscall.Unsetenv(name)
		} else {
			_ = syscall.Setenv(name, *old)
		}
	}
}

// arguments returns the first few arguments, which os does not have yet.
func arguments() (args []string) {
	file, err := syscall.Open("/proc/self/cmdline", syscall.O_RDONLY, 0)
	if err != nil {
		return nil
	}
	text := make([]byte, 16<<10)
	n, _ := syscall.Read(file, text)
	_ = syscall.Close(file)
	start := 0
	for i := range n {
		if text[i] == 0 {
			if start > 0 {
				args = append(args, string(text[start:i]))
			}
			start = i + 1
		}
	}
	return args
}
