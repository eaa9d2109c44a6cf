package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kaiseki/internal/launch"
)

var (
	block = regexp.MustCompile("(?ms)^```(\\w*) ?([^\n]*)\n(.*?)^```")
	word  = regexp.MustCompile(`'([^']*)'|(\S+)`)
	link  = regexp.MustCompile(`\]\(([^)#:]*)(#[^)]*)?\)`)
)

func manual(t *testing.T) (pages map[string]string) {
	t.Helper()
	readmes, _ := filepath.Glob("../../README*.md")
	docs, _ := filepath.Glob("../../docs/*.md")
	pages = map[string]string{}
	for _, path := range append(readmes, docs...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

// A block of the manual that is marked "text NAME" is a file for the commands of its
// page. In one marked "console", each command is followed by what it prints, where …
// stands for anything.
func TestManualCommandsDoWhatItSays(t *testing.T) {
	commands := 0
	for path, page := range manual(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			files, sessions := map[string]string{}, ""
			for _, match := range block.FindAllStringSubmatch(page, -1) {
				switch kind, name, text := match[1], match[2], match[3]; {
				case kind == "text" && name != "":
					files[name] = text
				case kind == "console":
					sessions += text
				case kind == "sh" && strings.Contains("\n"+text, "\nkaiseki "):
					t.Errorf("these commands are not in a console block, so they are not run:\n%s", text)
				}
			}
			inFolderWith(t, files)
			for _, session := range strings.Split("\n"+sessions, "\n$ kaiseki ")[1:] {
				commands++
				checkSession(t, session)
			}
		})
	}
	if commands == 0 {
		t.Error("the manual has no commands")
	}
}

func checkSession(t *testing.T, session string) {
	t.Helper()
	command, printed, _ := strings.Cut(session, "\n")
	var args []string
	for _, match := range word.FindAllStringSubmatch(command, -1) {
		args = append(args, match[1]+match[2])
	}
	if launch.WantsWindow(args) {
		t.Errorf("kaiseki %s opens the window", command)
		return
	}
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	pattern := regexp.MustCompile(` ?… ?`).ReplaceAllLiteralString(regexp.QuoteMeta(squeeze(printed)), ".*")
	want := regexp.MustCompile(`^` + pattern + `$`)
	if got := kaiseki("", args...); got.code == badInput || !want.MatchString(squeeze(got.out)) {
		t.Errorf("kaiseki %s exits %d and prints\n%s%s", command, got.code, got.out, got.log)
	}
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	for path, page := range manual(t) {
		for _, match := range link.FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), match[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
