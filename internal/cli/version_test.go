package cli

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kaiseki/internal/app/about"
)

func TestVersionNamesEveryKindOfPart(t *testing.T) {
	got := kaiseki("", "--version")
	if got.code != answered || got.log != "" || !strings.HasPrefix(got.out, "Kaiseki "+about.Version+"\n") {
		t.Fatalf("%+v", got)
	}
	for _, row := range []string{
		`Kaiseki +MIT`, `BIZ UDPGothic.* OFL-1.1`, `IPADIC.* NAIST-2003`, `Go \(runtime.* BSD-3-Clause`,
		`GLFW.* Zlib`, `spf13/cobra +Apache-2.0`, `TheTitanrain/w32 +BSD-3-Clause`,
	} {
		if !regexp.MustCompile(row + "\n").MatchString(got.out) {
			t.Errorf("no row is like %q", row)
		}
	}
}

func TestOnlyLicencesGivesTheTexts(t *testing.T) {
	for flag, texts := range map[string]bool{"--version": false, "--licences": true, "--licenses": true} {
		var answer struct {
			Version  string
			Licences []about.Part
		}
		if err := json.Unmarshal([]byte(kaiseki("", flag, "--json").out), &answer); err != nil {
			t.Fatal(err)
		}
		if answer.Version != about.Version || len(answer.Licences) != len(about.Parts()) ||
			slices.Equal(answer.Licences, about.Parts()) != texts {
			t.Errorf("%s --json gives version %q and the wrong licences", flag, answer.Version)
		}
		if strings.Contains(kaiseki("", flag).out, "Nara Institute of Science") != texts {
			t.Errorf("%s should give the texts: %v", flag, texts)
		}
	}
}
