package mojipittan

import (
	"iter"
	"regexp"
	"strings"

	"kaiseki/dict"
	"kaiseki/internal/base/textfile"
)

// A glyph is one character of typed text after folding.
type glyph struct {
	folded rune
	typed  string
	column int // counted from 1
}

// glyphs folds text piece by piece, so that an error can point at what was typed.
func glyphs(text string) iter.Seq[glyph] {
	return func(yield func(glyph) bool) {
		runes := []rune(text)
		for start, end := 0, 0; start < len(runes); start = end {
			end = start + 1
			for end < len(runes) && joins(string(runes[start:end]), string(runes[end])) {
				end++
			}
			typed := string(runes[start:end])
			for _, r := range fold(typed) {
				if !yield(glyph{r, typed, start + 1}) {
					return
				}
			}
		}
	}
}

// fold is dict.Fold for typed text, where any dash stands for ー.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if textfile.IsDash(r) {
			return 'ー'
		}
		return r
	}, dict.Fold(textfile.Visible(text)))
}

// joins reports whether b changes the character before it, as ゛ does.
func joins(a, b string) bool {
	return len(a) < 12 && dict.Fold(a+b) != dict.Fold(a)+dict.Fold(b)
}

// ParseRack folds a field of letters, dropping the spaces and commas between
// them. Anything else, or more than MaxRack letters, is an *Error.
func ParseRack(text string) (string, error) {
	if len(text) > maxFileSize {
		return "", &Error{Cause: TooLarge, Limit: maxFileSize}
	}
	letters, err := parseRack(text)
	if err != nil {
		return "", err
	}
	return letters, nil
}

var lettersInBrackets = regexp.MustCompile(`^[(【][\p{Hiragana}ー\s,、・]*[)】]`)

func parseRack(text string) (string, *Error) {
	var letters strings.Builder
	// Brackets that hold only letters may be part of the rack.
	if body, remark := cutRemark(text); !lettersInBrackets.MatchString(fold(remark)) {
		text = body
	}
	for g := range glyphs(text) {
		switch {
		case dict.IsLetter(g.folded):
			letters.WriteRune(g.folded)
		case !isSeparator(g.folded):
			return "", &Error{Cause: BadLetter, Column: g.column, Text: g.typed}
		}
	}
	return letters.String(), checkLetters(letters.String())
}
