package board

import (
	"slices"

	"kaiseki/engine/game"
)

const (
	// A mistake gives up this much of the expected result, and a grave one the next.
	mistakeSize, graveSize = 0.15, 0.4
	// detour is how many actions a win must be put off, or a loss hastened, to count.
	detour = 8
)

// A mistake is a choice that was worse than the best. What chance did is none.
type mistake struct {
	side          int
	before, after Rating // for that side
	better        string // the name of a move, or the key of a reply
	action        string // that it becomes with best play
}

func (m mistake) size() float64 { return m.before.outlook() - m.after.outlook() }
func (m mistake) grave() bool   { return m.size() >= graveSize || m.missesWin() }

func (m mistake) missesWin() bool { return m.before.Result == game.Win && m.after.Result != game.Win }

func (m mistake) counts() bool {
	same := m.before.proven() && m.before.Result == m.after.Result
	return m.size() >= mistakeSize || m.missesWin() || same && max(m.before.Distance-m.after.Distance, m.after.Distance-m.before.Distance) >= detour
}

func (m mistake) sign() string {
	if m.grave() {
		return "??"
	}
	return "?"
}

// judge finds the mistakes in an action: the mover's offer, and the opponent's reply.
func judge(a Analysis, side int, action string) (found []mistake) {
	for _, o := range a.Options {
		i := o.replyIndex(action)
		if i < 0 {
			continue
		}
		best := a.best()
		found = append(found, mistake{side, best.worth(), o.worth(), best.Name, ""})
		if !o.byChance() {
			reply := o.Replies[slices.Index(o.Ratings, o.worth())]
			found = append(found, mistake{1 - side, o.worth().reversed(), o.Ratings[i].reversed(), reply.Key, reply.Action})
		}
	}
	return slices.DeleteFunc(found, func(m mistake) bool { return !m.counts() })
}

// judgeDraw is judge for the move that draws a game by a rule such as repetition,
// which the engine's values do not know of.
func judgeDraw(a Analysis, side int) []mistake {
	if len(a.Options) == 0 {
		return nil
	}
	m := mistake{side, a.best().worth(), Rating{Value: game.Value{Result: game.Draw}}, a.best().Name, ""}
	return slices.DeleteFunc([]mistake{m}, func(m mistake) bool { return !m.counts() })
}

// luckOf is how much better an action turned out for the mover than could be expected
// of the move.
func luckOf(a Analysis, action string) float64 {
	for _, o := range a.Options {
		if i := o.replyIndex(action); i >= 0 && o.byChance() {
			return o.Ratings[i].outlook() - o.Rating.outlook()
		}
	}
	return 0
}

func luckSign(luck float64) string {
	if luck > 0 {
		return "↑"
	}
	return "↓"
}
