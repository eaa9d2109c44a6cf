package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"kaiseki/resources"
)

var verb = regexp.MustCompile(`%(?:\[(\d)\])?[\d.]*([a-z%])`)

// arguments maps each argument that a text prints to its verb.
func arguments(text string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(text, -1) {
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
		}
		if match[2] != "%" {
			verbs[next] = match[2]
			next++
		}
	}
	return verbs
}

func isNotASCII(r rune) bool { return r > unicode.MaxASCII }

func TestLanguagesAreInStep(t *testing.T) {
	sentence := regexp.MustCompile(`[a-z]{3,} [a-z]{3,} [a-z]{2,}`)
	for key, forms := range messages() {
		switch {
		case len(forms) < 2 || len(forms) > 3 || forms[0] == "" || forms[1] == "":
			t.Errorf("%s has the forms %q", key, forms)
		case !maps.Equal(arguments(forms[0]), arguments(forms[1])):
			t.Errorf("%s: %q and %q print different arguments", key, forms[0], forms[1])
		case sentence.MatchString(forms[1]) && !strings.ContainsFunc(forms[1], isNotASCII):
			t.Errorf("%s is not translated", key)
		}
	}
	for _, english := range must(fs.Glob(resources.Files, "rules/*.en.md")) {
		tab := strings.TrimSuffix(filepath.Base(english), ".en.md")
		if en, ja := strings.Count(English.Rules(tab), "\n"), strings.Count(Japanese.Rules(tab), "\n"); en != ja {
			t.Errorf("the rules of %s have %d lines in English and %d in Japanese", tab, en, ja)
		}
	}
}

// inspectSource visits the syntax of every Go file of the product.
func inspectSource(t *testing.T, visit func(path string, node ast.Node)) {
	t.Helper()
	err := filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			ast.Inspect(file, func(node ast.Node) bool { visit(filepath.ToSlash(path), node); return true })
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestKeysInCodeAndInTranslationsAgree(t *testing.T) {
	all, sections := messages(), map[string]bool{}
	for key := range all {
		section, _, _ := strings.Cut(key, ".")
		sections[section] = true
	}
	used, keyLike := map[string]bool{}, regexp.MustCompile(`^([a-z-]+)\.([a-z-]*)$`)
	inspectSource(t, func(path string, node ast.Node) {
		if literal, ok := node.(*ast.BasicLit); ok {
			key := strings.Trim(literal.Value, `"`)
			if match := keyLike.FindStringSubmatch(key); match != nil && sections[match[1]] {
				used[key] = true
				if isPrefix := match[2] == "" || strings.HasSuffix(key, "-"); !isPrefix && all[key] == nil {
					t.Errorf("%s uses %s, which has no text", path, key)
				}
			}
		}
	})
	for key := range all {
		if !used[key] && !used[key[:strings.Index(key, ".")+1]] && !used[key[:strings.LastIndex(key, "-")+1]] {
			t.Errorf("%s is never used", key)
		}
	}
}

// These keys are put together from an engine's constants.
func TestEveryCauseHasAMessage(t *testing.T) {
	sections := map[string][]string{
		"engine/dice Cause": {"dice-error"}, "engine/dice Rule": {"dice-rule"},
		"engine/dice Trick":       {"dice-trick"},
		"engine/mojipittan Cause": {"moji-error", "moji-rule"},
		"dict Cause":              {"dict-error", "dict-cause"}, "dict Format": {"dict-format"},
		"engine/secondbest Cause": {"secondbest-error"},
		"engine/doves Cause":      {"doves-error"}, "engine/doves MendKind": {"doves-mend"},
		"engine/oq Cause": {"oq-error"}, "engine/oq Reason": {"oq-reason"},
		"engine/mahjong Cause": {"mahjong-error"}, "engine/mahjong ReasonKind": {"mahjong-reason"},
		"engine/kirby Cause": {"kirby-error"}, "engine/kirby Kind": {"kirby-model"},
		"engine/kirby Law": {"kirby-law"}, "engine/kirby Measure": {"kirby-measure"},
		"internal/base/textfile Cause": {"text-error"}, "engine/game Cause": {"record-error"},
	}
	all, seen := messages(), map[string]bool{}
	inspectSource(t, func(path string, node ast.Node) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || len(spec.Values) != 1 {
			return
		}
		kind, named := spec.Type.(*ast.Ident)
		value, literal := spec.Values[0].(*ast.BasicLit)
		if !named || !literal {
			return
		}
		group := strings.TrimPrefix(filepath.ToSlash(filepath.Dir(path)), "../../../") + " " + kind.Name
		found := sections[group] == nil
		for _, section := range sections[group] {
			seen[group], found = true, found || all[section+"."+strings.Trim(value.Value, `"`)] != nil
		}
		if !found {
			t.Errorf("%s %s has no message in %v", group, value.Value, sections[group])
		}
	})
	if len(seen) != len(sections) {
		t.Errorf("constants were found only for %v", seen)
	}
}

func TestNumbersAndPlurals(t *testing.T) {
	for _, c := range [][2]string{
		{English.T("moji.letters", 1), "1 letter"},
		{English.T("moji.points", 157400), "157,400 points"},
		{Japanese.T("moji.letters", 1), "1 文字"},
		{
			English.Describe(&InputError{File: "a.txt", Line: 3, Err: fs.ErrNotExist}),
			"a.txt: line 3: there is no such file or folder",
		},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
