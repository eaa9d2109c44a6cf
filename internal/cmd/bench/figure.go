package main

import (
	"log"
	"math"
	"os/exec"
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

type run struct{ folder, name, times string }

func (r run) in(unit string) figure { return figure{r, unit} }
func (r run) time() figure          { return r.in("ns/op") }

// outputs keeps each run's result, which several rows may read.
var outputs = map[run]string{}

func (f figure) value() float64 {
	if outputs[f.run] == "" {
		pattern := "^Benchmark" + strings.ReplaceAll(f.name, "/", "$/^") + "$"
		benchmark := exec.Command("go", "test", f.folder, "-run", "^$", "-bench", pattern, "-benchtime", f.times)
		out, err := benchmark.CombinedOutput()
		if err != nil {
			log.Fatalf("%s: %v\n%s", f.name, err, out)
		}
		outputs[f.run] = string(out)
	}
	words := strings.Fields(outputs[f.run])
	at := slices.Index(words, f.unit)
	value, err := strconv.ParseFloat(words[max(at-1, 0)], 64)
	if err != nil {
		log.Fatalf("%s reports no %s:\n%s", f.name, f.unit, outputs[f.run])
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
