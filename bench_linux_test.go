package main

import (
	"bytes"
	"encoding/json"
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

// megabytes reads one of the sizes in a process's status.
func (d *desktop) megabytes(pid int, name string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	d.must(err)
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(name + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	d.must(err)
	return kilobytes / 1024
}

// seconds is how long a process has run on a core.
func (d *desktop) seconds(pid int) (seconds float64) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	d.must(err)
	for _, thread := range threads {
		stat, err := os.ReadFile(thread)
		d.must(err)
		nanoseconds, err := strconv.ParseFloat(strings.Fields(string(stat))[0], 64)
		d.must(err)
		seconds += nanoseconds / 1e9
	}
	return seconds
}

// BenchmarkWindow reports the medians of the time until a window is on the screen, and
// of its memory and its share of a core once it has been idle for a while.
func BenchmarkWindow(b *testing.B) {
	const settling, watching = 2 * time.Second, 3 * time.Second
	for name, source := range map[string]string{"kaiseki": ".", "empty": "./gui/internal/emptywindow"} {
		b.Run(name, func(b *testing.B) {
			d := newDesktop(b, build(b, source))
			d.startDisplay()
			figures := map[string][]float64{}
			for b.Loop() {
				start := time.Now()
				program := d.start(d.command(d.binary))
				figures["ms-to-appear"] = append(figures["ms-to-appear"], time.Since(start).Seconds()*1000)
				time.Sleep(settling)
				pid := program.Process.Pid
				before := d.seconds(pid)
				time.Sleep(watching)
				after := d.seconds(pid)
				figures["idle-MB"] = append(figures["idle-MB"], d.megabytes(pid, "VmRSS"))
				figures["private-MB"] = append(figures["private-MB"], d.megabytes(pid, "RssAnon"))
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

// BenchmarkLongText times a key and the frame after it in every entry of the real window, with a
// Japanese sentence in the entry and with 5,000 characters. It reports the worst entry; -v lists
// them all. The CPU times are of the UI thread, so they leave out most of software OpenGL.
func BenchmarkLongText(b *testing.B) {
	d := newDesktop(b, compile(b, "test", "-c", "./gui"))
	d.startDisplay()
	d.env = append(d.env, "KAISEKI_TIME_KEYS=1")
	worst := map[string]float64{}
	for b.Loop() {
		out, err := d.command(d.binary).Output()
		d.must(err)
		for line := range bytes.Lines(out) {
			var entry struct {
				Field                 string
				Sentence, Long, Paste struct{ Wall, CPU float64 }
			}
			d.must(json.Unmarshal(line, &entry))
			b.Logf("%.1f ms, %.1f if long, %.1f to paste: %s", entry.Sentence.CPU, entry.Long.CPU, entry.Paste.CPU, entry.Field)
			for unit, value := range map[string]float64{
				"sentence-ms": entry.Sentence.Wall, "long-ms": entry.Long.Wall,
				"sentence-cpu-ms": entry.Sentence.CPU, "long-cpu-ms": entry.Long.CPU, "paste-cpu-ms": entry.Paste.CPU,
				"long-per-sentence": entry.Long.CPU / entry.Sentence.CPU,
			} {
				worst[unit] = max(worst[unit], value)
			}
		}
	}
	for unit, value := range worst {
		b.ReportMetric(value, unit)
	}
}
