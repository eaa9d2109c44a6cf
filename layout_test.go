package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	gameOf = regexp.MustCompile(`^engine/([a-z]+)`)
	tabOf  = regexp.MustCompile(`^gui/internal/([a-z]+tab)$`)
)

// forbidden says why a folder may not import a package, as docs/architecture.md rules.
func forbidden(folder, imported string) string {
	own, _ := strings.CutPrefix(imported, "kaiseki/")
	apart := func(kind *regexp.Regexp) bool {
		from, to := kind.FindString(folder), kind.FindString(own)
		return from != "" && to != "" && from != to && to != "engine/game"
	}
	inWindow := strings.HasPrefix(folder, "gui")
	switch {
	case !inWindow && (strings.HasPrefix(imported, "fyne.io/") || folder != "." && strings.HasPrefix(imported, "kaiseki/gui")):
		return "only the window knows Fyne"
	case imported == "github.com/sqweek/dialog" && folder != "gui/internal/native":
		return "only native needs GTK"
	case apart(gameOf), apart(tabOf):
		return "games and tabs stand alone"
	case (gameOf.MatchString(folder) || folder == "dict") && (imported == "os" || imported == "log"):
		return "an engine opens no file and prints nothing"
	case folder == "internal/launch" && imported != "syscall":
		return "launch must initialise before Fyne"
	}
	return ""
}

func TestPackagesKeepToTheirLayers(t *testing.T) {
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			return err
		}
		folder := path.Dir(filepath.ToSlash(name))
		for _, imported := range file.Imports {
			if why := forbidden(folder, strings.Trim(imported.Path.Value, `"`)); why != "" {
				t.Errorf("%s imports %s, but %s", name, imported.Path.Value, why)
			}
		}
		for node := range ast.Preorder(file) {
			if _, starts := node.(*ast.GoStmt); starts && strings.HasPrefix(folder, "gui") && folder != "gui/internal/job" {
				t.Errorf("%s starts a goroutine, which in the window only job may", name)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
