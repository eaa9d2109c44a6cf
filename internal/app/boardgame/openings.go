package boardgame

import "kaiseki/engine/game"

// An Opening is a move that stands for those that a symmetry makes the same.
type Opening struct {
	Option
	Same []string // the names of the others
}

// Openings folds together the moves of an analysis that lead to the same position, up to symmetry.
func Openings(p Position, a Analysis) (openings []Opening) {
	index := map[string]int{}
	for _, o := range a.Options {
		key := After(p, o.Replies[0].Action).Canonical()
		if o.ByChance() {
			key += " by chance at " + After(p, o.Replies[len(o.Replies)-1].Action).Canonical()
		}
		if i, seen := index[key]; seen {
			openings[i].Same = append(openings[i].Same, o.Name)
			continue
		}
		index[key] = len(openings)
		openings = append(openings, Opening{Option: o})
	}
	return openings
}

// Winning counts the moves that are proven to win if they stand.
func (a Analysis) Winning() (count int) {
	for _, o := range a.Options {
		if o.Rating.Result == game.Win {
			count++
		}
	}
	return count
}
