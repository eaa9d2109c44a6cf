package dict

import (
	"math"
	"slices"
)

// certain is a chance of 1, in percent.
const certain = 100

// HasChances reports whether the game may refuse some word of the list.
func (d *Dictionary) HasChances() bool {
	return slices.ContainsFunc(d.percents, func(percent uint8) bool { return percent < certain })
}

// Chance returns the chance, over 0 and up to 1, that the game counts word number i. It is 1
// in a list that has no chances.
func (d *Dictionary) Chance(i int) float64 { return float64(d.percent(i)) / certain }

func (d *Dictionary) percent(i int) uint8 {
	if d.percents == nil {
		return certain
	}
	return d.percents[i]
}

// WithChances returns the list with the chances of some words changed. Each is rounded to a
// hundredth from 0.01 to 1. Words are folded, and those that d lacks are ignored.
func (d *Dictionary) WithChances(chances map[string]float64) *Dictionary {
	changed := d.Layer(d.name, nil, nil)
	if changed.percents == nil {
		changed.percents = slices.Repeat([]uint8{certain}, d.Len())
	}
	for word, chance := range chances {
		if i, listed := d.Index(word); listed {
			changed.percents[i] = uint8(min(max(math.Round(chance*certain), 1), certain))
		}
	}
	return changed
}

// Confirm returns the list with those of the words that it holds made certain.
func (d *Dictionary) Confirm(words []string) *Dictionary {
	if d.percents == nil || len(words) == 0 {
		return d
	}
	chances := make(map[string]float64, len(words))
	for _, word := range words {
		chances[word] = 1
	}
	return d.WithChances(chances)
}
