package mahjongapp

import (
	"context"
	"slices"

	"kaiseki/engine/mahjong"
)

// UserSeat is the user's seat in a Game. The computer has the others.
const UserSeat = 0

// A Game is the user's game against the computer. Its JSON is a released format.
type Game struct {
	Rules    mahjong.Rules                    `json:"rules"`
	Seed     uint64                           `json:"seed,string"`
	Strength mahjong.Strength                 `json:"strength"`
	Sheet    mahjong.Sheet                    `json:"sheet"` // of the rounds that are over
	Actions  [mahjong.Rounds][]mahjong.Action `json:"actions"`
	Round    int                              `json:"round"` // in view
	Order    string                           `json:"order"` // the user's tiles, as they have put them

	table *mahjong.Table // of Round, after its Actions
}

// NewGame deals the first round for the players of a blank sheet.
func NewGame(rules mahjong.Rules, sheet mahjong.Sheet, strength mahjong.Strength, seed uint64) (*Game, error) {
	g := &Game{Rules: rules, Seed: seed, Strength: strength, Sheet: sheet}
	return g, g.GoToRound(0)
}

// Restore makes a Game that was read from JSON ready for use. It reports whether the actions
// in view are legal, and the order is of the user's tiles.
func (g *Game) Restore() bool {
	order := g.Order
	if !g.Sheet.Valid() || g.Round < 0 || g.Round >= mahjong.Rounds || g.GoToRound(g.Round) != nil {
		return false
	}
	held := mahjong.Hand(g.Order)
	g.Order = order
	return slices.Contains(mahjong.Strengths(), g.Strength) && slices.Equal(mahjong.Hand(order).Sorted(), held.Sorted())
}

// GoToRound deals a round, and plays it as far as it has been played.
func (g *Game) GoToRound(round int) error {
	table, err := g.replay(round, func(*mahjong.Table, mahjong.Action) {})
	if err == nil {
		g.Round, g.table = round, table
		g.Order = table.View(UserSeat).Hand.String()
	}
	return err
}

// replay calls visit before each action of a round.
func (g *Game) replay(round int, visit func(*mahjong.Table, mahjong.Action)) (*mahjong.Table, error) {
	table, err := mahjong.NewTable(g.Rules, g.Sheet.Players, round, g.Seed)
	for _, action := range g.Actions[round] {
		if err == nil {
			visit(table, action)
			err = table.Apply(context.Background(), action)
		}
	}
	return table, err
}

// View is what the user knows of the round.
func (g *Game) View() mahjong.View { return g.table.View(UserSeat) }

// ComputerTurn returns the work of deciding the computer's actions, until the user is to act or
// another player has drawn. Any goroutine may run it.
func (g *Game) ComputerTurn() func(context.Context) ([]mahjong.Action, error) {
	played := *g
	return func(ctx context.Context) (actions []mahjong.Action, err error) {
		table, err := played.replay(played.Round, func(*mahjong.Table, mahjong.Action) {})
		for err == nil {
			actor, phase := table.Turn()
			if actor == UserSeat || phase == mahjong.Discarding && actions != nil {
				return actions, nil
			}
			var action mahjong.Action
			action, err = played.Strength.Choose(ctx, table.View(actor))
			if err == nil {
				actions = append(actions, action)
				err = table.Apply(ctx, action)
			}
		}
		return nil, err
	}
}

// Apply carries out the actor's action. A round that ends goes on the sheet.
func (g *Game) Apply(action mahjong.Action) error {
	actor, _ := g.table.Turn()
	if err := g.table.Apply(context.Background(), action); err != nil {
		return err
	}
	if actor == UserSeat && action.Hand != nil {
		g.Order = action.Hand.String()
	}
	g.Actions[g.Round] = append(g.Actions[g.Round], action)
	view := g.View()
	g.Order = inOrder(view.Hand, mahjong.Hand(g.Order)).String()
	if view.Phase == mahjong.Over {
		g.Sheet.Rounds[g.Round] = g.table.Round()
	}
	return nil
}

// inOrder puts tiles in an order as far as that has them, and the others after those.
func inOrder(tiles, order mahjong.Hand) (ordered mahjong.Hand) {
	rest := slices.Clone(tiles)
	for _, tile := range order {
		if i := slices.Index(rest, tile); i >= 0 {
			ordered = append(ordered, tile)
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return append(ordered, rest...)
}
