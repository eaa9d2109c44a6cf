package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var systems = []string{"linux/amd64", "windows/amd64", "darwin/arm64"}

// A linked is a package of the program, as "go list" describes it.
type linked struct {
	Dir                  string
	CgoFiles, EmbedFiles []string
	Module               *struct{ Path, Version, Dir string }
}

type licenceFile struct {
	name    string // the module's path, and the file's path in it
	version string // the module's; Kaiseki has none
	onDisk  string
}

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents|ofl)([-_.].*)?$`)

// licenceFiles lists the files that cover linked code, Kaiseki's own first.
func licenceFiles(root string) ([]licenceFile, error) {
	found := map[string]licenceFile{}
	for _, system := range systems {
		packages, err := list(root, system)
		if err != nil {
			return nil, err
		}
		for _, p := range packages {
			covered := false
			for _, path := range p.neighbours() {
				if licenceName.MatchString(filepath.Base(path)) && filepath.Ext(path) != ".go" {
					name := p.Module.Path + filepath.ToSlash(strings.TrimPrefix(path, p.Module.Dir))
					found[name], covered = licenceFile{name, p.Module.Version, path}, true
				}
			}
			if !covered {
				return nil, fmt.Errorf("%s has no licence file", p.Module.Path)
			}
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b licenceFile) int {
		return cmp.Or(cmp.Compare(min(len(a.version), 1), min(len(b.version), 1)), cmp.Compare(a.name, b.name))
	}), nil
}

// list returns the program's packages on a system, without the standard library.
func list(root, system string) (packages []linked, err error) {
	goos, goarch, _ := strings.Cut(system, "/")
	cmd := exec.Command("go", "list", "-deps", "-pgo=off", "-json=Dir,CgoFiles,EmbedFiles,Module", ".")
	cmd.Dir, cmd.Stderr = root, os.Stderr
	cmd.Env = append(cmd.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=1")
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list for %s: %w", system, err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p linked
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module != nil {
			packages = append(packages, p)
		}
	}
	return packages, nil
}

// neighbours lists the files where a package's licences can be: in its folder and
// those above, beside what it embeds, and in the folders of its C code.
func (p linked) neighbours() (paths []string) {
	folders := map[string]bool{}
	for folder := p.Dir; len(folder) >= len(p.Module.Dir); folder = filepath.Dir(folder) {
		folders[folder] = true
	}
	for _, file := range p.EmbedFiles {
		folders[filepath.Dir(filepath.Join(p.Dir, file))] = true
	}
	// Kaiseki's own folder may hold unpacked packages.
	if len(p.CgoFiles) > 0 && p.Module.Version != "" {
		entries, _ := os.ReadDir(p.Dir) // go list has just read it
		for _, entry := range entries {
			folders[filepath.Join(p.Dir, entry.Name())] = entry.IsDir()
		}
	}
	for folder, wanted := range folders {
		if !wanted {
			continue
		}
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if !entry.IsDir() {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}
