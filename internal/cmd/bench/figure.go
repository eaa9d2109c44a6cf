package main

import (
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// A figure is one unit of what a benchmark reports.
type figure struct {
	run
	unit string
}

// A run is a benchmark in a package of the checkout, or of another tree.
type run struct{ tree, folder, name, times string }

func benchmark(folder, name, times string) run { return run{".", folder, name, times} }

func (r run) in(unit string) figure { return figure{r, unit} }
func (r run) time() figure          { return r.in("ns/op") }

// outputs keeps each run's result, which several rows may read.
var outputs = map[run]string{}

func (r run) output() string {
	if outputs[r] == "" {
		pattern := "^Benchmark" + strings.ReplaceAll(r.name, "/", "$/^") + "$"
		test := exec.Command("go", "test", "-trimpath", r.folder, "-run", "^$", "-bench", pattern, "-benchtime", r.times)
		test.Dir = r.tree
		out, err := test.CombinedOutput()
		if err != nil {
			log.Fatalf("%s: %v\n%s", r.name, err, out)
		}
		outputs[r] = string(out)
	}
	return outputs[r]
}

// isReported is false for a figure that an earlier release had no benchmark for.
func (f figure) isReported() bool {
	_, err := os.Stat(filepath.Join(f.tree, f.folder))
	return err == nil && slices.Contains(strings.Fields(f.output()), f.unit)
}

func (f figure) value() float64 {
	words := strings.Fields(f.output())
	at := slices.Index(words, f.unit)
	value, err := strconv.ParseFloat(words[max(at-1, 0)], 64)
	if err != nil {
		log.Fatalf("%s reports no %s:\n%s", f.name, f.unit, f.output())
	}
	return value
}

func (f figure) format(value float64) string {
	switch {
	case f.unit == "ns/op":
		return duration(value / 1e6)
	case slices.Contains(strings.Split(f.unit, "-"), "ms"):
		return duration(value)
	case strings.HasSuffix(f.unit, "MB"):
		return rounded(value) + " MB"
	case strings.Contains(f.unit, "%") || strings.HasSuffix(f.unit, "percent"):
		return rounded(value) + "%"
	}
	return rounded(value) + " " + f.unit
}

// versus says how much better our figure is than theirs.
func (f figure) versus(ours, theirs float64) string {
	switch f.unit {
	case "points", "steps": // more is better
		return rounded(ours/theirs) + "×"
	case "ms-to-appear", "idle-MB", "private-MB", "idle-cpu-percent": // ours is the baseline and more
		if ours < theirs {
			return "−" + f.format(theirs-ours)
		}
		return "+" + f.format(ours-theirs)
	}
	return rounded(theirs/ours) + "×"
}

func duration(milliseconds float64) string {
	if milliseconds >= 1000 {
		return rounded(milliseconds/1000) + " s"
	}
	return rounded(milliseconds) + " ms"
}

// rounded keeps two significant digits, or three of a large number.
func rounded(value float64) string {
	digits := 2
	if value >= 100 {
		digits = 3
	}
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64)
	places := 0
	if value > 0 && value < 10 {
		places = 1 - int(math.Floor(math.Log10(value)))
	}
	return message.NewPrinter(language.English).Sprintf("%.*f", places, value)
}
