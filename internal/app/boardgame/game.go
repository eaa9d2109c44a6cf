// Package boardgame is what the window and the command line do with a game of two sides: open and
// referee a record, review it, explain a move and judge a try. Each game has a package below this
// one that implements Game. Actions pass as text, so this package knows no game's rules.
package boardgame

import (
	"context"
	"slices"
	"strings"

	"kaiseki/engine/game"
	"kaiseki/internal/app/i18n"
)

// A Game is one game's rules. Its methods keep no state, so any goroutine may call them.
type Game interface {
	Info() Info
	// Recognises reports whether a text with no game tag is a position or a record of this game.
	Recognises(text string) bool
	ParseRules(text string) (Rules, error)
	ParsePosition(rules Rules, text string) (Position, error)
	// DrawByHistory applies the rules against endless play to the last position of a game so far.
	// If that position has stood fewer than three times, the last RecentPositions are enough.
	DrawByHistory(history []Position) (Ending, bool)
	// Classify names the cause of an error from Position.Play, and says whether the text was no
	// action at all.
	Classify(err error) (cause string, unreadable bool)
	// Reasons puts the facts of a move into a sentence or two, in the game's own terms.
	Reasons(Facts) []Remark
	// NewEngine may take seconds, if it has to solve the game.
	NewEngine(ctx context.Context, rules Rules, o EngineOptions) (Engine, error)
}

// RecentPositions is further back than any limit on quiet moves looks.
const RecentPositions = 64

// A Position is a legal position under one set of rules. It never changes, and can be a map's key.
type Position interface {
	String() string
	// Turn is the side to move: 0 or 1.
	Turn() int
	// Moves is empty once the game is over.
	Moves() []Move
	// Play returns the action as the game writes it, even an illegal one, and the position after it.
	Play(action string) (written string, next Position, err error)
	// Ending is how the game has ended, as far as the position alone shows.
	Ending() (Ending, bool)

	// Pass gives the other side the turn, if the rules know such a position.
	Pass() (Position, bool)
	// Threats are the moves with which the side that is not to move would win if it were its turn.
	Threats() []Win
	// Canonical is the same for positions that a symmetry of the board makes the same.
	Canonical() string
}

// Info describes a game. A key is that of a translated message.
type Info struct {
	Notation game.Notation // its Name is that of the command and the tab
	Start    string        // the usual first position
	Sides    [2]Named
	// HouseRules can be switched on one by one, except that of Exclusive at most one is on.
	HouseRules []Named
	Exclusive  []string
	Course     Course

	// Retakes says that a reply can send the mover back, to choose again in the same turn.
	Retakes bool
	// Chance says that some replies have odds.
	Chance bool
	// UsesHistory says that the engine's values depend on the positions before.
	UsesHistory bool
	// Solved says that the engine looks values up, so that it needs neither limits nor a background job.
	Solved bool
	// Megabytes is the usual size of a search's hash table.
	Megabytes int
	// ReviewDepth is how far a review looks ahead where it has no time limit.
	ReviewDepth int
	// EstimateNoise is the least drop from one estimate to another that counts as a mistake.
	EstimateNoise float64
}

// SideName names a side in a language.
func (i Info) SideName(l i18n.Lang, side int) string { return l.T(i.Sides[side].Key) }

// Result says who has won, in a few words.
func (i Info) Result(l i18n.Lang, ending Ending) string {
	if ending.Winner == Nobody {
		return l.T("board.draw")
	}
	return l.T("board.won", i.SideName(l, ending.Winner))
}

// Side is SideName as a Phrase.
func (i Info) Side(side int) Phrase { return Say(i.Sides[side].Key) }

// A Named is an ID, as files and JSON have it, with the key of its name.
type Named struct{ ID, Key string }

// A Phrase is a text that is put into a language when it is shown.
type Phrase func(i18n.Lang) string

// Rules are the IDs of the house rules that are on, with spaces between.
type Rules string

// Has reports whether a house rule is on.
func (r Rules) Has(id string) bool { return slices.Contains(strings.Fields(string(r)), id) }

// Switch turns a house rule on or off, and turns off any that it excludes.
func (i Info) Switch(rules Rules, id string, on bool) Rules {
	var ids []string
	for _, rule := range i.HouseRules {
		excluded := on && slices.Contains(i.Exclusive, id) && slices.Contains(i.Exclusive, rule.ID)
		stays := rules.Has(rule.ID) && !excluded
		if rule.ID == id && on || rule.ID != id && stays {
			ids = append(ids, rule.ID)
		}
	}
	return Rules(strings.Join(ids, " "))
}

// A Spot is a place that a move can start or end at, such as a cell or a piece in hand. Each game
// numbers its own from 0.
type Spot int

// NoSpot is where a move comes from if its target alone names it.
const NoSpot Spot = -1

// A Move is what the side to move can choose.
type Move struct {
	Name     string
	From, To Spot
	// Replies are what the move can become. Of several, chance picks one if they have
	// odds. Otherwise the opponent does, and the first lets the move stand.
	Replies []Reply
}

// A Reply is what a move became, and so one action of a record.
type Reply struct {
	Action   string
	Key      string // of its name
	LabelKey string // of how a sentence names it, if the opponent picks it
	Odds     float64
	Spot     Spot // where it is shown, if it has odds
}

// ByChance reports whether chance picks the reply.
func (m Move) ByChance() bool { return m.Replies[0].Odds > 0 }

// ReplyIndex is the index of the reply that an action is, or -1.
func (m Move) ReplyIndex(action string) int {
	return slices.IndexFunc(m.Replies, func(r Reply) bool { return r.Action == action })
}

// Is reports whether a text is the move's name or one of its actions.
func (m Move) Is(text string) bool { return m.Name == text || m.ReplyIndex(text) >= 0 }

// FindMove returns the legal move that a name or an action belongs to.
func FindMove(p Position, text string) (Move, bool) {
	for _, m := range p.Moves() {
		if m.Is(text) {
			return m, true
		}
	}
	return Move{}, false
}

// An Ending is how a game ended.
type Ending struct {
	Winner int // a side, or Nobody
	Reason Named
}

// Nobody is the winner of a draw, and the side that decides what chance does.
const Nobody = -1
