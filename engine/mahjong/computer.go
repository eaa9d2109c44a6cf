package mahjong

import (
	"context"
	"slices"

	"kaiseki/engine/game"
)

// A Strength is how well the computer plays.
type Strength string

// The strengths.
const (
	// Casual searches briefly, calls only an =, and declares as soon as its hand is fair.
	Casual Strength = "casual"
	// Strong holds on to = and ^, calls them, and waits for a good hand before it declares.
	Strong Strength = "strong"
)

// Strengths lists them, the weaker first.
func Strengths() []Strength { return []Strength{Casual, Strong} }

// A budget bounds one decision by counts, so that a game repeats.
type budget struct {
	tries int   // of local search
	work  int64 // of exact search, after that
}

// fallbackWork is the least exact search for tiles in which local search finds no hand.
const fallbackWork = 100_000

// A style is the settings of a Strength.
type style struct {
	discardBudget, showBudget budget
	callBudget                budget // to test another player's discard
	plansAhead                bool   // it calls and keeps signs before they fit, and spends its calls at the end

	// With so many of the dealer's discards, it declares any equation, or any hand.
	equationWait, plainWait int
	goodEquation            float64 // a value that it declares at once
}

var styles = map[Strength]style{
	Casual: {
		discardBudget: budget{tries: 3_000}, showBudget: budget{tries: 3_000}, callBudget: budget{tries: 3_000},
		equationWait: DiscardsToWait, plainWait: 8,
	},
	Strong: {
		discardBudget: budget{tries: 80_000}, showBudget: budget{tries: 300_000, work: 1_000_000},
		callBudget: budget{tries: 30_000}, plansAhead: true,
		equationWait: 9, plainWait: 17, goodEquation: 1e8,
	},
}

// Choose returns the computer's action for a View whose seat is to act. The same view always
// gives the same action. The error is ctx's, or an *Error for an unknown strength.
func (s Strength) Choose(ctx context.Context, view View) (action Action, err error) {
	style, known := styles[s]
	if !known {
		return Action{}, &Error{Cause: UnknownStrength, Index: -1, Text: string(s)}
	}
	c := computer{view, style}
	switch view.Phase {
	case Calling:
		action, err = c.call(ctx)
	case Discarding, Exchanging:
		action, err = c.discard(ctx)
	default:
		action, err = c.show(ctx)
	}
	if ctx.Err() != nil {
		return Action{}, ctx.Err()
	}
	return action, err
}

// A computer makes one decision, from its View alone.
type computer struct {
	View
	style
}

// arrange finds a good order of the hand, less one of some discards if there are any.
func (c computer) arrange(ctx context.Context, discards Hand, b budget) (Change, error) {
	s := newDiscardSearch(ctx, c.Hand, discards, c.Rules)
	s.climb(ctx, c.Hand, b.tries)
	if s.best.Score.Class == None {
		b.work = max(b.work, fallbackWork)
	}
	if b.work > 0 {
		s.run(ctx, game.Limits{Threads: 1, Work: b.work})
	} else {
		s.considerBeautiful(ctx)
	}
	return s.change(), s.err
}

func (c computer) me() Player { return c.Players[c.Seat] }

func (c computer) lastLaps() bool { return c.me().TurnsLeft >= 0 }

func (c computer) drawsAgain() bool { return c.me().TurnsLeft != 0 && c.Wall >= len(c.Players) }

// wanted is how many of a tile are worth more than they add to the hand as it stands. An
// equation beats every plain hand, and it needs a power or a product to be large.
func (c computer) wanted(t Tile) int {
	switch t {
	case Equals:
		return 1
	case Power:
		return 1 + min(c.Hand.count(Equals), 1)
	case Times:
		return 1 - min(c.Hand.count(Power), 1)
	}
	return 0
}

// candidates lists the discards to search. The first is made if none gives a hand with a value.
func (c computer) candidates() Hand {
	all := c.Discardable()
	spare := slices.DeleteFunc(slices.Clone(all), func(t Tile) bool { return c.Hand.count(t) <= c.wanted(t) })
	if c.plansAhead && c.drawsAgain() && len(spare) > 0 {
		all = spare
	}
	for _, awkward := range (Hand{Point, Power, Equals}) {
		if slices.Contains(all, awkward) && (awkward != Point || c.Hand.count(Point) > 1) {
			all = slices.Concat(Hand{awkward}, all.without(awkward))
		}
	}
	return all
}

func (c computer) discard(ctx context.Context) (Action, error) {
	change, err := c.arrange(ctx, c.candidates(), c.discardBudget)
	action := Action{Kind: Discard, Tile: change.Discard, Hand: change.Best.Hand}
	if c.Phase == Discarding && c.declares(change.Best) {
		action.Kind = Declare
	}
	return action, err
}

// declares is false after another's declaration: a second would only give the rest more draws.
func (c computer) declares(best Arrangement) bool {
	if c.lastLaps() || !c.Declaration(best.Hand, best.Score).Allowed() {
		return false
	}
	waited := len(c.Players[c.Dealer].River)
	switch best.Score.Class {
	case Beautiful:
		return true
	case Equation:
		return waited >= c.equationWait || best.Score.Value.Float() >= c.goodEquation
	}
	return waited >= c.plainWait
}

func (c computer) call(ctx context.Context) (Action, error) {
	tile, call, pass := c.Offer(), Action{Kind: Call}, Action{Kind: Pass}
	if tile.ShownWhenCalled() {
		partners := c.Partners()
		if len(partners) == 0 {
			return pass, nil
		}
		call.Tile = partners[len(partners)-1] // an n, or the highest number
	}
	savesCall := c.me().Calls == MaxCalls-1 && c.Hand.count(Equals) == 0 && c.drawsAgain()
	switch {
	case savesCall && tile != Equals:
		return pass, nil
	case c.plansAhead && c.drawsAgain() && c.Hand.count(tile) < c.wanted(tile) && tile != Times:
		return call, nil
	case tile != Equals && (!c.lastLaps() || !c.plansAhead || tile.ShownWhenCalled()):
		return pass, nil
	}
	raises, err := c.raisedBy(ctx, tile)
	if raises {
		return call, err
	}
	return pass, err
}

// raisedBy reports whether a short search finds a better hand with a tile than the one held.
func (c computer) raisedBy(ctx context.Context, tile Tile) (bool, error) {
	c.Hand = append(slices.Clone(c.Hand), tile)
	held, err := ScoreHand(ctx, c.Hand[:len(c.Hand)-1], c.Rules)
	if err != nil {
		return false, err
	}
	change, err := c.arrange(ctx, c.candidates(), c.callBudget)
	return change.Discard != tile && change.Best.Score.Compare(held) > 0, err
}

func (c computer) show(ctx context.Context) (Action, error) {
	change, err := c.arrange(ctx, nil, c.showBudget)
	return Action{Kind: Show, Hand: change.Best.Hand}, err
}

// SelfPlay has two to four computer players, by seat, play the game that a seed names.
func SelfPlay(ctx context.Context, rules Rules, players []Strength, seed uint64) (Sheet, error) {
	sheet := Sheet{Players: len(players)}
	for round := range sheet.Rounds {
		table, err := NewTable(rules, len(players), round, seed)
		for err == nil && table.phase != Over {
			var action Action
			action, err = players[table.actor].Choose(ctx, table.View(table.actor))
			if err == nil {
				err = table.Apply(ctx, action)
			}
		}
		if err != nil {
			return Sheet{}, err
		}
		sheet.Rounds[round] = table.Round()
	}
	return sheet, nil
}
