package gui

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"kaiseki/gui/internal/tab"
	"kaiseki/internal/cli"
)

// An inspection is what the command line makes of a file.
type inspection struct {
	Game, Position string
	Faults         []string
	refusal        string
}

func inspect(t testing.TB, path string) (found inspection) {
	t.Helper()
	var out, log strings.Builder
	if cli.Run([]string{"inspect", "--json", "--lang", "en", path}, nil, &out, &log) != 0 {
		return inspection{refusal: strings.TrimSpace(strings.TrimPrefix(log.String(), "kaiseki: "+path+": "))}
	}
	if err := json.Unmarshal([]byte(out.String()), &found); err != nil {
		t.Fatal(err)
	}
	return found
}

// awkwardFiles are those on which two readers could part.
var awkwardFiles = map[string]string{
	"doves by another name": "game: Tokyo-Doves\n+TE1 +yN1W1\n",
	"doves variation":       "+TE1 (+TN3) +yN1W1\n",
	"doves illegal":         "+TE1 +yN1W1 +TS1\n",
	"oq variation":          "d2=Q (a3=O) a3=O\n",
	"second best illegal":   "game: secondbest\n1 1 1 1\n",
	"doves position":        "b.../B.../..../.... r\n",
	"roll":                  "# 例会\n001234466679 *+- : 6=6\n",
	"bad roll":              "0012344666 *+-\n",
	"hand":                  "618*357=220626\n",
	"stage with no rack":    "goal: fill\nboard:\nね..\n",
	"ragged stage":          "rack: こ\ngoal: fill\nboard:\nね..\n.\n",
	"word list":             "ねこ\nいぬ\nさる\n",
	"newer":                 "# kaiseki format 99\n1 2 3\n",
	"prose":                 "Nothing to see here.\n",
	"binary":                "\x7fELF\x00\x01\x00\x00\x02",
}

func TestWindowAndCommandLineReadEveryFileAlike(t *testing.T) {
	u := newUser(t)
	var paths []string
	for _, pattern := range []string{"../resources/samples/*", "../resources/samples/*/*", "testdata/*/*"} {
		matches, err := filepath.Glob(pattern)
		u.must(err)
		for _, path := range matches {
			if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeDir == 0 {
				paths = append(paths, path)
			}
		}
	}
	if len(paths) < 25 {
		t.Fatalf("found only %v", paths)
	}
	// These come first, since a bare hand joins whatever sheet is open.
	for name, content := range awkwardFiles {
		paths = slices.Insert(paths, 0, u.write(name+".txt", content))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			u.t = t
			u.opensAs(path, inspect(t, path))
		})
	}
	u.t = t
}

// opensAs opens a file from the home page, and compares the tab with an inspection.
func (u *user) opensAs(path string, want inspection) {
	u.w.CloseDialog()
	u.menu("Home")
	u.chosen = path
	u.menu("Open…")
	if want.refusal != "" {
		u.sees(tab.WithoutFlags(want.refusal))
		return
	}
	u.until("the tab of "+want.Game, func() bool { return u.w.session().Name == want.Game })
	var held string
	var got inspection
	u.until("the window to hold "+want.Position, func() bool {
		if u.w.Canvas().Overlays().Top() != nil {
			u.keys(fyne.KeyReturn) // accepts the preview
		}
		if text := u.w.page().Text(); text != held && len(text) < 1<<16 { // not the built-in word list
			held, got = text, inspect(u.t, u.write("saved.txt", text))
		}
		return got.Game == want.Game && got.Position == want.Position
	})
	u.w.session().Cancel()
	for _, fault := range want.Faults {
		// The window may give the place of a fault in its own way.
		u.sees(fault[strings.LastIndex(fault, ": ")+1:])
	}
	if fault := u.w.session().Status.Fault; fault != nil && len(want.Faults) == 0 {
		u.t.Errorf("only the window has the fault %v", fault)
	}
}
