// Package launch decides between the window and the command line, early enough
// to keep the window's libraries quiet.
//
// Fyne and GTK read the locale and open the display while packages initialise,
// and complain on stderr. Go initialises ready packages in order of path, so
// this one runs before both only as long as it imports nothing but syscall.
package launch

import "syscall"

// WantsWindow reports whether the arguments, without the program's name, look meant for
// the window: there are none, or just files. A first argument in small letters alone is
// taken for a command, unless there is such a file.
func WantsWindow(args []string) bool {
	for _, arg := range args {
		if arg != "" && arg[0] == '-' {
			return false
		}
	}
	return len(args) == 0 || !isWord(args[0]) || isFile(args[0])
}

func isWord(arg string) bool {
	for _, r := range arg {
		if r < 'a' || r > 'z' {
			return false
		}
	}
	return arg != ""
}

// isFile is false for a folder, which cannot be read.
func isFile(path string) bool {
	file, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return false
	}
	_, err = syscall.Read(file, make([]byte, 1))
	_ = syscall.Close(file) // it was only read
	return err == nil
}
