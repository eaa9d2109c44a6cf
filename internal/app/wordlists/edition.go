package wordlists

import (
	"slices"
	"strings"

	"kaiseki/dict"
)

// An edition of the game has its own words, and so its own marks and layers. The PS2
// edition is saved as "", which is what all the work of release 1.0.0 has.
var knownEditions = []string{"", "DS", "Encore"}

// EditionName is what the user calls an edition.
func EditionName(edition string) string {
	if edition == "" {
		return "PS2"
	}
	return edition
}

// Editions returns the known editions and then, sorted, any others among those used.
func Editions(used []string) []string {
	own := slices.DeleteFunc(slices.Clone(used), func(e string) bool { return slices.Contains(knownEditions, e) })
	slices.Sort(own)
	return slices.Concat(knownEditions, slices.Compact(own))
}

// ParseEdition returns the edition that a typed name stands for: one of editions whatever
// its case and width, or else a new one.
func ParseEdition(typed string, editions []string) string {
	typed = strings.Join(strings.Fields(typed), " ")
	for _, edition := range editions {
		if strings.EqualFold(dict.Fold(typed), dict.Fold(EditionName(edition))) {
			return edition
		}
	}
	return typed
}
