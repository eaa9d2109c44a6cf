package kirby

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kaiseki/internal/textfile"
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

// logNames has the USA's and Japan's addresses too. 7ED9D6 is vy in one and vx in the
// other, which fieldsOf sorts out.
var logNames = map[string]int{
	"frame": frameField, "frames": frameField, "f": frameField, "t": frameField, "フレーム": frameField, "フレーム数": frameField,
	"vx": xField, "v": xField, "speed": xField, "velocity": xField, "xspeed": xField, "speedx": xField, "velx": xField, "xvel": xField,
	"速度": xField, "x速度": xField, "速度x": xField, "7ed9d4": xField, "7ed9d6": xField,
	"vy": yField, "yspeed": yField, "speedy": yField, "vely": yField, "yvel": yField, "y速度": yField, "速度y": yField, "7ed9d8": yField,
}

var (
	nameNoise    = strings.NewReplacer("_", "", "$", "", "0x", "", " ", "", "(", "", ")", "", "hex", "", "dec", "")
	logThousands = regexp.MustCompile(`^-?[1-9]\d?,\d{3}$`)
)

// fieldsOf finds which word names each field, or −1. It is nil if no speed is named.
func fieldsOf(words []string) []int {
	at := []int{-1, -1, -1}
	for i, word := range words {
		word = nameNoise.Replace(word)
		field, known := logNames[word]
		if word == "7ed9d6" && at[xField] >= 0 {
			field = yField
		}
		if known && (at[field] < 0 || word == "vx") {
			at[field] = i
		}
	}
	if at[xField] < 0 && at[yField] < 0 {
		return nil
	}
	return at
}

// logWords cuts a line at its tabs, semicolons or commas, or else at spaces. A line
// such as "frame 12: vx=1102" is cut at everything.
func logWords(line string) (words []string) {
	line, _, _ = strings.Cut(line, "#")
	separator := ""
	for _, s := range []string{",", ";", "\t"} {
		if strings.Contains(line, s) {
			separator = s
		}
	}
	if separator == "" || strings.ContainsAny(line, "=:") {
		return strings.FieldsFunc(fold(line), func(r rune) bool { return strings.ContainsRune(" ,、;:=|[]()\"", r) })
	}
	for row := range textfile.Rows(line, separator) {
		for _, cell := range row.Cells {
			if cell = fold(cell); logThousands.MatchString(cell) {
				cell = strings.ReplaceAll(cell, ",", "")
			}
			words = append(words, cell)
		}
	}
	for len(words) > 0 && words[len(words)-1] == "" {
		words = words[:len(words)-1]
	}
	return words
}

// logNumber reads a word in a base, or in hex if it is marked so.
func logNumber(word string, base int) (n int, ok bool) {
	digits, negative := strings.CutPrefix(word, "-")
	if bare := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(digits, "0x"), "$"), "h"); bare != digits {
		digits, base = bare, 16
	}
	value, err := strconv.ParseUint(strings.TrimPrefix(digits, "+"), base, 31)
	return int(value) * (1 - 2*truth(negative)), err == nil
}

func isLogNumber(word string) bool {
	_, ok := logNumber(word, 16)
	return ok
}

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
	lines, err := logLines(text)
	if err != nil {
		return Log{}, err
	}
	if base != 10 && base != 16 {
		if base, err = baseOf(lines); err != nil {
			return Log{}, err
		}
	}
	return samplesOf(lines, base)
}

func logLines(text string) (lines []logLine, err error) {
	var header []int
	number, width := 0, 0
	for line := range strings.Lines(text) {
		number++
		words, at := logWords(line), header
		named, numbers := fieldsOf(words), 0
		for _, word := range words {
			numbers += truth(isLogNumber(word) && fieldsOf([]string{word}) == nil && word != "f")
		}
		switch {
		case len(words) == 0:
			continue
		case named != nil && numbers == 0:
			if header != nil && !slices.Equal(header, named) && len(lines) > 0 || width > 0 {
				return nil, &Error{Cause: LateHeader, Line: number}
			}
			header = named
			continue
		case named != nil && namesItsValues(words, named):
			at = named
		case header == nil && 2*numbers <= len(words) && len(lines) == 0:
			continue // a title
		case header == nil:
			if len(words) > 3 || width > 0 && len(words) != width || width == 0 && len(lines) > 0 {
				return nil, &Error{Cause: LogNeedsHeader, Line: number}
			}
			width, at = len(words), [][]int{{-1, 0, -1}, {-1, 0, 1}, {0, 1, 2}}[len(words)-1]
		}
		next := logLine{line: number}
		for field, i := range at {
			if i >= len(words) || i >= 0 && words[i] == "" {
				return nil, &Error{Cause: MissingCell, Line: number}
			} else if i >= 0 {
				next.words[field] = words[i]
			}
		}
		if lines = append(lines, next); len(lines) > maxSamples {
			return nil, &Error{Cause: TooManyRows, Limit: maxSamples}
		}
	}
	if len(lines) == 0 {
		return nil, &Error{Cause: NoSpeeds}
	} else if width == 2 {
		err = findFrames(lines)
	}
	return lines, err
}

// namesItsValues moves the fields of a line such as "12 vx=1102" from the names to the
// values, and reports whether it is such a line.
func namesItsValues(words []string, at []int) bool {
	for field, i := range at {
		if i >= 0 {
			if at[field]++; i+1 == len(words) || !isLogNumber(words[i+1]) {
				return false
			}
		}
	}
	if at[frameField] < 0 && isLogNumber(words[0]) && fieldsOf(words[:1]) == nil {
		at[frameField] = 0
	}
	return true
}
