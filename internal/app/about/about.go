// Package about knows the program's version and the licences of all that it holds.
package about

import (
	"strings"
	"sync"

	"kaiseki/resources"
)

// Version is written only here. scripts/package reads this line.
const Version = "1.1.0"

// A Part is something built into the program, on at least one system.
type Part struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Licence string `json:"licence"`
	Text    string `json:"text,omitempty"`
}

// Title is the name, and the version if there is one.
func (p Part) Title() string { return strings.TrimSpace(p.Name + " " + p.Version) }

// Parts lists Kaiseki itself and then all that it holds. Callers share the slice.
var Parts = sync.OnceValue(func() []Part {
	data, err := resources.Files.ReadFile("licences/all.txt")
	if err != nil {
		panic(err) // the file is embedded, so any test finds it missing
	}
	return Parse(string(data))
})

const rule = "========================================================================\n"

// Format writes parts as plain text, for people and for Parse.
func Format(parts []Part) string {
	var text strings.Builder
	for _, p := range parts {
		text.WriteString(rule + "Name: " + p.Name + "\n")
		if p.Version != "" {
			text.WriteString("Version: " + p.Version + "\n")
		}
		text.WriteString("Licence: " + p.Licence + "\n\n" + p.Text + "\n\n")
	}
	return text.String()
}

// Parse reads what Format wrote.
func Parse(text string) (parts []Part) {
	text = strings.ReplaceAll(text, "\r\n", "\n") // as Git may check it out on Windows
	for _, section := range strings.Split(text, rule+"Name: ")[1:] {
		var p Part
		head, body, _ := strings.Cut(section, "\n\n")
		head, p.Licence, _ = strings.Cut(head, "\nLicence: ")
		p.Name, p.Version, _ = strings.Cut(head, "\nVersion: ")
		p.Text = strings.TrimRight(body, "\n")
		parts = append(parts, p)
	}
	return parts
}
