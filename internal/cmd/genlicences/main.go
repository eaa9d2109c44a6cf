// Command genlicences writes the licences of all that is built into the program, on
// any system. Run it at the root of the repository whenever go.mod changes:
//
//	go run ./internal/cmd/genlicences
//
// It finds the licence files of the linked modules. What has no such file is kept
// by hand in unlisted.txt.
package main

import (
	_ "embed"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/licensecheck"

	"kaiseki/internal/app/about"
)

const output = "resources/licences/all.txt"

//go:embed unlisted.txt
var unlisted string

// known describes the licence files that their path and text do not explain. Its
// Text goes before the file's.
var known = map[string]about.Part{
	"kaiseki/LICENSE":                     {Name: "Kaiseki"},
	"kaiseki/resources/font/LICENSE.txt":  {Name: "BIZ UDPGothic (font)"},
	"kaiseki/resources/words/LICENSE.txt": {Name: "IPADIC (word list)", Licence: "NAIST-2003"},

	"kaiseki/resources/words/LICENSE-EDICT.txt": {Name: "EDICT (standard word list)", Licence: "CC-BY-SA-3.0"},

	"fyne.io/fyne/v2/theme/font/LICENSE.txt": {
		Name: "Noto Sans (font in Fyne)", Text: "Copyright 2015 Google Inc. All Rights Reserved.",
	},
	"fyne.io/fyne/v2/theme/font/LICENSE_DejaVu-Powerline.txt": {
		Name: "DejaVu Sans Mono (font in Fyne)", Licence: "Bitstream-Vera",
	},
	"fyne.io/fyne/v2/theme/font/LICENSE_Inter.txt":    {Name: "Inter (font in Fyne)"},
	"github.com/go-gl/glfw/v3.3/glfw/glfw/LICENSE.md": {Name: "GLFW (C library)"},

	"github.com/golang/freetype/LICENSE": {
		Licence: "FTL",
		Text:    "Kaiseki is based in part on the work of the FreeType Team, used under the FreeType License.",
	},
}

func main() {
	log.SetFlags(0)
	parts, err := gather(".")
	if err == nil {
		err = os.WriteFile(output, []byte(about.Format(parts)), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// gather lists the parts that have names of their own, and then the modules.
func gather(root string) ([]about.Part, error) {
	files, err := licenceFiles(root)
	if err != nil {
		return nil, err
	}
	var named, modules []about.Part
	for _, file := range files {
		data, err := os.ReadFile(file.onDisk)
		if err != nil {
			return nil, err
		}
		p := known[file.name]
		p.Text = join(p.Text, tidy(string(data)))
		folder := filepath.ToSlash(filepath.Dir(file.name))
		at := slices.IndexFunc(modules, func(p about.Part) bool { return p.Name == folder })
		switch {
		case p.Name != "":
			named = append(named, p)
		case at >= 0: // such as a NOTICE beside a LICENSE
			modules[at].Text = join(modules[at].Text, p.Text)
		default:
			p.Name, p.Version = folder, file.version
			modules = append(modules, p)
		}
	}
	parts := slices.Concat(named, about.Parse(unlisted), modules)
	for i, p := range parts {
		if p.Licence == "" {
			parts[i].Licence = identify(p.Text)
		}
		if parts[i].Licence == "" {
			return nil, fmt.Errorf("the licence of %s is not recognised: read it, and add it to the known files", p.Name)
		}
	}
	return parts, nil
}

var declared = regexp.MustCompile(`(?m)^SPDX-License-Identifier: (.+)$`)

// identify names the licences in a text by their SPDX identifiers.
func identify(text string) string {
	if match := declared.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	var names []string
	for _, match := range licensecheck.Scan([]byte(text)).Match {
		// Go's grant of patents only adds to its licence.
		if !match.IsURL && match.ID != "GooglePatentsFile" && !slices.Contains(names, match.ID) {
			names = append(names, match.ID)
		}
	}
	return strings.Join(names, " AND ")
}

func join(first, second string) string {
	return strings.TrimLeft(first+"\n\n"+second, "\n")
}

// tidy changes only white space. It folds long lines, which the window shows as
// they are because wrapping them there is slow.
func tidy(text string) string {
	const width, tooLong = 76, 90
	var lines []string
	for line := range strings.Lines(strings.ReplaceAll(text, "\t", "    ")) {
		line = strings.TrimRight(line, " \r\n\f")
		for fold := len(line) > tooLong; fold && len(line) > width; {
			at := strings.LastIndexByte(line[:width], ' ')
			if at <= 0 {
				break
			}
			lines, line = append(lines, strings.TrimRight(line[:at], " ")), line[at+1:]
		}
		lines = append(lines, line)
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
