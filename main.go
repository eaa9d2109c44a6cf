// Kaiseki is a desktop analyzer for Japanese games. With no arguments, or
// files, it opens the window; with a subcommand it answers on the command line.
package main

import (
	"os"

	"kaiseki/gui"
	"kaiseki/internal/cli"
	"kaiseki/internal/launch"
)

func main() {
	launch.Restore()
	args := os.Args[1:]
	if launch.WantsWindow(args) && !cli.NamesCommand(args) {
		os.Exit(gui.Run(args...))
	}
	os.Exit(cli.Run(args, os.Stdin, os.Stdout, os.Stderr))
}
