package kirby

import (
	"slices"
	"strings"

	"kaiseki/internal/base/textfile"
)

// findFrames decides whether two bare columns are the frame and a speed, or vx and vy.
// A frame number rises, but so does a negative speed.
func findFrames(lines []logLine) error {
	base := columnBase(lines, xField)
	first, _ := logNumber(lines[0].words[xField], base)
	last, rising, byOne := first, len(lines) > 1, true
	for _, l := range lines[1:] {
		n, _ := logNumber(l.words[xField], base)
		rising = rising && n > last
		byOne = byOne && n == last+1
		last = n
	}
	a, _ := logNumber(lines[0].words[yField], 16)
	b, _ := logNumber(lines[len(lines)-1].words[yField], 16)
	switch couldBeSpeed := first > MaxSpeed && last < 1<<16; {
	case !rising || first < 0 || couldBeSpeed && !byOne:
		return nil
	case couldBeSpeed && abs(a-b) < 2*len(lines): // as it would be while Burning
		return &Error{Cause: LogNeedsHeader, Line: lines[0].line}
	}
	for i, l := range lines {
		lines[i].words = [3]string{l.words[xField], l.words[yField]}
	}
	return nil
}

// columnBase is 16 if a field ever has a hex letter or mark.
func columnBase(lines []logLine, field int) int {
	if slices.ContainsFunc(lines, func(l logLine) bool {
		return strings.ContainsAny(l.words[field], "abcdefxh$") && isLogNumber(l.words[field])
	}) {
		return 16
	}
	return 10
}

// baseOf takes digits alone for decimal, unless they are padded as hex is and are too
// few to be sure that no letter would have come.
func baseOf(lines []logLine) (int, error) {
	if columnBase(lines, xField) == 16 || columnBase(lines, yField) == 16 {
		return 16, checkHex(lines)
	}
	var padded *Error
	values := map[string]bool{}
	for _, l := range lines {
		for _, word := range l.words[xField:] {
			values[word] = true
			if word != "" && len(word) != 4 || len(values) > 16 {
				return 10, nil
			} else if padded == nil && strings.HasPrefix(word, "0") {
				padded = &Error{Cause: UnclearBase, Line: l.line, Text: word}
			}
		}
	}
	if padded != nil {
		return 0, padded
	}
	return 10, nil
}

// checkHex refuses to read a whole log as hex because of a few cells, which may be
// typos. In a true one about two values of three have a letter.
func checkHex(lines []logLine) error {
	var first *Error
	values, lettered := map[string]bool{}, 0
	for _, l := range lines {
		for _, word := range l.words[xField:] {
			if !values[word] && strings.ContainsAny(word, "abcdefxh$") {
				lettered++
				if first == nil {
					first = &Error{Cause: UnclearBase, Line: l.line, Text: textfile.Excerpt(word)}
				}
			}
			values[word] = true
		}
	}
	if lettered == 1 && len(values) > 4 || 10*lettered < len(values) {
		return first
	}
	return nil
}

func samplesOf(lines []logLine, base int) (Log, error) {
	log, frameBase := Log{Base: base}, columnBase(lines, frameField)
	for i, l := range lines {
		values := [3]int{frameField: i}
		for field, word := range l.words {
			var ok bool
			switch {
			case word == "":
			case field == frameField:
				values[field], ok = logNumber(word, frameBase)
				if !ok {
					return Log{}, &Error{Cause: BadFrame, Line: l.line, Text: textfile.Excerpt(word)}
				}
			default:
				n, ok := logNumber(word, base)
				if !ok || n < -MaxSpeed-1 || n >= 1<<16 {
					return Log{}, &Error{Cause: BadSpeed, Line: l.line, Text: textfile.Excerpt(word)}
				}
				values[field] = int(int16(n))
			}
		}
		sample := Sample{l.line, values[frameField], values[xField], values[yField]}
		if i > 0 && l.words[frameField] != "" && l.words == lines[i-1].words {
			continue // a paused emulator repeats itself
		} else if i > 0 && sample.Frame <= log.Samples[len(log.Samples)-1].Frame {
			return Log{}, &Error{Cause: BadFrame, Line: l.line, Text: l.words[frameField]}
		}
		log.Samples = append(log.Samples, sample)
	}
	return log, nil
}
