package dice

import (
	"strings"
	"unicode"
)

// IsUnmistakable reports whether a text starts as File.String writes one, which no other
// game's file does, whatever its names and comments may look like.
func IsUnmistakable(text string) bool {
	inRound := false
	for line := range strings.Lines(text) {
		switch key, value := cutKey(line); {
		case key == rulesKey:
			return strings.HasPrefix(fold(value), "digits ")
		case key == roundKey:
			inRound = true
		case key == playerKey:
			return inRound && strings.ContainsAny(value, bars)
		case !isComment(line):
			entry, err := parseTableEntry(strings.TrimSuffix(line, "\n"), StandardRules())
			return err == nil && strings.HasPrefix(line, entry.Table.String())
		}
	}
	return false
}

// LooksLikeFile reports whether a text starts as ParseFile would have it, even if it is faulty.
func LooksLikeFile(text string) bool {
	for line := range strings.Lines(text) {
		key, value := cutKey(line)
		switch {
		case key == rulesKey: // Mojipittan's stages have this key too, with other values
			value, _ = cutComment(value)
			_, err := parseRules(value)
			return err == nil && fold(value) != "" || strings.Contains(value, "digits")
		case key == roundKey:
			return true
		case !isComment(line):
			return looksLikeTable(line)
		}
	}
	return false
}

func looksLikeTable(line string) bool {
	if _, err := parseTableEntry(strings.TrimSuffix(line, "\n"), StandardRules()); err == nil {
		return true
	}
	line, _ = cutComment(line)
	pieces, letters := 0, 0
	for _, r := range line {
		if unicode.IsLetter(r) {
			letters++
		} else if _, ok := Piece(r); ok {
			pieces++
		}
	}
	// A row of a board can be all asterisks, so there must be digits too.
	return pieces >= 8 && letters <= 3 && strings.ContainsFunc(line, unicode.IsDigit)
}
