package main

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"kaiseki/internal/base/textfile"
)

var kills = flag.Int("kills", 4, "how many times to kill the program while it saves")

const (
	roll     = "001234466679 *+-"
	autosave = ".config/kaiseki/dice.json"
)

func (d *desktop) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(d.home, name)) // a missing file is wrong like any other
	return string(data)
}

func (d *desktop) write(name, text string) {
	d.t.Helper()
	d.must(os.MkdirAll(filepath.Dir(filepath.Join(d.home, name)), 0o700))
	d.must(os.WriteFile(filepath.Join(d.home, name), []byte(text), 0o600))
}

// killWhileSaving has the window switch a long record between two lengths, and save it
// each time. After a kill, both the file and the autosave must hold one or the other.
func (d *desktop) killWhileSaving() {
	short := "game: oq\n{" + strings.Repeat("A long comment makes a long write. ", 6000) + "End.}\n"
	long := short + "a2-a1\n"
	whole := func(text string) bool {
		text = strings.Join(strings.Fields(strings.TrimPrefix(text, textfile.Stamp)), " ")
		return text == strings.Join(strings.Fields(short), " ") || text == strings.Join(strings.Fields(long), " ")
	}
	d.write("game.txt", short)
	quit := d.open("game.txt")
	d.await("oq", "long write")
	d.xdotool("type", "a2a1")
	d.await("oq", "a2-a1")
	quit()

	random, cut := rand.New(rand.NewPCG(1, 2)), 0
	for kill := range *kills {
		before, _ := os.Stat(filepath.Join(d.home, "game.txt"))
		program := d.start(d.command(d.binary))
		// Redo comes first, so that undo never goes back past the opening of the file.
		keys := d.command("xdotool", "key", "--delay", "4", "--repeat", "1000", "ctrl+y", "ctrl+s", "ctrl+z", "ctrl+s")
		d.must(keys.Start())
		d.until("a save, which shows that the work reopened", func() bool {
			now, err := os.Stat(filepath.Join(d.home, "game.txt"))
			return err == nil && now.ModTime().After(before.ModTime())
		})
		time.Sleep(time.Duration(random.IntN(100_000)) * time.Microsecond)
		d.must(program.Process.Kill())
		d.must(keys.Process.Kill())
		_, _ = program.Wait(), keys.Wait()
		d.xdotool("keyup", "ctrl", "y", "s", "z")

		var saved struct {
			Data struct {
				Present struct {
					State struct{ Game struct{ Record string } }
				}
			}
		}
		err := json.Unmarshal([]byte(d.read(".config/kaiseki/oq.json")), &saved)
		file, kept := d.read("game.txt"), saved.Data.Present.State.Game.Record
		if err != nil || !whole(file) || !whole(kept) {
			d.t.Fatalf("kill %d left a file of %d bytes and an autosave of %d: %v", kill, len(file), len(kept), err)
		}
	}
	for _, folder := range []string{".", ".config/kaiseki"} {
		halves, _ := filepath.Glob(filepath.Join(d.home, folder, ".kaiseki-*"))
		cut += len(halves)
	}
	d.t.Logf("%d kills cut %d writes short", *kills, cut)
}

// failToSave checks a window whose writes all fail: it changes no file, and stays open
// on the first request to quit.
func (d *desktop) failToSave(startFailing func(program *exec.Cmd) (undo func())) {
	d.write("roll.txt", roll+"\n")
	program := d.start(d.command(d.binary, "roll.txt"))
	d.await("dice", roll)
	d.quit(program)

	before := d.read(autosave)
	program = d.command(d.binary)
	undo := startFailing(program)
	d.xdotool("type", "6=6")
	d.xdotool("key", "ctrl+s", "ctrl+q", "sleep", "1")
	if d.read("roll.txt") != roll+"\n" || d.read(autosave) != before {
		d.t.Fatalf("the file holds %q, and the autosave %q", d.read("roll.txt"), d.read(autosave))
	}
	undo()
	d.quit(program)
	d.await("dice", ": 6=6")
}

// fillTheDisk limits the size of the program's files, which fails a write half way as a
// full disk does.
func (d *desktop) fillTheDisk() {
	d.failToSave(func(program *exec.Cmd) func() {
		d.start(program)
		limit := func(bytes string) {
			d.must(d.command("prlimit", "--pid", strconv.Itoa(program.Process.Pid), "--fsize="+bytes+":").Run())
		}
		limit("10")
		return func() { limit("unlimited") }
	})
}

func (d *desktop) lockTheFolder() {
	d.failToSave(func(program *exec.Cmd) func() {
		chmod := func(mode os.FileMode) {
			for _, folder := range []string{".", ".config/kaiseki"} {
				d.must(os.Chmod(filepath.Join(d.home, folder), mode))
			}
		}
		if os.Getuid() == 0 { // root would write there anyway, so it gives up that power
			*program = *d.command("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override", d.binary)
		}
		chmod(0o500)
		d.t.Cleanup(func() { chmod(0o700) })
		d.start(program)
		return func() { chmod(0o700) }
	})
}

func (d *desktop) damageTheAutosave() {
	const damaged = `{"version":1,"data":{"pres`
	d.write(autosave, damaged)
	d.write("roll.txt", roll)
	quit := d.open("roll.txt")
	d.await("dice", roll)
	quit()
	d.awaitFile("dice.json.*.damaged", func(data []byte) bool { return string(data) == damaged })
}

func (d *desktop) openTwoWindows() {
	d.write("roll.txt", roll)
	first := d.start(d.command(d.binary, "roll.txt"))
	d.await("dice", roll)
	second := d.start(d.command(d.binary))
	d.xdotool("type", "4=4")
	d.await("windows/*/dice", ": 4=4")
	d.must(second.Process.Signal(syscall.SIGKILL))
	_ = second.Wait()
	d.focus(first)
	d.xdotool("type", "6=6")
	d.await("dice", ": 6=6")
	d.quit(first)

	quit := d.open()
	d.xdotool("key", "ctrl+z")
	d.await("dice", ": 4=4")
	d.xdotool("key", "ctrl+y")
	d.await("dice", ": 6=6")
	quit()
}
