package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// waitLimit bounds a wait that only a broken program exhausts.
const waitLimit = time.Minute

// A desktop is the real program, with its own home and display.
type desktop struct {
	t            testing.TB
	binary, home string
	env          []string
}

func build(t testing.TB, source string) (binary string) { return compile(t, "build", source) }

func compile(t testing.TB, goArgs ...string) (binary string) {
	binary = filepath.Join(t.TempDir(), "program")
	if out, err := exec.Command("go", slices.Insert(goArgs, 1, "-o", binary)...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary
}

func newDesktop(t testing.TB, binary string) *desktop {
	home := t.TempDir()
	env := []string{"HOME=" + home, "LANG=C.UTF-8", "GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1"}
	return &desktop{t, binary, home, env}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.t.Context(), name, args...)
	cmd.Env, cmd.Dir = d.env, d.home
	return cmd
}

func (d *desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) startDisplay(options ...string) {
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			d.t.Fatalf("%v; scripts/test installs it, and -short leaves this test out", err)
		}
	}
	options = append(options, "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x800x24")
	server := d.command("Xvfb", options...)
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	out, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	d.t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
}

func (d *desktop) xdotool(args ...string) {
	d.t.Helper()
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
}

// start runs a command that opens the window, and gives that window the keyboard.
func (d *desktop) start(program *exec.Cmd) *exec.Cmd {
	d.t.Helper()
	program.Stderr = &bytes.Buffer{}
	d.must(program.Start())
	d.focus(program)
	return program
}

func (d *desktop) focus(program *exec.Cmd) {
	d.t.Helper()
	pid := strconv.Itoa(program.Process.Pid)
	find := []string{"search", "--all", "--onlyvisible", "--pid", pid, "--name", "Kaiseki", "windowfocus", "--sync"}
	d.until("the window", func() bool { return d.command("xdotool", find...).Run() == nil })
}

func (d *desktop) until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(waitLimit); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (d *desktop) quit(program *exec.Cmd) {
	d.t.Helper()
	d.xdotool("key", "ctrl+q")
	defer time.AfterFunc(waitLimit, func() { _ = program.Process.Kill() }).Stop()
	if err := program.Wait(); err != nil {
		d.t.Fatalf("%v: %s", err, program.Stderr)
	}
}

// open starts the window, and returns a function that quits it by its shortcut.
func (d *desktop) open(args ...string) (quit func()) {
	program := d.start(d.command(d.binary, args...))
	return func() { d.quit(program) }
}

// awaitFile waits until one of the autosaved files of a pattern is as wanted.
func (d *desktop) awaitFile(pattern string, wanted func(data []byte) bool) {
	d.t.Helper()
	var data []byte
	for deadline := time.Now().Add(waitLimit); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		names, _ := filepath.Glob(filepath.Join(d.home, ".config", "kaiseki", pattern))
		if len(names) == 0 && wanted(nil) {
			return
		}
		for _, name := range names {
			data, _ = os.ReadFile(name)
			if wanted(data) {
				return
			}
		}
	}
	d.t.Fatalf("%s is not as wanted: %s", pattern, data)
}

// await waits until a tab's present state holds all the texts.
func (d *desktop) await(tab string, texts ...string) {
	d.t.Helper()
	d.awaitFile(tab+".json", func(data []byte) bool {
		var saved struct {
			Data struct{ Present json.RawMessage }
		}
		return json.Unmarshal(data, &saved) == nil &&
			!slices.ContainsFunc(texts, func(text string) bool { return !bytes.Contains(saved.Data.Present, []byte(text)) })
	})
}

func TestRealProgram(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the program and opens its window")
	}
	binary := build(t, ".")

	t.Run("answers quietly with no display", func(t *testing.T) {
		d := newDesktop(t, binary)
		out, err := d.command(binary, "dice", "check", "001234466679 *+- : 30*7=210, 6=6=6+4-4").CombinedOutput()
		if err != nil || string(out) != "Valid. 1 left over\n" {
			t.Errorf("got %q, %v", out, err)
		}
		window := d.command(binary)
		out, _ = window.CombinedOutput()
		if window.ProcessState.ExitCode() != 2 || !strings.HasPrefix(string(out), "kaiseki: there is no display") {
			t.Errorf("exit %d: %s", window.ProcessState.ExitCode(), out)
		}
	})

	t.Run("says so and ends with no OpenGL", func(t *testing.T) {
		d := newDesktop(t, binary)
		d.startDisplay("-extension", "GLX")
		program := d.start(d.command(binary)) // the window that it finds is the message
		d.xdotool("key", "Escape")
		_ = program.Wait()
		if out := fmt.Sprint(program.Stderr); program.ProcessState.ExitCode() != 2 || !strings.Contains(out, "OpenGL 2.1") {
			t.Errorf("exit %d: %s", program.ProcessState.ExitCode(), out)
		}
	})

	for name, test := range map[string]func(*desktop){
		"suits a small screen and a JIS keyboard": (*desktop).useASmallDesktop,
		"survives being killed":                   (*desktop).killWhileSaving,
		"survives a full disk":                    (*desktop).fillTheDisk,
		"survives a read-only folder":             (*desktop).lockTheFolder,
		"sets a damaged autosave aside":           (*desktop).damageTheAutosave,
		"keeps the work of two windows":           (*desktop).openTwoWindows,
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesktop(t, binary)
			d.startDisplay()
			test(d)
		})
	}

	t.Run("keeps the work across a restart", func(t *testing.T) {
		d := newDesktop(t, binary)
		d.startDisplay()
		d.must(os.WriteFile(filepath.Join(d.home, "roll.txt"), []byte("001234466679 *+-\n"), 0o600))

		quit := d.open("roll.txt")
		d.await("dice", "001234466679")
		d.xdotool("type", "6=6")
		d.xdotool("key", "ctrl+Return")
		d.await("dice", ": 6=6", `"proven":true`)
		d.xdotool("key", "ctrl+2")
		d.awaitFile("moji.json", func(data []byte) bool {
			d.xdotool("key", "ctrl+Return")
			return bytes.Contains(data, []byte(`"mode":"step"`))
		})
		d.awaitFile("best/*.json", func(data []byte) bool { return bytes.Contains(data, []byte(`"curve"`)) })
		quit()

		// Each key builds on the earlier work, so it shows that the work was loaded.
		quit = d.open()
		d.xdotool("key", "ctrl+1")
		d.xdotool("type", ",4=4")
		d.await("dice", "001234466679", ": 6=6, 4=4", `"proven":true`)
		d.xdotool("key", "ctrl+2")
		d.awaitFile("moji.json", func(data []byte) bool {
			d.xdotool("key", "Right") // which does nothing until the word list has loaded
			return bytes.Contains(data, []byte(`"step":`))
		})
		quit()
	})
}

// useASmallDesktop also opens two files at once, as a drop on the program's icon does.
func (d *desktop) useASmallDesktop() {
	d.write("stage.txt", "rack: まこ\ngoal: fill\nboard:\n..ね\n")
	d.write("roll.txt", roll)
	d.env = append(d.env, "FYNE_SCALE=1.5")
	quit := d.open("stage.txt", "roll.txt")
	d.await("moji", "まこ")
	d.await("dice", roll)
	d.xdotool("key", "ctrl+KP_Enter")
	d.await("dice", `"proven":true`)
	d.xdotool("key", "ctrl+semicolon")
	d.awaitFile("settings.json", func(data []byte) bool { return bytes.Contains(data, []byte(`"text_scale":1.25`)) })
	quit()
	var saved struct {
		Data struct{ Width, Height float64 }
	}
	d.must(json.Unmarshal([]byte(d.read(".config/kaiseki/settings.json")), &saved))
	if size := saved.Data; 1.5*size.Width > 1280 || 1.5*size.Height > 800 {
		d.t.Errorf("the window was %v at 150%%", size)
	}
}
