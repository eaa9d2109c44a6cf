package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	engineOf = regexp.MustCompile(`^engine/[a-z]+`)
	appOf    = regexp.MustCompile(`^internal/app/(boardgame/)?[a-z]+app$`)
	tabOf    = regexp.MustCompile(`^gui/internal/[a-z]+tab$`)
)

// layers are the folders from the bottom up. One imports only its own layer and those below.
var layers = [][]string{
	{"resources", "internal/base/", "internal/launch"},
	{"engine/", "dict"},
	{"internal/app/"},
	{"gui", "internal/cli", "internal/cmd/"},
	{"."},
}

const engines, frontEnds = 1, 3

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(prefixes []string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(folder, prefix) })
	})
}

// forbidden says why a folder may not import a package, as docs/architecture.md rules.
func forbidden(folder, imported string) string {
	target, isOwn := strings.CutPrefix(imported, "kaiseki/")
	apart := func(kind *regexp.Regexp) bool {
		from, to := kind.FindString(folder), kind.FindString(target)
		return from != "" && to != "" && from != to && to != "engine/game"
	}
	layer, inWindow := layerOf(folder), strings.HasPrefix(folder, "gui")
	switch {
	case layer < 0:
		return "its folder is in no layer"
	case isOwn && layerOf(target) > layer:
		return "imports only point down"
	case isOwn && layer == frontEnds && layerOf(target) == frontEnds && inWindow != strings.HasPrefix(target, "gui"):
		return "the front ends share only what is below them"
	case !inWindow && strings.HasPrefix(imported, "fyne.io/"):
		return "only the window knows Fyne"
	case imported == "github.com/sqweek/dialog" && folder != "gui/internal/native":
		return "only native needs GTK"
	case apart(engineOf), apart(appOf), apart(tabOf):
		return "each game stands alone"
	case layer == engines && (imported == "os" || imported == "log"):
		return "an engine opens no file and prints nothing"
	case folder == "internal/launch" && imported != "syscall":
		return "launch must initialise before Fyne"
	}
	return ""
}

// faultOf says what is wrong with a piece of code in a folder, if anything.
func faultOf(folder string, node ast.Node) string {
	switch node := node.(type) {
	case *ast.ImportSpec:
		return forbidden(folder, strings.Trim(node.Path.Value, `"`))
	case *ast.GoStmt:
		if strings.HasPrefix(folder, "gui") && folder != "gui/internal/job" {
			return "in the window only job starts goroutines"
		}
	case *ast.SelectorExpr:
		name := types.ExprString(node)
		prints := strings.HasPrefix(name, "fmt.Print") || name == "os.Stdout" || name == "os.Stderr"
		if prints && strings.HasPrefix(folder, "internal/app/") {
			return "only a front end prints"
		}
	}
	return ""
}

// hidesWork reports whether the header of an if or a switch does more than declare variables.
func hidesWork(node ast.Node) bool {
	var header ast.Stmt
	switch node := node.(type) {
	case *ast.IfStmt:
		header = node.Init
	case *ast.SwitchStmt:
		header = node.Init
	}
	declaration, assigns := header.(*ast.AssignStmt)
	return header != nil && (!assigns || declaration.Tok != token.DEFINE)
}

func TestCodeKeepsToTheArchitecture(t *testing.T) {
	places := token.NewFileSet()
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		file, err := parser.ParseFile(places, name, nil, 0)
		if err != nil {
			return err
		}
		folder := path.Dir(filepath.ToSlash(name))
		for node := range ast.Preorder(file) {
			if hidesWork(node) {
				t.Errorf("%s: a header may only declare", places.Position(node.Pos()))
			}
			if why := faultOf(folder, node); why != "" && !strings.HasSuffix(name, "_test.go") {
				t.Errorf("%s: %s", places.Position(node.Pos()), why)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachKindOfImportIsForbidden(t *testing.T) {
	for folder, imported := range map[string]string{
		"internal/base/textfile": "kaiseki/dict",
		"engine/dice":            "kaiseki/internal/app/i18n",
		"engine/oq":              "kaiseki/engine/doves",
		"dict":                   "os",
		"internal/app/open":      "fyne.io/fyne/v2",
		"internal/app/diceapp":   "kaiseki/internal/app/boardgame/oqapp",
		"gui":                    "kaiseki/internal/cli",
		"gui/internal/oqtab":     "kaiseki/gui/internal/dovestab",
		"internal/new":           "fmt",
	} {
		if forbidden(folder, imported) == "" {
			t.Errorf("%s may import %s", folder, imported)
		}
	}
}
