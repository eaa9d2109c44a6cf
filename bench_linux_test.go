package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// usage reads a process's resident megabytes, and the seconds that it has run on a core.
func (d *desk) usage(pid int) (megabytes, seconds float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	d.must(err)
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	d.must(err)
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	d.must(err)
	for _, thread := range threads {
		stat, err := os.ReadFile(thread)
		d.must(err)
		nanoseconds, err := strconv.ParseFloat(strings.Fields(string(stat))[0], 64)
		d.must(err)
		seconds += nanoseconds / 1e9
	}
	return kilobytes / 1024, seconds
}

// BenchmarkWindow reports the medians of the time until a window is on the screen, and
// of its memory and its share of a core once it has been idle for a while.
func BenchmarkWindow(b *testing.B) {
	const settling, watching = 2 * time.Second, 3 * time.Second
	for name, source := range map[string]string{"kaiseki": ".", "empty": "./gui/internal/emptywindow"} {
		b.Run(name, func(b *testing.B) {
			d := newDesk(b, build(b, source))
			d.startDisplay()
			figures := map[string][]float64{}
			for b.Loop() {
				start := time.Now()
				program := d.start(d.command(d.binary))
				figures["ms-to-appear"] = append(figures["ms-to-appear"], time.Since(start).Seconds()*1000)
				time.Sleep(settling)
				_, before := d.usage(program.Process.Pid)
				time.Sleep(watching)
				megabytes, after := d.usage(program.Process.Pid)
				figures["idle-MB"] = append(figures["idle-MB"], megabytes)
				figures["idle-cpu-percent"] = append(figures["idle-cpu-percent"], 100*(after-before)/watching.Seconds())
				d.must(program.Process.Kill())
				_ = program.Wait()
			}
			for unit, values := range figures {
				slices.Sort(values)
				b.ReportMetric(values[len(values)/2], unit)
			}
		})
	}
}
