// Package launch decides between the window and the command line, early enough
// to keep the window's libraries quiet.
//
// Fyne and GTK read the locale and open the display while packages initialise,
// and complain on stderr. Go initialises ready packages in order of path, so
// this one runs before both only as long as it imports nothing but syscall.
package launch

var commands = []string{"dice", "moji", "dict", "secondbest", "doves", "oq", "mahjong", "kirby", "help", "completion"}

// WantsWindow reports whether the arguments, without the program's name, ask for
// the window: there are none, or just a file.
func WantsWindow(args []string) bool {
	if len(args) != 1 {
		return len(args) == 0
	}
	for _, command := range commands {
		if args[0] == command {
			return false
		}
	}
	return args[0] == "" || args[0][0] != '-'
}
