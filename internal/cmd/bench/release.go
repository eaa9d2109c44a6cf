package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// compareWith prints each figure beside that of an earlier commit, built and run here.
func compareWith(commit, filter string, seed uint64) {
	folder, err := os.MkdirTemp("", "kaiseki-bench")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }() // if it stays, it only takes room
	archive, ours, theirs := folder+"/source.tar", filepath.Join(folder, "ours"), filepath.Join(folder, "theirs")
	execute(".", "git", "archive", "-o", archive, commit)
	execute(folder, "tar", "-xf", archive)
	execute(".", "go", "build", "-trimpath", "-o", ours, ".")
	execute(folder, "go", "build", "-trimpath", "-o", theirs, ".")

	fmt.Printf("| Task | Kaiseki | %s | Ratio |\n|---|---|---|--:|\n", commit)
	for _, s := range searches {
		if strings.Contains(s.task, filter) {
			fmt.Println(s.compare(ours, theirs, seed))
		}
	}
	for _, r := range rows {
		earlier := r.ours
		earlier.tree = folder
		if strings.Contains(r.task, filter) && earlier.isReported() {
			now, then := r.ours.value(), earlier.value()
			fmt.Printf("| %s | %s | %s | %s |\n", r.task, r.ours.format(now), earlier.format(then), r.ours.versus(now, then))
		}
	}
}

func execute(folder, program string, args ...string) {
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, os.Stderr
	if err := command.Run(); err != nil {
		log.Fatalf("%s: %v", command, err)
	}
}
