// Bench runs each benchmark beside its baseline, and prints the table of docs/speed.md.
// Run it as scripts/bench, on an idle machine. An argument keeps only the rows whose
// name holds it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
)

func main() {
	all := flag.Bool("all", false, "then run every other benchmark too, which takes far longer")
	against := flag.String("against", "", "take this `commit` as the baseline of every row")
	seed := flag.Uint64("seed", 2026, "of the hands and stages that -against deals")
	flag.Parse()
	log.SetFlags(0)
	if *against != "" {
		compareWith(*against, flag.Arg(0), *seed)
		return
	}

	fmt.Println("| Task | Kaiseki | Baseline | Its figure | Ratio |\n|---|--:|---|--:|--:|")
	for _, r := range rows {
		if strings.Contains(r.task, flag.Arg(0)) {
			fmt.Println(r.measure())
		}
	}
	if *all {
		rest := exec.Command("go", "test", "./...", "-p", "1", "-run", "^$", "-bench", ".", "-timeout", "0")
		rest.Stdout, rest.Stderr = os.Stdout, os.Stderr
		if rest.Run() != nil {
			os.Exit(1)
		}
	}
}

// A row sets a figure beside another of the same unit, if there is one.
type row struct {
	task     string
	ours     figure
	baseline string
	theirs   figure
}

func (r row) measure() string {
	ours := r.ours.value()
	if r.baseline == "" {
		return fmt.Sprintf("| %s | %s | | | |", r.task, r.ours.format(ours))
	}
	theirs := r.theirs.value()
	cells := []string{r.task, r.ours.format(ours), r.baseline, r.ours.format(theirs), r.ours.versus(ours, theirs)}
	return "| " + strings.Join(cells, " | ") + " |"
}
