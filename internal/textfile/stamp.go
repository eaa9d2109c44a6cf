package textfile

import (
	"regexp"
	"strings"
)

// Stamp is the first line of every text that the window saves. It is a comment in each
// text form, so a file without it is of version 1 too.
const Stamp = "# kaiseki format 1\n"

// A spreadsheet may quote the line, and pad it with empty cells.
var stamped = regexp.MustCompile(`\A"?# ?kaiseki format (\d+)\S*[^\n]*`)

// unstamp blanks the stamp, so that it is not kept as a comment and lines keep their numbers.
func unstamp(text string) (string, error) {
	match := stamped.FindStringSubmatch(text[:min(len(text), 200)])
	if match == nil {
		return text, nil
	}
	if strings.TrimLeft(match[1], "0") != "1" {
		return "", &Error{Cause: Newer}
	}
	return text[len(match[0]):], nil
}
