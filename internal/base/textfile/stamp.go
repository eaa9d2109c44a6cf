package textfile

import (
	"regexp"
	"strings"
)

// Stamp is the first line of every text that the window saves. It is a comment in each
// text form, so a file without it is of version 1 too.
const Stamp = "# kaiseki format 1\n"

// A spreadsheet may quote the line and pad it with empty cells, and a chat may quote it
// or put a fence above it.
var stamped = regexp.MustCompile("\\A(?:\\s*```\\w*\\n)?[\\s>]*?( *\"?# ?kaiseki format 0*(\\d+))")

// unstamp blanks the stamp, so that it is not kept as a comment and lines keep their numbers.
func unstamp(text string) (string, error) {
	at := stamped.FindStringSubmatchIndex(text[:min(len(text), 200)])
	if at == nil {
		return text, nil
	}
	if version := text[at[4]:at[5]]; version != "0" && version != "1" {
		return "", &Error{Cause: Newer}
	}
	above, rest := text[:at[2]], text[lineEnd(text, at[1]):]
	if below, marked := strings.CutPrefix(rest, "\n\uFEFF"); marked { // a table with its own byte order mark
		rest = "\n" + below
	}
	return above + rest, nil
}
