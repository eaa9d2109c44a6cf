package kirby

import (
	"io"
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// The limits of a log: an hour of frames.
const (
	maxLogBytes = 16 << 20
	maxSamples  = 216_000
)

// The fields of a log.
const (
	frameField = iota
	xField
	yField
)

// A logLine has the words for the frame, vx and vy, or "".
type logLine struct {
	line  int
	words [3]string
}

// ReadLog reads a line for each frame: its number, vx and vy, of which one speed is
// enough. Speeds are 16-bit, signed or not. A base of 0 is told from the digits.
func ReadLog(r io.Reader, base int) (Log, error) {
	text, _, err := textfile.Read(r, maxLogBytes)
	if err != nil {
		return Log{}, err
	}
	scan, err := scanLog(text)
	if err != nil {
		return Log{}, err
	}
	if base != 10 && scan.saysHex {
		base = 16
	} else if base != 10 && base != 16 {
		base, err = baseOf(scan.lines)
		if err != nil {
			return Log{}, err
		}
	}
	log, err := samplesOf(scan.lines, base)
	log.PassedOver = scan.titles
	return log, err
}

type logScan struct {
	lines   []logLine
	titles  []*Error
	saysHex bool // in its header
}

func scanLog(text string) (scan logScan, err error) {
	var lines []logLine
	var header []int
	number, width := 0, 0
	for line := range strings.Lines(text) {
		number++
		words, at := logWords(line), header
		named, numbers := fieldsOf(words), 0
		for i, word := range words {
			numbers += boolToInt(isValue(word, i))
		}
		switch {
		case len(words) == 0:
			continue
		case named != nil && numbers == 0:
			if header != nil && !slices.Equal(header, named) && len(lines) > 0 || width > 0 {
				return scan, &Error{Cause: LateHeader, Line: number}
			}
			header = named
			scan.saysHex = strings.Contains(words[max(named[xField], named[yField])], "hex")
			continue
		case named != nil && namesItsValues(words, named):
			at = named
		case header == nil && 2*numbers <= len(words) && len(lines) == 0:
			if numbers > 0 && len(words) > 1 {
				title := textfile.Excerpt(strings.TrimSpace(line))
				scan.titles = append(scan.titles, &Error{Cause: AboveHeader, Line: number, Text: title})
			}
			continue
		case header == nil:
			if len(words) > 3 || width > 0 && len(words) != width || width == 0 && len(lines) > 0 {
				return scan, &Error{Cause: LogNeedsHeader, Line: number}
			}
			width = len(words)
			at = [][]int{{-1, 0, -1}, {-1, 0, 1}, {0, 1, 2}}[width-1] // vx; vx vy; frame vx vy
		}
		next := logLine{line: number}
		for field, i := range at {
			if i >= len(words) || i >= 0 && words[i] == "" {
				return scan, &Error{Cause: MissingCell, Line: number}
			} else if i >= 0 {
				next.words[field] = words[i]
			}
		}
		lines = append(lines, next)
		if len(lines) > maxSamples {
			return scan, &Error{Cause: TooManyRows, Limit: maxSamples}
		}
	}
	if len(lines) == 0 {
		return scan, &Error{Cause: NoSpeeds}
	} else if width == 2 {
		err = findFrames(lines)
	}
	scan.lines = lines
	return scan, err
}

// namesItsValues moves the fields of a line such as "12 vx=1102" from the names to the
// values, and reports whether it is such a line.
func namesItsValues(words []string, at []int) bool {
	for field, i := range at {
		if i >= 0 {
			at[field]++
			if i+1 == len(words) || !isLogNumber(words[i+1]) {
				return false
			}
		}
	}
	if at[frameField] < 0 && isValue(words[0], 0) {
		at[frameField] = 0
	}
	return true
}
