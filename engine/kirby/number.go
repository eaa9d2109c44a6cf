package kirby

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kaiseki/internal/base/textfile"
)

// maxNumber is above any distance that a shot can roll.
const maxNumber = math.MaxInt32

// fold gives text in lower case and half width, with one kind of space and of dash.
func fold(text string) string {
	afterKana := false
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		wasKana := afterKana
		afterKana = unicode.In(r, unicode.Katakana, unicode.Hiragana)
		switch {
		case r < unicode.MaxASCII && r > ' ':
		case textfile.IsInvisible(r):
			return -1
		case unicode.IsSpace(r):
			return ' '
		case textfile.IsDash(r) && (r != 'ー' || !wasKana):
			return '-'
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text)))
}

var (
	decimal      = regexp.MustCompile(`^([+-]?) ?(\d+|[1-9]\d{0,2}(?:[, '’_]\d{3})+)(?:[.,](\d+))?$`)
	grouped      = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:,\d{3})+$`)
	dotted       = regexp.MustCompile(`^[1-9]\d{0,2}(?:\.\d{3})+$`)
	plusMinus    = strings.NewReplacer("+/-", "±", "+-", "±")
	frameUnit    = regexp.MustCompile(` ?(f|fr|frames?|フレーム|コマ)$`)
	distanceUnit = regexp.MustCompile(`(px|pixels?|dots?|ドット|ピクセル)|(squares?|sq|マス)|units?`)
)

// parseDecimal reads folded text that is not negative, and says how many decimals it has.
func parseDecimal(text string) (value float64, decimals int, cause Cause) {
	if dotted.MatchString(text) {
		return 0, 0, UnclearNumber
	} else if grouped.MatchString(text) {
		text = strings.ReplaceAll(text, ",", "")
	}
	parts := decimal.FindStringSubmatch(text)
	if parts == nil {
		return 0, 0, NotANumber
	}
	digits := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, parts[2])
	value, err := strconv.ParseFloat(digits+"."+parts[3], 64)
	switch {
	case parts[1] == "-" && value != 0:
		cause = BelowZero
	case err != nil || value > maxNumber:
		cause = TooLarge
	}
	return value, len(parts[3]), cause
}

func wholeNumber(text string) (int, Cause) {
	if n, err := strconv.ParseUint(text, 10, 31); err == nil {
		return int(n), ""
	}
	value, _, cause := parseDecimal(text)
	if cause == "" && value != math.Trunc(value) {
		cause = Fractional
	}
	return int(value), cause
}

// ParseNumber reads a setting as people type it, in decimal or as hex with 0x or $.
// name is what an error calls it.
func ParseNumber(name, text string, least, most int) (int, error) {
	digits, negative := strings.CutPrefix(strings.TrimRight(fold(text), "°度"), "-")
	n, cause := wholeNumber(digits)
	if hex, ok := logNumber(digits, 10); cause != "" && ok && hex >= 0 {
		n, cause = hex, ""
	}
	if cause != "" {
		n = least - 1
	} else if negative {
		n = -n
	}
	return n, checkRange(name, n, least, most)
}

// isNumber is true of a faulty number too.
func isNumber(cell string) bool {
	cell = fold(cell)
	if !strings.ContainsAny(cell, "0123456789") {
		return false
	}
	_, _, cause := parseCount(cell)
	return cause != NotANumber
}

// isBlank is true of folded text that says that nothing was measured.
func isBlank(text string) bool { return text == "" || text == "-" }

func isBlankCell(cell string) bool { return isBlank(fold(cell)) }

func isFilled(cell string) bool { return cell != "" }

// cutTolerance splits "95±1".
func cutTolerance(text string) (value, tolerance string) {
	value, tolerance, found := strings.Cut(plusMinus.Replace(text), "±")
	if found && strings.TrimSpace(tolerance) == "" {
		return text, ""
	}
	return strings.TrimSpace(value), strings.TrimSpace(tolerance)
}

// parseCount reads a number of frames. Its tolerance is −1 if it has none of its own.
func parseCount(text string) (frames, tolerance int, cause Cause) {
	if n, err := strconv.ParseUint(text, 10, 30); err == nil {
		return int(n), -1, ""
	}
	value, margin := cutTolerance(frameUnit.ReplaceAllString(text, ""))
	frames, cause = wholeNumber(value)
	if cause != "" || margin == "" {
		return frames, -1, cause
	}
	tolerance, cause = wholeNumber(margin)
	return frames, tolerance, cause
}

// unitIn is the size of the unit of distance that folded text names, or else otherwise.
func unitIn(text string, otherwise int) int {
	switch named := distanceUnit.FindStringSubmatch(text); {
	case named == nil:
		return otherwise
	case named[1] != "":
		return Pixel
	case named[2] != "":
		return Square
	}
	return 1
}

// parseDistance reads a distance in the unit that it names, or else in the given one. Its
// uncertainty is its own ±, or else what the way it is written leaves open.
func parseDistance(text string, unit int) (units, uncertainty float64, cause Cause) {
	size := float64(unitIn(text, unit))
	value, margin := cutTolerance(strings.TrimSpace(distanceUnit.ReplaceAllString(text, "")))
	units, decimals, cause := parseDecimal(value)
	switch {
	case cause != "":
	case units*size > maxNumber:
		cause = TooLarge
	case size == 1 && units != math.Trunc(units):
		cause = Fractional
	case margin != "":
		uncertainty, _, cause = parseDecimal(margin)
	case size == Pixel: // the ball may start anywhere within one
		uncertainty = 1 - 1/size
	case size == Square:
		uncertainty = math.Pow10(-decimals) / 2
	}
	return units * size, uncertainty * size, cause
}
